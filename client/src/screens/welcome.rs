//! The first screen.

use gridhall_protocol::tr;
use ratatui::layout::Rect;

use super::{Instructions, Join};
use crate::context::Context;
use crate::input::Key;
use crate::local::LocalKind;
use crate::screen::{Binding, Screen};
use crate::ui::{List, Ui, big, middle, take_rows};

struct Item {
    label: &'static str,
    help: &'static str,
    act: fn(&mut Context),
}

const ITEMS: [Item; 6] = [
    Item { label: "welcome.play", help: "welcome.play_help", act: |cx| cx.launch(LocalKind::Solo) },
    Item {
        label: "instructions.title",
        help: "welcome.instructions_help",
        act: |cx| cx.open(Instructions::default()),
    },
    Item { label: "welcome.host", help: "welcome.host_help", act: |cx| cx.launch(LocalKind::Host) },
    Item {
        label: "join.title",
        help: "welcome.join_help",
        act: |cx| Join::open(cx, None, None, None),
    },
    Item {
        label: "app.other_language",
        help: "welcome.language_help",
        act: Context::change_language,
    },
    Item { label: "app.quit", help: "welcome.quit_help", act: Context::quit },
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

    fn act(&mut self, index: usize, cx: &mut Context) {
        self.list.select(index);
        (ITEMS[index].act)(cx);
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.list.press(key, ITEMS.len());
    }

    fn draw(&mut self, ui: &mut Ui<'_, usize>, area: Rect, _: &Context) {
        let menu_height = ITEMS.len() as u16 + 2;
        let logo_height = area.height.saturating_sub(menu_height + 7).min(8);
        let mut rest = middle(area, area.width, logo_height + menu_height + 6);
        big::draw(ui, take_rows(&mut rest, logo_height), "GRIDHALL", ui.theme.accent);
        if logo_height > 0 {
            take_rows(&mut rest, 1);
            rest = ui.centred(rest, &tr!(ui.lang, "welcome.tagline"), ui.theme.faint);
            take_rows(&mut rest, 1);
        }
        let menu = ui.panel(middle(take_rows(&mut rest, menu_height), 32, menu_height), "");
        for (index, row) in self.list.rows(menu, ITEMS.len()) {
            ui.item(row, &tr!(ui.lang, ITEMS[index].label), index == self.list.selected());
            ui.hotspot(row, index);
        }
        take_rows(&mut rest, 1);
        ui.centred(rest, &tr!(ui.lang, ITEMS[self.list.selected()].help), ui.theme.faint);
    }
}
