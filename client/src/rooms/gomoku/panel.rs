//! Beside the board: the players, what is going on, and the moves.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{
    GameView, Handover, Occupant, Offer, OfferKind, Remark, RemarkKind,
};
use gridhall_protocol::{Lang, gomoku_text, tr};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::Action;
use super::state::{Cursor, GameState};
use super::{analysis, board, keys};
use crate::ui::{Ui, take_columns, take_rows, text};

const LOW_TIME_MS: u64 = 10_000;
/// `123. h10  h11  `
const PAIR_WIDTH: u16 = 15;

pub fn draw(ui: &mut Ui<'_, Action>, mut area: Rect, game: &GameState<'_>, cursor: &Cursor) {
    let mut players = ui.panel(take_rows(&mut area, 4), "");
    for colour in Colour::BOTH {
        draw_player(ui, take_rows(&mut players, 1), game, colour);
    }
    let mut status = take_rows(&mut area, 3);
    take_columns(&mut status, 2);
    draw_status(ui, status, game, cursor);
    let height = analysis::height(game.view, area.height);
    analysis::draw(ui, take_rows(&mut area, height), game.view, cursor.shown_moves(game.view));
    draw_moves(ui, area, game.view, cursor.shown_moves(game.view));
}

fn draw_status(ui: &mut Ui<'_, Action>, mut area: Rect, game: &GameState<'_>, cursor: &Cursor) {
    let (lang, view) = (ui.lang, game.view);
    if !cursor.typed.is_empty() {
        let prompt = tr!(lang, "game.typing", point = cursor.typed);
        ui.caret(Position::new(area.x + text::width(&prompt), area.y));
        area = ui.paragraph(area, &prompt, ui.theme.accent);
        ui.paragraph(area, &tr!(lang, "game.typing_help"), ui.theme.faint);
        return;
    }
    if let Some(result) = gomoku_text::result(lang, view) {
        area = ui.paragraph(area, &result, ui.theme.good);
    }
    if let Some(offer) = view.offer {
        return draw_offer(ui, area, game, offer);
    }
    if let Some(may_add) = game.choice_due() {
        let mut row = ui.paragraph(area, &tr!(lang, "game.choose"), ui.theme.good);
        for (key, label, choice) in keys::choices(may_add) {
            ui.button(
                &mut row,
                &format!("{key} {}", tr!(lang, label)),
                false,
                Action::Choose(choice),
            );
        }
        return;
    }
    if game.is_live() {
        let (words, is_urgent) = turn_sentence(lang, game);
        area = ui.paragraph(area, &words, if is_urgent { ui.theme.good } else { Style::new() });
    }
    let detail = match (cursor.replay_at, view.hint) {
        _ if let Some(remark) = remark_on(view, cursor.shown_moves(view)) => {
            remark_sentence(lang, view, remark)
        }
        (None, _) if let Some(review) = &view.review => {
            tr!(lang, "game.review.found", count = review.len())
        }
        (Some(count), _) => {
            tr!(lang, "game.looking_back", shown = count, moves = view.moves.len())
        }
        (None, Some(point)) => tr!(lang, "game.hint", point = point),
        (None, None) if game.can_play() && view.moves.len() < 2 => {
            ui.paragraph(area, &tr!(lang, "game.how_to_place"), ui.theme.faint);
            return;
        }
        (None, None) => return,
    };
    ui.paragraph(area, &detail, ui.theme.accent);
}

