//! The names of the files in a data folder.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::NaiveDateTime;

pub const DATABASE: &str = "hall.sqlite";
pub const LOCK: &str = "hall.lock";
pub const BACKUPS: &str = "backups";
/// Begins the name of a folder with the files that a restore replaced.
pub const REPLACED_PREFIX: &str = "before-restore-";
/// Added to a database's name for its write-ahead log, which holds the newest changes.
pub const WAL_SUFFIX: &str = "-wal";
const TIME_FORMAT: &str = "%Y-%m-%d-%H%M";

pub fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The database of a data folder, and then each file that SQLite may keep beside it.
pub fn database_files(folder: &Path) -> [PathBuf; 4] {
    ["", WAL_SUFFIX, "-shm", "-journal"].map(|suffix| with_suffix(&folder.join(DATABASE), suffix))
}

/// The copy of a hall of this format's version, from before it was migrated.
pub fn before_upgrade(folder: &Path, version: u32) -> PathBuf {
    folder.join(BACKUPS).join(format!("before-upgrade-from-{version}.sqlite"))
}

pub fn has_wal(database: &Path) -> bool {
    fs::metadata(with_suffix(database, WAL_SUFFIX)).is_ok_and(|wal| wal.len() > 0)
}

/// Whether the folder holds a hall, or files which show that it held one.
#[doc(hidden)]
pub fn holds_hall(folder: &Path) -> bool {
    database_files(folder).iter().any(|file| file.symlink_metadata().is_ok())
        || !AutomaticBackup::newest_first(folder).is_empty()
        || file_names(folder).any(|name| name.starts_with(REPLACED_PREFIX))
}

/// A file such as `backups/hall-0012-2026-09-30-1140.sqlite`.
#[derive(Debug)]
pub struct AutomaticBackup {
    pub file: PathBuf,
    /// Counts up. Copies are ordered by it, because the system clock can be wrong.
    pub number: u32,
    /// In local time.
    pub made: NaiveDateTime,
}

impl AutomaticBackup {
    pub fn path(folder: &Path, number: u32, made: NaiveDateTime) -> PathBuf {
        folder.join(BACKUPS).join(format!("hall-{number:04}-{}.sqlite", made.format(TIME_FORMAT)))
    }

    pub fn newest_first(folder: &Path) -> Vec<Self> {
        let backups = folder.join(BACKUPS);
        let parse = |name: String| {
            let (number, made) =
                name.strip_prefix("hall-")?.strip_suffix(".sqlite")?.split_once('-')?;
            let made = NaiveDateTime::parse_from_str(made, TIME_FORMAT).ok()?;
            Some(Self { file: backups.join(&name), number: number.parse().ok()?, made })
        };
        let mut found: Vec<_> = file_names(&backups).filter_map(parse).collect();
        found.sort_by_key(|backup| Reverse(backup.number));
        found
    }
}

fn file_names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// Makes the renames in a folder survive a power cut. Windows and some drives cannot, and skip it.
pub fn sync_folder(folder: &Path) {
    fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
}

/// SQLite would read a relative path that begins with `file:` as a URI.
pub fn for_sqlite(file: &Path) -> PathBuf {
    Path::new(".").join(file)
}
