//! A record as SGF.

use super::codes::{COLOUR_LETTERS, GOMOKU};
use crate::gomoku::record::{Ending, Record};
use crate::gomoku::{Colour, Point};

const MOVES_ON_A_LINE: usize = 12;

/// `lines` are written in place of the record's moves. The first is the main line.
pub fn write(record: &Record, lines: &[&[Point]]) -> String {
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
    text + &moves_from(0, lines, size) + ")\n"
}

/// The lines are alike before `start`. Where they part, each branch is in brackets.
fn moves_from(start: usize, lines: &[&[Point]], size: u8) -> String {
    let mut text = String::new();
    for (index, point) in lines[0].iter().enumerate().skip(start) {
        let mut branches = Vec::<Vec<&[Point]>>::new();
        for &line in lines {
            match branches.iter_mut().find(|branch| branch[0].get(index) == line.get(index)) {
                Some(branch) => branch.push(line),
                None => branches.push(vec![line]),
            }
        }
        if branches.len() > 1 {
            text.extend(branches.iter().map(|it| format!("\n({})", moves_from(index, it, size))));
            break;
        }
        let gap = if index % MOVES_ON_A_LINE == 0 { "\n" } else { "" };
        let row = char::from(b'a' + size - 1 - point.row());
        text += &format!("{gap};{}[{}{row}]", COLOUR_LETTERS[index % 2], point.letter());
    }
    text
}
