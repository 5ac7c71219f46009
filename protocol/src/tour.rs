//! Knight's tour rooms: their commands, their view, and the route that is sent only once.

use gridhall_games::tour::{
    self as rules, Algorithm, Counters, Hand, Hint, NoTour, Order, Problem, Size, Square, Stepper,
    Stuck,
};
use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::macros::wire_type;
use crate::{PlayerId, RoomId};

/// The most steps that a room's search may be given, which is also what it gets unless told.
pub const MAX_BUDGET: u64 = 20_000_000;
/// The most steps that a running tour takes at once.
pub const MAX_STRIDE: u32 = 1_000;
/// How much of the top of a search's stack is in a view.
const FRAMES_SHOWN: usize = 12;
const CORNER: Square = Square::new(1, 1);

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct NewTour {
    pub rows: u16,
    pub cols: u16,
    /// `None` picks one at random, among those that have a tour.
    pub start: Option<Square>,
    /// The tour must end one move from its start.
    pub closed: bool,
    pub algorithm: Algorithm,
    pub order: Order,
    /// The moves that a search may make, plus those that it may take back.
    pub budget: u64,
    /// The leader moves the knight, and no algorithm does.
    pub by_hand: bool,
    /// Takes a start that has no tour, to show why or to watch a search fail.
    pub anyway: bool,
}

impl Default for NewTour {
    fn default() -> Self {
        Self {
            rows: 8,
            cols: 8,
            start: Some(CORNER),
            closed: false,
            algorithm: Algorithm::default(),
            order: Order::default(),
            budget: MAX_BUDGET,
            by_hand: false,
            anyway: false,
        }
    }
}

impl NewTour {
    /// `None` unless it names a start on a board that a room can hold.
    pub fn problem(&self) -> Option<Problem> {
        Some(Problem::new(self.size()?, self.start?).ok()?.closed(self.closed))
    }

    pub fn size(&self) -> Option<Size> {
        let fits = self.rows.max(self.cols) <= Size::MAX_SEARCH_SIDE;
        Size::new(self.rows, self.cols).ok().filter(|_| fits)
    }

    /// The starts that have a tour, in row order.
    pub fn good_starts(&self) -> Vec<Square> {
        let has_tour = |&start: &Square| {
            Self { start: Some(start), ..*self }.problem().is_some_and(|p| p.obstacle().is_none())
        };
        self.size().into_iter().flat_map(Size::squares).filter(has_tour).collect()
    }

    /// Whether moves may be taken back by an algorithm, so that there is a stack to show.
    pub fn is_search(&self) -> bool {
        !self.by_hand && self.algorithm != Algorithm::Linear
    }

    /// The step at which the algorithm gives up. The construction never does.
    pub fn last_step(&self) -> u64 {
        if self.is_search() { self.budget } else { MAX_BUDGET }
    }
}

#[apply(wire_type)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(rename = "TourAsk"))]
pub struct Ask {
    pub room: RoomId,
    pub action: Action,
}

impl Ask {
    pub fn new(room: RoomId, action: Action) -> Self {
        Self { room, action }
    }
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(rename = "TourAction"))]
pub enum Action {
    /// Begins again in the same room, with these settings.
    Set(NewTour),
    /// Goes to where the algorithm is after this many steps, or to its end if that comes first.
    Seek(u64),
    /// Goes on to the next dead end, or to the end.
    NextDeadEnd,
    /// Sets how many steps a running tour takes at once.
    Stride(u32),
    /// Moves the knight by hand.
    Leap(Square),
    Show(Showing),
}

/// What the leader has put before the room.
#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Showing {
    /// Every algorithm's work from this start.
    Comparison,
    /// The starts from which Warnsdorff's rule alone gets stuck.
    Stuck,
    #[default]
    #[serde(other)]
    Board,
}

/// The big things in a tour room, which seldom change.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TourBackdrop {
    /// The squares that [`TourView::kept`] counts into. It may run ahead of the knight.
    pub route: Vec<Square>,
    /// In row order, once the leader has asked for them and they have been found.
    pub stuck: Option<Vec<Stuck>>,
}

