//! A self-play game as a line of text: `freestyle 15 h8 i9 g9,g9,35 j7,i7,-12`.

use std::fmt;
use std::str::FromStr;

use gridhall_games::gomoku::{Game, Point, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) game: Game,
    /// For each move, what the search advised and its score. The opening's moves have none.
    pub(super) advice: Vec<Option<(Point, i32)>>,
}

#[derive(Debug, thiserror::Error)]
#[error("not a self-play game")]
pub struct BadRecord;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game.rule().name(), self.game.size())?;
        self.game.moves().iter().zip(&self.advice).try_for_each(|(played, advice)| match advice {
            Some((best, score)) => write!(f, " {played},{best},{score}"),
            None => write!(f, " {played}"),
        })
    }
}

impl FromStr for Record {
    type Err = BadRecord;

    fn from_str(line: &str) -> Result<Self, BadRecord> {
        let read = || {
            let mut words = line.split(' ');
            let (name, size) = (words.next()?, words.next()?.parse().ok()?);
            let rule = *Rule::ALL.iter().find(|rule| rule.name() == name)?;
            let mut record = Self { game: Game::new(size, rule).ok()?, advice: Vec::new() };
            for word in words {
                let mut fields = word.split(',');
                record.game.play(fields.next()?.parse().ok()?).ok()?;
                record.advice.push(match fields.next() {
                    Some(best) => Some((best.parse().ok()?, fields.next()?.parse().ok()?)),
                    None => None,
                });
            }
            Some(record)
        };
        read().ok_or(BadRecord)
    }
}
