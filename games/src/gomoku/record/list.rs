//! Moves as people type them: `h8 i9`, `1. h8 i9 2. j10` or `h8i9j10`.

use super::fields::unreadable;
use super::{Assumed, BadRecord, Record, result};
use crate::gomoku::{Game, Point};
use crate::typed;

pub fn read(text: &str, assumed: Assumed) -> Result<Record, BadRecord> {
    let plain = typed::plain(text);
    let lines = plain.split(['\n', '\r']).filter_map(|line| line.split('#').next());
    let is_gap = |c: char| c.is_whitespace() || ",;、。\"\x1a".contains(c);
    let mut words: Vec<_> = lines.flat_map(|line| line.split(is_gap)).collect();
    words.retain(|word| !word.is_empty());
    let stated = words.last().and_then(|word| result::score(word));
    words.truncate(words.len() - usize::from(stated.is_some()));

    let moves = points(words)?;
    if moves.is_empty() {
        return Err(BadRecord::Empty);
    }
    let size = assumed.size.unwrap_or(Game::DEFAULT_SIZE);
    let mut record = Record::replay(size, assumed.rule, &moves)?;
    if let Some(ending) = stated {
        record.state_ending(ending);
    }
    Ok(record)
}

pub fn points<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Vec<Point>, BadRecord> {
    let mut moves = Vec::new();
    for word in words {
        let mut rest = without_move_number(word);
        while !rest.is_empty() {
            let next_letter = rest.char_indices().skip(1).find(|(_, c)| !c.is_ascii_digit());
            let (point, after) = rest.split_at(next_letter.map_or(rest.len(), |(at, _)| at));
            moves.push(point.parse().map_err(|_| unreadable(&moves, word))?);
            rest = after.trim_start_matches('-');
        }
    }
    Ok(moves)
}

/// A bare number stays, and is refused: it may be a point that has lost its letter.
fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')', ':']).unwrap_or(word)
}
