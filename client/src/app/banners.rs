//! The messages above the last line. They are shown on every screen, for as long as they hold.

use std::time::{Duration, Instant};

use gridhall_protocol::class::HallState;
use gridhall_protocol::{Lang, RoomId, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::hall::standings;
use crate::rooms;
use crate::state::{Context, Status};
use crate::ui::{Ui, take_rows, text};

/// A command that has had no answer for this long is reported.
const SLOW_ANSWER: Duration = Duration::from_secs(1);

pub struct Banner {
    text: String,
    style: Style,
    /// The room that a click on it opens.
    room: Option<RoomId>,
}

/// When the oldest unanswered command becomes slow.
pub fn slow_from(cx: &Context) -> Option<Instant> {
    Some(cx.session.as_ref()?.requests.waiting_since()? + SLOW_ANSWER)
}

/// The room that most needs the user, other than `shown`, with the sentence that says why.
pub fn reminder(shown: Option<&RoomId>, cx: &Context) -> Option<(RoomId, rooms::Reminder)> {
    let is_free = cx.gathered().is_none() && !cx.is_paused();
    let rooms = cx.session.as_ref().filter(|_| is_free)?.rooms.iter();
    let others = rooms.filter(|&(room, received)| received.is_current && Some(room) != shown);
    let reminders = others.filter_map(|(room, received)| {
        Some((room.clone(), rooms::kind_of(&received.update.view).reminder(cx)?))
    });
    reminders.max_by_key(|(room, reminder)| (reminder.is_urgent, room.to_string()))
}

/// The most important first. `shown` is the room on the screen.
pub fn current(shown: Option<&RoomId>, cx: &Context) -> Vec<Banner> {
    let (Some(session), lang, theme) = (&cx.session, cx.lang, &cx.theme) else { return Vec::new() };
    let plain = |style| move |text| Banner { text, style, room: None };
    let link = match session.status {
        Status::Reconnecting => Some(tr!(lang, "link.lost")),
        _ => slow_from(cx).filter(|&from| from <= cx.now).map(|_| tr!(lang, "link.slow")),
    };
    let reminder = reminder(shown, cx).map(|(room, reminder)| Banner {
        text: tr!(lang, "app.reminder", words = reminder.text),
        style: if reminder.is_urgent { theme.alert } else { theme.selected },
        room: Some(room),
    });
    let received = shown.and_then(|room| cx.room(room));
    let notice = received.and_then(|received| Some(received.update.notice.as_ref()?.get(lang)));
    let is_free_play = received.is_some_and(|received| !received.update.assigned);
    [
        link.map(plain(theme.alert)),
        reminder,
        teacher_message(&session.hall, lang).map(plain(theme.selected)),
        notice.map(str::to_owned).map(plain(theme.bar)),
        standings::own_standing(cx).filter(|_| !is_free_play).map(plain(theme.accent)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn teacher_message(hall: &HallState, lang: Lang) -> Option<String> {
    match (&hall.announcement, hall.paused) {
        (Some(words), true) => Some(tr!(lang, "app.paused_with", words = words)),
        (Some(words), false) => Some(tr!(lang, "app.announcement", words = words)),
        (None, paused) => paused.then(|| tr!(lang, "class.paused")),
    }
}

/// How many rows the banners need at this width.
pub fn height(banners: &[Banner], width: u16) -> u16 {
    banners.iter().map(|banner| banner.lines(width).len() as u16).sum()
}

/// Draws the banners in the last `most_rows` of `area`, and the notice above them. Returns where a
/// click opens a room.
pub fn draw(
    ui: &mut Ui<'_, ()>,
    area: Rect,
    mut banners: Vec<Banner>,
    most_rows: u16,
    cx: &Context,
) -> Option<(Rect, RoomId)> {
    let notice = cx.notice.as_ref().map(|notice| {
        let style = if notice.is_error { ui.theme.alert } else { ui.theme.bar };
        Banner { text: notice.text.clone(), style, room: None }
    });
    banners.retain(|banner| notice.as_ref().is_none_or(|notice| notice.text != banner.text));
    let notice_rows = height(notice.as_slice(), area.width);
    let rows = (notice_rows + height(&banners, area.width).min(most_rows)).min(area.height);
    let mut rest = Rect { y: area.bottom() - rows, height: rows, ..area };
    let mut clickable = None;
    for banner in notice.into_iter().chain(banners) {
        let mut lines = banner.lines(area.width);
        let place = take_rows(&mut rest, lines.len() as u16);
        if lines.len() > usize::from(place.height) && place.height > 0 {
            lines[usize::from(place.height) - 1].push('…');
        }
        ui.fill(place, banner.style);
        place.rows().zip(lines).for_each(|(row, line)| ui.line(row, format!(" {line}")));
        clickable = clickable.or(banner.room.map(|room| (place, room)));
    }
    clickable
}

impl Banner {
    fn lines(&self, width: u16) -> Vec<String> {
        text::wrap(&self.text, width.saturating_sub(2))
    }
}
