//! A cursor among tiles that fill rows from the left, and scroll by rows.

use ratatui::layout::{Rect, Size};

use super::input::Key;
use super::list::List;

#[derive(Default)]
pub struct Grid {
    selected: usize,
    /// Tiles in a row, as last drawn.
    across: usize,
    rows: List,
}

impl Grid {
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index;
    }

    pub fn press(&mut self, key: Key) {
        let across = self.across as isize;
        self.selected = self.selected.saturating_add_signed(match key {
            Key::Left => -1,
            Key::Right => 1,
            Key::Up | Key::WheelUp | Key::PageUp => -across,
            Key::Down | Key::WheelDown | Key::PageDown => across,
            _ => 0,
        });
    }

    /// The index and the place of each tile that fits.
    pub fn tiles(&mut self, area: Rect, count: usize, tile: Size) -> Vec<(usize, Rect)> {
        let across = usize::from(area.width / tile.width).max(1);
        (self.across, self.selected) = (across, self.selected.min(count.saturating_sub(1)));
        self.rows.select(self.selected / across);
        let rows = self.rows.tall_rows(area, count.div_ceil(across), tile.height).into_iter();
        let tiles = rows.flat_map(|(row, place)| {
            (0..across).map(move |n| {
                (
                    row * across + n,
                    Rect { x: place.x + n as u16 * tile.width, width: tile.width, ..place },
                )
            })
        });
        tiles
            .filter(|&(index, _)| index < count)
            .map(|(index, place)| (index, place.intersection(area)))
            .collect()
    }
}
