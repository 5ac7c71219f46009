//! The keys at a gomoku board. While someone can play, `a` to `t` are columns and never commands.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{Choice, Occupant, PaceView};
use gridhall_protocol::{Command, Lang, tr};

use super::action::Action;
use super::state::{Cursor, GameState};
use crate::state::Context;
use crate::ui::{Binding, Key};

/// Milliseconds a move, fastest first.
const SPEEDS: [u32; 7] = [100, 300, 700, 1500, 3000, 6000, 12_000];

type Keys = Vec<Binding<Action>>;

pub fn bindings(game: Option<&GameState<'_>>, cursor: &Cursor, cx: &Context) -> Keys {
    let lang = cx.lang;
    let leave = |key| Binding::new(key, tr!(lang, "key.leave"), Action::Leave);
    let Some(game) = game else { return vec![leave(Key::Esc)] };
    if !cursor.typed.is_empty() {
        return vec![
            Binding::new(Key::Enter, tr!(lang, "game.key.place"), Action::PlaceTyped),
            Binding::new(Key::Esc, tr!(lang, "key.cancel"), Action::CancelTyping)
                .or(Key::Up)
                .or(Key::Down)
                .or(Key::Left)
                .or(Key::Right),
        ];
    }
    // Esc opens the menu with this first, so Esc and Enter leave, and arrows reach the rest.
    let mut keys = vec![Binding::menu_item(tr!(lang, "key.leave_room"), Action::Leave)];
    keys.extend(offer_keys(lang, game));
    if let Some(may_add) = game.choice_due() {
        keys.extend(
            choices(may_add)
                .map(|(c, label, choice)| Binding::char(lang, c, label, Action::Choose(choice))),
        );
        keys.push(Binding::hidden(Key::Enter, Action::Menu));
    }
    if game.can_play() {
        keys.extend(playing_keys(lang, game, cursor));
    } else {
        keys.extend(watcher_keys(lang, game, cursor.shown_moves(game.view)));
    }
    keys.extend(replay_keys(lang, game, cursor));
    if game.is_live() && !game.changeable_seats(cx).is_empty() {
        keys.push(Binding::char(lang, 'z', "game.key.seats", Action::Seats));
    }
    if game.is_live() && game.mine.is_none() && cx.is_teacher() && !cx.is_solo() {
        keys.push(Binding::char(lang, 'd', "game.key.adjudicate", Action::Adjudicate));
    }
    keys.push(Binding::char(lang, '#', "game.key.numbers", Action::ToggleNumbers));
    if game.can_play() {
        keys.push(Binding::hidden(Key::Esc, Action::Menu));
    } else {
        keys[0] = leave(Key::Esc).or(Key::Char('q'));
        keys.push(Binding::hidden(Key::Enter, Action::Menu));
    }
    keys
}

fn playing_keys(lang: Lang, game: &GameState<'_>, cursor: &Cursor) -> Keys {
    let arrows = [(Key::Up, 0, 1), (Key::Down, 0, -1), (Key::Left, -1, 0), (Key::Right, 1, 0)];
    let mut keys: Keys =
        arrows.map(|(k, right, up)| Binding::hidden(k, Action::MoveCursor(right, up))).into();
    let label = if cursor.replay_at.is_some() { "game.key.live" } else { "game.key.place" };
    keys.push(Binding::note("←↑↓→", tr!(lang, "key.move")));
    keys.push(
        Binding::new(Key::Enter, tr!(lang, label), Action::Place(cursor.point)).or(Key::Char(' ')),
    );
    keys.push(Binding::char(lang, 'u', "game.key.undo", Action::SendAtPosition(Command::Undo)));
    if game.is_against_ai() {
        keys.push(Binding::char(lang, 'v', "game.key.hint", Action::Send(Command::Hint)));
    }
    keys.push(Binding::char(
        lang,
        'x',
        "game.key.resign",
        Action::Confirm("game.confirm_resign", Command::Resign),
    ));
    keys.push(Binding::char(lang, '=', "game.key.draw", Action::SendAtPosition(Command::Draw)));
    keys.push(Binding::char(lang, 'w', "game.key.clear", Action::Clear).in_menu_only());
    keys
}

