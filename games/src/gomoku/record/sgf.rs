//! The Smart Game Format: `(;GM[4]SZ[15];B[hh];W[ao])`. Of a game with variations, the main
//! line is read.

use super::{Assumed, BadRecord, Ending, Record, board_size, from_top_left, unreadable};
use crate::gomoku::{Colour, Game, Point, Rule};

const GOMOKU: &str = "4";
const COLOUR_LETTERS: [&str; 2] = ["B", "W"];
const MOVES_ON_A_LINE: usize = 12;

/// `text` from its first game on. The format allows any text before and between games.
pub fn from_first_tree(text: &str) -> Option<&str> {
    let opens_tree = |rest: &&str| rest[1..].trim_start().starts_with(';');
    text.match_indices('(').map(|(at, _)| &text[at..]).find(opens_tree)
}

pub fn read(mut text: &str, assumed: Assumed) -> impl Iterator<Item = Result<Record, BadRecord>> {
    std::iter::from_fn(move || {
        let mut chars = from_first_tree(text)?.chars();
        let line = main_line(&mut chars);
        // There is no telling where a damaged game ends.
        text = if line.is_ok() { chars.as_str() } else { "" };
        Some(line.and_then(|line| record(&line, assumed)))
    })
}

/// A name and one of its values.
type Property = (String, String);

/// Reads one game tree. The main line takes the first branch at each fork, so it is everything
/// before the first `)`.
fn main_line(chars: &mut std::str::Chars<'_>) -> Result<Vec<Property>, BadRecord> {
    /// The format's own names have two letters at most.
    const LONGEST_NAME: usize = 16;
    let (mut line, mut name, mut name_is_used) = (Vec::<Property>::new(), String::new(), true);
    let (mut depth, mut is_main) = (0_usize, true);
    let moves = |line: &[Property]| line.iter().filter(|(name, _)| mover(name).is_some()).count();
    while let Some(c) = chars.next() {
        let damaged = |name: &str| BadRecord::Unreadable {
            number: moves(&line) + 1,
            text: format!("{name}{c}"),
        };
        match c {
            '(' | ')' | ';' if !name_is_used => return Err(damaged(&name)),
            '(' => depth += 1,
            ')' if depth == 1 => return Ok(line),
            ')' => (depth, is_main) = (depth - 1, false),
            ';' => name.clear(),
            '[' if !name.is_empty() => {
                let Some(value) = value(chars) else { break };
                // Old files write `AddBlack` for `AB`, and careless ones `b` for `B`.
                let capitals = name.replace(char::is_lowercase, "");
                let short = if capitals.is_empty() { name.to_uppercase() } else { capitals };
                line.extend(is_main.then_some((short, value)));
                name_is_used = true;
            }
            _ if c.is_ascii_alphabetic() && name_is_used => {
                (name, name_is_used) = (c.into(), false)
            }
            _ if c.is_ascii_alphabetic() && name.len() < LONGEST_NAME => name.push(c),
            _ if c.is_whitespace() => {}
            _ => return Err(damaged(if name_is_used { "" } else { &name })),
        }
    }
    Err(BadRecord::CutShort { after: moves(&line) })
}

/// Reads up to the closing bracket.
fn value(chars: &mut std::str::Chars<'_>) -> Option<String> {
    let mut value = String::new();
    loop {
        match chars.next()? {
            ']' => return Some(value),
            '\\' => value.extend(Some(chars.next()?).filter(|&escaped| escaped != '\n')),
            c => value.push(c),
        }
    }
}

fn mover(name: &str) -> Option<Colour> {
    Colour::BOTH.into_iter().find(|colour| COLOUR_LETTERS[colour.index()] == name)
}

fn record(line: &[Property], assumed: Assumed) -> Result<Record, BadRecord> {
    let find = |wanted: &str| {
        let (_, value) = line.iter().find(|(name, _)| name == wanted)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    };
    let stated_size = find("SZ").map(|size| board_size(size, ':')).transpose();
    // Editors that were made for go call every game go, which is never played on 15 lines.
    let is_gomoku = |kind: &&str| *kind == GOMOKU || (*kind == "1" && stated_size == Ok(Some(15)));
    if let Some(kind) = find("GM").filter(|kind| !is_gomoku(kind)) {
        return Err(BadRecord::OtherGame(kind.to_owned()));
    }
    let size = stated_size?.or(assumed.size).unwrap_or(Game::DEFAULT_SIZE);
    let rule = find("RU").and_then(rule).or(assumed.rule);
    let played = Record::replay(size, rule, &moves(line, size)?)?;
    let text = |name| find(name).map(str::to_owned);
    Ok(Record {
        names: ["PB", "PW"].map(text),
        ending: played.ending.or(find("RE").and_then(ending)),
        date: text("DT"),
        event: text("EV"),
        round: text("RO"),
        comment: text("GC"),
        ..played
    })
}

fn moves(line: &[Property], size: u8) -> Result<Vec<Point>, BadRecord> {
    let first_move = line.iter().position(|(name, _)| mover(name).is_some());
    let (head, rest) = line.split_at(first_move.unwrap_or(line.len()));
    let mut moves = Vec::new();
    let point = |moves: &[Point], (name, value): &Property| {
        let on_board = match value.trim().as_bytes() {
            &[x @ b'a'..=b'z', y @ b'a'..=b'z'] => from_top_left(x - b'a', y - b'a', size),
            _ => None,
        };
        on_board.ok_or_else(|| unreadable(moves, &format!("{name}[{value}]")))
    };

    // An opening that was set up counts as played, if the colours could have alternated.
    let [black, white] = ["AB", "AW"]
        .map(|wanted| -> Vec<_> { head.iter().filter(|(name, _)| name == wanted).collect() });
    for index in 0..black.len() + white.len() {
        let stone = [&black, &white][index % 2].get(index / 2);
        moves.push(point(&moves, stone.ok_or(BadRecord::SetUp { after: 0 })?)?);
    }
    for property in rest {
        let (after, expected) = (moves.len(), Colour::of_move(moves.len()));
        match mover(&property.0) {
            Some(colour) if colour == expected => moves.push(point(&moves, property)?),
            Some(_) => return Err(BadRecord::OutOfTurn { number: after + 1, expected }),
            None if ["AB", "AW", "AE"].contains(&property.0.as_str()) => {
                return Err(BadRecord::SetUp { after });
            }
            None => {}
        }
    }
    Ok(moves)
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

fn ending(text: &str) -> Option<Ending> {
    let text = text.to_uppercase();
    let Some((winner, how)) = text.split_once('+') else {
        return ["0", "DRAW"].contains(&text.as_str()).then_some(Ending::Draw);
    };
    Some(match how {
        "R" | "RESIGN" => Ending::WinByResignation(mover(winner)?),
        "T" | "TIME" => Ending::WinOnTime(mover(winner)?),
        _ => Ending::Win(mover(winner)?),
    })
}

pub fn write(record: &Record) -> String {
    let Record { game, names: [black, white], ending, date, event, round, comment } = record;
    let won = |winner: Colour, how| format!("{}+{how}", COLOUR_LETTERS[winner.index()]);
    let result = ending.map(|ending| match ending {
        Ending::Win(winner) => won(winner, ""),
        Ending::WinByResignation(winner) => won(winner, "R"),
        Ending::WinOnTime(winner) => won(winner, "T"),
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
