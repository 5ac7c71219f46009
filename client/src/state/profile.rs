//! What the client remembers between runs: the halls that it joined, and a few settings.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridhall_protocol::{Lang, Name};
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};

use crate::net::Address;

const FILE: &str = "client.json";
const MOST_BYTES: u64 = 1 << 20;
const MOST_LOGINS: usize = 200;
/// The most that a hello may carry.
const MOST_TOKENS: usize = 50;

/// One player in one hall.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SavedLogin {
    pub address: String,
    pub name: String,
    pub code: String,
    pub token: String,
    /// The token was made for a hello that has had no welcome yet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pending: bool,
}

impl SavedLogin {
    pub(crate) fn new(address: &Address, name: String, code: String) -> Self {
        Self { address: address.to_string(), name, code, token: String::new(), pending: false }
    }

    fn has_name_of(&self, other: &Self) -> bool {
        Name::key_of(&self.name) == Name::key_of(&other.name)
    }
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

impl ProfileData {
    fn remember(&mut self, login: &SavedLogin) {
        let key = |login: &SavedLogin| {
            (login.address.clone(), login.code.clone(), Name::key_of(&login.name), login.pending)
        };
        self.logins.retain(|older| key(older) != key(login));
        self.logins.insert(0, login.clone());
        self.logins.truncate(MOST_LOGINS);
    }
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

    /// The logins in the hall of `wanted`, the likeliest first. A laptop's address changes from
    /// day to day, and a teacher can change the code, so either one identifies the hall.
    fn in_hall_of<'a>(&'a self, wanted: &'a SavedLogin) -> impl Iterator<Item = &'a SavedLogin> {
        let by_code = self.data.logins.iter().filter(|login| login.code == wanted.code);
        let by_address =
            |login: &&SavedLogin| login.address == wanted.address && login.code != wanted.code;
        by_code.chain(self.data.logins.iter().filter(by_address))
    }

    fn find(&self, wanted: &SavedLogin, pending: bool) -> Option<String> {
        let is_wanted = |login: &&SavedLogin| login.pending == pending && login.has_name_of(wanted);
        self.in_hall_of(wanted).find(is_wanted).map(|login| login.token.clone())
    }

    /// The token of whoever last joined this hall under this name.
    pub(crate) fn token_for(&self, wanted: &SavedLogin) -> Option<String> {
        self.find(wanted, false)
    }

    /// The tokens of everyone who has joined this hall from this computer.
    pub(crate) fn tokens_for_hall(&self, wanted: &SavedLogin) -> Vec<String> {
        let (named, others): (Vec<_>, Vec<_>) =
            self.in_hall_of(wanted).partition(|login| login.has_name_of(wanted));
        let mut seen = HashSet::new();
        let tokens = named.into_iter().chain(others).map(|login| &login.token);
        tokens.filter(|&token| seen.insert(token)).take(MOST_TOKENS).cloned().collect()
    }

    /// Gives `login` the token that is saved under its name, or a new one. It is for a program,
    /// which has no other user on its computer.
    pub fn claim_token(&mut self, login: &mut SavedLogin) -> io::Result<()> {
        login.token = self.token_for(login).unwrap_or_else(new_token);
        self.change(|data| data.remember(login))
    }

    /// Gives `login` a token for a new player. It is saved before the hall hears of it, so that
    /// the name is still ours if the welcome is lost.
    pub(crate) fn begin_login(&mut self, login: &mut SavedLogin) -> io::Result<()> {
        (login.token, login.pending) = (self.find(login, true).unwrap_or_else(new_token), true);
        self.change(|data| data.remember(login))
    }

    /// Saves the `token` of a welcome under these names, and under no other.
    pub(crate) fn finish_login(
        &mut self,
        begun: &SavedLogin,
        token: &str,
        names: &[String],
    ) -> io::Result<()> {
        self.change(|data| {
            data.logins.retain(|older| older.token != token && older.token != begun.token);
            for name in names.iter().cloned() {
                let token = token.to_owned();
                data.remember(&SavedLogin { name, token, pending: false, ..begun.clone() });
            }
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

fn new_token() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 32)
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
            pending: false,
        }
    }

    impl Profile {
        fn remember(&mut self, login: &SavedLogin) -> io::Result<()> {
            self.change(|data| data.remember(login))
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
