//! Where gridhall keeps things when it is not told.

use std::path::PathBuf;

use anyhow::Context;
use directories::ProjectDirs;
use gridhall_protocol::{Lang, tr};

/// Holds what the client remembers, and a folder for each hall.
pub fn home() -> Option<PathBuf> {
    ProjectDirs::from("", "", "gridhall").map(|folders| folders.data_local_dir().to_owned())
}

/// The data folder of the hall that this computer hosts.
pub fn hall(given: Option<PathBuf>, lang: Lang) -> anyhow::Result<PathBuf> {
    given.or_else(|| Some(home()?.join("hall"))).with_context(|| tr!(lang, "cli.no_home"))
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
