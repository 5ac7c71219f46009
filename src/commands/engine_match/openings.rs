//! Reads the file of `--openings`.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use gridhall_files::record::{self, FoundGame, MoveLists};
use gridhall_files::text_file;
use gridhall_games::gomoku::Game;
use gridhall_games::gomoku::record::{Assumed, BadRecord, Record};
use gridhall_protocol::{Lang, record_text, tr};

use crate::commands::analyse::BoardArgs;
use crate::commands::show;

/// Each line of a list of moves, or each game of any other record that `gomoku show` reads.
pub fn read(path: &Path, board: &BoardArgs, lang: Lang) -> anyhow::Result<Vec<Game>> {
    let bytes = text_file::read_bytes(path, record::MOST_BYTES, lang)?;
    parse(&bytes, board, lang).with_context(|| text_file::quoted(path))
}

fn parse(bytes: &[u8], board: &BoardArgs, lang: Lang) -> anyhow::Result<Vec<Game>> {
    let assumed = Assumed { size: Some(board.size), rule: Some(board.rule) };
    let found = record::read_games(bytes, assumed, MoveLists::OnePerLine, lang)?;
    ensure!(!found.is_empty(), tr!(lang, "engine.match.no_openings"));
    let numbered = |(number, FoundGame { line, record }): (usize, FoundGame)| {
        opening(record, board, lang).with_context(|| match line {
            Some(line) => tr!(lang, "engine.match.line", number = line),
            None => tr!(lang, "engine.match.game", number = number),
        })
    };
    (1..).zip(found).map(numbered).collect()
}

/// The record's moves under the rule of the match, whatever rule the record names.
fn opening(
    record: Result<Record, BadRecord>,
    board: &BoardArgs,
    lang: Lang,
) -> anyhow::Result<Game> {
    let explain = |bad| anyhow!(record_text::bad_record(lang, &bad));
    let record = record.map_err(explain)?;
    show::print_warnings(&record, lang);
    let size = record.game.size();
    ensure!(
        size == board.size,
        tr!(lang, "engine.match.other_size", size = size, played = board.size)
    );
    let mut game = Game::new(size, board.rule)?;
    for (number, &point) in (1..).zip(record.game.moves()) {
        game.play(point).map_err(|cause| explain(BadRecord::Illegal { number, point, cause }))?;
    }
    ensure!(game.outcome().is_none(), tr!(lang, "gomoku.illegal.game_over"));
    Ok(game)
}
