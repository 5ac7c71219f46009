//! What a record holds, and what can be wrong with it.

use crate::gomoku::{BoardResult, Colour, Game, Illegal, Point, Rule};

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
    /// Where the file departs from its format, and how it was read there.
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By a five, or in a way that is not recorded.
    Win(Colour),
    WinByResignation(Colour),
    WinOnTime(Colour),
    Draw,
    /// The loser broke a rule or did not play, as when a program crashes.
    WinByForfeit(Colour),
}

impl Ending {
    pub fn winner(self) -> Option<Colour> {
        match self {
            Self::Win(winner)
            | Self::WinByResignation(winner)
            | Self::WinOnTime(winner)
            | Self::WinByForfeit(winner) => Some(winner),
            Self::Draw => None,
        }
    }
}

/// Something in a file that did not stop the reading, but that a person should know.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    #[error("its game type is {0}, but its moves are a game of gomoku")]
    GameType(String),
    #[error("the property {0} is not standard, and was ignored")]
    IgnoredProperty(String),
    #[error("points such as {0:?} are not standard")]
    PointForm(String),
    #[error("a pass at the end was left out")]
    ClosingPass,
    #[error("{0:?}'s empty last move was read as a resignation")]
    PassAsResignation(Colour),
    #[error("stones are set up or removed after move {after}")]
    SetUp { after: usize },
    #[error("the result {0:?} is not standard")]
    InformalResult(String),
    #[error("the result {0:?} was not understood")]
    UnknownResult(String),
    #[error("the stones show another result than the file states")]
    ContradictedResult,
    #[error("move {number} may be cut short")]
    MayBeCutShort { number: usize },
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
    #[error("move {number} is a pass, and play goes on after it")]
    Pass { number: usize },
    #[error("the XML is damaged at line {line}")]
    Xml { line: usize },
}

impl Record {
    /// A record of the stones alone.
    pub fn new(game: Game) -> Self {
        let ending = game.outcome().map(|outcome| match outcome {
            BoardResult::Five { winner, .. } => Ending::Win(*winner),
            BoardResult::Draw => Ending::Draw,
        });
        let (names, date, event, round, comment, warnings) = Default::default();
        Self { game, names, ending, date, event, round, comment, warnings }
    }

    pub(super) fn warn(&mut self, warning: Warning) {
        self.warnings.push(warning);
    }

    /// Takes the result that the file states, unless the stones show one.
    pub(super) fn state_ending(&mut self, stated: Ending) {
        if self.ending.get_or_insert(stated).winner() != stated.winner() {
            self.warn(Warning::ContradictedResult);
        }
    }

    pub(super) fn replay(size: u8, rule: Option<Rule>, moves: &[Point]) -> Result<Self, BadRecord> {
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
