//! What the client remembers between runs: the halls that it joined, and a few settings.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridhall_protocol::{Lang, Name};
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};

const FILE: &str = "client.json";
const MOST_BYTES: u64 = 1 << 20;
const MOST_LOGINS: usize = 200;

/// One player in one hall.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SavedLogin {
    pub address: String,
    pub name: String,
    pub code: String,
    pub token: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ProfileData {
    /// Set only when it was chosen in the client. Otherwise the locale decides.
    pub lang: Option<Lang>,
    /// Settings that are on or off, by name.
    pub switches: BTreeMap<String, bool>,
    /// Newest first.
    #[serde(rename = "visits")]
    pub logins: Vec<SavedLogin>,
    /// What a newer version wrote, to be written back as it was.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

/// Without a folder it remembers only until the program ends.
#[derive(Default)]
pub struct Profile {
    folder: Option<PathBuf>,
    data: ProfileData,
}

impl Profile {
    pub fn load(folder: Option<PathBuf>) -> Self {
        let data = folder.as_deref().and_then(|folder| read(folder).ok());
        Self { folder, data: data.unwrap_or_default() }
    }

    pub(crate) fn data(&self) -> &ProfileData {
        &self.data
    }

    /// The token for this name in this hall. A laptop's address changes from day to day, and a
    /// teacher can change the code, so either one identifies the hall.
    fn token_for(&self, wanted: &SavedLogin) -> Option<String> {
        let same_name =
            |login: &&SavedLogin| Name::key_of(&login.name) == Name::key_of(&wanted.name);
        let named = || self.data.logins.iter().filter(same_name);
        let by_code = named().find(|login| login.code == wanted.code);
        let found = by_code.or_else(|| named().find(|login| login.address == wanted.address));
        found.map(|login| login.token.clone())
    }

    /// Gives `login` its token, which is made and kept before the hall hears of it: if the
    /// welcome is lost, the name is still ours.
    pub fn claim_token(&mut self, login: &mut SavedLogin) -> io::Result<()> {
        let fresh = || Alphanumeric.sample_string(&mut rand::rng(), 32);
        login.token = self.token_for(login).unwrap_or_else(fresh);
        self.remember(login)
    }

    fn remember(&mut self, login: &SavedLogin) -> io::Result<()> {
        self.change(|data| {
            let hall = |v: &SavedLogin| (v.address.clone(), v.code.clone(), Name::key_of(&v.name));
            data.logins.retain(|older| hall(older) != hall(login));
            data.logins.insert(0, login.clone());
            data.logins.truncate(MOST_LOGINS);
        })
    }

    /// Changes the data in memory, and then the file. The change holds for this run even if that fails.
    pub(crate) fn change(&mut self, change: impl Fn(&mut ProfileData)) -> io::Result<()> {
        change(&mut self.data);
        let Some(folder) = &self.folder else { return Ok(()) };
        fs::create_dir_all(folder)?;
        // Several clients can share a folder, so the change goes onto what the file holds now.
        let lock = fs::File::create(folder.join("client.lock"))?;
        lock.lock()?;
        match read(folder) {
            Ok(newest) => {
                self.data = newest;
                change(&mut self.data);
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(_) => fs::rename(folder.join(FILE), folder.join("client.damaged.json"))?,
        }
        let file = tempfile::NamedTempFile::new_in(folder)?;
        fs::write(file.path(), serde_json::to_vec_pretty(&self.data)?)?;
        file.persist(folder.join(FILE))?;
        Ok(())
    }
}

fn read(folder: &Path) -> io::Result<ProfileData> {
    let mut text = String::new();
    fs::File::open(folder.join(FILE))?.take(MOST_BYTES).read_to_string(&mut text)?;
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn login(address: &str, name: &str, code: &str, token: &str) -> SavedLogin {
        SavedLogin {
            address: address.into(),
            name: name.into(),
            code: code.into(),
            token: token.into(),
        }
    }

    #[test]
    fn two_clients_in_one_folder_keep_each_others_tokens() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Profile::load(Some(folder.path().into()));
        let (mut first, mut second) = (load(), load());
        first.remember(&login("laptop", "Ada", "1234", "a")).unwrap();
        second.remember(&login("laptop", "Ben", "1234", "b")).unwrap();
        let token = |address, name, code| load().token_for(&login(address, name, code, ""));
        assert_eq!(token("moved", "ADA", "1234").as_deref(), Some("a"));
        assert_eq!(token("laptop", "Ben", "9999").as_deref(), Some("b"));
        assert_eq!(token("elsewhere", "Ben", "9999"), None);
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_keeps_its_fields() {
        let folder = tempfile::tempdir().unwrap();
        let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        for before in ["{broken", r#"{"future": 7}"#] {
            fs::write(folder.path().join(FILE), before).unwrap();
            Profile::load(Some(folder.path().into())).remember(&login("a", "b", "c", "d")).unwrap();
        }
        assert_eq!(text("client.damaged.json"), "{broken");
        assert!(text(FILE).contains(r#""future": 7"#));
    }
}
