//! The Smart Game Format: `(;GM[4]SZ[15];B[hh];W[ao])`. A record holds the main line of a game
//! with variations. What other programs write against the standard is read with a warning.

mod codes;
mod stones;
mod tree;
mod write;

use super::fields::board_size;
use super::{Assumed, BadRecord, Ending, Record, Warning, result};
use crate::gomoku::{Game, Rule, Variations};
use codes::{GO, GOMOKU};
use stones::Stones;
use tree::{Property, each_line, main_line};

pub use tree::from_first_tree;
pub use write::write;

pub fn read(mut text: &str, assumed: Assumed) -> impl Iterator<Item = Result<Record, BadRecord>> {
    std::iter::from_fn(move || {
        let mut chars = from_first_tree(text)?.chars();
        let line = main_line(&mut chars);
        // There is no telling where a damaged game ends.
        text = if line.is_ok() { chars.as_str() } else { "" };
        Some(line.and_then(|line| record(&line, assumed)))
    })
}

pub fn add_variations(text: &str, game: &Game, variations: &mut Variations) -> usize {
    let assumed = Assumed { size: Some(game.size()), rule: Some(game.rule()) };
    let (mut seen, mut added) = (0, 0);
    let mut add = |line: &[Property]| {
        seen += 1;
        if seen <= Variations::MOST_LINES
            && let Ok(record) = as_gomoku(line, assumed)
        {
            let mut more = variations.clone();
            more.add(record.game.moves());
            if more.is_within_limits() {
                (*variations, added) = (more, added + 1);
            }
        }
    };
    // The caller has read the main line, so the tree is whole.
    each_line(&mut from_first_tree(text).unwrap_or_default().chars(), &mut add).ok();
    seen - added
}

fn find<'a>(line: &'a [Property], wanted: &str) -> Option<&'a str> {
    let (_, value) = line.iter().find(|(name, _)| name == wanted)?;
    Some(value.trim()).filter(|value| !value.is_empty())
}

fn record(line: &[Property], assumed: Assumed) -> Result<Record, BadRecord> {
    let read = as_gomoku(line, assumed);
    let Some(kind) = find(line, "GM").filter(|&kind| kind != GOMOKU) else { return read };
    // No other game is played on 15 lines. On another board, a game of go without captures is
    // legal gomoku too, but it has a komi and no five.
    let has_gomoku_board = find(line, "SZ").is_some_and(|size| board_size(size, ':') == Ok(15));
    let has_komi = kind == GO && find(line, "KM").is_some_and(|komi| komi.parse() != Ok(0.0));
    match read {
        Ok(mut record) if has_gomoku_board || !has_komi || record.game.outcome().is_some() => {
            record.warn(Warning::GameType(kind.to_owned()));
            Ok(record)
        }
        Err(bad) if has_gomoku_board => Err(bad),
        _ => Err(BadRecord::OtherGame(kind.to_owned())),
    }
}

fn as_gomoku(line: &[Property], assumed: Assumed) -> Result<Record, BadRecord> {
    let stated_size = find(line, "SZ").map(|size| board_size(size, ':')).transpose()?;
    let size = stated_size.or(assumed.size).unwrap_or(Game::DEFAULT_SIZE);
    let rule = find(line, "RU").and_then(rule).or(assumed.rule);
    let Stones { moves, resigned, warnings } = stones::read(line, size)?;
    let mut record = Record::replay(size, rule, &moves)?;
    record.warnings = warnings;
    if let Some((name, _)) = line.iter().find(|(name, _)| name.contains(char::is_numeric)) {
        record.warn(Warning::IgnoredProperty(name.clone()));
    }
    match (find(line, "RE"), resigned) {
        (Some(text), _) => state_result(&mut record, text),
        (None, Some(loser)) if record.ending.is_none() => {
            record.ending = Some(Ending::WinByResignation(loser.other()));
            record.warnings.retain(|warning| *warning != Warning::ClosingPass);
            record.warn(Warning::PassAsResignation(loser));
        }
        (None, _) => {}
    }
    let one_line = |name| Some(find(line, name)?.replace("\r\n", " ").replace(['\r', '\n'], " "));
    Ok(Record {
        names: ["PB", "PW"].map(one_line),
        date: one_line("DT"),
        event: one_line("EV"),
        round: one_line("RO"),
        comment: find(line, "GC").map(str::to_owned),
        ..record
    })
}

fn state_result(record: &mut Record, text: &str) {
    if let Some(ending) = result::standard(text) {
        record.state_ending(ending);
    } else if let Some(ending) = result::informal(text) {
        record.warn(Warning::InformalResult(text.to_owned()));
        record.state_ending(ending);
    } else if !["?", "void"].contains(&text.to_lowercase().as_str()) {
        record.warn(Warning::UnknownResult(text.to_owned()));
    }
}

/// By our names, or by the numbers of the Gomocup protocol.
fn rule(text: &str) -> Option<Rule> {
    match text.to_lowercase().as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "4" | "rif" => Some(Rule::Renju),
        name => Rule::ALL.iter().copied().find(|rule| rule.name() == name),
    }
}
