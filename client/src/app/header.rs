//! The first line of every screen: its title, who the user is, and the state of the connection.

use gridhall_protocol::tr;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::state::{Context, Status};
use crate::ui::{Ui, text};

const BRAND: &str = " gridhall ";
const SHORTEST_NAME: u16 = 14;

pub fn draw(ui: &mut Ui<'_, ()>, area: Rect, title: &str, watchers: u32, cx: &Context) {
    let (theme, free) = (ui.theme, area.width.saturating_sub(text::width(BRAND) + 3));
    let mut facts = Vec::new();
    if let Some(session) = cx.session.as_ref().filter(|session| !session.is_solo()) {
        let watching = (watchers > 0).then(|| tr!(ui.lang, "app.watching", count = watchers));
        let link = match (session.status, session.round_trip) {
            (Status::Connected, Some(time)) => Some(format!("{} ms", time.as_millis())),
            (Status::Reconnecting, _) => Some(tr!(ui.lang, "link.offline")),
            _ => None,
        };
        let others: u16 = watching.iter().chain(&link).map(|fact| text::width(fact) + 3).sum();
        let width = free.saturating_sub(text::width(title) + others).max(SHORTEST_NAME);
        let user = session
            .welcome
            .as_ref()
            .map(|welcome| text::name_and_number(&welcome.name, welcome.number.as_deref(), width));
        facts.extend([watching, user, link].into_iter().flatten());
    }
    let facts = facts.join(" · ");
    ui.fill(area, theme.bar);
    let title = text::cut(title, free.saturating_sub(text::width(&facts)));
    ui.line(area, Line::from(vec![Span::styled(BRAND, theme.brand), " ".into(), title.into()]));
    ui.line(area, Line::from(format!(" {facts} ")).right_aligned());
}
