//! Games written down: SGF, PSQ and plain move lists are read, and SGF is written.

mod list;
mod psq;
mod sgf;

use super::{Colour, Game, Illegal, Outcome, Point, Rule};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    pub game: Game,
    /// Black's, then White's. They come from a file, so they may hold any character.
    pub names: [Option<String>; 2],
    /// What the stones show, or else what the file says.
    pub ending: Option<Ending>,
    /// As `2026-09-30`, in a well-formed file.
    pub date: Option<String>,
    pub event: Option<String>,
    pub round: Option<String>,
    pub comment: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By a five, or in a way that is not recorded.
    Win(Colour),
    WinByResignation(Colour),
    WinOnTime(Colour),
    Draw,
}

impl Ending {
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::Win(winner) | Self::WinByResignation(winner) | Self::WinOnTime(winner) => {
                Some(winner)
            }
            Self::Draw => None,
        }
    }
}

/// What to take for granted where a file is silent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assumed {
    /// Without one, 15.
    pub size: Option<u8>,
    /// Without one, freestyle; or standard, if play goes on after six in a row.
    pub rule: Option<Rule>,
}

/// Why a record cannot be read. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRecord {
    #[error("there is no game in it")]
    Empty,
    #[error("it is a record of game type {0}, not of gomoku")]
    OtherGame(String),
    #[error("{0:?} is not a square board of 9 to 20 lines")]
    Size(String),
    #[error("move {number}, {text:?}, cannot be read")]
    Unreadable { number: usize, text: String },
    #[error("it breaks off after move {after}")]
    CutShort { after: usize },
    #[error("move {number} is not {expected:?}'s")]
    OutOfTurn { number: usize, expected: Colour },
    #[error("stones are set up or removed after move {after}, as no game could have done")]
    SetUp { after: usize },
    #[error("move {number}, {point}: {cause}")]
    Illegal { number: usize, point: Point, cause: Illegal },
}

/// Each game of `text`, whichever format it has. There is at least one, good or bad.
pub fn read(text: &str, assumed: Assumed) -> impl Iterator<Item = Result<Record, BadRecord>> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let games: Box<dyn Iterator<Item = _>> = if psq::is_psq(text) {
        Box::new(std::iter::once(psq::read(text, assumed)))
    } else if let Some(trees) = sgf::from_first_tree(text) {
        Box::new(sgf::read(trees, assumed))
    } else {
        Box::new(std::iter::once(list::read(text, assumed)))
    };
    games
}

impl Record {
    /// A record of the stones alone.
    pub fn new(game: Game) -> Self {
        let ending = game.outcome().map(|outcome| match outcome {
            Outcome::Five { winner, .. } => Ending::Win(*winner),
            Outcome::Draw => Ending::Draw,
        });
        let (names, date, event, round, comment) = Default::default();
        Self { game, names, ending, date, event, round, comment }
    }

    pub fn to_sgf(&self) -> String {
        sgf::write(self)
    }

    fn replay(size: u8, rule: Option<Rule>, moves: &[Point]) -> Result<Self, BadRecord> {
        let under = |rule| {
            let mut game = Game::new(size, rule).map_err(|_| BadRecord::Size(size.to_string()))?;
            for (number, &point) in (1..).zip(moves) {
                game.play(point).map_err(|cause| BadRecord::Illegal { number, point, cause })?;
            }
            Ok(Self::new(game))
        };
        match under(rule.unwrap_or_default()) {
            Err(BadRecord::Illegal { cause: Illegal::GameOver, .. }) if rule.is_none() => {
                under(Rule::Standard)
            }
            replayed => replayed,
        }
    }
}

/// Reads `15`, or `15x15` with this separator.
fn board_size(text: &str, separator: char) -> Result<u8, BadRecord> {
    let (width, height) = text.split_once(separator).unwrap_or((text, text));
    let size = width.trim().parse().ok().filter(|size| Game::SIZES.contains(size));
    size.filter(|_| width.trim() == height.trim()).ok_or_else(|| BadRecord::Size(text.to_owned()))
}

/// Files count rows from the top, from 0 here. `None` if the point is off the board.
fn from_top_left(column: u8, row: u8, size: u8) -> Option<Point> {
    (column < size && row < size).then(|| Point::new(column, size - 1 - row))
}

fn unreadable(moves_before: &[Point], text: &str) -> BadRecord {
    BadRecord::Unreadable { number: moves_before.len() + 1, text: text.to_owned() }
}
