//! The positions from which the games of a match begin.

use anyhow::{Context, anyhow, ensure};
use gridhall_games::gomoku::record::{Assumed, BadRecord, Record};
use gridhall_games::gomoku::{Game, Rule};
use gridhall_protocol::{Lang, record_text, tr};

use crate::record::{self, FoundGame, MoveLists};

/// Each line of a list of moves, or each game of any other record. There is at least one, and
/// each is an unfinished game of this `size` and `rule`, whatever rule its record names.
pub fn read(bytes: &[u8], size: u8, rule: Rule, lang: Lang) -> anyhow::Result<Vec<Record>> {
    let assumed = Assumed { size: Some(size), rule: Some(rule) };
    let found = record::read_games(bytes, assumed, MoveLists::OnePerLine, lang)?;
    ensure!(!found.is_empty(), tr!(lang, "engine.match.no_openings"));
    let numbered = |(number, FoundGame { line, record }): (usize, FoundGame)| {
        opening(record, size, rule, lang).with_context(|| match line {
            Some(line) => tr!(lang, "engine.match.line", number = line),
            None => tr!(lang, "engine.match.game", number = number),
        })
    };
    (1..).zip(found).map(numbered).collect()
}

fn opening(
    record: Result<Record, BadRecord>,
    size: u8,
    rule: Rule,
    lang: Lang,
) -> anyhow::Result<Record> {
    let explain = |bad| anyhow!(record_text::bad_record(lang, &bad));
    let mut record = record.map_err(explain)?;
    let stated = record.game.size();
    ensure!(stated == size, tr!(lang, "engine.match.other_size", size = stated, played = size));
    let mut game = Game::new(size, rule)?;
    for (number, &point) in (1..).zip(record.game.moves()) {
        game.play(point).map_err(|cause| explain(BadRecord::Illegal { number, point, cause }))?;
    }
    ensure!(game.outcome().is_none(), tr!(lang, "gomoku.illegal.game_over"));
    record.game = game;
    Ok(record)
}
