//! Race time. How far it has come is stored; since when it has been running is not.

use crate::room::Ms;

#[derive(Clone, Copy, Default)]
pub struct Clock {
    /// The latest time in any fact. After a restart the race goes on from here.
    reached: Ms,
    /// The hall's time when it was started, and its own.
    started: Option<(Ms, Ms)>,
}

impl Clock {
    /// Does nothing if it is running.
    pub fn start(&mut self, now: Ms) {
        self.started.get_or_insert((now, self.reached));
    }

    pub fn reach(&mut self, at_ms: Ms) {
        self.reached = self.reached.max(at_ms);
    }

    pub fn stop(&mut self, at_ms: Ms) {
        self.reach(at_ms);
        self.started = None;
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
