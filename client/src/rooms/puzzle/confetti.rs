//! The animation on a solved board.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tiles;
use crate::ui::Ui;

const DURATION: Duration = Duration::from_secs(5);
const FRAME: Duration = Duration::from_millis(70);
const CELLS_PER_PIECE: u32 = 7;
const SHAPES: [&str; 6] = ["*", "+", "•", "▪", "~", "★"];

#[derive(Default)]
pub struct Confetti {
    /// A board that was solved before we looked gets none.
    saw_unsolved: bool,
    started: Option<Instant>,
}

impl Confetti {
    pub fn update(&mut self, is_solved: bool, now: Instant) {
        if std::mem::replace(&mut self.saw_unsolved, !is_solved) && is_solved {
            self.started = Some(now);
        }
        self.started.take_if(|started| now - *started >= DURATION);
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.started.map(|_| FRAME)
    }

    /// Draw this first, so that it falls behind what must stay readable.
    pub fn draw<A>(&self, ui: &mut Ui<'_, A>, area: Rect, now: Instant) {
        let Some(started) = self.started.filter(|_| !area.is_empty()) else { return };
        let time = (now - started).div_duration_f32(DURATION);
        // The same pieces in every frame, each a little further on its way.
        let mut rng = StdRng::seed_from_u64(0);
        for piece in 0..(area.area() / CELLS_PER_PIECE) as usize {
            let (column, delay) = (rng.random_range(0..area.width), rng.random_range(-0.3..0.5));
            let fallen: f32 = (time - delay) * rng.random_range(2.0..3.5);
            let sway = (fallen * 9.0 + piece as f32).sin() * 1.6;
            let x = area.x + column.saturating_add_signed(sway as i16).min(area.width - 1);
            if (0.0..1.0).contains(&fallen) {
                let y = area.y + (fallen * f32::from(area.height)) as u16;
                let style = Style::new().fg(tiles::colour(1 + piece % 13));
                ui.put(x, y, SHAPES[piece % SHAPES.len()], style);
            }
        }
    }
}
