//! The user's slides, which are shown at once, and compared with the host's board later.

use std::cmp::Ordering;
use std::time::Instant;

use gridhall_games::puzzle::{Board, Move, Moves};
use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::puzzle::Slide;
use gridhall_protocol::{Command, RoomId, View, complete, tr};

use super::action::{Action, Keys};
use super::arrows;
use crate::state::Context;
use crate::ui::Binding;

/// The user's board as the host last showed it.
#[derive(Clone, Copy)]
pub struct Confirmed {
    pub board: Board,
    pub goal: Board,
    pub moves: u32,
    /// Grows by one with each move, and never falls.
    pub version: u64,
    pub received_at: Instant,
    /// The user can still slide on it.
    pub is_open: bool,
}

pub struct PendingSlides {
    room: RoomId,
    confirmed: Option<Confirmed>,
    /// The slides that no view holds yet, each with the id of the command that carries it.
    ahead: Vec<(Move, Option<u64>)>,
    /// When the last view before a lost connection came. Nothing is sent until there is a newer
    /// one, since only that tells which slides got through.
    disconnected_at: Option<Instant>,
}

impl PendingSlides {
    pub fn new(room: RoomId) -> Self {
        Self { room, confirmed: None, ahead: Vec::new(), disconnected_at: None }
    }

    /// How many slides the user is ahead of the host.
    pub fn count(&self) -> u32 {
        self.ahead.len() as u32
    }

    pub fn board(&self) -> Option<Board> {
        self.after(self.ahead.len())
    }

    fn after(&self, count: usize) -> Option<Board> {
        let mut slides = self.ahead.get(..count)?.iter();
        slides.try_fold(self.confirmed?.board, |board, &(step, _)| board.slide(step))
    }

    /// Takes in the newest view. `None` means that the user has no board.
    pub fn update(&mut self, newest: Option<Confirmed>, cx: &mut Context) {
        let held = newest.zip(self.confirmed).and_then(|(newest, before)| {
            let count = newest.version.checked_sub(before.version)? as usize;
            (self.after(count)? == newest.board).then_some(count)
        });
        self.ahead.drain(..held.unwrap_or(0));
        // A refusal says by itself why the slides are taken back.
        if self.ahead.iter().any(|&(_, id)| id.is_some() && id == cx.last_refused) {
            self.ahead.clear();
        }
        let can_go_on = held.is_some() && newest.is_some_and(|newest| newest.is_open);
        if !can_go_on && !self.ahead.is_empty() {
            if self.disconnected_at.is_some() {
                cx.show_lasting_error(tr!(cx.lang, "tiles.slides_lost", count = self.ahead.len()));
            }
            self.ahead.clear();
        }
        self.confirmed = newest;
        let received_at = newest.map(|newest| newest.received_at);
        if !cx.is_connected() {
            self.disconnected_at = received_at;
        } else if self.disconnected_at.take_if(|at| Some(*at) != received_at).is_some() {
            self.send_from(0, cx);
        }
    }

    /// Does a slide or a click, and returns any other action.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> Option<Action> {
        let first = self.ahead.len();
        let is_behind = cx.session.iter().any(|session| session.requests.is_behind(&self.room));
        match action {
            // The board after an undo is not known yet, so this slide cannot be shown early.
            Action::Slide(step) if is_behind => {
                cx.send_in_order(&self.room, move |update| slide_on_newest(update, step))
            }
            Action::Slide(step) => _ = self.push(step),
            Action::Click(cell) => {
                while self.board().and_then(|at| toward(at, cell)).is_some_and(|to| self.push(to)) {
                }
            }
            other => return Some(other),
        }
        if self.disconnected_at.is_none() {
            self.send_from(first, cx);
        }
        None
    }

    fn push(&mut self, step: Move) -> bool {
        let is_open = self.board().zip(self.confirmed).is_some_and(|(board, confirmed)| {
            confirmed.is_open
                && board != confirmed.goal
                && board.slide(step).is_some()
                && self.ahead.len() < Moves::MAX
        });
        self.ahead.extend(is_open.then_some((step, None)));
        is_open
    }

    fn send_from(&mut self, first: usize, cx: &mut Context) {
        let slides = &mut self.ahead[first..];
        let Some(confirmed) = self.confirmed.filter(|_| !slides.is_empty()) else { return };
        let moves = slides.iter().map(|&(step, _)| step).collect::<Moves>().to_string();
        let (room, after) = (self.room.clone(), confirmed.moves + first as u32);
        let id = cx.send(Command::Slide(complete!(Slide { room, after, moves })));
        slides.iter_mut().for_each(|slide| slide.1 = id);
    }
}

fn slide_on_newest(update: &RoomUpdate, step: Move) -> Option<Command> {
    let View::Puzzle(view) = &update.view else { return None };
    view.board?.slide(step)?;
    let (room, after, moves) = (update.room.clone(), view.moves, step.to_string());
    Some(Command::Slide(complete!(Slide { room, after, moves })))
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

pub fn keys(cx: &Context) -> Keys {
    let mut keys: Keys =
        arrows::moves(cx).map(|(key, to)| Binding::hidden(key, Action::Slide(to))).into();
    let label = if arrows::move_tiles(cx) { "tiles.key.move_tile" } else { "tiles.key.move_blank" };
    keys.push(Binding::note("←↑↓→", tr!(cx.lang, label)).shown_if(!cx.is_paused()));
    keys
}

pub fn reverse_key(cx: &Context) -> Binding<Action> {
    Action::ReverseArrows.on('v', "tiles.key.reverse", cx)
}
