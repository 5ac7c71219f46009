//! The list of moves, under the host's notes.

use gridhall_games::gomoku::Point;
use gridhall_protocol::gomoku::Remark;
use gridhall_protocol::{Text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::ui::{Ui, take_columns, take_rows, text};

/// `123. h10  h11  `
const PAIR_WIDTH: u16 = 15;

pub struct MoveList<'a> {
    pub moves: &'a [Point],
    /// How many of them are on the board.
    pub shown: usize,
    pub notes: &'a [Text],
    pub remarks: &'a [Remark],
}

impl MoveList<'_> {
    /// Pairs of moves run down and then across. The list scrolls to keep the shown move visible.
    pub fn draw<A>(&self, ui: &mut Ui<'_, A>, area: Rect, show: impl Fn(usize) -> A) {
        let Self { moves, shown, notes, remarks } = *self;
        let mut inside = ui.panel(area, &tr!(ui.lang, "game.moves"));
        let lines = notes.iter().flat_map(|note| text::wrap(note.get(ui.lang), inside.width));
        for line in Vec::from_iter(lines.take(usize::from(inside.height / 2))) {
            ui.line(take_rows(&mut inside, 1), Span::styled(line, ui.theme.faint));
        }

        let columns = ((inside.width + 2) / PAIR_WIDTH).max(1);
        let first_pair = shown.div_ceil(2).saturating_sub(usize::from(columns * inside.height));
        let places = (0..columns).flat_map(|column| {
            inside.rows().map(move |row| Rect {
                x: row.x + column * PAIR_WIDTH,
                width: PAIR_WIDTH,
                ..row
            })
        });
        for ((number, pair), place) in moves.chunks(2).enumerate().skip(first_pair).zip(places) {
            let mut place = place.intersection(inside);
            ui.line(
                take_columns(&mut place, 4),
                Span::styled(format!("{:>3}.", number + 1), ui.theme.faint),
            );
            for (side, point) in pair.iter().enumerate() {
                let (cell, count) = (take_columns(&mut place, 5), 2 * number + side + 1);
                let (mark, style) =
                    if count == shown { ("▸", ui.theme.selected) } else { (" ", Style::new()) };
                let (query, style) =
                    match remarks.iter().find(|it| usize::from(it.index) + 1 == count) {
                        Some(_) if count != shown => ("?", ui.theme.bad),
                        Some(_) => ("?", style),
                        None => ("", style),
                    };
                ui.line(cell, Span::styled(format!("{mark}{point}{query}"), style));
                ui.clickable(cell, show(count));
            }
        }
    }
}
