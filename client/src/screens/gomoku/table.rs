//! Where the user stands to a game: player, leader or onlooker.

use std::time::Duration;

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{GameView, SeatChoice, Sitter};

use crate::context::Context;

/// A game as the user stands to it at this moment.
pub struct Table<'a> {
    pub view: &'a GameView,
    pub position: u64,
    pub has_rematch: bool,
    /// The teacher made it.
    pub assigned: bool,
    /// It comes from a file, and there is no host to ask.
    pub is_record: bool,
    /// The colour that the user speaks for. With both seats, that is the one to move.
    pub mine: Option<Colour>,
    /// The user made the room, or is the teacher.
    pub leads: bool,
    /// How long ago the view came. The running clock has gone down by this much.
    pub age: Duration,
}

impl<'a> Table<'a> {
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
        self.mine.is_some_and(|mine| matches!(self.view.sitter(mine.other()), Sitter::Ai(_)))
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
            Sitter::Person(player, _) => (Some(player) == cx.me()).then_some(SeatChoice::Me),
            Sitter::Ai(level) => self.leads.then_some(SeatChoice::Ai(level)),
            Sitter::Open => self.leads.then_some(SeatChoice::Open),
        };
        Colour::BOTH.into_iter().filter_map(|colour| Some((colour, choice(colour)?))).collect()
    }
}
