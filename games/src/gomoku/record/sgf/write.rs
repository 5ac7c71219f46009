//! A record as SGF.

use super::codes::{COLOUR_LETTERS, GOMOKU};
use crate::gomoku::Colour;
use crate::gomoku::record::{Ending, Record};

const MOVES_ON_A_LINE: usize = 12;

pub fn write(record: &Record) -> String {
    let Record { game, names: [black, white], ending, date, event, round, comment, warnings: _ } =
        record;
    let won = |winner: Colour, how| format!("{}+{how}", COLOUR_LETTERS[winner.index()]);
    let result = ending.map(|ending| match ending {
        Ending::Win(winner) => won(winner, ""),
        Ending::WinByResignation(winner) => won(winner, "R"),
        Ending::WinOnTime(winner) => won(winner, "T"),
        Ending::WinByForfeit(winner) => won(winner, "F"),
        Ending::Draw => "0".to_owned(),
    });
    let (size, rule) = (game.size(), game.rule().name());
    let mut text = format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{size}]RU[{rule}]");
    let values = [black, white, &result, date, event, round, comment];
    for (name, value) in ["PB", "PW", "RE", "DT", "EV", "RO", "GC"].into_iter().zip(values) {
        if let Some(value) = value {
            text += &format!("{name}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
        }
    }
    for (index, point) in game.moves().iter().enumerate() {
        let gap = if index % MOVES_ON_A_LINE == 0 { "\n" } else { "" };
        let row = char::from(b'a' + size - 1 - point.row());
        text += &format!("{gap};{}[{}{row}]", COLOUR_LETTERS[index % 2], point.letter());
    }
    text + ")\n"
}
