//! Beside the board: the players, what is going on, and the moves.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::GameView;
use gridhall_protocol::{gomoku_text, tr};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::Action;
use super::state::{Cursor, GameState};
use super::status::{self, remark_on};
use super::{analysis, board, keys};
use crate::ui::{Ui, take_columns, take_rows, text};

const LOW_TIME_MS: u64 = 10_000;
/// At least this many, so that what is below does not move with each turn.
const STATUS_ROWS: u16 = 3;
/// `123. h10  h11  `
const PAIR_WIDTH: u16 = 15;

pub fn draw(ui: &mut Ui<'_, Action>, mut area: Rect, game: &GameState<'_>, cursor: &Cursor) {
    let mut players = ui.panel(take_rows(&mut area, 4), "");
    for colour in Colour::BOTH {
        draw_player(ui, take_rows(&mut players, 1), game, colour);
    }
    draw_status(ui, &mut area, game, cursor);
    let height = analysis::height(game.view, area.height);
    analysis::draw(ui, take_rows(&mut area, height), game.view, cursor.shown_moves(game.view));
    draw_moves(ui, area, game.view, cursor.shown_moves(game.view));
}

/// Takes the rows that it needs off the top of `area`.
fn draw_status(ui: &mut Ui<'_, Action>, area: &mut Rect, game: &GameState<'_>, cursor: &Cursor) {
    let (lang, theme, mut rest) = (ui.lang, ui.theme, *area);
    take_columns(&mut rest, 2);
    let (sentences, buttons) = if cursor.typed.is_empty() {
        (status::sentences(lang, theme, game, cursor), keys::answer_keys(lang, game))
    } else {
        let prompt = tr!(lang, "game.typing", point = cursor.typed);
        ui.caret(Position::new(rest.x + text::width(&prompt), rest.y));
        (vec![(prompt, theme.accent), (tr!(lang, "game.typing_help"), theme.faint)], Vec::new())
    };
    for (words, style) in sentences {
        rest = ui.paragraph(rest, &words, style);
    }
    rest = ui.buttons(rest, buttons, 1);
    take_rows(area, (rest.y - area.y).max(STATUS_ROWS));
}

/// Pairs of moves run down and then across. The list scrolls to keep the shown move visible.
fn draw_moves(ui: &mut Ui<'_, Action>, area: Rect, view: &GameView, shown: usize) {
    let mut inside = ui.panel(area, &tr!(ui.lang, "game.moves"));
    for note in view.notes.iter().take(usize::from(inside.height / 3)) {
        let words = text::cut(note.get(ui.lang), inside.width);
        ui.line(take_rows(&mut inside, 1), Span::styled(words, ui.theme.faint));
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
    for ((number, pair), place) in view.moves.chunks(2).enumerate().skip(first_pair).zip(places) {
        let mut place = place.intersection(inside);
        ui.line(
            take_columns(&mut place, 4),
            Span::styled(format!("{:>3}.", number + 1), ui.theme.faint),
        );
        for (side, point) in pair.iter().enumerate() {
            let (cell, count) = (take_columns(&mut place, 5), 2 * number + side + 1);
            let (mark, style) =
                if count == shown { ("▸", ui.theme.selected) } else { (" ", Style::new()) };
            let (query, style) = match remark_on(view, count) {
                Some(_) if count != shown => ("?", ui.theme.bad),
                Some(_) => ("?", style),
                None => ("", style),
            };
            ui.line(cell, Span::styled(format!("{mark}{point}{query}"), style));
            ui.clickable(cell, Action::ShowMove(count));
        }
    }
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
