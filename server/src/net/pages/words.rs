//! The translations that the pages use, out of the catalogue that the terminal client has.

use std::collections::{BTreeMap, HashSet};

use gridhall_protocol::{Lang, catalogue};

use super::files;

/// A JSON object of the sentences whose keys stand in quotes in some script, and their singulars.
pub fn used_by_scripts(lang: Lang) -> String {
    let quoted: HashSet<&str> = files::ALL.iter().flat_map(|file| file.text.split('"')).collect();
    let is_used = |key: &str| quoted.contains(key.strip_suffix("_one").unwrap_or(key));
    let used: BTreeMap<_, _> = catalogue(lang).filter(|(key, _)| is_used(key)).collect();
    serde_json::json!(used).to_string()
}
