//! The rules and the keys, a page for each game.

use gridhall_protocol::tr;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::rooms::GAMES;
use crate::screen::{Navigation, Screen};
use crate::state::Context;
use crate::ui::{Binding, Key, Ui, middle, take_rows, text};

/// The translation keys of each page: its title, and its text.
fn pages() -> Vec<(&'static str, &'static str)> {
    let games = GAMES.iter().map(|game| (game.name, game.instructions));
    [("instructions.hall_title", "instructions.hall")].into_iter().chain(games).collect()
}

#[derive(Default)]
pub struct Instructions {
    page: usize,
    scroll: usize,
}

#[derive(Clone)]
pub enum Action {
    Page(usize),
    Scroll(isize),
    Back,
}

impl Screen for Instructions {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "instructions.title")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let pages = pages().len();
        vec![
            Binding::hidden(Key::Left, Action::Page((self.page + pages - 1) % pages)),
            Binding::hidden(Key::Right, Action::Page((self.page + 1) % pages)).or(Key::Tab),
            Binding::hidden(Key::Up, Action::Scroll(-1)).or(Key::WheelUp),
            Binding::hidden(Key::Down, Action::Scroll(1)).or(Key::WheelDown),
            Binding::hidden(Key::PageUp, Action::Scroll(-10)),
            Binding::hidden(Key::PageDown, Action::Scroll(10)),
            Binding::note("←→", tr!(cx.lang, "key.page")),
            Binding::note("↑↓", tr!(cx.lang, "key.scroll")),
            Binding::new(Key::Esc, tr!(cx.lang, "key.back"), Action::Back)
                .or(Key::Enter)
                .or(Key::F(3)),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Navigation {
        match action {
            Action::Page(page) => *self = Self { page, scroll: 0 },
            Action::Scroll(by) => self.scroll = self.scroll.saturating_add_signed(by),
            Action::Back => return Navigation::Back,
        }
        Navigation::Stay
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, _: &Context) {
        let mut inside = ui.panel(middle(area, 96, area.height), "");
        let mut tabs = take_rows(&mut inside, 1);
        for (page, (title, _)) in pages().iter().enumerate() {
            ui.button(&mut tabs, &tr!(ui.lang, title), page == self.page, Action::Page(page));
        }
        take_rows(&mut inside, 1);
        let lines = text::wrap(&tr!(ui.lang, pages()[self.page].1), inside.width);
        let hidden = lines.len().saturating_sub(inside.height.into());
        self.scroll = self.scroll.min(hidden);
        for (row, line) in inside.rows().zip(&lines[self.scroll..]) {
            let (words, style) =
                line.strip_prefix("# ").map_or((&**line, Style::new()), |h| (h, ui.theme.accent));
            ui.line(row, Span::styled(words, style));
        }
        if self.scroll < hidden {
            let more = Rect::new(inside.right().saturating_sub(4), inside.bottom(), 3, 1);
            ui.line(more, Span::styled(" ↓ ", ui.theme.selected));
            ui.clickable(more, Action::Scroll(10));
        }
    }
}
