//! The bars that every screen has: the header, and the notice above the keys.

use gridhall_protocol::class::HallState;
use gridhall_protocol::{Lang, tr};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::state::{Context, Status};
use crate::ui::{Ui, text};

pub fn header(ui: &mut Ui<'_, ()>, area: Rect, title: &str, watchers: u32, cx: &Context) {
    let theme = ui.theme;
    let mut facts = Vec::new();
    if let Some(session) = cx.session.as_ref().filter(|session| !session.is_solo()) {
        facts.extend((watchers > 0).then(|| tr!(ui.lang, "app.watching", count = watchers)));
        facts.extend(session.welcome.as_ref().map(|welcome| text::cut(&welcome.name, 14)));
        match (session.status, session.round_trip) {
            (Status::Connected, Some(time)) => facts.push(format!("{} ms", time.as_millis())),
            (Status::Reconnecting, _) => facts.push(tr!(ui.lang, "link.offline")),
            _ => {}
        }
    }
    let facts = format!(" {} ", facts.join(" · "));
    ui.fill(area, theme.bar);
    let room = area.width.saturating_sub(text::width(&facts) + 11);
    let brand = Span::styled(" gridhall ", theme.brand);
    ui.line(area, Line::from(vec![brand, " ".into(), text::cut(title, room).into()]));
    ui.line(area, Line::from(facts).right_aligned());
}

/// Drawn upward from the bottom of `area`, over the screen if it needs more than one line.
pub fn notice(ui: &mut Ui<'_, ()>, area: Rect, cx: &Context) {
    let is_lost = cx.session.as_ref().is_some_and(|session| session.status == Status::Reconnecting);
    let (words, style) = match &cx.notice {
        Some(notice) if notice.is_error => (notice.text.clone(), ui.theme.alert),
        Some(notice) => (notice.text.clone(), ui.theme.bar),
        None if is_lost => (tr!(ui.lang, "link.lost"), ui.theme.alert),
        None => {
            match cx.session.as_ref().and_then(|session| teacher_message(&session.hall, ui.lang)) {
                Some(words) => (words, ui.theme.selected),
                None => return,
            }
        }
    };
    let lines = text::wrap(&words, area.width.saturating_sub(2));
    let height = area.height.min(lines.len() as u16);
    let rows = Rect { y: area.bottom() - height, height, ..area };
    ui.fill(rows, style);
    for (row, line) in rows.rows().zip(lines) {
        ui.line(row, format!(" {line}"));
    }
}

fn teacher_message(hall: &HallState, lang: Lang) -> Option<String> {
    match (&hall.announcement, hall.paused) {
        (Some(words), true) => Some(tr!(lang, "app.paused_with", words = words)),
        (Some(words), false) => Some(tr!(lang, "app.announcement", words = words)),
        (None, paused) => paused.then(|| tr!(lang, "class.paused")),
    }
}
