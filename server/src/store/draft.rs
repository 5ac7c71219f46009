//! A temporary folder in which files are written before they are moved to their places.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

const PREFIX: &str = ".gridhall-draft-";
/// Locked while the folder is in use. The system unlocks it when the process ends, however it ends.
const LOCK: &str = "in-use";

/// It is removed when dropped. If the process is killed, the next one made beside it removes it.
pub struct DraftFolder {
    _lock: File,
    folder: TempDir,
}

impl DraftFolder {
    /// Makes `parent` too, if it is not there.
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        remove_abandoned(parent);
        loop {
            let folder = tempfile::Builder::new().prefix(&own_prefix()).tempdir_in(parent)?;
            let path = folder.path().join(LOCK);
            // Until it is locked, another process can take it for abandoned and remove it.
            let lock = match File::create(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                lock => lock?,
            };
            // Some network drives have no locks. There, nothing is taken for abandoned either.
            lock.lock().ok();
            if path.try_exists()? {
                return Ok(Self { _lock: lock, folder });
            }
        }
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }
}

pub fn remove_abandoned(parent: &Path) {
    for folder in folders_named(parent, PREFIX) {
        if let Ok(lock) = File::create(folder.join(LOCK))
            && lock.try_lock().is_ok()
        {
            fs::remove_dir_all(folder).ok();
        }
    }
}

/// For a process that is about to end while another of its threads writes a backup or an export.
#[doc(hidden)]
pub fn remove_own_drafts(parent: &Path) {
    for folder in folders_named(parent, &own_prefix()) {
        // Under a new name, that thread cannot add files to it.
        let renamed = folder.with_added_extension("removed");
        fs::remove_dir_all(if fs::rename(&folder, &renamed).is_ok() { renamed } else { folder })
            .ok();
    }
}

fn own_prefix() -> String {
    format!("{PREFIX}{}-", std::process::id())
}

fn folders_named(parent: &Path, prefix: &str) -> Vec<PathBuf> {
    (fs::read_dir(parent).into_iter().flatten().flatten())
        .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .map(|entry| entry.path())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_draft_removes_abandoned_ones_and_nothing_else() {
        let parent = tempfile::tempdir().unwrap();
        let in_use = DraftFolder::new_in(parent.path()).unwrap();
        let [abandoned, other] = [&format!("{PREFIX}x"), "notes"].map(|name| {
            let folder = parent.path().join(name);
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join("file"), "half").unwrap();
            folder
        });
        drop(DraftFolder::new_in(parent.path()).unwrap());
        assert!(in_use.path().exists() && other.exists() && !abandoned.exists());
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 2);
    }
}
