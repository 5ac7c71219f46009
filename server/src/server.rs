//! Opening a hall, serving it, and stopping cleanly.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::hall::auth::Auth;
use crate::hall::{
    Hall, Lesson, People, Roster, RosterEntry, Rules, keys, rooms, subscriptions, ticker,
};
use crate::store::{OpenError, Store, reads};
use crate::tables::TableCache;
use crate::{net, teacher, tournament};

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
            config.code.map(|code| keys::read_code(&code).ok_or(OpenError::BadCode)).transpose()?;
        let given_key = config.teacher_key.map(keys::checked_key).transpose()?;
        let folder = &config.folder;
        let failed = |error| OpenError::of_store(folder, error);
        let store = Store::open(folder)?;
        let rooms = store.read(reads::open_rooms).await.map_err(failed)?;
        let code = keys::settle_code(&store, code).await.map_err(failed)?;
        let teacher_key = match given_key {
            Some(key) => key,
            None => keys::checked_key(
                keys::key_in(folder).map_err(|e| OpenError::unwritable(folder, e))?,
            )?,
        };
        let console = keys::settle_teachers(&store, &teacher_key).await.map_err(failed)?;
        let people = People::new(store.read(reads::players).await.map_err(failed)?);
        let rules =
            store.read(|db| reads::json_setting(db, Rules::SETTING)).await.map_err(failed)?;
        let roster = match config.roster.is_empty() {
            true => {
                store.read(|db| reads::json_setting(db, Roster::SETTING)).await.map_err(failed)?
            }
            false => Roster::new(config.roster),
        };
        let tournament = store.read(tournament::current).await.map_err(failed)?;
        let (auth, lesson) =
            (Auth::new(code, teacher_key, console), Lesson::new(roster, rules, tournament));
        let tables = TableCache::new(config.cache_folder);
        Ok(Self { hall: Hall::new(store, tables, auth, lesson, people), rooms })
    }

    pub fn code(&self) -> String {
        self.hall.auth.code()
    }

    pub fn teacher_key(&self) -> &str {
        self.hall.auth.teacher_key()
    }

    /// Where other computers reach the hall, the likeliest first, for the teacher and the wall.
    pub fn set_addresses(&mut self, addresses: &[SocketAddr]) {
        self.hall.auth.addresses = addresses.iter().map(ToString::to_string).collect();
    }

    /// Serves until `stop` completes, then tells the clients and waits for the rooms to finish.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let hall = Arc::new(self.hall);
        self.rooms.into_iter().for_each(|record| rooms::restore(&hall, record));
        let stopping = CancellationToken::new();
        tokio::select! {
            () = stop => {}
            () = net::accept(&hall, listener, &stopping) => {}
            () = subscriptions::keep_fresh(&hall) => {}
            () = teacher::keep_standings_fresh(&hall) => {}
            () = ticker::run(&hall) => {}
        }
        stopping.cancel();
        hall.rooms.close();
        hall.tasks.close();
        tokio::time::timeout(GRACE, hall.tasks.wait()).await.ok();
    }
}
