//! The sentences that say how a game stands, and what it needs from the user.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{GameView, Occupant, Offer, OfferKind, Remark, RemarkKind};
use gridhall_protocol::{Lang, RoomAction, gomoku_text, tr};
use ratatui::style::Style;

use super::state::{Focus, GameState};
use crate::rooms::Reminder;
use crate::state::Context;
use crate::ui::{Theme, text};

const LONGEST_NAME: u16 = 16;

/// A file and a host of the first release give no `result_text`.
pub fn result(lang: Lang, view: &GameView) -> Option<String> {
    let from_host = view.result_text.as_ref().map(|text| text.get(lang).to_owned());
    from_host.or_else(|| gomoku_text::result(lang, view))
}

/// What the panel says, from the top.
pub fn sentences(
    lang: Lang,
    theme: &Theme,
    game: &GameState<'_>,
    focus: &Focus,
) -> Vec<(String, Style)> {
    let view = game.view;
    let winner = view.result.as_ref().and_then(|result| result.winner);
    let has_lost = game.mine.is_some_and(|mine| winner == Some(mine.other())) && !game.is_shared();
    let style = if has_lost { theme.bad } else { theme.good };
    let mut sentences = Vec::from_iter(result(lang, view).map(|words| (words, style)));
    if let Some(question) = question(lang, game) {
        sentences.push((question, theme.accent));
        return sentences;
    }
    if game.is_live() {
        let is_own_turn = game.mine == Some(view.to_act()) && !game.has_free_seat();
        let style = if is_own_turn && !game.is_paused { theme.good } else { Style::new() };
        sentences.push((turn(lang, game), style));
    }
    let is_new = game.can_play() && view.moves.len() < 2 && !game.is_paused;
    let how_to_place = is_new.then(|| (tr!(lang, "game.how_to_place"), theme.faint));
    sentences.extend(detail(lang, game, focus).map(|words| (words, theme.accent)).or(how_to_place));
    sentences
}

/// Why the user should come to this game from another screen.
pub fn reminder(view: &GameView, cx: &Context) -> Option<Reminder> {
    let (lang, me) = (cx.lang, cx.me()?);
    let calm = |text| Some(Reminder { text, is_urgent: false });
    if view.invited_id == Some(me) && view.result.is_none() {
        return calm(invitation(lang, view));
    }
    let mine = [view.to_act(), view.to_act().other()].into_iter().find(|&c| view.seats(me, c))?;
    let name = name(lang, view, mine.other());
    let is_own_turn = view.result.is_none() && view.to_act() == mine;
    if is_own_turn && view.clock.is_some_and(|clock| clock.running == Some(mine)) {
        return Some(Reminder { text: tr!(lang, "game.clock_runs", name = name), is_urgent: true });
    }
    let is_person = matches!(view.sitter(mine.other()), Occupant::Person(other, _) if other != me);
    match view.offer {
        Some(offer) if offer.by != mine => calm(offer_sentence(lang, view, offer)?),
        _ if is_own_turn && is_person => calm(tr!(lang, "game.waits_for_you", name = name)),
        _ => None,
    }
}

/// The engine's remark on the last of the first `count` moves.
pub fn remark_on(view: &GameView, count: usize) -> Option<&Remark> {
    view.review
        .iter()
        .flatten()
        .find(|remark| usize::from(remark.index) + 1 == count && count <= view.moves.len())
}

fn name(lang: Lang, view: &GameView, colour: Colour) -> String {
    text::cut(&gomoku_text::sitter(lang, view.sitter(colour)), LONGEST_NAME)
}

fn invitation(lang: Lang, view: &GameView) -> String {
    let is_black_free = view.sitter(Colour::Black) == Occupant::Open;
    let inviter = if is_black_free { Colour::White } else { Colour::Black };
    tr!(lang, "game.invites_you", name = name(lang, view, inviter))
}

