//! The page for the projector: where to connect, the code, and who has come.

use gridhall_protocol::class::{Class, Presence};
use gridhall_protocol::tr;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::net::Address;
use crate::state::Context;
use crate::ui::{Grid, Ui, big_text, take_rows, text};

pub fn draw<A>(ui: &mut Ui<'_, A>, mut area: Rect, class: &Class, cx: &Context) {
    let short = |address: &String| Some(address.parse::<Address>().ok()?.to_string());
    let addresses: Vec<_> = class.addresses.iter().filter_map(short).collect();
    let own = cx.session.as_ref().map(|session| session.address.to_string());
    let likeliest = addresses.first().cloned().or(own).unwrap_or_default();
    let (address_height, code_height) = ((area.height / 6).max(1), (area.height / 4).max(1));

    area = ui.centred(area, &tr!(ui.lang, "console.run", address = likeliest), Style::new());
    big_text::draw(ui, take_rows(&mut area, address_height), &likeliest, Style::new().bold());
    let note = match &class.addresses[..] {
        [] => tr!(ui.lang, "console.no_network"),
        [first] => tr!(ui.lang, "console.browser", address = first),
        [first, ..] => {
            tr!(ui.lang, "console.browser", address = first)
                + "\n"
                + &tr!(
                    ui.lang,
                    "console.other_addresses",
                    addresses = addresses.get(1..).unwrap_or_default().join("   ")
                )
        }
    };
    area = ui.centred(area, &note, ui.theme.faint);
    area = ui.centred(area, &tr!(ui.lang, "console.code", code = class.code), Style::new());
    big_text::draw(ui, take_rows(&mut area, code_height + 1), &class.code, ui.theme.accent);
    draw_connected(ui, area, class);
}

/// The newest first, so that everyone who joins sees their name appear.
fn draw_connected<A>(ui: &mut Ui<'_, A>, area: Rect, class: &Class) {
    let here: Vec<_> = class
        .students
        .iter()
        .rev()
        .filter(|student| matches!(student.presence, Presence::Idle | Presence::Playing))
        .collect();
    let mut title = tr!(ui.lang, "console.here", count = here.len());
    // This also tells the teacher that a class list, perhaps last lesson's, is in force.
    let absent = class.students.iter().filter(|student| student.presence == Presence::Absent);
    if let count @ 1.. = absent.count() {
        title = format!("{title} · {}", tr!(ui.lang, "console.awaited", count = count));
    }
    let inside = ui.panel(area, &title);
    if here.is_empty() {
        ui.paragraph(inside, &tr!(ui.lang, "console.nobody"), ui.theme.faint);
    }
    let width = here.iter().map(|student| text::width(&student.name)).max().unwrap_or(0).min(16);
    for (index, place) in Grid::default().tiles(inside, here.len(), Size::new(width + 2, 1)) {
        ui.line(place, Span::styled(text::cut(&here[index].name, width), ui.theme.good));
    }
}
