//! The games of a record file, in any format that `gridhall_games::gomoku::record` reads.

use anyhow::ensure;
use encoding_rs::Encoding;
use gridhall_games::gomoku::record::{self, Assumed, BadRecord, Record};
use gridhall_protocol::{Lang, tr};

use crate::text;

pub const MOST_BYTES: u64 = 4 << 20;
/// A game takes far more memory than its shortest text, `(;)`.
const MOST_GAMES: usize = 200_000;

/// What the lines of a plain list of moves mean. The other formats mark where each game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveLists {
    /// The whole file is one game.
    OneGame,
    /// Each line is a game, as in a file of openings.
    OnePerLine,
}

#[derive(Debug)]
pub struct FoundGame {
    /// From 1, if the file has a game on each line.
    pub line: Option<usize>,
    pub record: Result<Record, BadRecord>,
}

/// Every game of a file, good or bad. Only [`MoveLists::OnePerLine`] can give none.
pub fn read_games(
    bytes: &[u8],
    assumed: Assumed,
    lists: MoveLists,
    lang: Lang,
) -> anyhow::Result<Vec<FoundGame>> {
    let text = decode(bytes, lang)?;
    let games: Vec<_> = if lists == MoveLists::OnePerLine && record::is_move_list(&text) {
        let text = text.replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r']));
        let games = lines.flat_map(|(number, line)| {
            record::read(line, assumed).map(move |record| FoundGame { line: Some(number), record })
        });
        games.filter(|game| game.record != Err(BadRecord::Empty)).take(MOST_GAMES + 1).collect()
    } else {
        let games = record::read(&text, assumed).take(MOST_GAMES + 1);
        games.map(|record| FoundGame { line: None, record }).collect()
    };
    ensure!(games.len() <= MOST_GAMES, tr!(lang, "record.too_many", most = MOST_GAMES));
    Ok(games)
}

pub fn decode(bytes: &[u8], lang: Lang) -> anyhow::Result<String> {
    let decoded = |(part, declared)| {
        // An editor that saves a file as UTF-8 leaves the old declaration in it.
        let declared = Option::filter(declared, |_| str::from_utf8(part).is_err());
        let as_declared = declared.and_then(|encoding| text::decode(part, encoding, lang).ok());
        as_declared.map_or_else(|| text::decode(part, text::detect(part), lang), Ok)
    };
    declared_parts(bytes).into_iter().map(decoded).collect()
}

/// The file in parts, each with the encoding that it names. XML names one for the whole file, and
/// SGF names one for each game, in `CA[]`.
fn declared_parts(bytes: &[u8]) -> Vec<(&[u8], Option<&'static Encoding>)> {
    if bytes.starts_with(b"<?xml") {
        let declaration = bytes.split(|&byte| byte == b'>').next().unwrap_or_default();
        let mut values = declaration.split(|byte| b"\"'".contains(byte)).skip(1).step_by(2);
        return vec![(bytes, values.find_map(readable_as_ascii))];
    }
    let (mut parts, mut start, mut declared) = (Vec::new(), 0, None);
    let mut game_start = 0;
    for at in 0..bytes.len() {
        let rest = &bytes[at..];
        if rest.starts_with(b"(;") {
            game_start = at;
        } else if let Some(value) = rest.strip_prefix(b"CA[") {
            let label = value[..value.len().min(40)].split(|&byte| byte == b']').next();
            let named = label.and_then(readable_as_ascii);
            if named.is_some() && named != declared {
                parts.push((&bytes[start..game_start], declared));
                (start, declared) = (game_start, named);
            }
        }
    }
    parts.push((&bytes[start..], declared));
    parts
}

/// A declaration that was found in ASCII cannot be right if it names UTF-16.
fn readable_as_ascii(label: &[u8]) -> Option<&'static Encoding> {
    text::encoding_named(label).filter(|encoding| encoding.is_ascii_compatible())
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn games(bytes: &[u8], lists: MoveLists) -> anyhow::Result<Vec<FoundGame>> {
        read_games(bytes, Assumed::default(), lists, Lang::En)
    }

    fn black_names(bytes: &[u8]) -> Vec<String> {
        let games = games(bytes, MoveLists::OneGame).unwrap().into_iter();
        games.map(|game| game.record.unwrap().names[0].clone().unwrap()).collect()
    }

    #[test]
    fn each_game_is_read_in_the_encoding_that_it_declares() {
        // In Shift_JIS and Big5, the second byte of 能 and of 許 is a backslash.
        let cases = [
            (SHIFT_JIS, "Shift_JIS", "中村能"),
            (BIG5, "big5", "陳許"),
            (GBK, "CP936", "李雷"),
            (EUC_KR, "EUC-KR", "김민수"),
            (WINDOWS_1251, "windows-1251", "Иван"),
            (WINDOWS_1252, "ISO-8859-1", "Jürgen"),
            (UTF_8, "UTF-8", "韩梅梅"),
        ];
        let files = cases.map(|(encoding, label, name)| {
            encoding.encode(&format!("(;PB[{name}]CA[{label}];B[hh])\r\n")).0.into_owned()
        });
        assert_eq!(black_names(&files.concat()), cases.map(|(.., name)| name));
        let xml = r#"<?xml version="1.0" encoding="windows-1251"?><database>
            <player id="1" name="Иван"/><game black="1"><move>h8</move></game></database>"#;
        assert_eq!(black_names(&WINDOWS_1251.encode(xml).0), ["Иван"]);
    }

    #[test]
    fn a_false_declaration_is_ignored() {
        for (encoding, label) in [(UTF_8, "gb2312"), (GBK, "UTF-8"), (GBK, "none"), (GBK, "UTF-16")]
        {
            let text = format!("(;CA[{label}]PB[李雷];B[hh])");
            assert_eq!(black_names(&encoding.encode(&text).0), ["李雷"], "{label}");
        }
    }

    #[test]
    fn only_a_list_of_moves_has_a_game_on_each_line() {
        let lengths = |text: &str, lists| -> Vec<_> {
            let games = games(text.as_bytes(), lists).unwrap().into_iter();
            games.map(|game| (game.line, game.record.unwrap().game.moves().len())).collect()
        };
        let list = "# openings\r\nh8i9g7\r\n\r\n1. f6 g8\r\n";
        assert_eq!(lengths(list, MoveLists::OnePerLine), [(Some(2), 3), (Some(4), 2)]);
        assert_eq!(lengths(list, MoveLists::OneGame), [(None, 5)]);
        let sgf = "(;B[hh]\n;W[aa])(;B[aa])";
        assert_eq!(lengths(sgf, MoveLists::OnePerLine), [(None, 2), (None, 1)]);
    }

    #[test]
    fn too_many_games_are_refused() {
        let refusal = games("(;)".repeat(MOST_GAMES + 1).as_bytes(), MoveLists::OneGame);
        assert!(refusal.unwrap_err().to_string().contains("more than 200000 games"));
    }
}
