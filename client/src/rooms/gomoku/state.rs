//! A game as one user sees it: their role in it, and their cursor.

use std::time::Duration;

use gridhall_games::gomoku::{Colour, Game, Point};
use gridhall_protocol::gomoku::{GameView, Occupant, SeatChoice};
use gridhall_protocol::{RoomId, View};

use crate::state::Context;

/// The newest view of a game, with the user's role in it.
pub struct GameState<'a> {
    pub view: &'a GameView,
    pub position: u64,
    pub has_rematch: bool,
    /// The teacher made it.
    pub assigned: bool,
    /// It comes from a file, and there is no host to ask.
    pub is_record: bool,
    /// The colour that the user plays. With both seats, that is the one to move.
    pub mine: Option<Colour>,
    /// The user made the room, or is the teacher.
    pub leads: bool,
    /// How long ago the view came. The running clock has gone down by this much.
    pub age: Duration,
}

impl<'a> GameState<'a> {
    /// `None` if no view has come, or its board has a size that cannot be drawn.
    pub fn of_room(room: &RoomId, cx: &'a Context) -> Option<Self> {
        let (received, me) = (cx.room(room)?, cx.me()?);
        let View::Gomoku(view) = &received.update.view else { return None };
        Game::SIZES.contains(&view.size).then(|| Self {
            view,
            position: received.update.position,
            has_rematch: received.update.next.is_some(),
            assigned: received.update.assigned,
            mine: [view.to_act(), view.to_act().other()]
                .into_iter()
                .find(|&colour| view.seats(me, colour)),
            leads: view.creator == Some(me) || cx.is_teacher(),
            is_record: false,
            age: cx.now - received.at,
        })
    }

    pub fn of_record(view: &'a GameView) -> Self {
        let (position, has_rematch, assigned, mine, leads, age) = Default::default();
        Self { view, position, has_rematch, assigned, is_record: true, mine, leads, age }
    }

    pub fn is_live(&self) -> bool {
        self.view.result.is_none() && !self.is_record
    }

    /// In Swap2, the user must now take a colour. It says whether they may add two stones instead.
    pub fn choice_due(&self) -> Option<bool> {
        self.view
            .opening
            .filter(|opening| opening.stones == 0 && self.mine == Some(opening.by))
            .map(|opening| opening.may_add)
    }

    pub fn can_play(&self) -> bool {
        self.is_live() && self.mine.is_some()
    }

    pub fn is_against_ai(&self) -> bool {
        self.mine.is_some_and(|mine| matches!(self.view.sitter(mine.other()), Occupant::Ai(_)))
    }

    /// Two people are playing at one keyboard.
    pub fn is_shared(&self) -> bool {
        self.mine.is_some() && self.view.black_id == self.view.white_id
    }

    pub fn time_left(&self, colour: Colour) -> Option<u64> {
        let clock = self.view.clock?;
        let left = if colour == Colour::Black { clock.black_ms } else { clock.white_ms };
        Some(left.saturating_sub(if clock.running == Some(colour) {
            self.age.as_millis() as u64
        } else {
            0
        }))
    }

    /// The seats that the user may change, as they are now.
    pub fn changeable_seats(&self, cx: &Context) -> Vec<(Colour, SeatChoice)> {
        let choice = |colour| match self.view.sitter(colour) {
            _ if self.assigned => None,
            Occupant::Person(player, _) => (Some(player) == cx.me()).then_some(SeatChoice::Me),
            Occupant::Ai(level) => self.leads.then_some(SeatChoice::Ai(level)),
            Occupant::Open => self.leads.then_some(SeatChoice::Open),
        };
        Colour::BOTH.into_iter().filter_map(|colour| Some((colour, choice(colour)?))).collect()
    }
}

/// Where the user is on the board and in the list of moves. The host knows nothing of this.
pub struct Cursor {
    pub point: Point,
    /// A point that is being typed, such as `h1`.
    pub typed: String,
    /// How many moves are shown, while the user steps through them. `None` follows the game.
    pub replay_at: Option<usize>,
}

impl Cursor {
    pub fn new(view: &GameView) -> Self {
        let centre = view.size.min(*Game::SIZES.end()) / 2;
        let point = view.moves.last().copied().unwrap_or(Point::new(centre, centre));
        Self { point, typed: String::new(), replay_at: None }
    }

    pub fn shown_moves(&self, view: &GameView) -> usize {
        self.replay_at.unwrap_or(usize::MAX).min(view.moves.len())
    }
}