/// Pairs of moves run down and then across. The list scrolls to keep the shown move visible.
fn draw_moves(ui: &mut Ui<'_, Action>, area: Rect, view: &GameView, shown: usize) {
    let mut inside = ui.panel(area, &tr!(ui.lang, "game.moves"));
    for handover in view.handovers.iter().rev().take(usize::from(inside.height / 3)) {
        let words = text::cut(&handover_sentence(ui.lang, handover), inside.width);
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

/// What the game is waiting for, and whether that is the user.
fn turn_sentence(lang: Lang, game: &GameState<'_>) -> (String, bool) {
    let view = game.view;
    let has_free_seat = Colour::BOTH.iter().any(|&colour| view.sitter(colour) == Occupant::Open);
    let (actor, placing) = (view.to_act(), view.opening.map_or(0, |opening| opening.stones));
    let words = match (view.pace, view.sitter(actor)) {
        _ if has_free_seat => tr!(lang, "game.waiting_for_player"),
        _ if placing > 0 && game.mine == Some(actor) => tr!(
            lang,
            "game.swap2_place",
            count = placing,
            colour = gomoku_text::colour(lang, view.turn)
        ),
        (None, sitter) if view.opening.is_some() => tr!(
            lang,
            if placing > 0 { "game.swap2_placing" } else { "game.swap2_choosing" },
            name = gomoku_text::sitter(lang, sitter)
        ),
        _ if game.is_shared() => {
            tr!(lang, "game.to_move", name = gomoku_text::colour(lang, view.turn))
        }
        _ if game.mine == Some(view.turn) => tr!(lang, "game.your_move"),
        (Some(pace), _) if pace.paused => tr!(lang, "game.paused"),
        (Some(pace), _) => tr!(lang, "game.pace", seconds = f64::from(pace.step_ms) / 1000.0),
        (None, Occupant::Ai(_)) => tr!(lang, "game.ai_thinking"),
        (None, sitter) => tr!(lang, "game.to_move", name = gomoku_text::sitter(lang, sitter)),
    };
    (words, game.mine == Some(actor) && !has_free_seat)
}

fn draw_offer(ui: &mut Ui<'_, Action>, area: Rect, game: &GameState<'_>, offer: Offer) {
    let (lang, name) =
        (ui.lang, text::cut(&gomoku_text::sitter(ui.lang, game.view.sitter(offer.by)), 12));
    let words = match offer.kind {
        _ if game.mine == Some(offer.by) => tr!(lang, "game.offer.waiting"),
        OfferKind::Undo => tr!(lang, "game.offer.undo", name = name),
        OfferKind::Clear => tr!(lang, "game.offer.clear", name = name),
        OfferKind::Draw => tr!(lang, "game.offer.draw", name = name),
        OfferKind::Rematch => tr!(lang, "game.offer.rematch", name = name),
        _ => return,
    };
    let mut rest = ui.paragraph(area, &words, ui.theme.accent);
    if game.mine == Some(offer.by.other()) {
        let mut row = take_rows(&mut rest, 1);
        for (accept, key, label) in [(true, 'y', "game.accept"), (false, 'n', "game.decline")] {
            ui.button(
                &mut row,
                &format!("{key} {}", tr!(lang, label)),
                false,
                Action::Answer { offer: offer.id, accept },
            );
        }
    }
}

/// The engine's remark on the last of the first `count` moves.
pub fn remark_on(view: &GameView, count: usize) -> Option<&Remark> {
    view.review
        .iter()
        .flatten()
        .find(|remark| usize::from(remark.index) + 1 == count && count <= view.moves.len())
}

fn remark_sentence(lang: Lang, view: &GameView, remark: &Remark) -> String {
    let key = if remark.kind == RemarkKind::MissedWin {
        "game.review.missed_win"
    } else {
        "game.review.losing_move"
    };
    let better = remark.better.map(|point| point.to_string()).unwrap_or_default();
    tr!(lang, key, point = view.moves[usize::from(remark.index)], better = better)
}

fn handover_sentence(lang: Lang, handover: &Handover) -> String {
    let [from, to] = [&handover.from, &handover.to]
        .map(|name| name.clone().unwrap_or_else(|| gomoku_text::sitter(lang, Occupant::Open)));
    tr!(lang, "game.handover", number = handover.after / 2 + 1, from = from, to = to)
}
