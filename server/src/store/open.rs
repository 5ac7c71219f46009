//! Opening a data folder for a host: the lock, the check, and a new hall's first file.

use std::error::Error;
use std::fs::{self, File, TryLockError};
use std::path::Path;

use rusqlite::Connection;

use super::draft::{self, DraftFolder};
use super::error::OpenError;
use super::layout::{DATABASE, LOCK, for_sqlite, holds_hall, sync_folder};
use super::{read_only, schema};

/// Without `fullfsync`, macOS reports a sync while the data is still in the drive's cache.
const SYNC_EVERY_COMMIT: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;";

/// The system lets go of this lock when the process ends, however it ends.
pub struct FolderLock {
    _file: File,
}

pub fn lock_folder(folder: &Path) -> Result<FolderLock, OpenError> {
    let unwritable = |error| OpenError::unwritable(folder, error);
    fs::create_dir_all(folder).map_err(unwritable)?;
    let file = File::create(folder.join(LOCK)).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(FolderLock { _file: file }),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse { folder: folder.into() }),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

pub fn for_writing(folder: &Path, _locked: &FolderLock) -> Result<Connection, OpenError> {
    let file = folder.join(DATABASE);
    if holds_hall(folder) {
        // First, since even a connection that writes nothing moves the log into the file at its end.
        read_only::without_host(&file)?;
        draft::remove_abandoned(folder);
    } else {
        create(folder).map_err(|error| OpenError::unwritable(folder, error))?;
    }
    connect(&file).map_err(|error| OpenError::of_store(folder, error))
}

/// The file appears whole or not at all, so a first start that is killed leaves no damaged hall.
fn create(folder: &Path) -> Result<(), Box<dyn Error>> {
    let draft = DraftFolder::new_in(folder)?;
    let mut connection = Connection::open(draft.join(DATABASE))?;
    connection.execute_batch(SYNC_EVERY_COMMIT)?;
    schema::migrate(&mut connection)?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    connection.close().map_err(|(_, error)| error)?;
    fs::rename(draft.join(DATABASE), folder.join(DATABASE))?;
    sync_folder(folder);
    Ok(())
}

fn connect(file: &Path) -> rusqlite::Result<Connection> {
    let mut connection = Connection::open(for_sqlite(file))?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    connection.execute_batch(SYNC_EVERY_COMMIT)?;
    // Each move rewrites its room's page. In a longer log, more of those are copied out only once.
    connection.pragma_update(None, "wal_autocheckpoint", 4000)?;
    schema::migrate(&mut connection)?;
    Ok(connection)
}
