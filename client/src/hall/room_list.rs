//! A list of rooms, as the lobby and the history show it.

use std::time::{Duration, Instant};

use chrono::{DateTime, Local};
use gridhall_protocol::hall::Listing;
use gridhall_protocol::{Lang, RoomId, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ui::{Key, List, Ui, take_rows, text};

/// About how long a person needs to notice that a row has changed.
const REACTION_TIME: Duration = Duration::from_millis(800);

/// The cursor stays on its room while others come and go around it.
#[derive(Default)]
pub struct RoomList {
    list: List,
    room: Option<RoomId>,
    /// When the cursor's room went away, which left the cursor on another.
    cursor_moved_at: Option<Instant>,
    /// The room in each visible row, and when it took that row from another room.
    drawn: Vec<(RoomId, Option<Instant>)>,
}

/// Whether a choice may have been meant for the room that was in this place before.
pub fn has_just_changed(changed_at: Option<Instant>, now: Instant) -> bool {
    changed_at.is_some_and(|at| now < at + REACTION_TIME)
}

impl RoomList {
    pub fn chosen<'a>(&self, rooms: &'a [Listing]) -> Option<&'a Listing> {
        rooms.get(self.index(rooms))
    }

    pub fn cursor_moved_at(&self) -> Option<Instant> {
        self.cursor_moved_at
    }

    /// Notices that the cursor's room is no longer among `rooms`.
    pub fn update(&mut self, rooms: &[Listing], now: Instant) {
        if self.room.take_if(|room| rooms.iter().all(|listing| listing.room != *room)).is_some() {
            self.cursor_moved_at = Some(now);
        }
    }

    pub fn press(&mut self, key: Key, rooms: &[Listing]) {
        self.list.select(self.index(rooms));
        self.list.press(key, rooms.len());
        self.room = rooms.get(self.list.selected()).map(|listing| listing.room.clone());
        // The user expects what their own scrolling changes.
        (self.cursor_moved_at, self.drawn) = (None, Vec::new());
    }

    fn index(&self, rooms: &[Listing]) -> usize {
        let kept = rooms.iter().position(|listing| Some(&listing.room) == self.room.as_ref());
        kept.unwrap_or(self.list.selected().min(rooms.len().saturating_sub(1)))
    }

    /// `click` is also told when the row's room took the place of another.
    pub fn draw<A>(
        &mut self,
        ui: &mut Ui<'_, A>,
        area: Rect,
        (rooms, now): (&[Listing], Instant),
        focused: bool,
        click: impl Fn(&Listing, Option<Instant>) -> A,
    ) {
        self.list.select(self.index(rooms));
        self.room = self.chosen(rooms).filter(|_| focused).map(|listing| listing.room.clone());
        let mut before = std::mem::take(&mut self.drawn).into_iter();
        for (index, mut place) in self.list.tall_rows(area, rooms.len(), 2) {
            let (listing, chosen) = (&rooms[index], focused && index == self.list.selected());
            let changed_at =
                before.next().and_then(
                    |(room, changed_at)| {
                        if room == listing.room { changed_at } else { Some(now) }
                    },
                );
            self.drawn.push((listing.room.clone(), changed_at));
            ui.clickable(place, click(listing, changed_at));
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
