//! The user's slides, which show at once and are squared with the host's board afterwards.

use std::cmp::Ordering;
use std::time::Instant;

use gridhall_games::puzzle::{Board, Move, Moves};
use gridhall_protocol::puzzle::Slide;
use gridhall_protocol::{Command, RoomId, make, tr};

use super::{Action, Keys};
use crate::context::Context;
use crate::input::Key;
use crate::screen::Binding;

const REVERSED: &str = "arrows_move_tiles";
const ARROWS: [(Key, Move); 4] = [
    (Key::Up, Move::Up),
    (Key::Down, Move::Down),
    (Key::Left, Move::Left),
    (Key::Right, Move::Right),
];

/// The user's board as the host last showed it.
#[derive(Clone, Copy)]
pub struct Confirmed {
    pub board: Board,
    pub goal: Board,
    pub moves: u32,
    /// Grows by one with each move, and never falls.
    pub version: u64,
    pub seen_at: Instant,
}

pub struct Hand {
    room: RoomId,
    confirmed: Option<Confirmed>,
    /// The slides that no view holds yet, each with the id of the command that carries it.
    ahead: Vec<(Move, Option<u64>)>,
    /// When the last view before a lost connection came. Nothing is sent until there is a newer
    /// one, since only that tells which slides got through.
    cut_off: Option<Instant>,
}

impl Hand {
    pub fn new(room: RoomId) -> Self {
        Self { room, confirmed: None, ahead: Vec::new(), cut_off: None }
    }

    /// How many slides the user is ahead of the host.
    pub fn lead(&self) -> u32 {
        self.ahead.len() as u32
    }

    pub fn board(&self) -> Option<Board> {
        self.after(self.ahead.len())
    }

    fn after(&self, count: usize) -> Option<Board> {
        let mut slides = self.ahead.get(..count)?.iter();
        slides.try_fold(self.confirmed?.board, |board, &(step, _)| board.slide(step))
    }

    /// Takes in the newest view. `None` means that the user has no board to slide just now.
    pub fn update(&mut self, newest: Option<Confirmed>, cx: &mut Context) {
        let held = newest.zip(self.confirmed).and_then(|(newest, before)| {
            let count = newest.version.checked_sub(before.version)? as usize;
            (self.after(count)? == newest.board).then_some(count)
        });
        self.ahead.drain(..held.unwrap_or(self.ahead.len()));
        if self.ahead.iter().any(|&(_, id)| id.is_some() && id == cx.last_refused) {
            self.ahead.clear();
        }
        self.confirmed = newest;
        let seen_at = newest.map(|newest| newest.seen_at);
        if !cx.is_connected() {
            self.cut_off = seen_at;
        } else if self.cut_off.take_if(|at| Some(*at) != seen_at).is_some() {
            self.send_from(0, cx);
        }
    }

    /// Does a slide or a click, and hands any other action back.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> Option<Action> {
        let first = self.ahead.len();
        match action {
            Action::Slide(step) => _ = self.push(step),
            Action::Click(cell) => {
                while self.board().and_then(|at| toward(at, cell)).is_some_and(|to| self.push(to)) {
                }
            }
            other => return Some(other),
        }
        if self.cut_off.is_none() {
            self.send_from(first, cx);
        }
        None
    }

    fn push(&mut self, step: Move) -> bool {
        let is_open = self.board().zip(self.confirmed).is_some_and(|(board, confirmed)| {
            board != confirmed.goal && board.slide(step).is_some() && self.ahead.len() < Moves::MAX
        });
        self.ahead.extend(is_open.then_some((step, None)));
        is_open
    }

    fn send_from(&mut self, first: usize, cx: &mut Context) {
        let slides = &mut self.ahead[first..];
        let Some(confirmed) = self.confirmed.filter(|_| !slides.is_empty()) else { return };
        let moves = slides.iter().map(|&(step, _)| step).collect::<Moves>().to_string();
        let (room, after) = (self.room.clone(), confirmed.moves + first as u32);
        let id = cx.send(Command::Slide(make!(Slide { room, after, moves })));
        slides.iter_mut().for_each(|slide| slide.1 = id);
    }
}

/// The blank's next step to `cell`, if they share a row or a column.
fn toward(board: Board, cell: u8) -> Option<Move> {
    let (side, blank) = (board.size().side(), board.blank());
    match ((cell / side).cmp(&(blank / side)), (cell % side).cmp(&(blank % side))) {
        (Ordering::Less, Ordering::Equal) => Some(Move::Up),
        (Ordering::Greater, Ordering::Equal) => Some(Move::Down),
        (Ordering::Equal, Ordering::Less) => Some(Move::Left),
        (Ordering::Equal, Ordering::Greater) => Some(Move::Right),
        _ => None,
    }
}

/// Each arrow, with where it takes the blank under the user's setting.
fn arrows(cx: &Context) -> [(Key, Move); 4] {
    ARROWS.map(|(key, step)| (key, if cx.switch(REVERSED) { step.opposite() } else { step }))
}

/// The arrow that makes this move.
pub fn arrow_for(step: Move, cx: &Context) -> String {
    arrows(cx).iter().filter(|&&(_, made)| made == step).map(|(key, _)| key.name()).collect()
}

pub fn keys(cx: &Context) -> Keys {
    let mut keys: Keys = arrows(cx).map(|(key, to)| Binding::quiet(key, Action::Slide(to))).into();
    let label = if cx.switch(REVERSED) { "tiles.key.move_tile" } else { "tiles.key.move_blank" };
    keys.push(Binding::note("←↑↓→", tr!(cx.lang, label)));
    keys
}

pub fn reverse_key(cx: &Context) -> Binding<Action> {
    Action::ReverseArrows.on('v', "tiles.key.reverse", cx)
}

pub fn reverse_arrows(cx: &mut Context) {
    cx.flip_switch(REVERSED);
    let now =
        if cx.switch(REVERSED) { "tiles.arrows_move_tiles" } else { "tiles.arrows_move_blank" };
    cx.say(tr!(cx.lang, now));
}
