//! The first screen.

use gridhall_protocol::tr;
use ratatui::layout::Rect;

use super::join::Join;
use crate::screen::{Navigation, Screen, open};
use crate::state::{Context, LocalKind};
use crate::ui::{Binding, Key, List, Ui, big_text, middle, take_rows};

#[derive(Clone, Copy)]
enum Item {
    Play,
    Instructions,
    Host,
    Join,
    Language,
    Quit,
}

/// Each with the translation keys of its label and its help.
const ITEMS: [(Item, &str, &str); 6] = [
    (Item::Play, "welcome.play", "welcome.play_help"),
    (Item::Instructions, "instructions.title", "welcome.instructions_help"),
    (Item::Host, "welcome.host", "welcome.host_help"),
    (Item::Join, "join.title", "welcome.join_help"),
    (Item::Language, "app.other_language", "welcome.language_help"),
    (Item::Quit, "app.quit", "welcome.quit_help"),
];

#[derive(Default)]
pub struct Welcome {
    list: List,
}

impl Screen for Welcome {
    /// An index into [`ITEMS`].
    type Action = usize;

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "welcome.title")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<usize>> {
        vec![
            Binding::note("↑↓", tr!(cx.lang, "key.choose")),
            Binding::new(Key::Enter, tr!(cx.lang, "key.open"), self.list.selected()),
            Binding::new(Key::Char('q'), tr!(cx.lang, "key.quit"), ITEMS.len() - 1),
        ]
    }

    fn act(&mut self, index: usize, cx: &mut Context) -> Navigation {
        self.list.select(index);
        match ITEMS[index].0 {
            Item::Play => cx.start_local_hall(LocalKind::Solo),
            Item::Host => cx.start_local_hall(LocalKind::Host),
            Item::Language => cx.change_language(),
            Item::Instructions => return Navigation::Instructions,
            Item::Join => return open(Join::start(cx, None, None, None)),
            Item::Quit => return Navigation::Quit,
        }
        Navigation::Stay
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.list.press(key, ITEMS.len());
    }

    fn draw(&mut self, ui: &mut Ui<'_, usize>, area: Rect, _: &Context) {
        let menu_height = ITEMS.len() as u16 + 2;
        let logo_height = area.height.saturating_sub(menu_height + 7).min(8);
        let mut rest = middle(area, area.width, logo_height + menu_height + 6);
        big_text::draw(ui, take_rows(&mut rest, logo_height), "GRIDHALL", ui.theme.accent);
        if logo_height > 0 {
            take_rows(&mut rest, 1);
            rest = ui.centred(rest, &tr!(ui.lang, "welcome.tagline"), ui.theme.faint);
            take_rows(&mut rest, 1);
        }
        let menu = ui.panel(middle(take_rows(&mut rest, menu_height), 32, menu_height), "");
        for (index, row) in self.list.rows(menu, ITEMS.len()) {
            let (_, label, _) = ITEMS[index];
            ui.item(row, &tr!(ui.lang, label), index == self.list.selected());
            ui.clickable(row, index);
        }
        take_rows(&mut rest, 1);
        let (_, _, help) = ITEMS[self.list.selected()];
        ui.centred(rest, &tr!(ui.lang, help), ui.theme.faint);
    }
}
