//! Where gridhall keeps things when it is not told.

use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;
use gridhall_protocol::{Lang, tr};
use gridhall_server::holds_hall;

/// The hosted hall's folder, inside [`home`] or the menu's `--data`.
pub const HALL: &str = "hall";

/// Holds what the client remembers, and a folder for each hall.
pub fn home() -> Option<PathBuf> {
    ProjectDirs::from("", "", "gridhall").map(|folders| folders.data_local_dir().to_owned())
}

/// The data folder of the hall that this computer hosts.
pub fn hall(given: Option<PathBuf>, lang: Lang) -> anyhow::Result<PathBuf> {
    given.or_else(|| Some(home()?.join(HALL))).with_context(|| tr!(lang, "cli.no_home"))
}

/// The same, for a command that needs a hall to be there. `given` may also be the folder that the
/// menu was given, which has its hall one level down.
pub fn existing_hall(given: Option<PathBuf>, lang: Lang) -> anyhow::Result<PathBuf> {
    let folder = hall(given, lang)?;
    let inner = folder.join(HALL);
    Ok(if !holds_hall(&folder) && holds_hall(&inner) { inner } else { folder })
}

/// Names another folder for what can be built again.
pub const CACHE_VARIABLE: &str = "GRIDHALL_CACHE";

/// Where the 4x4 puzzle's tables are kept.
pub fn cache() -> Option<PathBuf> {
    let chosen = std::env::var_os(CACHE_VARIABLE).filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(ProjectDirs::from("", "", "gridhall")?.cache_dir().to_owned()))
}
