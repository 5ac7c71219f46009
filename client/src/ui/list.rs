//! The cursor and the scrolling of a list. The rows are the caller's to draw.

use ratatui::layout::Rect;

use super::input::Key;

#[derive(Clone, Debug, Default)]
pub struct List {
    selected: usize,
    first_shown: usize,
}

impl List {
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index;
    }

    /// Moves the cursor among `count` rows, and says whether the key was one that does.
    pub fn press(&mut self, key: Key, count: usize) -> bool {
        let (at, last) = (self.selected, count.saturating_sub(1));
        self.selected = match key {
            Key::Up if at == 0 => last,
            Key::Down if at >= last => 0,
            Key::Up | Key::WheelUp => at.saturating_sub(1),
            Key::Down | Key::WheelDown => at + 1,
            Key::PageUp => at.saturating_sub(10),
            Key::PageDown => at + 10,
            Key::Home => 0,
            Key::End => last,
            _ => return false,
        }
        .min(last);
        true
    }

    /// The index and the place of each row that fits, scrolled so that the cursor's does.
    pub fn rows(&mut self, area: Rect, count: usize) -> Vec<(usize, Rect)> {
        self.tall_rows(area, count, 1)
    }

    pub fn tall_rows(&mut self, area: Rect, count: usize, height: u16) -> Vec<(usize, Rect)> {
        let fitting = usize::from(area.height / height);
        self.selected = self.selected.min(count.saturating_sub(1));
        let lowest = (self.selected + 1).saturating_sub(fitting);
        let highest = self.selected.min(count.saturating_sub(fitting));
        self.first_shown = self.first_shown.min(highest).max(lowest);
        let places = (0..fitting as u16).map(|n| Rect { y: area.y + n * height, height, ..area });
        (self.first_shown..count).zip(places).collect()
    }
}