/// What somebody must answer now.
fn question(lang: Lang, game: &GameState<'_>) -> Option<String> {
    match game.view.offer {
        _ if game.is_invited => Some(invitation(lang, game.view)),
        Some(offer) if game.mine == Some(offer.by) => Some(tr!(lang, "game.offer.waiting")),
        Some(offer) => offer_sentence(lang, game.view, offer),
        None => game.choice_due().map(|_| tr!(lang, "game.choose")),
    }
}

fn offer_sentence(lang: Lang, view: &GameView, offer: Offer) -> Option<String> {
    let name = name(lang, view, offer.by);
    match offer.kind {
        OfferKind::Undo => Some(tr!(lang, "game.offer.undo", name = name)),
        OfferKind::Clear => Some(tr!(lang, "game.offer.clear", name = name)),
        OfferKind::Draw => Some(tr!(lang, "game.offer.draw", name = name)),
        OfferKind::Rematch => Some(tr!(lang, "game.offer.rematch", name = name)),
        _ => None,
    }
}

/// What the game is waiting for.
fn turn(lang: Lang, game: &GameState<'_>) -> String {
    let (view, actor) = (game.view, game.view.to_act());
    let (placing, name) =
        (view.opening.map_or(0, |opening| opening.stones), name(lang, view, actor));
    let colour = gomoku_text::colour(lang, view.turn);
    match (view.pace, view.sitter(actor)) {
        _ if game.is_paused => tr!(lang, "game.paused"),
        _ if let Some(invited) = &view.invited => {
            tr!(lang, "game.waiting_for_invited", name = invited)
        }
        _ if game.has_free_seat() => tr!(lang, "game.waiting_for_player"),
        _ if placing > 0 && game.mine == Some(actor) => {
            tr!(lang, "game.swap2_place", count = placing, colour = colour)
        }
        (None, _) if placing > 0 => tr!(lang, "game.swap2_placing", name = name),
        (None, _) if view.opening.is_some() => tr!(lang, "game.swap2_choosing", name = name),
        _ if game.is_shared() => tr!(lang, "game.to_move", name = colour),
        _ if game.mine == Some(view.turn) => tr!(lang, "game.your_move"),
        (Some(pace), _) if pace.paused => tr!(lang, "game.paused"),
        (Some(pace), _) => tr!(lang, "game.pace", seconds = f64::from(pace.step_ms) / 1000.0),
        (None, Occupant::Ai(_)) => tr!(lang, "game.ai_thinking"),
        (None, _) => tr!(lang, "game.to_move", name = name),
    }
}

/// The one most useful thing to add.
fn detail(lang: Lang, game: &GameState<'_>, focus: &Focus) -> Option<String> {
    let view = game.view;
    let declined = view.declined.filter(|offer| game.mine == Some(offer.by));
    Some(match (focus.replay_at, view.hint) {
        _ if let Some(remark) = remark_on(view, focus.shown_moves(view)) => {
            remark_sentence(lang, view, remark)
        }
        (Some(count), _) => tr!(lang, "game.looking_back", shown = count, moves = view.moves.len()),
        _ if let Some(offer) = declined => {
            tr!(lang, "game.declined_by", name = name(lang, view, offer.by.other()))
        }
        _ if let Some(review) = &view.review => {
            tr!(lang, "game.review.found", count = review.len())
        }
        _ if let Some(suggestion) = view.suggestion.as_ref().filter(|_| game.mine.is_some()) => {
            suggestion.sentence.get(lang).to_owned()
        }
        _ if game.allows(RoomAction::Claim) => tr!(lang, "game.opponent_left"),
        (None, Some(point)) => tr!(lang, "game.hint", point = point),
        (None, None) => return None,
    })
}

fn remark_sentence(lang: Lang, view: &GameView, remark: &Remark) -> String {
    let better = remark.better.map(|point| point.to_string()).unwrap_or_default();
    let point = view.moves[usize::from(remark.index)];
    match remark.kind {
        RemarkKind::MissedWin => {
            tr!(lang, "game.review.missed_win", point = point, better = better)
        }
        _ => tr!(lang, "game.review.losing_move", point = point, better = better),
    }
}
