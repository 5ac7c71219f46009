//! Gomoku rooms: their commands and their view.

use gridhall_games::gomoku::{Colour, Game, Level, Point, Rule};
use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::macros::wire_type;
use crate::{PlayerId, RoomId, Text};

#[apply(wire_type)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct NewGame {
    pub black: SeatChoice,
    pub white: SeatChoice,
    pub rule: Rule,
    pub size: u8,
    pub clock: Option<TimeControl>,
    /// Begin with the Swap2 opening. The seat named `black` is then the first player.
    pub swap2: bool,
    /// Keeps the open seat for this player, who is sent the room's views until they answer.
    pub opponent: Option<PlayerId>,
    /// The game goes on from these moves. One seat must be the AI's.
    pub moves: Vec<Point>,
}

impl Default for NewGame {
    fn default() -> Self {
        Self {
            black: SeatChoice::Me,
            white: SeatChoice::Open,
            rule: Rule::default(),
            size: Game::DEFAULT_SIZE,
            clock: None,
            swap2: false,
            opponent: None,
            moves: Vec::new(),
        }
    }
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SeatChoice {
    /// The asker. With both seats, two people share one keyboard.
    Me,
    #[default]
    Open,
    Ai(Level),
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TimeControl {
    pub base_ms: u64,
    /// Added after each move.
    #[serde(default)]
    pub increment_ms: u64,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    pub room: RoomId,
    pub position: u64,
    /// As typed, such as `h8`. The room reads it, so that a refusal can speak of its board.
    pub at: String,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(optional_fields = nullable))]
pub struct Answer {
    pub room: RoomId,
    pub position: u64,
    pub accept: bool,
    /// The offer's id. Without it, the answer goes to whichever offer is open.
    pub offer: Option<u32>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChangeSeat {
    pub room: RoomId,
    pub colour: Colour,
    pub to: SeatChoice,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct GameView {
    pub size: u8,
    pub rule: Rule,
    pub moves: Vec<Point>,
    /// The name in the seat, or `None` while it is open.
    pub black: Option<String>,
    pub black_id: Option<PlayerId>,
    pub black_ai: Option<Level>,
    pub white: Option<String>,
    pub white_id: Option<PlayerId>,
    pub white_ai: Option<Level>,
    /// The seats whose players are not connected.
    pub away: Vec<Colour>,
    pub creator: Option<PlayerId>,
    /// The colour of the next stone.
    pub turn: Colour,
    /// The step of the Swap2 opening, until the colours are settled.
    pub opening: Option<Opening>,
    /// The empty points that renju forbids to the side to move.
    pub forbidden: Vec<Point>,
    pub result: Option<GameResult>,
    pub offer: Option<Offer>,
    pub clock: Option<ClockView>,
    /// How fast two AIs play. `None` when a person sits at the board.
    pub pace: Option<PaceView>,
    pub hint: Option<Point>,
    pub analysis: Option<Analysis>,
    /// For each move, Black's chance of winning in percent, if an AI judged it.
    pub evaluations: Vec<Option<u8>>,
    /// Seats that changed hands after the first stone.
    pub handovers: Vec<Handover>,
    /// The engine's remarks on a finished game, once someone has asked for them.
    pub review: Option<Vec<Remark>>,
    /// `result` as a sentence, with the winner's name, a forfeit's cause and any earlier result.
    pub result_text: Option<Text>,
    /// How the game had ended before the teacher corrected it.
    pub overruled: Option<GameResult>,
    /// How often stones were taken back, the board was cleared, and a hint was given.
    pub undos: u32,
    pub clears: u32,
    pub hints: u32,
    /// Whom the open seat is kept for. They `join`, or `answer` with no.
    pub invited: Option<String>,
    pub invited_id: Option<PlayerId>,
    /// The offer that has just been declined, until the board changes or another offer is made.
    pub declined: Option<Offer>,
    /// Lines to show beside the moves: who is a program, the help that was used, the newest handovers, and what the AI sees.
    pub notes: Vec<Text>,
    /// The seats of students for whom a program plays.
    pub programs: Vec<Colour>,
    /// For watchers, and for a player of the AI who has asked for `threats`.
    pub commentary: Option<Commentary>,
    /// For whoever played the AI: another level, after a win or several losses.
    pub suggestion: Option<Suggestion>,
}

/// What is going on after the last move.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Commentary {
    /// The name of the opening, if it is one of the classical ones.
    pub opening: Option<Text>,
    /// What the last move did.
    pub sentence: Option<Text>,
    pub threats: Vec<Threat>,
}

/// A four, or an open three.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Threat {
    pub colour: Colour,
    /// In order along their line.
    pub stones: Vec<Point>,
    /// Where one more stone turns a four into five, or a three into an open four.
    pub points: Vec<Point>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Suggestion {
    pub sentence: Text,
    pub level: Option<Level>,
    /// For `create`.
    pub game: NewGame,
}

/// Who sits on one side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant<'a> {
    Open,
    Person(PlayerId, &'a str),
    Ai(Level),
}

impl GameView {
    pub fn sitter(&self, colour: Colour) -> Occupant<'_> {
        let (name, id, level) = match colour {
            Colour::Black => (&self.black, self.black_id, self.black_ai),
            Colour::White => (&self.white, self.white_id, self.white_ai),
        };
        match (id, level) {
            (Some(id), _) => Occupant::Person(id, name.as_deref().unwrap_or_default()),
            (None, Some(level)) => Occupant::Ai(level),
            (None, None) => Occupant::Open,
        }
    }

