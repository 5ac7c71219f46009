//! Copying a hall, even while it runs.

use std::io;
use std::path::Path;

use rusqlite::Connection;
use rusqlite::types::ValueRef;
use tempfile::NamedTempFile;

use super::check::Depth;
use super::draft::{self, DraftFolder};
use super::error::{OpenError, shows_damage};
use super::layout::{DATABASE, holds_hall, sync_folder};
use super::read_only::for_reading;

/// Makes `to` a data folder that holds what `from` holds at this moment, less the teacher's key.
pub fn back_up(from: &Path, to: &Path) -> Result<(), OpenError> {
    draft::remove_abandoned(to);
    if holds_hall(to) {
        return Err(OpenError::Occupied { folder: to.into() });
    }
    let source = for_reading(from, Depth::EveryPage)?;
    let copy = DraftCopy::new(&source, &from.join(DATABASE), to)?;
    copy.move_to(&to.join(DATABASE)).map_err(|error| OpenError::unwritable(to, error))
}

/// A whole copy of a database, under a temporary name. It is deleted unless it is moved.
pub struct DraftCopy {
    file: NamedTempFile,
    _draft: DraftFolder,
}

impl DraftCopy {
    /// Copies what `source` reads from `source_file` into `folder`.
    pub fn new(source: &Connection, source_file: &Path, folder: &Path) -> Result<Self, OpenError> {
        let unwritable = |error| OpenError::unwritable(folder, error);
        let draft = DraftFolder::new_in(folder).map_err(unwritable)?;
        let file = NamedTempFile::new_in(draft.path()).map_err(unwritable)?;
        // As bytes, since a path need not be UTF-8.
        let path = ValueRef::Text(file.path().as_os_str().as_encoded_bytes());
        source.execute("VACUUM INTO ?", [path]).map_err(|error| match shows_damage(&error) {
            true => OpenError::damaged(source_file, error),
            false => OpenError::unwritable(folder, error),
        })?;
        file.as_file().sync_all().map_err(unwritable)?;
        Ok(Self { file, _draft: draft })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Fails if `path` exists.
    pub fn move_to(self, path: &Path) -> io::Result<()> {
        self.file.persist_noclobber(path)?;
        sync_folder(path.parent().unwrap_or(path));
        Ok(())
    }
}
