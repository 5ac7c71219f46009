//! A tour that runs by itself. Its steps are not stored one by one: only its place is, now and
//! then and whenever it stops.

use super::Tour;
use super::facts::Fact;
use crate::room::{Ms, Scene};

/// The place is stored once it is both this old and this many beats behind.
const SAVE_AFTER_MS: u32 = 5_000;
const SAVE_AFTER_BEATS: u32 = 10;

#[derive(Clone, Copy)]
pub struct Pace {
    pub paused: bool,
    pub step_ms: u32,
    /// Steps to a beat.
    pub stride: u32,
    last_beat: Option<Ms>,
    unsaved_beats: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { paused: true, step_ms: 500, stride: 1, last_beat: None, unsaved_beats: 0 }
    }
}

impl Pace {
    pub fn set(&mut self, paused: bool, step_ms: u32, stride: u32) {
        *self = Self { paused, step_ms, stride, ..*self };
    }

    pub fn stepped(&mut self, saved: bool) {
        self.last_beat = None;
        self.unsaved_beats = if saved { 0 } else { self.unsaved_beats + 1 };
    }

    pub fn fact(self) -> Fact {
        Fact::PaceSet { paused: self.paused, step_ms: self.step_ms, stride: self.stride }
    }

    pub fn next_beat(self) -> Option<Ms> {
        Some(self.last_beat? + Ms::from(self.step_ms))
    }
}

impl Tour {
    fn is_running(&self, scene: &Scene<'_>) -> bool {
        let is_held = self.pace.paused || scene.policy.paused || scene.viewers == 0;
        !is_held && !self.is_seeking() && !self.is_at_end()
    }

    pub(super) fn keep_time(&mut self, scene: &Scene<'_>) {
        self.pace.last_beat =
            self.is_running(scene).then(|| self.pace.last_beat.unwrap_or(scene.now));
    }

    /// Stores the place that the tour has run to, if that is not stored.
    pub(super) fn saving(&self) -> Option<Fact> {
        (self.pace.unsaved_beats > 0).then_some(Fact::Moved { to: self.target })
    }

    pub(super) fn pausing(&self) -> Vec<Fact> {
        let pause = (!self.pace.paused).then(|| Pace { paused: true, ..self.pace }.fact());
        self.saving().into_iter().chain(pause).collect()
    }

    pub(super) fn beat(&self, scene: &Scene<'_>) -> Vec<Fact> {
        if self.is_at_end() {
            return self.pausing();
        }
        if !self.is_running(scene) {
            return Vec::from_iter(self.saving());
        }
        if self.pace.next_beat().is_none_or(|time| time > scene.now) {
            return Vec::new();
        }
        let Pace { stride, step_ms, unsaved_beats, .. } = self.pace;
        let to = (self.target + u64::from(stride)).min(self.settings.last_step());
        let saves = unsaved_beats >= SAVE_AFTER_BEATS.max(SAVE_AFTER_MS / step_ms.max(1));
        vec![if saves { Fact::Moved { to } } else { Fact::Ran { to } }]
    }
}
