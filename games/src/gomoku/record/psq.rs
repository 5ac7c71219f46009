//! Piskvork's format: `Piskvorky 15x15, 11:11, 0`, a line of `x,y,milliseconds` for each move,
//! and then perhaps the names.

use super::{Assumed, BadRecord, Record, board_size, from_top_left, unreadable};

const MARK: &str = "Piskvorky";

pub fn is_psq(text: &str) -> bool {
    text.get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}

pub fn read(text: &str, assumed: Assumed) -> Result<Record, BadRecord> {
    let mut lines = text[MARK.len()..].split(['\n', '\r']).map(str::trim);
    let header = lines.next().and_then(|line| line.split(',').next());
    let size = board_size(header.unwrap_or_default(), 'x')?;
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    // Whatever lies before the last move is a move too, however damaged.
    let mut count = lines.iter().rposition(|line| numbers(line).is_some()).map_or(0, |at| at + 1);
    let begins_like_move =
        |line: &&str| line.split_once(',').is_some_and(|(x, _)| x.parse::<u8>().is_ok());
    count += usize::from(lines.get(count).is_some_and(begins_like_move));

    let mut moves = Vec::new();
    for line in &lines[..count] {
        let from_zero = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
        let on_board = |[x, y, _]: [i64; 3]| from_top_left(from_zero(x)?, from_zero(y)?, size);
        moves.push(numbers(line).and_then(on_board).ok_or_else(|| unreadable(&moves, line))?);
    }
    let mut record = Record::replay(size, assumed.rule, &moves)?;
    if let [black, white, ..] = lines[count..]
        && [black, white].iter().all(|name| name.parse::<i64>().is_err())
    {
        record.names = [black, white].map(|name| Some(name.to_owned()));
    }
    Ok(record)
}

fn numbers(line: &str) -> Option<[i64; 3]> {
    let all: Option<Vec<_>> = line.split(',').map(|number| number.trim().parse().ok()).collect();
    all?.try_into().ok()
}
