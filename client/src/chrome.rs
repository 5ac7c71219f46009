//! What surrounds every screen: the first line, notices, the last line and the menu.

use gridhall_protocol::class::HallState;
use gridhall_protocol::{Lang, tr};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::context::Context;
use crate::screen::Binding;
use crate::session::Status;
use crate::ui::{List, Target, Ui, text};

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
        Some(notice) if notice.is_bad => (notice.text.clone(), ui.theme.alert),
        Some(notice) => (notice.text.clone(), ui.theme.bar),
        None if is_lost => (tr!(ui.lang, "link.lost"), ui.theme.alert),
        None => match cx.session.as_ref().and_then(|session| teachers_word(&session.hall, ui.lang))
        {
            Some(words) => (words, ui.theme.selected),
            None => return,
        },
    };
    let lines = text::wrap(&words, area.width.saturating_sub(2));
    let height = area.height.min(lines.len() as u16);
    let rows = Rect { y: area.bottom() - height, height, ..area };
    ui.fill(rows, style);
    for (row, line) in rows.rows().zip(lines) {
        ui.line(row, format!(" {line}"));
    }
}

fn teachers_word(hall: &HallState, lang: Lang) -> Option<String> {
    match (&hall.announcement, hall.paused) {
        (Some(words), true) => Some(tr!(lang, "app.paused_with", words = words)),
        (Some(words), false) => Some(tr!(lang, "app.announcement", words = words)),
        (None, paused) => paused.then(|| tr!(lang, "class.paused")),
    }
}

/// The keys that fit, and always the last one, which opens the rest.
pub fn footer<A: Clone>(ui: &mut Ui<'_, A>, area: Rect, bindings: &[Binding<A>]) {
    let width =
        |binding: &Binding<A>| text::width(&binding.caption) + text::width(&binding.label) + 3;
    let shown: Vec<_> = bindings.iter().filter(|binding| binding.in_footer).collect();
    let Some((last, others)) = shown.split_last() else { return };
    let mut room = area.width.saturating_sub(width(last));
    let fitting = others.iter().filter(|binding| {
        let left = room.checked_sub(width(binding));
        room = left.unwrap_or(room);
        left.is_some()
    });
    let mut x = area.x;
    for binding in fitting.chain([last]) {
        let spot = Rect { x, width: width(binding), ..area };
        let caption = Span::styled(format!(" {} ", binding.caption), ui.theme.accent);
        ui.line(spot, Line::from(vec![caption, binding.label.clone().into()]));
        if let Some(target) = &binding.target {
            ui.target(spot, target.clone());
        }
        x = spot.right();
    }
}

pub fn menu<A: Clone>(ui: &mut Ui<'_, A>, area: Rect, items: &[Binding<A>], list: &mut List) {
    // A click beside the menu closes it, and reaches nothing beneath.
    ui.target(area, Target::Menu);
    let widest = items.iter().map(|item| text::width(&item.label)).max().unwrap_or(0);
    let inside = ui.dialog(area, widest + 12, items.len() as u16, &tr!(ui.lang, "app.menu"));
    let rows = list.rows(inside, items.len());
    if rows.last().is_some_and(|&(index, _)| index + 1 < items.len()) {
        ui.put(inside.right().saturating_sub(3), inside.bottom(), " ↓ ", ui.theme.selected);
    }
    for (index, row) in rows {
        let item = &items[index];
        ui.item(row, &text::capitalised(&item.label), index == list.selected());
        ui.line(row, Line::from(format!("{} ", item.caption)).right_aligned());
        if let Some(target) = &item.target {
            ui.target(row, target.clone());
        }
    }
}
