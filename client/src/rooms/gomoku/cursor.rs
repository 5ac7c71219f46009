//! Choosing a point with the arrows, or by typing it. The host knows nothing of this.

use gridhall_games::gomoku::{Game, Point};
use gridhall_protocol::{Lang, tr};
use ratatui::layout::{Position, Rect};

use crate::ui::{Binding, Key, Ui, text};

pub struct Cursor {
    pub point: Point,
    /// A point that is being typed, such as `h1`.
    pub typed: String,
}

impl Cursor {
    pub fn new(size: u8, moves: &[Point]) -> Self {
        let centre = size.min(*Game::SIZES.end()) / 2;
        let point = moves.last().copied().unwrap_or(Point::new(centre, centre));
        Self { point, typed: String::new() }
    }

    pub fn shift(&mut self, right: i8, up: i8, size: u8) {
        self.point = self.point.shifted(right, up, size).unwrap_or(self.point);
    }

    /// Returns whether the key is a part of a point.
    pub fn type_key(&mut self, key: Key, size: u8) -> bool {
        match key.plain() {
            Key::Char(letter @ 'a'..='t') => self.typed = letter.into(),
            Key::Char(digit @ '0'..='9') if self.typed.len() < 3 => self.typed.push(digit),
            Key::Backspace => drop(self.typed.pop()),
            _ => return false,
        }
        let typed = self.typed.parse::<Point>().ok().filter(|point| point.is_on(size));
        self.point = typed.unwrap_or(self.point);
        true
    }

    pub fn arrow_keys<A>(lang: Lang, shift: fn(i8, i8) -> A) -> Vec<Binding<A>> {
        let arrows = [(Key::Up, 0, 1), (Key::Down, 0, -1), (Key::Left, -1, 0), (Key::Right, 1, 0)];
        let arrows = arrows.map(|(key, right, up)| Binding::hidden(key, shift(right, up)));
        arrows.into_iter().chain([Binding::note("←↑↓→", tr!(lang, "key.move"))]).collect()
    }

    /// While a point is being typed, these are the only keys.
    pub fn typing_keys<A>(&self, lang: Lang, place: A, cancel: A) -> Option<Vec<Binding<A>>> {
        let cancel = Binding::new(Key::Esc, tr!(lang, "key.cancel"), cancel);
        let cancel =
            [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().fold(cancel, Binding::or);
        let place = Binding::new(Key::Enter, tr!(lang, "game.key.place"), place);
        (!self.typed.is_empty()).then(|| vec![place, cancel])
    }

    /// Shows what has been typed, and returns what is left of `area`.
    pub fn draw_typing<A>(&self, ui: &mut Ui<'_, A>, area: Rect) -> Rect {
        let prompt = tr!(ui.lang, "game.typing", point = self.typed);
        ui.caret(Position::new(area.x + text::width(&prompt), area.y));
        let rest = ui.paragraph(area, &prompt, ui.theme.accent);
        ui.paragraph(rest, &tr!(ui.lang, "game.typing_help"), ui.theme.faint)
    }
}
