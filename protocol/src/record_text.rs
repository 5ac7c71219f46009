//! Sentences about game records.

use gridhall_games::gomoku::record::{BadRecord, Ending, Record};
use gridhall_games::gomoku::{Colour, Game, Outcome};

use crate::{Lang, gomoku_text, printable, tr};

/// How much of a file's own text is repeated.
const MOST_CHARS: usize = 40;

/// The player's name, safe to print, or else the colour.
pub fn player(lang: Lang, record: &Record, colour: Colour) -> String {
    match &record.names[colour.index()] {
        Some(name) => printable(name, MOST_CHARS),
        None => gomoku_text::colour(lang, colour),
    }
}

pub fn ending(lang: Lang, record: &Record) -> String {
    let Some(ending) = record.ending else { return tr!(lang, "record.no_result") };
    let Some(winner) = ending.winner() else { return tr!(lang, "gomoku.result.draw") };
    let name = player(lang, record, winner);
    match (ending, record.game.outcome()) {
        (_, Some(Outcome::Five { .. })) => tr!(lang, "gomoku.result.five", name = name),
        (Ending::WinByResignation(_), _) => tr!(lang, "gomoku.result.resign", name = name),
        (Ending::WinOnTime(_), _) => tr!(lang, "gomoku.result.time", name = name),
        _ => tr!(lang, "gomoku.result.win", name = name),
    }
}

pub fn bad_record(lang: Lang, bad: &BadRecord) -> String {
    let shown = |text| printable(text, MOST_CHARS);
    match bad {
        BadRecord::Empty => tr!(lang, "record.empty"),
        BadRecord::OtherGame(kind) => tr!(lang, "record.other_game", kind = shown(kind)),
        BadRecord::Size(size) => {
            let (least, most) = (Game::SIZES.start(), Game::SIZES.end());
            tr!(lang, "record.size", size = shown(size), least = least, most = most)
        }
        BadRecord::Unreadable { number, text } => {
            tr!(lang, "record.unreadable", number = number, text = shown(text))
        }
        BadRecord::CutShort { after } => tr!(lang, "record.cut_short", after = after),
        BadRecord::OutOfTurn { number, expected } => {
            let colour = gomoku_text::colour(lang, *expected);
            tr!(lang, "record.out_of_turn", number = number, colour = colour)
        }
        BadRecord::SetUp { after } => tr!(lang, "record.set_up", number = after + 1),
        BadRecord::Illegal { number, point, cause } => {
            let cause = gomoku_text::illegal(lang, *cause);
            tr!(lang, "record.illegal", number = number, point = point, cause = cause)
        }
        other => other.to_string(),
    }
}
