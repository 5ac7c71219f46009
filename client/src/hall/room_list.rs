//! A list of rooms, as the lobby and the history show it.

use chrono::{DateTime, Local};
use gridhall_protocol::hall::Listing;
use gridhall_protocol::{Lang, RoomId, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ui::{Key, List, Ui, take_rows, text};

/// The cursor stays on its room while others come and go around it.
#[derive(Default)]
pub struct RoomList {
    list: List,
    room: Option<RoomId>,
}

impl RoomList {
    pub fn chosen<'a>(&self, rooms: &'a [Listing]) -> Option<&'a Listing> {
        rooms.get(self.index(rooms))
    }

    pub fn press(&mut self, key: Key, rooms: &[Listing]) {
        self.list.select(self.index(rooms));
        self.list.press(key, rooms.len());
        self.room = rooms.get(self.list.selected()).map(|listing| listing.room.clone());
    }

    fn index(&self, rooms: &[Listing]) -> usize {
        let kept = rooms.iter().position(|listing| Some(&listing.room) == self.room.as_ref());
        kept.unwrap_or(self.list.selected().min(rooms.len().saturating_sub(1)))
    }

    pub fn draw<A>(
        &mut self,
        ui: &mut Ui<'_, A>,
        area: Rect,
        rooms: &[Listing],
        focused: bool,
        click: impl Fn(&Listing) -> A,
    ) {
        self.list.select(self.index(rooms));
        self.room = self.chosen(rooms).filter(|_| focused).map(|listing| listing.room.clone());
        for (index, mut place) in self.list.tall_rows(area, rooms.len(), 2) {
            let (listing, chosen) = (&rooms[index], focused && index == self.list.selected());
            ui.clickable(place, click(listing));
            let (first, tag) = (take_rows(&mut place, 1), tag(ui.lang, listing));
            ui.item(
                first,
                &text::cut(&listing.title, first.width.saturating_sub(text::width(&tag) + 4)),
                chosen,
            );
            let style = match (chosen, listing.joinable || listing.yours) {
                (true, _) => Style::new(),
                (false, true) => ui.theme.good,
                (false, false) => ui.theme.faint,
            };
            ui.line(first, Line::from(Span::styled(tag + " ", style)).right_aligned());
            let mut facts = format!("  {} · {}", listing.detail, listing.status);
            if listing.watchers > 0 {
                facts += &format!(" · {}", tr!(ui.lang, "app.watching", count = listing.watchers));
            }
            ui.line(place, Line::styled(text::cut(&facts, place.width), ui.theme.faint));
        }
    }
}

fn tag(lang: Lang, listing: &Listing) -> String {
    match listing.finished_ms.and_then(|ms| DateTime::from_timestamp_millis(ms as i64)) {
        Some(time) => time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string(),
        None if listing.yours => tr!(lang, "lobby.yours"),
        None if listing.joinable => tr!(lang, "lobby.join"),
        None => tr!(lang, "lobby.watch"),
    }
}
