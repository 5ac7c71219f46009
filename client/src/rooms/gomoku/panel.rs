//! Beside the board: the players, what is going on, and the moves.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::{gomoku_text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::Action;
use super::moves::MoveList;
use super::state::{Focus, GameState};
use super::{analysis, board, commentary, keys, status};
use crate::state::Context;
use crate::ui::{Ui, take_columns, take_rows, text};

const LOW_TIME_MS: u64 = 10_000;
/// At least this many, so that what is below does not move with each turn.
const STATUS_ROWS: u16 = 3;

pub fn draw(
    ui: &mut Ui<'_, Action>,
    mut area: Rect,
    game: &GameState<'_>,
    focus: &Focus,
    cx: &Context,
) {
    let (view, shown) = (game.view, focus.shown_moves(game.view));
    let mut players = ui.panel(take_rows(&mut area, 4), "");
    for colour in Colour::BOTH {
        draw_player(ui, take_rows(&mut players, 1), game, colour);
    }
    let commentary = view.commentary.as_ref().filter(|_| shown == view.moves.len());
    draw_status(ui, &mut area, game, focus, if commentary.is_some() { 1 } else { STATUS_ROWS });
    commentary::draw(ui, &mut area, commentary, cx);
    let height = analysis::height(view, area.height);
    analysis::draw(ui, take_rows(&mut area, height), view, shown);
    let remarks = view.review.as_deref().unwrap_or_default();
    MoveList { moves: &view.moves, shown, notes: &view.notes, remarks }.draw(
        ui,
        area,
        Action::ShowMove,
    );
}

/// Takes the rows that it needs off the top of `area`.
fn draw_status(
    ui: &mut Ui<'_, Action>,
    area: &mut Rect,
    game: &GameState<'_>,
    focus: &Focus,
    least_rows: u16,
) {
    let mut rest = *area;
    take_columns(&mut rest, 2);
    if focus.cursor.typed.is_empty() {
        for (words, style) in status::sentences(ui.lang, ui.theme, game, focus) {
            rest = ui.paragraph(rest, &words, style);
        }
        rest = ui.buttons(rest, keys::answer_keys(ui.lang, game), 1);
    } else {
        rest = focus.cursor.draw_typing(ui, rest);
    }
    take_rows(area, (rest.y - area.y).max(least_rows));
}

fn draw_player(ui: &mut Ui<'_, Action>, mut row: Rect, game: &GameState<'_>, colour: Colour) {
    let (view, lang) = (game.view, ui.lang);
    let to_move = game.is_live() && view.to_act() == colour;
    let (symbol, on_wood) = board::stone(ui.theme, colour);
    ui.line(
        take_columns(&mut row, 2),
        Span::styled(if to_move { "▸" } else { " " }, ui.theme.accent),
    );
    ui.line(take_columns(&mut row, 4), Span::styled(format!(" {symbol} "), on_wood));

    let left = game.time_left(colour);
    let clock = left.map(|ms| format!(" {} ", text::clock(ms))).unwrap_or_default();
    let style = match left {
        Some(ms) if to_move && ms < LOW_TIME_MS => ui.theme.alert,
        _ if to_move => ui.theme.selected,
        _ => Style::new(),
    };
    let (note, note_style) = match () {
        () if game.is_live() && view.away.contains(&colour) => {
            (tr!(lang, "game.away"), ui.theme.bad)
        }
        () if game.mine == Some(colour) && !game.is_shared() => {
            (tr!(lang, "game.you"), ui.theme.faint)
        }
        () => (String::new(), Style::new()),
    };
    let name = match game.is_shared() {
        true => gomoku_text::colour(lang, colour),
        false => gomoku_text::sitter(lang, view.sitter(colour)),
    };
    let name =
        text::cut(&name, row.width.saturating_sub(text::width(&clock) + text::width(&note) + 1));
    ui.line(
        row,
        Line::from(vec![
            Span::styled(name + " ", Style::new().bold()),
            Span::styled(note, note_style),
        ]),
    );
    ui.line(row, Line::from(Span::styled(clock, style)).right_aligned());
}
