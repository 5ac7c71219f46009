//! A chequered board that grows with the window, and scrolls when it must.

use std::ops::Range;

use gridhall_games::tour::{Size, Square};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::squares::{SquareKind, SquareLabel};
use crate::ui::{Binding, Key, Ui, middle, take_columns};

const NARROWEST_PANEL: u16 = 32;
const WIDEST_PANEL: u16 = 44;
const LOWEST_PANEL: u16 = 26;
/// The columns that hold the row numbers.
const GUTTER: u16 = 4;
/// How many squares stay in sight beyond the one that is followed: a knight's reach.
const MARGIN: u16 = 2;

#[derive(Clone, Default)]
pub struct TourBoard {
    /// The rows and columns that were last in sight, from 0.
    rows: Range<u16>,
    columns: Range<u16>,
}

/// The cells that one square takes.
#[derive(Clone, Copy)]
struct Scale {
    width: u16,
    height: u16,
}

impl Scale {
    /// The largest at which the whole board fits, or else the smallest.
    fn fitting(size: Size, width: u16, height: u16) -> Self {
        // The last square is never the one before, which has two brackets.
        let least = (size.area() - 1).to_string().len().max(2) as u16 + 2;
        let scale = |(width, height): (u16, u16)| Self { width: width.max(least), height };
        let fits = |s: &Self| s.extent(size).0 <= width && s.extent(size).1 <= height;
        let larger = [(11, 5), (7, 3), (5, 2), (4, 2)].map(scale);
        larger.into_iter().find(fits).unwrap_or(scale((0, 1)))
    }

    /// With the numbers of the rows and columns. Squares two rows high end on a half row.
    fn extent(self, size: Size) -> (u16, u16) {
        let last_half = u16::from(self.height == 2);
        (GUTTER + size.columns() * self.width, 1 + size.rows() * self.height + last_half)
    }
}

impl TourBoard {
    /// Whether part of the board was out of sight when it was last drawn.
    pub fn is_clipped(&self, size: Size) -> bool {
        self.rows.len() * self.columns.len() < size.area()
    }

    /// Draws the board with `focus` in sight, and returns the place for a panel beside it.
    pub fn draw<A>(
        &mut self,
        ui: &mut Ui<'_, A>,
        area: Rect,
        (size, focus): (Size, Square),
        label: impl Fn(Square) -> SquareLabel,
        on_click: impl Fn(Square) -> A,
    ) -> Rect {
        let width = area.width.saturating_sub(NARROWEST_PANEL + 2).max(area.width / 2);
        let scale = Scale::fitting(size, width, area.height);
        let columns = (width.saturating_sub(GUTTER) / scale.width).min(size.columns());
        let rows = (area.height.saturating_sub(1) / scale.height).min(size.rows());
        let Ok(shown) = Size::new(rows, columns) else {
            ui.show_too_small(area);
            return Rect::default();
        };
        self.rows = window(self.rows.start, rows, focus.row, size.rows());
        self.columns = window(self.columns.start, columns, focus.column, size.columns());
        let (width, height) = scale.extent(shown);
        let mut rest = middle(area, width + 2 + WIDEST_PANEL, height.max(LOWEST_PANEL));
        let place = middle(take_columns(&mut rest, width), width, height);
        for square in shown.squares() {
            let (down, right) = (square.row - 1, square.column - 1);
            let (x, y) =
                (place.x + GUTTER + right * scale.width, place.y + 1 + down * scale.height);
            let cells = Rect::new(x, y, scale.width, scale.height);
            let square = Square::new(self.rows.start + down + 1, self.columns.start + right + 1);
            let above = (down > 0).then(|| Square::new(square.row - 1, square.column));
            let above = above.map(|above| background(above, label(above).kind));
            draw_square(ui, cells, square, &label(square), above, down + 1 == rows);
            ui.clickable(cells, on_click(square));
        }
        self.draw_numbers(ui, place, scale, size, focus);
        take_columns(&mut rest, 2);
        rest
    }

