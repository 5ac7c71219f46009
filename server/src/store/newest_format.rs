//! Reading a hall of any released format, without changing it.

use std::ops::Deref;
use std::path::Path;

use rusqlite::Connection;

use super::backup::DraftCopy;
use super::check::Depth;
use super::error::OpenError;
use super::layout::DATABASE;
use super::read_only::{self, CheckedHall};
use super::schema;

/// A connection that the [`reads`](super::reads) work on.
pub enum NewestFormat {
    Original(CheckedHall),
    /// Fields drop in order, so the file is closed before it is deleted.
    MigratedCopy {
        connection: Connection,
        _file: DraftCopy,
    },
}

impl NewestFormat {
    /// An older hall is copied into `scratch`, and the copy is migrated.
    pub fn open(folder: &Path, scratch: &Path, depth: Depth) -> Result<Self, OpenError> {
        let hall = read_only::for_reading(folder, depth)?;
        let version = schema::version(&hall).map_err(|error| OpenError::of_store(folder, error))?;
        if version == schema::NEWEST_VERSION {
            return Ok(Self::Original(hall));
        }
        let file = DraftCopy::new(&hall, &folder.join(DATABASE), scratch)?;
        let unwritable = |error| OpenError::unwritable(scratch, error);
        let mut connection = Connection::open(file.path()).map_err(unwritable)?;
        schema::migrate(&mut connection).map_err(unwritable)?;
        Ok(Self::MigratedCopy { connection, _file: file })
    }
}

impl Deref for NewestFormat {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        match self {
            Self::Original(hall) => hall,
            Self::MigratedCopy { connection, .. } => connection,
        }
    }
}
