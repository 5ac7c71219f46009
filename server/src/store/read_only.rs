//! Opening a database without changing it.

use std::fs::{File, TryLockError};
use std::ops::Deref;
use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::check::{self, Depth};
use super::error::{OpenError, shows_damage};
use super::layout::{DATABASE, LOCK, for_sqlite, has_wal, holds_hall};

const FLAGS: OpenFlags = OpenFlags::SQLITE_OPEN_READ_ONLY
    .union(OpenFlags::SQLITE_OPEN_NO_MUTEX)
    .union(OpenFlags::SQLITE_OPEN_URI);

/// A connection to a hall that was found whole.
pub struct CheckedHall {
    connection: Connection,
    /// Keeps a host from starting under a connection that would not notice it.
    _lock: Option<File>,
}

impl Deref for CheckedHall {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

/// Works whether or not a host is running, and on a read-only or full disk.
pub fn for_reading(folder: &Path, depth: Depth) -> Result<CheckedHall, OpenError> {
    if !holds_hall(folder) {
        return Err(OpenError::Missing { folder: folder.into() });
    }
    file_for_reading(&folder.join(DATABASE), depth)
}

pub fn file_for_reading(file: &Path, depth: Depth) -> Result<CheckedHall, OpenError> {
    check::is_present(file)?;
    let error = match shared(file) {
        Ok(connection) => {
            check::is_whole(file, &connection, depth)?;
            return Ok(CheckedHall { connection, _lock: None });
        }
        Err(error) => error,
    };
    let lock = File::open(file.with_file_name(LOCK)).ok();
    let is_hosted = |lock: &File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
    if shows_damage(&error) || lock.as_ref().is_some_and(is_hosted) {
        return Err(OpenError::of_reading(file, error));
    }
    Ok(CheckedHall { _lock: lock, ..checked_unlocked(file, depth)? })
}

/// An ordinary connection, unchecked. It needs a `-shm` file, which it shares with the writer.
pub fn shared(file: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(for_sqlite(file), FLAGS)?;
    // SQLite opens the files at the first read.
    connection.pragma_query_value(None, "schema_version", |_| Ok(()))?;
    Ok(connection)
}

/// Makes no file, changes none and takes no lock. The caller must know that no host has the file
/// open: on Unix, closing this connection would also drop the locks of a host in this process.
pub fn without_host(file: &Path) -> Result<CheckedHall, OpenError> {
    checked_unlocked(file, Depth::EveryPage)
}

fn checked_unlocked(file: &Path, depth: Depth) -> Result<CheckedHall, OpenError> {
    check::is_present(file)?;
    let connection = unlocked(file).map_err(|error| OpenError::of_reading(file, error))?;
    check::is_whole(file, &connection, depth)?;
    Ok(CheckedHall { connection, _lock: None })
}

fn unlocked(file: &Path) -> rusqlite::Result<Connection> {
    if !has_wal(file) {
        let path = percent_encoding::percent_encode(
            file.as_os_str().as_encoded_bytes(),
            percent_encoding::NON_ALPHANUMERIC,
        );
        return Connection::open_with_flags(format!("file:{path}?immutable=1"), FLAGS);
    }
    // `immutable` would ignore the log and all rows in it. An exclusive connection reads the log,
    // and keeps its index in memory and not in a `-shm` file.
    let no_locks = if cfg!(windows) { "win32-none" } else { "unix-none" };
    let connection = Connection::open_with_flags_and_vfs(for_sqlite(file), FLAGS, no_locks)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    Ok(connection)
}
