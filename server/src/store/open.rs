//! Opening a data folder: the lock, the checks and the migrations.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use gridhall_protocol::{Lang, tr};
use rusqlite::{Connection, ErrorCode, OpenFlags};

pub const DATABASE: &str = "hall.sqlite";
/// "grhl". It tells our files from other programs' databases.
const APPLICATION_ID: i32 = 0x6772_686c;
/// Entry N takes a database from version N to N + 1. A released entry never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];

/// Why a hall could not be opened. Nothing stored was changed.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.sentence(Lang::En))]
#[non_exhaustive]
pub enum OpenError {
    InUse { folder: PathBuf },
    Unwritable { folder: PathBuf, cause: String },
    Newer { file: PathBuf },
    Damaged { file: PathBuf, cause: String },
    Missing { folder: PathBuf },
    Occupied { folder: PathBuf },
    BadCode,
    ShortKey { least: usize },
}

impl OpenError {
    /// The cause, and what to do about it.
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::InUse { folder } => tr!(lang, "open.in_use", folder = folder.display()),
            Self::Unwritable { folder, cause } => {
                tr!(lang, "open.unwritable", folder = folder.display(), cause = cause)
            }
            Self::Newer { file } => tr!(lang, "open.newer", file = file.display()),
            Self::Damaged { file, cause } => {
                tr!(lang, "open.damaged", file = file.display(), cause = cause)
            }
            Self::Missing { folder } => tr!(lang, "open.missing", folder = folder.display()),
            Self::Occupied { folder } => tr!(lang, "open.occupied", folder = folder.display()),
            Self::BadCode => tr!(lang, "open.bad_code"),
            Self::ShortKey { least } => tr!(lang, "open.bad_key", least = least),
        }
    }

    pub(crate) fn unwritable(folder: &Path, cause: impl ToString) -> Self {
        Self::Unwritable { folder: folder.into(), cause: cause.to_string() }
    }

    fn damaged(folder: &Path, cause: impl ToString) -> Self {
        Self::Damaged { file: folder.join(DATABASE), cause: cause.to_string() }
    }

    pub(crate) fn of_store(folder: &Path, error: impl Into<super::StoreError>) -> Self {
        use ErrorCode::{CannotOpen, DiskFull, PermissionDenied, ReadOnly, SystemIoFailure};
        let error = error.into();
        let super::StoreError::Sqlite(sqlite) = &error else {
            return Self::unwritable(folder, error);
        };
        match sqlite.sqlite_error_code() {
            Some(CannotOpen | DiskFull | PermissionDenied | ReadOnly | SystemIoFailure) => {
                Self::unwritable(folder, error)
            }
            _ => Self::damaged(folder, error),
        }
    }
}

/// The system lets go of this lock when the process ends, however it ends.
pub struct FolderLock {
    _file: File,
}

pub fn lock_folder(folder: &Path) -> Result<FolderLock, OpenError> {
    let unwritable = |error| OpenError::unwritable(folder, error);
    fs::create_dir_all(folder).map_err(unwritable)?;
    let file = File::create(folder.join("hall.lock")).map_err(unwritable)?;
    match file.try_lock() {
        Ok(()) => Ok(FolderLock { _file: file }),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse { folder: folder.into() }),
        Err(TryLockError::Error(error)) => Err(unwritable(error)),
    }
}

pub fn for_writing(folder: &Path) -> Result<Connection, OpenError> {
    let failed = |error| OpenError::of_store(folder, error);
    let mut connection = Connection::open(folder.join(DATABASE)).map_err(failed)?;
    let version = checked_version(folder, &connection)?;
    prepare(&mut connection, version).map_err(failed)?;
    Ok(connection)
}

pub fn for_reading(folder: &Path) -> Result<Connection, OpenError> {
    if !folder.join(DATABASE).is_file() {
        return Err(OpenError::Missing { folder: folder.into() });
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(folder.join(DATABASE), flags)
        .map_err(|error| OpenError::of_store(folder, error))?;
    checked_version(folder, &connection)?;
    Ok(connection)
}

/// Only reads, so that a file which is not ours to change stays as it is.
fn checked_version(folder: &Path, connection: &Connection) -> Result<usize, OpenError> {
    let number = |query| {
        let answer = connection.query_row(query, [], |row| row.get::<_, i32>(0));
        answer.map_err(|error| OpenError::of_store(folder, error))
    };
    let is_empty = number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_empty && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(OpenError::damaged(folder, "application_id"));
    }
    let version = usize::try_from(number("PRAGMA user_version")?).ok();
    let known = version.filter(|&version| version <= MIGRATIONS.len());
    known.ok_or_else(|| OpenError::Newer { file: folder.join(DATABASE) })
}

fn prepare(connection: &mut Connection, version: usize) -> rusqlite::Result<()> {
    // Without `fullfsync`, macOS reports a sync while the data is still in the drive's cache.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;",
    )?;
    // Each move rewrites its room's page. In a longer log, more of those are copied out only once.
    connection.pragma_update(None, "wal_autocheckpoint", 4000)?;
    for (from, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", from as i32 + 1)?;
        transaction.commit()?;
    }
    Ok(())
}