    /// The seat that the game is waiting for.
    pub fn to_act(&self) -> Colour {
        self.opening.map_or(self.turn, |opening| opening.by)
    }

    /// Whether `player` holds this seat.
    pub fn seats(&self, player: PlayerId, colour: Colour) -> bool {
        matches!(self.sitter(colour), Occupant::Person(id, _) if id == player)
    }
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct GameResult {
    /// `None` for a draw, and for a game that was closed.
    pub winner: Option<Colour>,
    pub reason: Reason,
    /// The stones of the winning line.
    pub line: Vec<Point>,
    /// Why the loser forfeited, in the words of their own client.
    pub cause: Option<String>,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    Five,
    Resign,
    Time,
    Agreement,
    /// The side to move had no legal point.
    FullBoard,
    /// The room was closed before the game ended. Nobody won, and it is no draw.
    Closed,
    /// The teacher decided the game.
    Adjudication,
    /// The loser's program failed.
    Forfeit = 8,
    /// The loser gave up the seat, and the winner claimed the game.
    Abandoned,
    // serde wants this last, and its number is released.
    #[default]
    #[serde(other)]
    Unknown = 7,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Offer {
    pub id: u32,
    pub kind: OfferKind,
    pub by: Colour,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OfferKind {
    Undo,
    Clear,
    Draw,
    Rematch,
    #[default]
    #[serde(other)]
    Unknown,
}

/// The clocks at the moment that the view was made.
#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ClockView {
    pub black_ms: u64,
    pub white_ms: u64,
    /// The clock that a client should count down.
    pub running: Option<Colour>,
    pub control: TimeControl,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PaceView {
    pub paused: bool,
    pub step_ms: u32,
}

/// What the AI thinks of one position.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Analysis {
    /// How many stones were on the board that it searched.
    pub after: u16,
    pub depth: u16,
    pub nodes: u64,
    /// The moves that it expects, its own first.
    pub line: Vec<Point>,
    /// The points that it weighed, best first.
    pub candidates: Vec<Point>,
    /// Black's chance of winning, in percent.
    pub black_chance: u8,
    /// Plies to a proven five for the side that searched.
    pub win_in: Option<u16>,
    /// Plies to a proven five against it.
    pub loss_in: Option<u16>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Handover {
    /// How many stones were on the board.
    pub after: u16,
    pub colour: Colour,
    /// The names before and after; `None` for an open seat.
    pub from: Option<String>,
    pub to: Option<String>,
    /// The level, where `from` or `to` is the AI.
    pub from_ai: Option<Level>,
    pub to_ai: Option<Level>,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Opening {
    /// The seat that acts now, whichever colour the next stone has.
    pub by: Colour,
    /// How many more stones it puts down. With none, it must `choose`.
    pub stones: u8,
    /// `add_two` is among its choices.
    pub may_add: bool,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choose {
    pub room: RoomId,
    pub position: u64,
    pub choice: Choice,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Choice {
    #[default]
    Black,
    White,
    /// Put down one more stone of each colour, and leave the choice to the first player.
    AddTwo,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(optional_fields = nullable))]
pub struct Adjudicate {
    pub room: RoomId,
    /// `None` for a draw.
    pub winner: Option<Colour>,
    /// Also corrects the result of a finished game, if the teacher set that game.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    pub overrule: bool,
}

#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forfeit {
    pub room: RoomId,
    /// One line. The host keeps its first 200 characters.
    pub cause: String,
}

/// A mistake that the engine can prove.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Remark {
    /// The move's place in the list, from 0.
    pub index: u16,
    pub kind: RemarkKind,
    pub better: Option<Point>,
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RemarkKind {
    MissedWin,
    LosingMove,
    #[default]
    #[serde(other)]
    Unknown,
}

pub use Occupant as Sitter;