#[apply(wire_type)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TourView {
    pub rows: u16,
    pub cols: u16,
    pub start: Square,
    pub current: Square,
    /// How many squares are visited, the start included.
    pub step: u32,
    /// The path is this many squares of [`TourBackdrop::route`], and then `tail`.
    pub kept: u32,
    pub tail: Vec<Square>,
    /// All that `set` needs to begin the same again.
    pub settings: NewTour,
    pub leader: String,
    pub leader_id: Option<PlayerId>,
    pub progress: Progress,
    pub paused: bool,
    pub step_ms: u32,
    pub stride: u32,
    /// The far step that the host is still on its way to.
    pub seeking: Option<u64>,
    /// Why there is no tour from this start.
    pub no_tour: Option<NoTour>,
    pub hint: Option<Hint>,
    pub showing: Showing,
    /// While it is shown: the algorithms that have finished so far.
    pub comparison: Vec<Run>,
}

impl Default for TourView {
    fn default() -> Self {
        let settings = NewTour::default();
        Self {
            rows: settings.rows,
            cols: settings.cols,
            start: CORNER,
            current: CORNER,
            step: 1,
            kept: 0,
            tail: Vec::new(),
            settings,
            leader: String::new(),
            leader_id: None,
            progress: Progress::default(),
            paused: true,
            step_ms: 0,
            stride: 1,
            seeking: None,
            no_tour: None,
            hint: None,
            showing: Showing::Board,
            comparison: Vec::new(),
        }
    }
}

impl TourView {
    /// The squares visited, from the start to the knight.
    pub fn path(&self, route: &[Square]) -> Vec<Square> {
        route.iter().take(self.kept as usize).chain(&self.tail).copied().collect()
    }
}

/// Where an algorithm, or a player, has got to.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Progress {
    /// Moves made plus moves taken back. `seek` and the budget count these.
    pub at: u64,
    pub event: Event,
    /// The square that the last step took back.
    pub left: Option<Square>,
    pub counters: Counters,
    /// The top of the stack, the knight's square first. By hand, its candidates are the legal moves.
    pub stack: Vec<Frame>,
}

impl Progress {
    pub fn of_search(stepper: &Stepper, settings: &NewTour) -> Self {
        let (event, left) = match stepper.event() {
            rules::Event::Found => (Event::Found, None),
            rules::Event::Exhausted => (Event::Exhausted, None),
            _ if stepper.position() >= settings.last_step() => (Event::GaveUp, None),
            rules::Event::Started => (Event::Started, None),
            rules::Event::DeadEnd => (Event::DeadEnd, None),
            rules::Event::Backtracked { from } => (Event::Backtracked, Some(from)),
            _ => (Event::Advanced, None),
        };
        let shown = if settings.is_search() { FRAMES_SHOWN } else { 1 };
        let frames = stepper.stack().iter().rev().take(shown);
        let stack = frames.map(|f| Frame::new(f.square(), f.candidates(), f.tried())).collect();
        Self { at: stepper.position(), event, left, counters: stepper.counters(), stack }
    }

    pub fn of_hand(hand: &Hand) -> Self {
        let (trail, moves) = (hand.trail(), hand.moves());
        let event = match trail.previous() {
            _ if trail.is_tour() => Event::Found,
            _ if moves.is_empty() => Event::DeadEnd,
            Some(_) => Event::Advanced,
            None => Event::Started,
        };
        let stack = vec![Frame::new(trail.current(), &moves, 0)];
        Self { at: trail.path().len() as u64 - 1, event, stack, ..Self::default() }
    }
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    #[default]
    Started,
    Advanced,
    /// The knight has no move, and the tour is not complete.
    DeadEnd,
    Backtracked,
    Found,
    /// It is certain that there is no tour.
    Exhausted,
    /// The budget is spent. There may still be a tour.
    GaveUp,
    #[serde(other)]
    Unknown,
}

impl Event {
    /// Whether no step can follow.
    pub fn is_last(self) -> bool {
        matches!(self, Self::Found | Self::Exhausted | Self::GaveUp)
    }
}

#[apply(wire_type)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Frame {
    pub square: Square,
    /// In the order that they are tried.
    pub candidates: Vec<Candidate>,
    /// How many have been taken. Below the top frame, the last of those is on the path.
    pub tried: u8,
}

impl Frame {
    fn new(square: Square, candidates: &[rules::Candidate], tried: usize) -> Self {
        let candidates = candidates.iter().map(|c| Candidate { square: c.square, exits: c.exits });
        Self { square, candidates: candidates.collect(), tried: tried as u8 }
    }
}

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Candidate {
    pub square: Square,
    /// How many free squares it leads on to.
    pub exits: u8,
}

/// One algorithm's line in a comparison.
#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Run {
    pub algorithm: Algorithm,
    /// `Found`, `Exhausted` or `GaveUp`.
    pub outcome: Event,
    pub counters: Counters,
    pub micros: u64,
}

pub use TourBackdrop as Scenery;
