//! A chess clock. The time left is stored; the turn that is being timed is not.

use gridhall_games::gomoku::Colour;

use super::facts::TimeControl;
use crate::room::Ms;

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    left: [Ms; 2],
    turn: Option<Turn>,
}

/// Time that has been used, and not yet charged.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Turn {
    colour: Colour,
    /// What was used before the clock was last held.
    earlier: Ms,
    /// `None` while the clock is held.
    since: Option<Ms>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.base_ms; 2], turn: None }
    }

    pub fn reset(&mut self, colour: Colour) {
        self.left[colour.index()] = self.control.base_ms;
    }

    /// Only [`Clock::charge`] ends a turn, so no time goes uncounted.
    pub fn run(&mut self, colour: Colour, now: Ms) {
        self.turn.get_or_insert(Turn { colour, earlier: 0, since: None }).since.get_or_insert(now);
    }

    /// Needs no fact, so it works when nothing can be stored.
    pub fn hold(&mut self, now: Ms) {
        self.turn = self.spent(now).map(|(colour, earlier)| Turn { colour, earlier, since: None });
    }

    pub fn running(&self) -> Option<Colour> {
        self.turn.filter(|turn| turn.since.is_some()).map(|turn| turn.colour)
    }

    /// Whose turn is being timed, and what it has used.
    pub fn spent(&self, now: Ms) -> Option<(Colour, Ms)> {
        let Turn { colour, earlier, since } = self.turn?;
        Some((colour, earlier + since.map_or(0, |since| now.saturating_sub(since))))
    }

    pub fn charge(&mut self, colour: Colour, ms: Ms) {
        self.left[colour.index()] = self.left[colour.index()].saturating_sub(ms);
        self.turn = None;
    }

    pub fn swap(&mut self) {
        self.left.reverse();
    }

    pub fn add_increment(&mut self, colour: Colour) {
        self.left[colour.index()] += self.control.increment_ms;
    }

    pub fn left(&self, colour: Colour, now: Ms) -> Ms {
        let spent = self.spent(now).filter(|&(timed, _)| timed == colour);
        self.left[colour.index()].saturating_sub(spent.map_or(0, |(_, ms)| ms))
    }

    /// When the running clock reaches zero.
    pub fn flag_time(&self) -> Option<Ms> {
        let Turn { colour, earlier, since } = self.turn?;
        Some(since? + self.left[colour.index()].saturating_sub(earlier))
    }
}
