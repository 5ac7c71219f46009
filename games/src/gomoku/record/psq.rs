//! Piskvork's format: `Piskvorky 15x15, 11:11, 0`, a line of `x,y,milliseconds` for each move,
//! and then perhaps the names. The time may be missing.

use super::fields::{board_size, from_top_left, unreadable};
use super::{Assumed, BadRecord, Record, Warning};

const MARK: &str = "Piskvorky";

pub fn is_psq(text: &str) -> bool {
    text.get(..MARK.len()).is_some_and(|start| start.eq_ignore_ascii_case(MARK))
}

struct MoveLine {
    x: i64,
    y: i64,
    has_time: bool,
}

pub fn read(text: &str, assumed: Assumed) -> Result<Record, BadRecord> {
    let mut lines = text[MARK.len()..].split(['\n', '\r', '\x1a']).map(str::trim);
    let header = lines.next().and_then(|line| line.split(',').next());
    let size = board_size(header.unwrap_or_default(), 'x')?;
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();

    let (mut moves, mut timed) = (Vec::new(), Vec::new());
    for (line, MoveLine { x, y, has_time }) in lines.iter().map_while(|l| Some((l, move_line(l)?)))
    {
        let from_zero = |number: i64| u8::try_from(number).ok()?.checked_sub(1);
        let point = from_zero(x).zip(from_zero(y)).and_then(|(x, y)| from_top_left(x, y, size));
        moves.push(point.ok_or_else(|| unreadable(&moves, line))?);
        timed.push(has_time);
    }
    // A line is a damaged move, and not a name, if it begins like one or if moves follow it.
    let rest = &lines[moves.len()..];
    let is_move = |line: &&str| {
        move_line(line).is_some_and(|line| line.has_time || timed.last() != Some(&true))
    };
    if let Some(next) = rest.first()
        && (next.split_once(',').is_some_and(|(x, _)| x.parse::<u8>().is_ok())
            || rest.iter().take_while(|line| **line != "-1").any(is_move)
            || rest.iter().filter_map(|line| move_line(line)).any(|line| line.has_time))
    {
        return Err(unreadable(&moves, next));
    }

    let mut record = Record::replay(size, assumed.rule, &moves)?;
    // `9,1` may be what is left of `9,12,250`.
    if rest.is_empty() && timed.ends_with(&[true, false]) {
        record.warn(Warning::MayBeCutShort { number: moves.len() });
    }
    if let [black, white, ..] = rest
        && [black, white].iter().all(|name| name.parse::<i64>().is_err())
    {
        record.names = [black, white].map(|name| Some((*name).to_owned()));
    }
    Ok(record)
}

fn move_line(line: &str) -> Option<MoveLine> {
    let mut fields = line.splitn(3, ',').map(str::trim);
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let time = fields.next().filter(|time| !time.is_empty()).map(str::parse::<i64>);
    Some(MoveLine { x, y, has_time: time.transpose().ok()?.is_some() })
}
