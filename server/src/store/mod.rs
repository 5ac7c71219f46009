//! SQLite: everything that must survive a crash. A write returns only once it is on disk.

mod backup;
mod changes;
mod draft;
mod load;
mod open;
pub mod reads;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::Connection;

pub use backup::back_up;
pub use changes::{Change, FactRow, PlayerRow};
pub use draft::DraftFolder;
pub use open::{OpenError, for_reading};

use crate::lock;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("its thread has stopped")]
    Stopped,
}

/// Fields drop in order, so the folder stays locked until both connections are closed.
pub struct Store {
    pub folder: PathBuf,
    reader: Arc<Mutex<Connection>>,
    writer: writer::Writer,
    _folder: open::FolderLock,
}

impl Store {
    /// Opens the hall in `folder`, making it on first use. One process at a time can.
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let lock = open::lock_folder(folder)?;
        let writer = writer::Writer::start(open::for_writing(folder)?);
        let reader = Arc::new(Mutex::new(open::for_reading(folder)?));
        Ok(Self { folder: folder.into(), reader, writer, _folder: lock })
    }

    /// Makes all of the changes, or none.
    pub async fn write(&self, changes: Vec<Change>) -> Result<(), StoreError> {
        self.writer.write(changes).await
    }

    /// Runs one of the [`reads`] on another thread, so that a slow disk stalls only the asker.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, StoreError> {
        let reader = self.reader.clone();
        let answer = tokio::task::spawn_blocking(move || query(&lock(&reader))).await;
        Ok(answer.map_err(|_| StoreError::Stopped)??)
    }
}

/// Milliseconds since 1970. It labels records and times nothing, since the system clock can jump.
pub fn wall_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
