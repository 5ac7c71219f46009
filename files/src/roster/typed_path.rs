//! A class list that the teacher has dragged into the console, or named there.

use std::path::PathBuf;

use gridhall_protocol::roster_file::{Choices, Reading};
use gridhall_protocol::{Lang, printable, tr};

use crate::{text, text_file};

/// `typed` is a path, and then perhaps `--encoding NAME` as on the command line.
pub fn read(typed: &str, choices: &Choices, lang: Lang) -> Result<Reading, String> {
    let (typed, encoding) = match typed.rsplit_once(" --encoding") {
        Some((path, name)) => {
            let name = name.trim_start_matches([' ', '=']);
            let unknown = || tr!(lang, "roster.unknown_encoding", name = printable(name, 40));
            (path.trim_end(), Some(text::encoding_named(name.as_bytes()).ok_or_else(unknown)?))
        }
        None => (typed, None),
    };
    // Only a plain file: a pipe, or `-`, would leave the console waiting.
    let found = meanings(typed)
        .filter_map(|path| std::path::absolute(path).ok())
        .find(|path| path.is_file());
    let missing = || tr!(lang, "console.roster_no_file", file = text_file::quoted(typed.as_ref()));
    (text_file::read_bytes(&found.ok_or_else(missing)?, super::MOST_BYTES, lang))
        .and_then(|bytes| super::parse(&bytes, encoding, choices, lang))
        .map_err(|error| format!("{error:#}"))
}

/// A terminal writes a dropped file's path as its shell would want it: in double quotes on
/// Windows, and elsewhere in single ones or with backslashes.
fn meanings(typed: &str) -> impl Iterator<Item = PathBuf> {
    let unescaped = shell_words::split(typed).ok().filter(|words| words.len() == 1);
    let texts = [typed, typed.trim_matches(['"', '\''])].map(String::from);
    texts.into_iter().chain(unescaped.into_iter().flatten()).map(|text| {
        let in_home =
            text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        in_home.unwrap_or_else(|| text.into())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_name(typed: &str) -> Result<String, String> {
        let reading = read(typed, &Choices::default(), Lang::En)?;
        Ok(reading.students().next().unwrap().0.name.clone())
    }

    #[test]
    fn a_path_is_found_however_a_terminal_quotes_it() {
        for (typed, path) in [
            ("class 7b.csv", "class 7b.csv"),
            (r#""C:\My Lists\七(2)班.xlsx""#, r"C:\My Lists\七(2)班.xlsx"),
            (r"/lists/class\ 7\(b\).csv", "/lists/class 7(b).csv"),
            (r"'/lists/Ada'\''s class.csv'", "/lists/Ada's class.csv"),
        ] {
            assert!(meanings(typed).any(|meaning| meaning.as_os_str() == path), "{typed}");
        }
        assert_eq!(first_name("-"), Err("There is no file \"-\"".to_owned()));
    }

    #[test]
    fn an_encoding_can_follow_the_path() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, encoding_rs::EUC_KR.encode("김민").0).unwrap();
        let typed = |name| format!("'{}' --encoding {name}", file.path().display());
        assert_eq!(first_name(&typed("euc-kr")).unwrap(), "김민");
        assert!(first_name(&typed("korean2")).unwrap_err().contains("\"korean2\" is not"));
    }
}
