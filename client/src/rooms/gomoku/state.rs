//! A game as one user sees it: their role in it, and their cursor.

use std::time::Duration;

use gridhall_games::gomoku::{Colour, Game};
use gridhall_protocol::gomoku::{GameView, Occupant, SeatChoice};
use gridhall_protocol::{RoomAction, RoomId, View};

use super::cursor::Cursor;
use crate::state::{Context, ReceivedRoom};

/// The newest view of a game, with the user's role in it.
pub struct GameState<'a> {
    pub view: &'a GameView,
    /// `None` for a game from a file, which has no host.
    received: Option<&'a ReceivedRoom>,
    /// The colour that the user plays. With both seats, that is the one to move.
    pub mine: Option<Colour>,
    /// The free seat is kept for the user.
    pub is_invited: bool,
    /// The teacher has paused the hall.
    pub is_paused: bool,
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
            received: Some(received),
            mine: [view.to_act(), view.to_act().other()]
                .into_iter()
                .find(|&colour| view.seats(me, colour)),
            is_invited: view.invited_id == Some(me) && view.result.is_none(),
            is_paused: cx.is_paused(),
            age: cx.now - received.at,
        })
    }

    pub fn of_record(view: &'a GameView) -> Self {
        let (received, mine, is_invited, is_paused, age) = Default::default();
        Self { view, received, mine, is_invited, is_paused, age }
    }

    pub fn allows(&self, action: RoomAction) -> bool {
        self.received.is_some_and(|received| received.allows(action))
    }

    pub fn position(&self) -> u64 {
        self.received.map_or(0, |received| received.update.position)
    }

    pub fn has_host(&self) -> bool {
        self.received.is_some()
    }

    pub fn is_live(&self) -> bool {
        self.view.result.is_none() && self.has_host()
    }

    pub fn has_free_seat(&self) -> bool {
        Colour::BOTH.iter().any(|&colour| self.view.sitter(colour) == Occupant::Open)
    }

    /// In Swap2, the user must now take a colour. It says whether they may add two stones instead.
    pub fn choice_due(&self) -> Option<bool> {
        self.view
            .opening
            .filter(|opening| opening.stones == 0 && self.mine == Some(opening.by))
            .filter(|_| self.allows(RoomAction::Choose))
            .map(|opening| opening.may_add)
    }

    pub fn can_play(&self) -> bool {
        self.is_live() && self.mine.is_some()
    }

    /// Another person must accept an undo or a clearing, so asking for one is only an offer.
    pub fn is_against_person(&self) -> bool {
        let is_person =
            |mine: Colour| matches!(self.view.sitter(mine.other()), Occupant::Person(..));
        self.mine.is_some_and(is_person) && !self.is_shared()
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
    pub fn changeable_seats(&self) -> Vec<(Colour, SeatChoice)> {
        let choice = |colour| match self.view.sitter(colour) {
            Occupant::Person(..) => {
                (self.is_shared() || self.mine == Some(colour)).then_some(SeatChoice::Me)
            }
            Occupant::Ai(level) => Some(SeatChoice::Ai(level)),
            Occupant::Open => Some(SeatChoice::Open),
        };
        let seats = Colour::BOTH.into_iter().zip([RoomAction::SeatBlack, RoomAction::SeatWhite]);
        let allowed = seats.filter(|&(_, action)| self.allows(action));
        allowed.filter_map(|(colour, _)| Some((colour, choice(colour)?))).collect()
    }
}

/// Where the user is on the board and in the list of moves. The host knows nothing of this.
pub struct Focus {
    pub cursor: Cursor,
    /// How many moves are shown, while the user steps through them. `None` follows the game.
    pub replay_at: Option<usize>,
}

impl Focus {
    pub fn shown_moves(&self, view: &GameView) -> usize {
        self.replay_at.unwrap_or(usize::MAX).min(view.moves.len())
    }
}
