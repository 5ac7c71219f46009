//! Beside a study board: what is going on, the best moves, the variations and the moves.

use gridhall_games::gomoku::Point;
use gridhall_protocol::study::StudyView;
use gridhall_protocol::tr;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::keys::{self, Action};
use crate::rooms::gomoku::{Cursor, MoveList, commentary};
use crate::state::{Context, ReceivedRoom};
use crate::ui::{Ui, take_columns, take_rows, text};

const BEST_MOVES: u16 = 3;
const MOST_VARIATION_ROWS: usize = 3;
/// A frame around two rows.
const LEAST_LIST_HEIGHT: u16 = 4;

pub fn draw(
    ui: &mut Ui<'_, Action>,
    mut area: Rect,
    (view, received): (&StudyView, &ReceivedRoom),
    cursor: &Cursor,
    cx: &Context,
) {
    draw_status(ui, &mut area, view, received, cursor);
    if view.exercise.is_none() {
        commentary::draw(ui, &mut area, view.commentary.as_ref(), cx);
    }
    let variations = view.variations.len();
    let variation_height =
        if variations > 1 { variations.min(MOST_VARIATION_ROWS) as u16 + 2 } else { 0 };
    if view.commentary.is_some() && view.winning_line.is_empty() {
        let has_space = area.height >= 2 * BEST_MOVES + 2 + variation_height + LEAST_LIST_HEIGHT;
        let rows_each = if has_space { 2 } else { 1 };
        draw_best_moves(ui, take_rows(&mut area, BEST_MOVES * rows_each + 2), view, rows_each);
    }
    draw_variations(ui, take_rows(&mut area, variation_height), view);
    let list =
        MoveList { moves: &view.line, shown: view.moves.len(), notes: &view.notes, remarks: &[] };
    list.draw(ui, area, |shown| Action::Seek(view.variation.into(), shown));
}

/// Takes the rows that it needs off the top of `area`.
fn draw_status(
    ui: &mut Ui<'_, Action>,
    area: &mut Rect,
    view: &StudyView,
    received: &ReceivedRoom,
    cursor: &Cursor,
) {
    let (lang, theme, mut rest) = (ui.lang, ui.theme, *area);
    take_columns(&mut rest, 2);
    let heading = match &view.exercise {
        Some(exercise) => exercise.title.get(lang).to_owned(),
        None => tr!(lang, "study.led_by", name = view.name),
    };
    let row = take_rows(&mut rest, 1);
    ui.line(row, Span::styled(text::cut(&heading, row.width), theme.faint));
    if cursor.typed.is_empty() {
        let style = match view.exercise.as_ref().and_then(|exercise| exercise.is_right) {
            Some(true) => theme.good,
            Some(false) => theme.bad,
            None => Style::new().bold(),
        };
        rest = ui.paragraph(rest, view.sentence.get(lang), style);
        rest = ui.buttons(rest, Vec::from_iter(keys::next_key(lang, view, received)), 1);
    } else {
        rest = cursor.draw_typing(ui, rest);
    }
    take_rows(area, rest.y - area.y);
}

/// With two rows each, a move's line is under it.
fn draw_best_moves(ui: &mut Ui<'_, Action>, area: Rect, view: &StudyView, rows_each: u16) {
    let mut inside = ui.panel(area, &tr!(ui.lang, "study.best"));
    if view.best.is_empty() {
        ui.line(inside, Span::styled(tr!(ui.lang, "game.ai_thinking"), ui.theme.faint));
    }
    for (rank, best) in (1..).zip(&view.best) {
        let Some((&first, rest)) = best.line.split_first() else { continue };
        let mut place = take_rows(&mut inside, rows_each);
        ui.clickable(place, Action::Place(first));
        let head = format!("{rank} {:<3} {} ", first.to_string(), best.verdict.get(ui.lang));
        ui.line(place, Line::from(head.clone()));
        if rows_each > 1 {
            take_rows(&mut place, 1);
        }
        take_columns(&mut place, if rows_each > 1 { 2 } else { text::width(&head) });
        let line = Vec::from_iter(rest.iter().map(Point::to_string)).join(" ");
        ui.line(place, Span::styled(text::cut(&line, place.width), ui.theme.faint));
    }
}

/// It scrolls to keep the present one visible.
fn draw_variations(ui: &mut Ui<'_, Action>, area: Rect, view: &StudyView) {
    let present = usize::from(view.variation);
    let title =
        format!("{} {}/{}", tr!(ui.lang, "study.variations"), present + 1, view.variations.len());
    let inside = ui.panel(area, &title);
    let first = (present + 1).saturating_sub(inside.height.into());
    for ((index, variation), row) in
        view.variations.iter().enumerate().skip(first).zip(inside.rows())
    {
        ui.item(row, variation.name.get(ui.lang), index == present);
        ui.clickable(row, keys::to_variation(view, index));
    }
}
