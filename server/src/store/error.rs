//! The store's errors, and what the user can do about them.

use std::path::{Path, PathBuf};

use gridhall_protocol::{Lang, Text, tr};
use rusqlite::ErrorCode;

use super::layout::DATABASE;

/// Why a read or a write of an open hall failed.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("its thread has stopped")]
    Stopped,
}

/// Why a hall could not be opened. Nothing stored was changed.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.sentence(Lang::En))]
#[non_exhaustive]
pub enum OpenError {
    InUse {
        folder: PathBuf,
    },
    Unwritable {
        folder: PathBuf,
        cause: String,
    },
    Newer {
        file: PathBuf,
    },
    Damaged {
        file: PathBuf,
        cause: String,
    },
    Missing {
        folder: PathBuf,
    },
    Occupied {
        folder: PathBuf,
    },
    BadCode,
    ShortKey {
        least: usize,
    },
    /// The folder held a hall, and its database is now empty or gone.
    Lost {
        file: PathBuf,
    },
    Unreadable {
        file: PathBuf,
        cause: String,
    },
    /// The class or the roster in the [`Config`](crate::Config) cannot be used.
    BadLesson {
        cause: Text,
    },
}

impl OpenError {
    /// The cause, and what to do about it.
    pub fn sentence(&self, lang: Lang) -> String {
        let restore = |file: &Path| restore_command(file.parent().unwrap_or(file));
        match self {
            Self::InUse { folder } => tr!(lang, "open.in_use", folder = folder.display()),
            Self::Unwritable { folder, cause } => {
                tr!(lang, "open.unwritable", folder = folder.display(), cause = cause)
            }
            Self::Newer { file } => tr!(lang, "open.newer", file = file.display()),
            Self::Damaged { file, cause } => {
                let command = restore(file);
                tr!(lang, "open.damaged", file = file.display(), cause = cause, command = command)
            }
            Self::Missing { folder } => tr!(lang, "open.missing", folder = folder.display()),
            Self::Occupied { folder } => tr!(lang, "open.occupied", folder = folder.display()),
            Self::BadLesson { cause } => cause.get(lang).to_owned(),
            Self::BadCode => tr!(lang, "open.bad_code"),
            Self::ShortKey { least } => tr!(lang, "open.bad_key", least = least),
            Self::Lost { file } => {
                tr!(lang, "open.lost", file = file.display(), command = restore(file))
            }
            Self::Unreadable { file, cause } => {
                tr!(lang, "open.unreadable", file = file.display(), cause = cause)
            }
        }
    }

    /// Whether the way on is to [`restore`](crate::restore) a copy.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged { .. } | Self::Lost { .. })
    }

    pub(crate) fn unwritable(folder: &Path, cause: impl ToString) -> Self {
        Self::Unwritable { folder: folder.into(), cause: cause.to_string() }
    }

    pub(super) fn unreadable(file: &Path, cause: impl ToString) -> Self {
        Self::Unreadable { file: file.into(), cause: cause.to_string() }
    }

    pub(super) fn damaged(file: &Path, cause: impl ToString) -> Self {
        Self::Damaged { file: file.into(), cause: cause.to_string() }
    }

    pub(crate) fn of_store(folder: &Path, error: impl Into<StoreError>) -> Self {
        match error.into() {
            StoreError::Sqlite(error) if shows_damage(&error) => {
                Self::damaged(&folder.join(DATABASE), error)
            }
            error => Self::unwritable(folder, error),
        }
    }

    pub(super) fn of_reading(file: &Path, error: rusqlite::Error) -> Self {
        match shows_damage(&error) {
            true => Self::damaged(file, error),
            false => Self::unreadable(file, error),
        }
    }
}

/// Whether the fault is in what the file holds, and not in the disk or the system around it.
pub fn shows_damage(error: &rusqlite::Error) -> bool {
    use ErrorCode::{ConstraintViolation, DatabaseCorrupt, NotADatabase, TooBig, Unknown};
    // `None` is a value of the wrong type, and `Unknown` a table that is not there.
    matches!(
        error.sqlite_error_code(),
        None | Some(ConstraintViolation | DatabaseCorrupt | NotADatabase | TooBig | Unknown)
    )
}

/// Ready to be pasted into a shell.
pub fn restore_command(folder: &Path) -> String {
    format!("gridhall restore --data {}", quoted(folder))
}

pub fn quoted(path: &Path) -> String {
    let path = path.to_string_lossy();
    if cfg!(windows) { format!("\"{path}\"") } else { shell_words::quote(&path).into_owned() }
}
