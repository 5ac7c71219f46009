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
const MOST_VISITS: usize = 200;

/// One player in one hall.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Visit {
    pub address: String,
    pub name: String,
    pub code: String,
    pub token: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// Set only when it was chosen in the client. Otherwise the locale decides.
    pub lang: Option<Lang>,
    /// Settings that are on or off, by name.
    pub switches: BTreeMap<String, bool>,
    /// Newest first.
    pub visits: Vec<Visit>,
    /// What a newer version wrote, to be written back as it was.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

/// Without a folder it remembers only until the program ends.
#[derive(Default)]
pub struct Profile {
    folder: Option<PathBuf>,
    memory: Memory,
}

impl Profile {
    pub fn load(folder: Option<PathBuf>) -> Self {
        let memory = folder.as_deref().and_then(|folder| read(folder).ok());
        Self { folder, memory: memory.unwrap_or_default() }
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The token for this name in this hall. A laptop's address changes from day to day, and a
    /// teacher can change the code, so either one identifies the hall.
    fn token_for(&self, wanted: &Visit) -> Option<String> {
        let same_name = |visit: &&Visit| Name::key_of(&visit.name) == Name::key_of(&wanted.name);
        let named = || self.memory.visits.iter().filter(same_name);
        let by_code = named().find(|visit| visit.code == wanted.code);
        let found = by_code.or_else(|| named().find(|visit| visit.address == wanted.address));
        found.map(|visit| visit.token.clone())
    }

    /// Gives `visit` its token, which is made and kept before the hall hears of it: if the
    /// welcome is lost, the name is still ours.
    pub fn claim_token(&mut self, visit: &mut Visit) -> io::Result<()> {
        let fresh = || Alphanumeric.sample_string(&mut rand::rng(), 32);
        visit.token = self.token_for(visit).unwrap_or_else(fresh);
        self.remember(visit)
    }

    fn remember(&mut self, visit: &Visit) -> io::Result<()> {
        self.change(|memory| {
            let hall = |v: &Visit| (v.address.clone(), v.code.clone(), Name::key_of(&v.name));
            memory.visits.retain(|older| hall(older) != hall(visit));
            memory.visits.insert(0, visit.clone());
            memory.visits.truncate(MOST_VISITS);
        })
    }

    /// Changes the memory, and then the file. The change holds for this run even if that fails.
    pub(crate) fn change(&mut self, change: impl Fn(&mut Memory)) -> io::Result<()> {
        change(&mut self.memory);
        let Some(folder) = &self.folder else { return Ok(()) };
        fs::create_dir_all(folder)?;
        // Several clients can share a folder, so the change goes onto what the file holds now.
        let lock = fs::File::create(folder.join("client.lock"))?;
        lock.lock()?;
        match read(folder) {
            Ok(newest) => {
                self.memory = newest;
                change(&mut self.memory);
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(_) => fs::rename(folder.join(FILE), folder.join("client.damaged.json"))?,
        }
        let file = tempfile::NamedTempFile::new_in(folder)?;
        fs::write(file.path(), serde_json::to_vec_pretty(&self.memory)?)?;
        file.persist(folder.join(FILE))?;
        Ok(())
    }
}

fn read(folder: &Path) -> io::Result<Memory> {
    let mut text = String::new();
    fs::File::open(folder.join(FILE))?.take(MOST_BYTES).read_to_string(&mut text)?;
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn visit(address: &str, name: &str, code: &str, token: &str) -> Visit {
        Visit { address: address.into(), name: name.into(), code: code.into(), token: token.into() }
    }

    #[test]
    fn two_clients_in_one_folder_keep_each_others_tokens() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Profile::load(Some(folder.path().into()));
        let (mut first, mut second) = (load(), load());
        first.remember(&visit("laptop", "Ada", "1234", "a")).unwrap();
        second.remember(&visit("laptop", "Ben", "1234", "b")).unwrap();
        let token = |address, name, code| load().token_for(&visit(address, name, code, ""));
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
            Profile::load(Some(folder.path().into())).remember(&visit("a", "b", "c", "d")).unwrap();
        }
        assert_eq!(text("client.damaged.json"), "{broken");
        assert!(text(FILE).contains(r#""future": 7"#));
    }
}
