//! The place in a replay of slides, which the user steps through or lets play.

use std::time::{Duration, Instant};

use gridhall_protocol::tr;

use super::action::{Action, Keys};
use crate::state::Context;
use crate::ui::{Binding, Key};

const STEP: Duration = Duration::from_millis(450);

#[derive(Default)]
pub struct Playback {
    /// How many moves have been made.
    pub shown: usize,
    /// When the last move was made, while it plays by itself.
    stepped: Option<Instant>,
}

impl Playback {
    pub fn at_end() -> Self {
        Self { shown: usize::MAX, stepped: None }
    }

    pub fn keys(&self, cx: &Context) -> Keys {
        let label = if self.stepped.is_some() { "key.pause" } else { "history.replay" };
        vec![
            Binding::hidden(Key::Left, Action::ShowMove(self.shown.saturating_sub(1))),
            Binding::hidden(Key::Right, Action::ShowMove(self.shown.saturating_add(1))),
            Binding::hidden(Key::Home, Action::ShowMove(0)),
            Binding::hidden(Key::End, Action::ShowMove(usize::MAX)),
            Binding::note("←→", tr!(cx.lang, "key.step")),
            Action::Autoplay.on(' ', label, cx),
        ]
    }

    pub fn show_move(&mut self, count: usize) {
        (self.shown, self.stepped) = (count, None);
    }

    /// From the last move, it plays from the start.
    pub fn toggle_autoplay(&mut self, length: usize, now: Instant) {
        self.stepped = self.stepped.xor(Some(now));
        self.shown %= length.max(1);
    }

    pub fn update(&mut self, length: usize, now: Instant) {
        if self.stepped.is_some_and(|stepped| now >= stepped + STEP) {
            (self.shown, self.stepped) = (self.shown + 1, Some(now));
        }
        if self.shown >= length {
            self.show_move(length);
        }
    }

    pub fn wake_in(&self, now: Instant) -> Option<Duration> {
        self.stepped.map(|stepped| (stepped + STEP).saturating_duration_since(now))
    }
}
