//! Loads one game from a record file that the command line names.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, anyhow};
use gridhall_files::record::{self, MoveLists};
use gridhall_files::text_file;
use gridhall_games::gomoku::record::{Assumed, Record};
use gridhall_protocol::{Lang, record_text, tr};

/// The first game of a file.
pub fn load(path: &Path, assumed: Assumed, lang: Lang) -> anyhow::Result<Record> {
    Ok(load_game(path, 1, assumed, lang)?.0)
}

/// The game with this number, from 1, and how many the file holds.
pub fn load_game(
    path: &Path,
    number: usize,
    assumed: Assumed,
    lang: Lang,
) -> anyhow::Result<(Record, usize)> {
    let bytes = text_file::read_bytes(path, record::MOST_BYTES, lang)?;
    let in_file = || tr!(lang, "record.in_file", file = text_file::quoted(path));
    let games =
        record::read_games(&bytes, assumed, MoveLists::OneGame, lang).with_context(in_file)?;
    let count = games.len();
    let game = match games.into_iter().nth(number - 1) {
        Some(game) => game.record.map_err(|bad| record_text::bad_record(lang, &bad)),
        None => Err(tr!(lang, "record.no_such_game", number = number, count = count)),
    };
    let record = game.map_err(|cause| anyhow!(cause)).with_context(in_file)?;
    print_warnings(&record, lang);
    Ok((record, count))
}

/// To standard error, so that the answer stays apart from them.
pub fn print_warnings(record: &Record, lang: Lang) {
    for warning in record_text::warnings(lang, record) {
        writeln!(io::stderr(), "{}", tr!(lang, "record.warning.line", warning = warning)).ok();
    }
}
