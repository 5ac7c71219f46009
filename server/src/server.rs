//! Opening a hall, serving it, and stopping cleanly.

use std::fs;
use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::class::{Lesson, ROSTER_KEY, RULES_KEY, Roster, RosterEntry, tournament};
use crate::hall::{Door, Hall, People, new_code, new_secret, read_code};
use crate::net;
use crate::pool::Pool;
use crate::store::{Change, OpenError, Store, StoreError, reads};
use crate::tables::TableCache;

const TEACHER_KEY_FILE: &str = "teacher-key.txt";
const SHORTEST_KEY: usize = 8;
/// How long stopping waits for connections that do not read their goodbye.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The data folder, which is made on first use.
    pub folder: PathBuf,
    /// Replaces the stored join code.
    pub code: Option<String>,
    /// Used instead of the key in the data folder.
    pub teacher_key: Option<String>,
    /// Where the 4x4 puzzle's tables are kept. Without it, each run builds them again.
    pub cache_folder: Option<PathBuf>,
    /// If it is not empty, only these students can come in, whatever list the teacher set before.
    pub roster: Vec<RosterEntry>,
}

impl Config {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            code: None,
            teacher_key: None,
            cache_folder: None,
            roster: Vec::new(),
        }
    }
}

/// A hall that is open, and not yet serving.
pub struct Server {
    hall: Hall,
    rooms: Vec<reads::Record>,
}

impl Server {
    /// Locks the data folder, and reads the players and the unfinished rooms from it.
    pub async fn open(config: Config) -> Result<Self, OpenError> {
        let code =
            config.code.map(|code| read_code(&code).ok_or(OpenError::BadCode)).transpose()?;
        let given_key = config.teacher_key.map(checked_key).transpose()?;
        let folder = &config.folder;
        let failed = |error| OpenError::of_store(folder, error);
        let store = Store::open(folder)?;
        let people = People::new(store.read(reads::players).await.map_err(failed)?);
        let rooms = store.read(reads::open_rooms).await.map_err(failed)?;
        let code = settle_code(&store, code).await.map_err(failed)?;
        let teacher_key = match given_key {
            Some(key) => key,
            None => checked_key(stored_key(folder).map_err(|e| OpenError::unwritable(folder, e))?)?,
        };
        let pool = Pool::for_this_machine(TableCache::new(config.cache_folder));
        let rules = store.read(|db| reads::json_setting(db, RULES_KEY)).await.map_err(failed)?;
        let roster = match config.roster.is_empty() {
            true => store.read(|db| reads::json_setting(db, ROSTER_KEY)).await.map_err(failed)?,
            false => Roster::new(config.roster),
        };
        let tournament = store.read(tournament::current).await.map_err(failed)?;
        let lesson = Lesson::new(roster, rules, tournament);
        Ok(Self {
            hall: Hall::new(store, pool, Door::new(code, teacher_key), lesson, people),
            rooms,
        })
    }

    pub fn code(&self) -> String {
        self.hall.door.code()
    }

    pub fn teacher_key(&self) -> &str {
        self.hall.door.teacher_key()
    }

    /// Where other computers reach the hall, the likeliest first, for the teacher and the wall.
    pub fn set_addresses(&mut self, addresses: &[SocketAddr]) {
        self.hall.door.addresses = addresses.iter().map(ToString::to_string).collect();
    }

    /// Serves until `stop` completes, then tells the clients and waits for the rooms to finish.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let (hall, rooms) = (Arc::new(self.hall), self.rooms);
        rooms.into_iter().for_each(|record| hall.restore(record));
        let stopping = CancellationToken::new();
        tokio::select! {
            () = stop => {}
            () = net::accept(&hall, listener, &stopping) => {}
            () = hall.keep_sights_fresh() => {}
            () = hall.keep_standings_fresh() => {}
        }
        stopping.cancel();
        hall.rooms.close();
        hall.tasks.close();
        tokio::time::timeout(GRACE, hall.tasks.wait()).await.ok();
    }
}

async fn settle_code(store: &Store, given: Option<String>) -> Result<String, StoreError> {
    let stored = store.read(|db| reads::setting(db, "code")).await?;
    let code = given.or_else(|| stored.clone()).unwrap_or_else(new_code);
    if stored.as_ref() != Some(&code) {
        store.write(vec![Change::Set { key: "code", value: code.clone() }]).await?;
    }
    Ok(code)
}

fn checked_key(key: String) -> Result<String, OpenError> {
    // Notepad may have saved the key's file with a byte-order mark.
    let key = key.trim_start_matches('\u{feff}').trim();
    if key.chars().count() < SHORTEST_KEY {
        return Err(OpenError::ShortKey { least: SHORTEST_KEY });
    }
    Ok(key.to_owned())
}

/// The key lives in a file of its own, so that a teacher can read it away from the projector.
fn stored_key(folder: &Path) -> io::Result<String> {
    let path = folder.join(TEACHER_KEY_FILE);
    if !path.exists() {
        // A temporary file is readable by its owner alone, and appears whole or not at all.
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(file, "{}", new_secret())?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
    }
    fs::read_to_string(path)
}
