//! A game small enough that a class's worth fits on one screen.

use gridhall_games::gomoku::{Colour, Point};
use gridhall_protocol::gomoku::GameView;
use gridhall_protocol::gomoku_text;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::{WOOD, stone, stone_colour};
use crate::ui::{Theme, Ui, text};

/// With colour, one cell shows two points, one above the other.
fn points_per_row(theme: &Theme) -> u8 {
    if theme.colour && !theme.ascii { 2 } else { 1 }
}

pub fn extent(theme: &Theme, size: u8) -> Size {
    Size::new(size.into(), size.div_ceil(points_per_row(theme)).into())
}

/// The two players go in `heading`, and the board in `area`.
pub fn draw<A>(ui: &mut Ui<'_, A>, heading: Rect, area: Rect, view: &GameView, chosen: bool) {
    for (colour, row) in Colour::BOTH.into_iter().zip(heading.rows()) {
        let (symbol, on_wood) = stone(ui.theme, colour);
        let name = text::cut(
            &gomoku_text::sitter(ui.lang, view.sitter(colour)),
            row.width.saturating_sub(2),
        );
        let style =
            if view.away.contains(&colour) && !chosen { ui.theme.bad } else { Style::new() };
        let mark = if chosen { "▸" } else { " " };
        ui.line(
            row,
            Line::from(vec![Span::styled(symbol, on_wood), mark.into(), Span::styled(name, style)]),
        );
    }
    let stone_at = |column, down: u8| {
        let point = Point::new(column, view.size.checked_sub(down + 1)?);
        view.moves.iter().position(|&played| played == point).map(Colour::of_move)
    };
    let (per_row, extent) = (points_per_row(ui.theme), extent(ui.theme, view.size));
    let shown = Rect::new(area.x, area.y, extent.width, extent.height).intersection(area);
    for cell in shown.positions() {
        let (column, down) = ((cell.x - area.x) as u8, (cell.y - area.y) as u8 * per_row);
        let (symbol, style) = match (per_row, stone_at(column, down)) {
            (1, Some(colour)) => stone(ui.theme, colour),
            (1, None) => (".", Style::new().bg(WOOD)),
            (_, upper) => (
                "▀",
                Style::new()
                    .fg(upper.map_or(WOOD, stone_colour))
                    .bg(stone_at(column, down + 1).map_or(WOOD, stone_colour)),
            ),
        };
        ui.put(cell.x, cell.y, symbol, style);
    }
}
