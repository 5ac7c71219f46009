//! Moves as people type them: `h8 i9`, `1. h8 i9 2. j10` or `h8i9j10`.

use super::{Assumed, BadRecord, Ending, Record, unreadable};
use crate::gomoku::{Colour, Game};
use crate::typed;

pub fn read(text: &str, assumed: Assumed) -> Result<Record, BadRecord> {
    let plain = typed::plain(text);
    let lines = plain.split(['\n', '\r']).filter_map(|line| line.split('#').next());
    let is_gap = |c: char| c.is_whitespace() || ",;、。\"".contains(c);
    let mut words: Vec<_> = lines.flat_map(|line| line.split(is_gap)).collect();
    words.retain(|word| !word.is_empty());
    let stated = words.last().and_then(|word| score(word));
    words.truncate(words.len() - usize::from(stated.is_some()));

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
    if moves.is_empty() {
        return Err(BadRecord::Empty);
    }
    let record = Record::replay(assumed.size.unwrap_or(Game::DEFAULT_SIZE), assumed.rule, &moves)?;
    Ok(Record { ending: record.ending.or(stated), ..record })
}

fn score(word: &str) -> Option<Ending> {
    match word {
        "1-0" => Some(Ending::Win(Colour::Black)),
        "0-1" => Some(Ending::Win(Colour::White)),
        "1/2-1/2" => Some(Ending::Draw),
        _ => None,
    }
}

/// A bare number stays, and is refused: it may be a point that has lost its letter.
fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')', ':']).unwrap_or(word)
}
