//! Race time. How far it has come is stored; since when it has been running is not.

use crate::room::Ms;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// The latest time in any fact. After a restart the race goes on from here.
    reached: Ms,
    /// The hall's time when it was started, and its own.
    started: Option<(Ms, Ms)>,
    /// It has been held, and no fact says so yet.
    is_held: bool,
}

impl Clock {
    /// Does nothing if it is running.
    pub fn start(&mut self, now: Ms) {
        self.started.get_or_insert((now, self.reached));
        self.is_held = false;
    }

    /// Needs no fact, so it works when nothing can be stored.
    pub fn hold(&mut self, now: Ms) {
        if self.is_running() {
            self.stop(self.elapsed(now));
            self.is_held = true;
        }
    }

    pub fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn reach(&mut self, at_ms: Ms) {
        self.reached = self.reached.max(at_ms);
    }

    pub fn stop(&mut self, at_ms: Ms) {
        self.reach(at_ms);
        (self.started, self.is_held) = (None, false);
    }

    pub fn is_running(&self) -> bool {
        self.started.is_some()
    }

    pub fn elapsed(&self, now: Ms) -> Ms {
        self.started.map_or(self.reached, |(since, from)| from + now.saturating_sub(since))
    }

    /// The hall's time when this clock will show `at_ms`, if it is running.
    pub fn time_of(&self, at_ms: Ms) -> Option<Ms> {
        self.started.map(|(since, from)| since + at_ms.saturating_sub(from))
    }
}
