//! What can happen on a study board. This is the stored format: it may grow, but never change.

use gridhall_games::gomoku::{Colour, Point, Rule};
use gridhall_protocol::PlayerId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Opened(Setup),
    StonePlaced {
        at: Point,
    },
    Moved {
        variation: usize,
        shown: usize,
    },
    /// The last move on the board, with all that follows it.
    MoveRemoved,
    /// What the engine found is stored, so that an exercise stays the same after an upgrade.
    MistakesFound {
        mistakes: Vec<Mistake>,
    },
    MoveTried {
        at: Point,
    },
    MoveJudged {
        judgement: Judgement,
    },
    ExerciseContinued,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub leader: PlayerId,
    pub size: u8,
    pub rule: Rule,
    /// The main line is the first.
    pub lines: Vec<Vec<Point>>,
    pub shown: usize,
    pub mistakes_of: Vec<Colour>,
    /// About the record, each in English and in Chinese.
    pub notes: Vec<[String; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's place in the main line, from 0.
    pub index: usize,
    /// If not, the move loses.
    pub missed_a_win: bool,
    pub played: Judgement,
    pub better: Judgement,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    pub at: Point,
    /// The play that follows.
    pub replies: Vec<Point>,
    /// For the mover, in percent. Only a proof gives 0 or 100.
    pub chance: u8,
}
