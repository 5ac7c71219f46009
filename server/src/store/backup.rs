//! Copying a hall, even while it runs.

use std::fs;
use std::path::Path;

use super::open::{DATABASE, OpenError, for_reading};

/// Makes `to` a data folder that holds what `from` holds at this moment, less the teacher's key.
pub fn back_up(from: &Path, to: &Path) -> Result<(), OpenError> {
    if to.join(DATABASE).exists() {
        return Err(OpenError::Occupied { folder: to.into() });
    }
    let source = for_reading(from)?;
    let copy = || -> Result<(), Box<dyn std::error::Error>> {
        fs::create_dir_all(to)?;
        // Under another name until it is whole, so that a full disk leaves no half of a hall.
        let partial = tempfile::NamedTempFile::new_in(to)?;
        source.execute("VACUUM INTO ?", [partial.path().to_string_lossy()])?;
        partial.as_file().sync_all()?;
        partial.persist_noclobber(to.join(DATABASE))?;
        Ok(())
    };
    copy().map_err(|error| OpenError::unwritable(to, error))
}