    /// Numbers the rows and columns, with an arrow on each side where the board goes on.
    fn draw_numbers<A>(&self, ui: &mut Ui<'_, A>, at: Rect, scale: Scale, size: Size, on: Square) {
        let theme = ui.theme;
        let label = |line: u16, shown: &Range<u16>, count, focus, [before, after]: [char; 2]| {
            let text = match line + 1 {
                number if line == shown.start && line > 0 => format!("{before}{number}"),
                number if number == shown.end && number < count => format!("{after}{number}"),
                number => number.to_string(),
            };
            Line::from(Span::styled(
                text,
                if line + 1 == focus { theme.accent } else { theme.faint },
            ))
        };
        for (place, column) in (0..).zip(self.columns.clone()) {
            let cells = Rect::new(at.x + GUTTER + place * scale.width, at.y, scale.width, 1);
            let line = label(column, &self.columns, size.columns(), on.column, ['◂', '▸']);
            ui.line(cells, line.centered());
        }
        for (place, row) in (0..).zip(self.rows.clone()) {
            let cells = Rect::new(at.x, at.y + 1 + place * scale.height + scale.height / 2, 3, 1);
            ui.line(cells, label(row, &self.rows, size.rows(), on.row, ['▲', '▼']).right_aligned());
        }
    }
}

/// The `shown` lines out of `count` that hold line `focus`, moved from `first` as little as can be.
fn window(first: u16, shown: u16, focus: u16, count: u16) -> Range<u16> {
    let (focus, margin) = (focus.clamp(1, count) - 1, MARGIN.min((shown - 1) / 2));
    let first = first.max((focus + margin + 1).saturating_sub(shown));
    let first = first.min(focus.saturating_sub(margin)).min(count - shown);
    first..first + shown
}

fn background(square: Square, kind: SquareKind) -> Color {
    kind.style(square.is_light()).bg.unwrap_or_default()
}

fn draw_square<A>(
    ui: &mut Ui<'_, A>,
    cells: Rect,
    square: Square,
    label: &SquareLabel,
    above: Option<Color>,
    is_lowest: bool,
) {
    let row_of = |symbol: &str| symbol.repeat(cells.width.into());
    let text_row = Rect { y: cells.y + cells.height / 2, height: 1, ..cells };
    let style =
        if ui.theme.colour { label.kind.style(square.is_light()) } else { label.kind.plain() };
    ui.fill(cells, style);
    if !ui.theme.colour
        && !square.is_light()
        && label.kind == SquareKind::Free
        && label.text.is_empty()
    {
        cells.rows().for_each(|row| ui.put(row.x, row.y, &row_of("░"), style));
    }
    // Half blocks put the text of a square that is two rows high in its middle.
    if cells.height == 2 && ui.theme.colour && !ui.theme.ascii {
        let half_block = Style::reset().fg(background(square, label.kind));
        ui.put(cells.x, cells.y, &row_of("▄"), half_block.bg(above.unwrap_or_default()));
        if is_lowest {
            ui.put(cells.x, cells.bottom(), &row_of("▀"), half_block);
        }
    }
    ui.line(text_row, Line::from(label.text.as_str()).centered());
    if label.has_cursor {
        ui.put(text_row.x, text_row.y, "[", style.bold());
        ui.put(text_row.right() - 1, text_row.y, "]", style.bold());
    }
}

/// The keys that move a cursor from `at`, each bound to the square that it leads to.
pub fn cursor_keys<A>(size: Size, at: Square, action: impl Fn(Square) -> A) -> Vec<Binding<A>> {
    let moves = [
        (Key::Up, -1, 0),
        (Key::Down, 1, 0),
        (Key::Left, 0, -1),
        (Key::Right, 0, 1),
        (Key::WheelUp, -3, 0),
        (Key::WheelDown, 3, 0),
        (Key::PageUp, -10, 0),
        (Key::PageDown, 10, 0),
    ];
    let binding = |(key, down, right)| {
        let row = at.row.saturating_add_signed(down).clamp(1, size.rows());
        let column = at.column.saturating_add_signed(right).clamp(1, size.columns());
        Binding::hidden(key, action(Square::new(row, column)))
    };
    moves.map(binding).into()
}
