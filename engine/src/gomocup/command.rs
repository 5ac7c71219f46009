//! The manager's commands, read from text.

use crate::board::MAX_SIDE;

/// A column and a row, from 0. It may be off the board.
pub type Coordinates = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Us,
    Them,
    /// In a continuous game, a stone of an earlier five, which is in both sides' way.
    Nobody,
}

#[derive(Debug)]
pub enum Command {
    About,
    Start {
        width: i64,
        height: i64,
    },
    Restart,
    Info {
        key: String,
        value: String,
    },
    Begin,
    Turn(Coordinates),
    /// The manager makes our move for us.
    Play(Coordinates),
    TakeBack(Coordinates),
    Board(Vec<(Coordinates, Owner)>),
    Swap2Board(Vec<Coordinates>),
    End,
    Unknown(String),
}

/// Why a known command cannot be obeyed.
#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("expected {expected}, not {found:?}")]
    Malformed { expected: &'static str, found: String },
    #[error("a side of the board has 5 to {MAX_SIDE} points, not {0}")]
    BadSize(i64),
    #[error("there is no board yet: send START first")]
    NotStarted,
    #[error("{0},{1} is not on the board")]
    OffBoard(i64, i64),
    #[error("{0},{1} already holds a stone")]
    Occupied(i64, i64),
    #[error("{0},{1} holds no stone")]
    Vacant(i64, i64),
    #[error("more stones than any board holds")]
    TooManyStones,
    #[error("Swap2 has 0, 3 or 5 stones, not {0}")]
    BadSwap2(usize),
    #[error("Swap2 needs a square board of 9 points or more")]
    NoSwap2,
    #[error("the caro rule is not supported")]
    Caro,
    #[error("there is no legal move")]
    NoMove,
}

impl Command {
    pub fn asks_for_move(&self) -> bool {
        matches!(self, Self::Begin | Self::Turn(_) | Self::Board(_) | Self::Swap2Board(_))
    }

    /// Reads the next command, which may take several lines.
    pub fn read(lines: &mut impl Iterator<Item = String>) -> Option<Result<Self, CommandError>> {
        let line = lines.next()?;
        let (word, rest) = first_word(&line);
        let coordinates = || numbers(rest, "x,y").map(Coordinates::from);
        Some(match word.to_ascii_uppercase().as_str() {
            "ABOUT" => Ok(Self::About),
            "START" => numbers(rest, "a size").map(|[n]| Self::Start { width: n, height: n }),
            "RECTSTART" => {
                numbers(rest, "width,height").map(|[width, height]| Self::Start { width, height })
            }
            "RESTART" => Ok(Self::Restart),
            "INFO" => {
                let (key, value) = first_word(rest);
                Ok(Self::Info { key: key.to_ascii_lowercase(), value: value.to_owned() })
            }
            "BEGIN" => Ok(Self::Begin),
            "TURN" => coordinates().map(Self::Turn),
            "PLAY" => coordinates().map(Self::Play),
            "TAKEBACK" => coordinates().map(Self::TakeBack),
            "BOARD" => return list(lines, owned_stone, Self::Board),
            "SWAP2BOARD" => {
                return list(
                    lines,
                    |line| numbers(line, "x,y").map(Coordinates::from),
                    Self::Swap2Board,
                );
            }
            "END" => Ok(Self::End),
            _ => Ok(Self::Unknown(word.to_owned())),
        })
    }
}

/// Reads to `DONE` even past a bad line, so that the rest are not taken for commands.
fn list<T>(
    lines: &mut impl Iterator<Item = String>,
    item: impl Fn(&str) -> Result<T, CommandError>,
    command: impl FnOnce(Vec<T>) -> Command,
) -> Option<Result<Command, CommandError>> {
    let mut items = Ok(Vec::new());
    for line in lines {
        if line.eq_ignore_ascii_case("DONE") {
            return Some(items.map(command));
        }
        if line.eq_ignore_ascii_case("END") {
            return Some(Ok(Command::End));
        }
        items = items.and_then(|mut items| {
            items.push(item(&line)?);
            let fits = items.len() <= usize::from(MAX_SIDE).pow(2);
            if fits { Ok(items) } else { Err(CommandError::TooManyStones) }
        });
    }
    None
}

fn owned_stone(line: &str) -> Result<(Coordinates, Owner), CommandError> {
    const EXPECTED: &str = "x,y and then 1, 2 or 3";
    match numbers(line, EXPECTED)? {
        [x, y, 1] => Ok(((x, y), Owner::Us)),
        [x, y, 2] => Ok(((x, y), Owner::Them)),
        [x, y, 3] => Ok(((x, y), Owner::Nobody)),
        _ => Err(CommandError::Malformed { expected: EXPECTED, found: line.to_owned() }),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn numbers<const N: usize>(text: &str, expected: &'static str) -> Result<[i64; N], CommandError> {
    let all: Option<Vec<i64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    all.and_then(|all| all.try_into().ok())
        .ok_or_else(|| CommandError::Malformed { expected, found: text.to_owned() })
}
