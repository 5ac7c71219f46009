//! The catalogue of sentences, against the Rust code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use gridhall_protocol::{Lang, catalogue};

fn sentences(lang: Lang) -> BTreeMap<String, String> {
    catalogue(lang).map(|(key, sentence)| (key.into(), sentence.into())).collect()
}

fn blanks(sentence: &str) -> BTreeSet<&str> {
    sentence.split("%{").skip(1).filter_map(|rest| rest.split('}').next()).collect()
}

fn rust_source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| rust_source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn every_sentence_is_in_both_languages_with_the_same_blanks() {
    let (english, chinese) = (sentences(Lang::En), sentences(Lang::Zh));
    assert!(chinese.keys().all(|key| english.contains_key(key)));
    // Chinese has no singular.
    for (key, sentence) in english.iter().filter(|(key, _)| !key.ends_with("_one")) {
        assert_eq!(chinese.get(key).map(|other| blanks(other)), Some(blanks(sentence)), "{key}");
    }
}

#[test]
fn every_key_in_the_source_has_a_sentence() {
    let (english, root) = (sentences(Lang::En), Path::new(env!("CARGO_MANIFEST_DIR")));
    let groups: BTreeSet<_> = english.keys().filter_map(|key| key.split('.').next()).collect();
    let source = ["src", "client/src", "files/src", "protocol/src", "server/src"]
        .map(|folder| rust_source(&root.join(folder)))
        .concat();
    let is_key = |text: &&str| {
        let is_file = ["json", "lock", "log", "sqlite", "csv", "xlsx", "js", "css", "html", "svg"]
            .iter()
            .any(|ending| text.ends_with(&format!(".{ending}")));
        text.split_once('.').is_some_and(|(group, rest)| groups.contains(group) && !rest.is_empty())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "._".contains(c))
            && !text.ends_with('.')
            && !is_file
    };
    let keys: BTreeSet<_> = source.split('"').filter(is_key).collect();
    assert!(keys.len() > 300);
    assert_eq!(
        keys.into_iter().filter(|&key| !english.contains_key(key)).collect::<Vec<_>>(),
        [""; 0]
    );
}
