//! A tour that runs by itself. Its steps are not stored one by one: only its place is, now and
//! then and whenever it stops.

use super::facts::Fact;
use super::state::Tour;
use crate::room::{Context, Ms};

/// The place is stored once it is both this old and this many strides behind.
const SAVE_AFTER_MS: u32 = 5_000;
const SAVE_AFTER_STRIDES: u32 = 10;

#[derive(Clone, Copy)]
pub struct Pace {
    pub paused: bool,
    pub step_ms: u32,
    /// How many steps are taken at once.
    pub stride: u32,
    last_stride: Option<Ms>,
    unsaved_strides: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { paused: true, step_ms: 500, stride: 1, last_stride: None, unsaved_strides: 0 }
    }
}

impl Pace {
    pub fn set(&mut self, paused: bool, step_ms: u32, stride: u32) {
        *self = Self { paused, step_ms, stride, ..*self };
    }

    pub fn stepped(&mut self, saved: bool) {
        self.last_stride = None;
        self.unsaved_strides = if saved { 0 } else { self.unsaved_strides + 1 };
    }

    pub fn fact(self) -> Fact {
        Fact::PaceSet { paused: self.paused, step_ms: self.step_ms, stride: self.stride }
    }

    pub fn next_stride(self) -> Option<Ms> {
        Some(self.last_stride? + Ms::from(self.step_ms))
    }
}

impl Tour {
    fn is_running(&self, context: &Context<'_>) -> bool {
        let is_held = self.pace.paused || context.policy.is_paused() || context.viewers == 0;
        !is_held && self.parked.is_none() && !self.is_seeking() && !self.is_at_end()
    }

    pub(super) fn keep_time(&mut self, context: &Context<'_>) {
        self.pace.last_stride =
            self.is_running(context).then(|| self.pace.last_stride.unwrap_or(context.now));
    }

    /// Stores the place that the tour has run to, if that is not stored.
    pub(super) fn saving(&self) -> Option<Fact> {
        (self.pace.unsaved_strides > 0).then_some(Fact::Moved { to: self.target })
    }

    pub(super) fn pausing(&self) -> Vec<Fact> {
        let pause = (!self.pace.paused).then(|| Pace { paused: true, ..self.pace }.fact());
        self.saving().into_iter().chain(pause).collect()
    }

    pub(super) fn due_stride(&self, context: &Context<'_>) -> Vec<Fact> {
        if self.is_at_end() {
            return self.pausing();
        }
        if !self.is_running(context) {
            return Vec::from_iter(self.saving());
        }
        if self.pace.next_stride().is_none_or(|time| time > context.now) {
            return Vec::new();
        }
        let Pace { stride, step_ms, unsaved_strides, .. } = self.pace;
        let to = (self.target + u64::from(stride)).min(self.settings.last_step());
        let saves = unsaved_strides >= SAVE_AFTER_STRIDES.max(SAVE_AFTER_MS / step_ms.max(1));
        vec![if saves { Fact::Moved { to } } else { Fact::Ran { to } }]
    }
}
