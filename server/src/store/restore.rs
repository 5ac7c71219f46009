//! Putting a good copy in the place of a damaged hall.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use chrono::{DateTime, Local, NaiveDateTime};
use gridhall_protocol::{Lang, tr};

use super::backup::DraftCopy;
use super::check::Depth;
use super::error::{OpenError, quoted, restore_command};
use super::layout::{
    AutomaticBackup, DATABASE, REPLACED_PREFIX, database_files, holds_hall, sync_folder,
};
use super::open;
use super::read_only::{self, CheckedHall};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Restored {
    /// The copy that was used. It is still there.
    pub copy: PathBuf,
    /// The local time that the hall went back to.
    pub time: NaiveDateTime,
    /// Newer automatic backups that could not be used.
    pub skipped: Vec<PathBuf>,
    /// The folder that now holds the replaced files, if there were any.
    pub replaced: Option<PathBuf>,
}

impl Restored {
    pub fn sentence(&self, lang: Lang) -> String {
        let time = self.time.format("%Y-%m-%d %H:%M");
        let skipped = |file: &PathBuf| tr!(lang, "restore.skipped", file = file.display());
        let kept = |folder: &PathBuf| tr!(lang, "restore.kept", folder = folder.display());
        let mut lines: Vec<_> = self.skipped.iter().map(skipped).collect();
        lines.push(tr!(lang, "restore.done", time = time, file = self.copy.display()));
        lines.extend(self.replaced.as_ref().map(kept));
        lines.join("\n")
    }
}

/// Why a hall was not restored.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.sentence(Lang::En))]
#[non_exhaustive]
pub enum RestoreError {
    Open(#[from] OpenError),
    /// Going back would lose games, so it takes a named copy. `newest` is the newest automatic one.
    NotDamaged {
        folder: PathBuf,
        newest: Option<PathBuf>,
    },
    NoGoodBackup {
        folder: PathBuf,
    },
    NoSuchCopy {
        path: PathBuf,
    },
    DamagedCopy {
        file: PathBuf,
    },
}

impl RestoreError {
    /// The cause, and what to do about it.
    pub fn sentence(&self, lang: Lang) -> String {
        let command = |folder: &Path, copy: Option<&Path>| {
            format!("{} --from {}", restore_command(folder), copy.map_or("DIR".into(), quoted))
        };
        match self {
            Self::Open(OpenError::InUse { folder }) => {
                tr!(lang, "restore.in_use", folder = folder.display())
            }
            Self::Open(error) => error.sentence(lang),
            Self::NotDamaged { folder, newest } => {
                let command = command(folder, newest.as_deref());
                tr!(lang, "restore.not_damaged", folder = folder.display(), command = command)
            }
            Self::NoGoodBackup { folder } => {
                let command = command(folder, None);
                tr!(lang, "restore.no_backup", folder = folder.display(), command = command)
            }
            Self::NoSuchCopy { path } => tr!(lang, "restore.no_copy", path = path.display()),
            Self::DamagedCopy { file } => tr!(lang, "restore.bad_copy", file = file.display()),
        }
    }
}

/// Replaces the damaged hall in `folder` with its newest good automatic backup. With `from`, a data
/// folder or a database file, it uses that copy, and replaces a good hall too. Nothing is deleted.
pub fn restore(folder: &Path, from: Option<&Path>) -> Result<Restored, RestoreError> {
    if from.is_none() && !holds_hall(folder) {
        return Err(OpenError::Missing { folder: folder.into() }.into());
    }
    let _lock = open::lock_folder(folder)?;
    let (source, mut restored) = match from {
        Some(from) => named_copy(from)?,
        None => {
            ensure_damaged(folder)?;
            newest_good_backup(folder)?
        }
    };
    let copy = DraftCopy::new(&source, &restored.copy, folder)?;
    drop(source);
    let unwritable = |error| OpenError::unwritable(folder, error);
    restored.replaced = move_aside(folder).map_err(unwritable)?;
    copy.move_to(&folder.join(DATABASE)).map_err(unwritable)?;
    Ok(restored)
}

fn ensure_damaged(folder: &Path) -> Result<(), RestoreError> {
    match read_only::without_host(&folder.join(DATABASE)) {
        Err(error) if error.is_damage() => Ok(()),
        Err(error) => Err(error.into()),
        Ok(_) => {
            let newest = AutomaticBackup::newest_first(folder).into_iter().next();
            let newest = newest.map(|backup| backup.file);
            Err(RestoreError::NotDamaged { folder: folder.into(), newest })
        }
    }
}

fn newest_good_backup(folder: &Path) -> Result<(CheckedHall, Restored), RestoreError> {
    let mut skipped = Vec::new();
    for AutomaticBackup { file, made, .. } in AutomaticBackup::newest_first(folder) {
        match read_only::without_host(&file) {
            Ok(source) => {
                return Ok((source, Restored { copy: file, time: made, skipped, replaced: None }));
            }
            Err(error @ OpenError::Newer { .. }) => return Err(error.into()),
            Err(_) => skipped.push(file),
        }
    }
    Err(RestoreError::NoGoodBackup { folder: folder.into() })
}

fn named_copy(from: &Path) -> Result<(CheckedHall, Restored), RestoreError> {
    let file = if from.is_dir() { from.join(DATABASE) } else { from.into() };
    let Ok(modified) = fs::metadata(&file).and_then(|file| file.modified()) else {
        return Err(RestoreError::NoSuchCopy { path: from.into() });
    };
    let failed = |error: OpenError| match error.is_damage() {
        true => RestoreError::DamagedCopy { file: file.clone() },
        false => error.into(),
    };
    let source = read_only::file_for_reading(&file, Depth::EveryPage).map_err(failed)?;
    // The file's own date changes when it is copied to another disk, so its last fact comes first.
    let last_fact = source.query_one("SELECT max(at_ms) FROM facts", [], |row| row.get(0));
    let last_fact: Option<i64> =
        last_fact.map_err(|error| failed(OpenError::of_reading(&file, error)))?;
    let time = last_fact.and_then(DateTime::from_timestamp_millis).unwrap_or(modified.into());
    let time = time.with_timezone(&Local).naive_local();
    Ok((source, Restored { copy: file, time, skipped: Vec::new(), replaced: None }))
}

/// The database goes first. If this is cut short, the hall counts as damaged until it is run again.
fn move_aside(folder: &Path) -> io::Result<Option<PathBuf>> {
    let mut files = Vec::from(database_files(folder));
    files.retain(|file| file.symlink_metadata().is_ok());
    if files.is_empty() {
        return Ok(None);
    }
    let prefix = format!("{REPLACED_PREFIX}{}-", Local::now().format("%Y-%m-%d-%H%M"));
    let aside = tempfile::Builder::new().prefix(&prefix).rand_bytes(4).tempdir_in(folder)?.keep();
    for file in files {
        fs::rename(&file, aside.join(file.file_name().unwrap_or_default()))?;
    }
    // The old log must never be found beside the new database, even after a power cut.
    sync_folder(&aside);
    sync_folder(folder);
    Ok(Some(aside))
}
