//! A chess clock. The time left is stored; since when it has been running is not.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{ClockView, TimeControl};
use gridhall_protocol::make;

use crate::room::Ms;

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    control: TimeControl,
    left: [Ms; 2],
    running: Option<(Colour, Ms)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        Self { control, left: [control.base_ms; 2], running: None }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.control);
    }

    /// Does nothing if it is running: only [`Clock::charge`] stops it, so no time goes uncounted.
    pub fn start(&mut self, colour: Colour, now: Ms) {
        self.running.get_or_insert((colour, now));
    }

    /// Whose clock is running, and what it has used since it was started.
    pub fn spent(&self, now: Ms) -> Option<(Colour, Ms)> {
        self.running.map(|(colour, since)| (colour, now.saturating_sub(since)))
    }

    pub fn charge(&mut self, colour: Colour, ms: Ms) {
        self.left[colour.index()] = self.left[colour.index()].saturating_sub(ms);
        self.running = None;
    }

    pub fn swap(&mut self) {
        self.left.reverse();
    }

    pub fn add_increment(&mut self, colour: Colour) {
        self.left[colour.index()] += self.control.increment_ms;
    }

    pub fn left(&self, colour: Colour, now: Ms) -> Ms {
        let spent = self.spent(now).filter(|&(running, _)| running == colour);
        self.left[colour.index()].saturating_sub(spent.map_or(0, |(_, ms)| ms))
    }

    pub fn flag_time(&self) -> Option<Ms> {
        self.running.map(|(colour, since)| since + self.left[colour.index()])
    }

    pub fn view(&self, now: Ms) -> ClockView {
        make!(ClockView {
            black_ms: self.left(Colour::Black, now),
            white_ms: self.left(Colour::White, now),
            running: self.running.map(|(colour, _)| colour),
            control: self.control,
        })
    }
}
