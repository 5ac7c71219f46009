//! The format of China's computer games contest:
//! `{[C5][first player][second player][先手胜][date and place][event];B(H,8);W(H,7)}`.

use super::fields::unreadable;
use super::{Assumed, BadRecord, Record, Warning, result};
use crate::gomoku::{Colour, Game, Point};
use crate::typed;

/// The text after the mark of its first game.
pub fn after_first_mark(text: &str) -> Option<&str> {
    text.match_indices('{').find_map(|(at, _)| {
        let (mark, rest) = text[at + 1..].trim_start().split_at_checked(4)?;
        mark.eq_ignore_ascii_case("[C5]").then_some(rest)
    })
}

pub fn read(mut text: &str, assumed: Assumed) -> impl Iterator<Item = Result<Record, BadRecord>> {
    std::iter::from_fn(move || {
        let (fields, rest) = header(after_first_mark(text)?);
        let (body, after) = rest.split_at(rest.find(['{', '}']).unwrap_or(rest.len()));
        text = after;
        Some(moves(body).and_then(|moves| {
            if after.starts_with('}') {
                record(&fields, &moves, assumed)
            } else {
                Err(BadRecord::CutShort { after: moves.len() })
            }
        }))
    })
}

/// The fields in brackets, and the text after them.
fn header(mut text: &str) -> (Vec<&str>, &str) {
    let mut fields = Vec::new();
    // Some programs write a field without brackets. `(` can only be in a move.
    while let Some(at) = text.find(['[', ';', '；', '(', '（', '{', '}'])
        && let Some((field, rest)) = text[at..].strip_prefix('[').and_then(|t| t.split_once(']'))
    {
        fields.extend(Some(text[..at].trim()).filter(|bare| bare.contains(char::is_alphabetic)));
        fields.push(field.trim());
        text = rest;
    }
    (fields, text)
}

fn moves(body: &str) -> Result<Vec<Point>, BadRecord> {
    let plain = typed::plain(body).to_uppercase().replace(char::is_whitespace, "");
    let mut moves = Vec::new();
    for written in plain.split(';').filter(|written| !written.is_empty()) {
        let read = || {
            let (colour, rest) = written.split_once('(')?;
            let (point, remark) = rest.split_once(')')?;
            let colour = Colour::BOTH[["B", "W"].iter().position(|&letter| letter == colour)?];
            // `MARK[1]` says how good a move is.
            let is_remark = remark.starts_with("MARK[") && !remark.contains('(');
            let point = point.replacen(',', "", 1).parse::<Point>().ok()?;
            (remark.is_empty() || is_remark).then_some((colour, point))
        };
        let (colour, point) = read().ok_or_else(|| unreadable(&moves, written))?;
        let expected = Colour::of_move(moves.len());
        if colour != expected {
            return Err(BadRecord::OutOfTurn { number: moves.len() + 1, expected });
        }
        moves.push(point);
    }
    Ok(moves)
}

fn record(fields: &[&str], moves: &[Point], assumed: Assumed) -> Result<Record, BadRecord> {
    let field = |index: usize| fields.get(index).copied().filter(|field| !field.is_empty());
    let size = assumed.size.unwrap_or(Game::DEFAULT_SIZE);
    let mut record = Record::replay(size, assumed.rule, moves)?;
    record.names = [0, 1].map(|index| field(index).map(str::to_owned));
    if let Some(text) = field(2) {
        match result::informal(text) {
            Some(ending) => record.state_ending(ending),
            None => record.warn(Warning::UnknownResult(text.to_owned())),
        }
    }
    let day = field(3).and_then(|text| text.split_whitespace().next());
    let day = day.filter(|day| day.starts_with(|c: char| c.is_ascii_digit()));
    record.date = day.map(|day| day.replace(['.', '/'], "-"));
    record.event = field(4).map(str::to_owned);
    Ok(record)
}
