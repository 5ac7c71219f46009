//! Sentences about game records.

use gridhall_games::gomoku::record::{BadRecord, Ending, Record, Warning};
use gridhall_games::gomoku::{BoardResult, Colour, Game};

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
        (_, Some(BoardResult::Five { .. })) => tr!(lang, "gomoku.result.five", name = name),
        (Ending::WinByResignation(_), _) => tr!(lang, "gomoku.result.resign", name = name),
        (Ending::WinOnTime(_), _) => tr!(lang, "gomoku.result.time", name = name),
        (Ending::WinByForfeit(_), _) => tr!(lang, "record.forfeit", name = name),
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
        BadRecord::Pass { number } => tr!(lang, "record.pass", number = number),
        BadRecord::Xml { line } => tr!(lang, "record.xml", line = line),
        other => other.to_string(),
    }
}

pub fn warnings(lang: Lang, record: &Record) -> Vec<String> {
    let shown = |text| printable(text, MOST_CHARS);
    let sentences = record.warnings.iter().map(|warning| match warning {
        Warning::GameType(kind) => tr!(lang, "record.warning.game_type", kind = shown(kind)),
        Warning::IgnoredProperty(name) => tr!(lang, "record.warning.property", name = shown(name)),
        Warning::PointForm(text) => tr!(lang, "record.warning.point_form", text = shown(text)),
        Warning::ClosingPass => tr!(lang, "record.warning.closing_pass"),
        Warning::PassAsResignation(colour) => {
            tr!(lang, "record.warning.resignation", colour = gomoku_text::colour(lang, *colour))
        }
        Warning::SetUp { after } => tr!(lang, "record.warning.set_up", after = after),
        Warning::InformalResult(text) => {
            tr!(
                lang,
                "record.warning.informal_result",
                text = shown(text),
                result = ending(lang, record)
            )
        }
        Warning::UnknownResult(text) => {
            tr!(lang, "record.warning.unknown_result", text = shown(text))
        }
        Warning::ContradictedResult => tr!(lang, "record.warning.contradicted_result"),
        Warning::MayBeCutShort { number } => tr!(lang, "record.warning.cut_short", number = number),
        other => other.to_string(),
    });
    sentences.collect()
}
