//! The layout that a race and a puzzle for one share.

use gridhall_games::puzzle::Board;
use gridhall_protocol::tr;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::action::Action;
use super::tiles::Tiles;
use crate::ui::{Ui, middle, take_columns, take_rows};

/// Splits `area` into a place for the main board, as large as can be, and a panel beside it.
pub fn board_and_panel<A>(ui: &Ui<'_, A>, area: Rect, board: Board) -> (Rect, Rect) {
    const NARROWEST_PANEL: u16 = 36;
    const WIDEST_PANEL: u16 = 50;
    let room = Rect { width: area.width.saturating_sub(NARROWEST_PANEL + 3), ..area };
    let extent = Tiles::of(board).extent(ui.theme, room);
    let mut panel = middle(area, extent.width + 3 + WIDEST_PANEL, extent.height.max(21));
    let place = take_columns(&mut panel, extent.width + 3);
    (middle(place, extent.width, extent.height), panel)
}

/// Draws the goal, small, in the top left of `panel`, and takes those rows off it. Returns the
/// space beside the goal.
pub fn draw_goal(ui: &mut Ui<'_, Action>, panel: &mut Rect, goal: Board) -> Rect {
    let tiles = Tiles::of(goal);
    let extent = tiles.extent(ui.theme, Rect { width: 18, height: panel.height * 2 / 5, ..*panel });
    let mut beside = take_rows(panel, extent.height.max(5) + 2);
    // No confetti among the figures.
    ui.fill(beside, Style::new());
    let mut corner = take_columns(&mut beside, extent.width.max(8) + 2);
    ui.line(take_rows(&mut corner, 1), Span::styled(tr!(ui.lang, "puzzle.goal"), ui.theme.faint));
    tiles.draw(ui, Rect { width: extent.width, height: extent.height, ..corner });
    beside
}

/// A line with a faint label and a value, taken off the top of `area`.
pub fn draw_value(ui: &mut Ui<'_, Action>, area: &mut Rect, label: &str, value: impl ToString) {
    let mut row = take_rows(area, 1);
    ui.line(take_columns(&mut row, 11), Span::styled(tr!(ui.lang, label), ui.theme.faint));
    ui.line(row, Span::styled(value.to_string(), Style::new().bold()));
}
