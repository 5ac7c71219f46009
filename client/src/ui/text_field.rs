//! One line of text being typed.

use ratatui::layout::{Position, Rect};
use ratatui::widgets::Paragraph;
use tui_input::{Input, InputRequest};

use super::canvas::Ui;
use super::input::Key;

#[derive(Clone, Debug)]
pub struct TextField {
    input: Input,
    most_chars: usize,
    is_secret: bool,
    /// If not, a pasted line break becomes a space.
    keeps_lines: bool,
}

impl TextField {
    pub fn new(text: &str, most_chars: usize) -> Self {
        let input = Input::new(text.chars().take(most_chars).collect());
        Self { input, most_chars, is_secret: false, keeps_lines: false }
    }

    pub fn secret(most_chars: usize) -> Self {
        Self { is_secret: true, ..Self::new("", most_chars) }
    }

    pub fn of_lines(most_chars: usize) -> Self {
        Self { keeps_lines: true, ..Self::new("", most_chars) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn press(&mut self, key: Key) {
        let has_room = self.text().chars().count() < self.most_chars;
        self.input.handle(match key {
            Key::Char('\n') if has_room && !self.keeps_lines => InputRequest::InsertChar(' '),
            Key::Char(c) if has_room => InputRequest::InsertChar(c),
            Key::Backspace => InputRequest::DeletePrevChar,
            Key::Delete => InputRequest::DeleteNextChar,
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
            Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
            Key::Ctrl('u') => InputRequest::DeleteLine,
            Key::Ctrl('w') => InputRequest::DeletePrevWord,
            _ => return,
        });
    }

    /// With the focus, it has the terminal's real cursor, where input methods put their window.
    pub fn draw<A>(&self, ui: &mut Ui<'_, A>, row: Rect, focused: bool) {
        let scroll =
            if focused { self.input.visual_scroll(row.width.saturating_sub(1).into()) } else { 0 };
        ui.fill(row, ui.theme.bar);
        let stars = self.is_secret.then(|| "*".repeat(super::text::width(self.text()).into()));
        ui.render(
            row,
            Paragraph::new(stars.unwrap_or_else(|| self.text().replace('\n', " ")))
                .scroll((0, scroll as u16)),
        );
        if focused && !row.is_empty() {
            let column = self.input.visual_cursor().saturating_sub(scroll) as u16;
            ui.caret(Position::new(row.x + column, row.y));
        }
    }
}
