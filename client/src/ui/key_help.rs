//! Shows a screen's bindings: on the last line, and as a menu.

use gridhall_protocol::tr;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::binding::{Binding, Target};
use super::canvas::Ui;
use super::list::List;
use super::text;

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
