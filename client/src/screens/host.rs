//! The host's screen, made for a projector: where to connect, the code, and who has come.

use gridhall_protocol::class::{Class, Presence, Student};
use gridhall_protocol::hall::{Look, Sight};
use gridhall_protocol::{make, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::dialogs::Confirm;
use super::lobby::Lobby;
use crate::context::Context;
use crate::input::Key;
use crate::net::Address;
use crate::screen::{Binding, Screen, Traits};
use crate::session::Role;
use crate::ui::{Ui, big, take_rows, text};

pub struct Host;

#[derive(Clone)]
pub enum Action {
    Lobby,
    Stop,
}

impl Screen for Host {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "host.title")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        vec![
            Binding::new(Key::Enter, tr!(cx.lang, "host.lobby"), Action::Lobby),
            Binding::new(Key::Esc, tr!(cx.lang, "host.stop"), Action::Stop),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Lobby => cx.open(Lobby::new(false)),
            Action::Stop => cx.open(Confirm::new(tr!(cx.lang, "host.confirm_stop"), Context::back)),
        }
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, mut area: Rect, cx: &Context) {
        let Some(session) = &cx.session else { return };
        let (Role::Host(hall), Some(class)) = (&session.role, &session.class) else { return };
        let addresses: Vec<_> =
            hall.lan_addresses.iter().map(|&at| Address::from(at).to_string()).collect();
        let likeliest = addresses.first().cloned().unwrap_or_else(|| session.address.to_string());
        let (address_height, code_height) = ((area.height / 6).max(1), (area.height / 4).max(1));

        area = ui.centred(area, &tr!(ui.lang, "host.run", address = likeliest), Style::new());
        big::draw(ui, take_rows(&mut area, address_height + 1), &likeliest, Style::new().bold());
        let note = match addresses.get(1..) {
            None => tr!(ui.lang, "host.no_network"),
            Some([]) => String::new(),
            Some(others) => tr!(ui.lang, "host.other_addresses", addresses = others.join("   ")),
        };
        area = ui.centred(area, &note, ui.theme.faint);
        area = ui.centred(area, &tr!(ui.lang, "host.code", code = class.code), Style::new());
        big::draw(ui, take_rows(&mut area, code_height + 1), &class.code, ui.theme.accent);
        draw_arrivals(ui, area, class);
    }

    fn traits(&self) -> Traits {
        Traits { is_home: true, look: make!(Look { at: Sight::Class }), ..Traits::default() }
    }
}

/// The newest first, so that everyone who joins sees their name go up.
fn draw_arrivals(ui: &mut Ui<'_, Action>, area: Rect, class: &Class) {
    let is_here =
        |student: &&Student| matches!(student.presence, Presence::Idle | Presence::Playing);
    let here: Vec<_> = class.students.iter().rev().filter(is_here).collect();
    let inside = ui.panel(area, &tr!(ui.lang, "host.here", count = here.len()));
    if here.is_empty() {
        ui.paragraph(inside, &tr!(ui.lang, "host.nobody"), ui.theme.faint);
        return;
    }
    let width =
        here.iter().map(|student| text::width(&student.name)).max().unwrap_or(0).min(16) + 2;
    let across = (inside.width / width).max(1);
    let places = inside
        .rows()
        .flat_map(|row| (0..across).map(move |n| Rect { x: row.x + n * width, width, ..row }));
    for (student, place) in here.into_iter().zip(places) {
        ui.line(place, Span::styled(text::cut(&student.name, width - 2), ui.theme.good));
    }
}