fn replay_keys(lang: Lang, game: &GameState<'_>, cursor: &Cursor) -> Keys {
    let shown = cursor.shown_moves(game.view);
    let (back, on) = (Action::ShowMove(shown.saturating_sub(1)), Action::ShowMove(shown + 1));
    let [back_key, on_key] =
        if game.can_play() { ['[', ']'].map(Key::Char) } else { [Key::Left, Key::Right] };
    vec![
        Binding::new(back_key, tr!(lang, "game.key.earlier"), back)
            .or(Key::Char('['))
            .or(Key::PageUp)
            .or(Key::WheelUp),
        Binding::new(on_key, tr!(lang, "game.key.later"), on)
            .or(Key::Char(']'))
            .or(Key::PageDown)
            .or(Key::WheelDown),
        Binding::new(Key::Home, tr!(lang, "game.key.first"), Action::ShowMove(0))
            .or(Key::Up)
            .in_menu_only(),
        Binding::new(Key::End, tr!(lang, "game.key.last"), Action::ShowMove(usize::MAX))
            .or(Key::Down)
            .in_menu_only(),
    ]
}

fn offer_keys(lang: Lang, game: &GameState<'_>) -> Keys {
    let (Some(offer), Some(mine)) = (game.view.offer, game.mine) else { return Vec::new() };
    let answer = |accept| Action::Answer { offer: offer.id, accept };
    if offer.by == mine {
        return vec![Binding::menu_item(tr!(lang, "game.key.withdraw"), answer(false))];
    }
    // `n` is a column too. It declines only until the offer is answered.
    vec![
        Binding::char(lang, 'y', "game.accept", answer(true)),
        Binding::char(lang, 'n', "game.decline", answer(false)),
    ]
}

/// The choices in Swap2, each with its key and its label.
pub fn choices(may_add: bool) -> impl Iterator<Item = (char, &'static str, Choice)> {
    let all = [
        ('b', "gomoku.black", Choice::Black),
        ('w', "gomoku.white", Choice::White),
        ('a', "game.add_two", Choice::AddTwo),
    ];
    all.into_iter().take(2 + usize::from(may_add))
}

fn watcher_keys(lang: Lang, game: &GameState<'_>, shown: usize) -> Keys {
    let remarked = || game.view.review.iter().flatten().map(|remark| usize::from(remark.index) + 1);
    let next_remark = remarked().find(|&count| count > shown).or_else(|| remarked().next());
    let next_remark = next_remark
        .map(|count| Binding::char(lang, 'v', "game.key.next_remark", Action::ShowMove(count)));
    let pace = game.view.pace.filter(|_| game.leads);
    if !game.is_live() {
        let may_ask = (game.mine.is_some() || pace.is_some()) && !game.has_rematch;
        let rematch = may_ask
            .then(|| Binding::char(lang, 'r', "game.key.rematch", Action::Send(Command::Rematch)));
        let may_review = game.view.review.is_none() && !game.is_record;
        return rematch
            .into_iter()
            .chain(may_review.then(|| {
                Binding::char(lang, 'v', "game.key.review", Action::Send(Command::Review))
            }))
            .chain(next_remark)
            .collect();
    }
    if Colour::BOTH.iter().any(|&colour| game.view.sitter(colour) == Occupant::Open) {
        return vec![Binding::char(lang, 'j', "game.key.sit", Action::Send(Command::Join))];
    }
    pace.map(|pace| pace_keys(lang, pace)).unwrap_or_default()
}

fn pace_keys(lang: Lang, PaceView { paused, step_ms, .. }: PaceView) -> Keys {
    let faster = SPEEDS.into_iter().rev().find(|&ms| ms < step_ms).unwrap_or(step_ms);
    let slower = SPEEDS.into_iter().find(|&ms| ms > step_ms).unwrap_or(step_ms);
    vec![
        Binding::char(
            lang,
            ' ',
            if paused { "key.play" } else { "key.pause" },
            Action::Pause(!paused),
        ),
        Binding::char(lang, 's', "key.step", Action::Send(Command::Step)),
        Binding::char(lang, '+', "key.faster", Action::Speed(faster)).or(Key::Char('=')),
        Binding::char(lang, '-', "key.slower", Action::Speed(slower)),
        Binding::char(lang, 'w', "game.key.clear", Action::Clear).in_menu_only(),
    ]
}
