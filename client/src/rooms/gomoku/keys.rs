//! The keys at a gomoku board. While someone can play, `a` to `t` are columns and never commands.

use gridhall_protocol::gomoku::{Choice, PaceView};
use gridhall_protocol::{Command, Lang, RoomAction, tr};

use super::action::Action;
use super::cursor::Cursor;
use super::state::{Focus, GameState};
use crate::state::Context;
use crate::ui::{Binding, Key};

type Keys = Vec<Binding<Action>>;

pub fn bindings(game: Option<&GameState<'_>>, focus: &Focus, cx: &Context) -> Keys {
    let lang = cx.lang;
    let leave = |key| Binding::new(key, tr!(lang, "key.leave"), Action::Leave);
    let Some(game) = game else { return vec![leave(Key::Esc)] };
    if let Some(keys) = focus.cursor.typing_keys(lang, Action::PlaceTyped, Action::CancelTyping) {
        return keys;
    }
    // Esc opens the menu with this first, so Esc and Enter leave, and arrows reach the rest.
    let mut keys = vec![Binding::menu_item(tr!(lang, "key.leave_room"), Action::Leave)];
    keys.extend(answer_keys(lang, game));
    keys.extend(withdraw_key(lang, game));
    keys.extend(game.choice_due().map(|_| Binding::hidden(Key::Enter, Action::Menu)));
    if game.can_play() {
        keys.extend(playing_keys(lang, game, focus));
    } else {
        keys.extend(watcher_keys(lang, game, focus.shown_moves(game.view)));
    }
    keys.extend(replay_keys(lang, game, focus));
    if !game.changeable_seats().is_empty() {
        keys.push(Binding::char(lang, 'z', "game.key.seats", Action::Seats));
    }
    // Someone who plays alone is their own hall's teacher, but has no use for a ruling.
    if cx.is_teacher() && !cx.is_solo() && !game.can_play() {
        let rulings = [
            (RoomAction::Adjudicate, "game.key.adjudicate", false),
            (RoomAction::Overrule, "game.key.overrule", true),
        ];
        if let Some((_, label, overrule)) = rulings.into_iter().find(|ruling| game.allows(ruling.0))
        {
            keys.insert(1, Binding::char(lang, 'd', label, Action::Adjudicate { overrule }));
        }
    }
    if game.view.commentary.is_some() || game.allows(RoomAction::Threats) {
        keys.push(Binding::char(lang, '*', "comment.key", Action::ToggleCommentary));
    }
    if !game.can_play() && cx.session.is_some() {
        keys.push(Binding::char(lang, 'a', "study.key.open", Action::Study { of_mistakes: false }));
        keys.push(Binding::char(lang, 'm', "minimax.open", Action::Minimax { ask: false }));
        if cx.is_teacher() && !cx.is_solo() {
            keys.push(Binding::char(lang, 'k', "question.key.ask", Action::Minimax { ask: true }));
        }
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

fn playing_keys(lang: Lang, game: &GameState<'_>, focus: &Focus) -> Keys {
    let mut keys = Cursor::arrow_keys(lang, Action::MoveCursor);
    let label = if focus.replay_at.is_some() { "game.key.live" } else { "game.key.place" };
    let place = Binding::new(Key::Enter, tr!(lang, label), Action::Place(focus.cursor.point));
    let key = |key, label, action, needs| {
        Binding::char(lang, key, label, action).shown_if(game.allows(needs))
    };
    keys.extend([
        place.or(Key::Char(' ')).shown_if(!game.is_paused),
        key('x', "game.key.resign", Action::Resign, RoomAction::Resign),
        key('=', "game.key.draw", Action::Draw, RoomAction::Draw),
        key('u', "game.key.undo", Action::Undo, RoomAction::Undo),
        key('v', "game.key.hint", Action::Send(Command::Hint), RoomAction::Hint),
        key('w', "game.key.clear", Action::Clear, RoomAction::Clear).in_menu_only(),
    ]);
    keys
}

fn replay_keys(lang: Lang, game: &GameState<'_>, focus: &Focus) -> Keys {
    let shown = focus.shown_moves(game.view);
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

/// The answers to what the game is asking the user. The panel also shows them as buttons.
pub fn answer_keys(lang: Lang, game: &GameState<'_>) -> Keys {
    let key = |key, label, action, needs| {
        game.allows(needs).then(|| Binding::char(lang, key, label, action))
    };
    let choose =
        |letter, label, choice| key(letter, label, Action::Choose(choice), RoomAction::Choose);
    // `n` is a column too. It declines only until the offer is answered.
    let decline = |offer| {
        key('n', "game.decline", Action::Answer { offer, accept: false }, RoomAction::Decline)
    };
    let keys = match (game.view.offer, game.choice_due()) {
        _ if game.is_invited => {
            vec![
                key('y', "game.accept", Action::Send(Command::Join), RoomAction::Join),
                decline(None),
            ]
        }
        (Some(offer), _) if game.mine == Some(offer.by.other()) => {
            let accept = Action::Answer { offer: Some(offer.id), accept: true };
            vec![key('y', "game.accept", accept, RoomAction::Accept), decline(Some(offer.id))]
        }
        (_, Some(may_add)) => vec![
            choose('b', "gomoku.black", Choice::Black),
            choose('w', "gomoku.white", Choice::White),
            choose('a', "game.add_two", Choice::AddTwo).filter(|_| may_add),
        ],
        _ => vec![key('!', "game.key.claim", Action::Send(Command::Claim), RoomAction::Claim)],
    };
    keys.into_iter().flatten().collect()
}

fn withdraw_key(lang: Lang, game: &GameState<'_>) -> Option<Binding<Action>> {
    let offer = game.view.offer.filter(|offer| game.mine == Some(offer.by))?;
    let withdraw = Action::Answer { offer: Some(offer.id), accept: false };
    game.allows(RoomAction::Decline)
        .then(|| Binding::menu_item(tr!(lang, "game.key.withdraw"), withdraw))
}

fn watcher_keys(lang: Lang, game: &GameState<'_>, shown: usize) -> Keys {
    let remarked = || game.view.review.iter().flatten().map(|remark| usize::from(remark.index) + 1);
    let next_remark = remarked().find(|&count| count > shown).or_else(|| remarked().next());
    let next_remark = next_remark
        .map(|count| Binding::char(lang, 'v', "game.key.next_remark", Action::ShowMove(count)));
    let send = |key, label, command, needs| {
        game.allows(needs).then(|| Binding::char(lang, key, label, Action::Send(command)))
    };
    if !game.is_live() {
        let review = send('v', "game.key.review", Command::Review, RoomAction::Review);
        let review = review.filter(|_| game.view.review.is_none());
        let rematch = send('r', "game.key.rematch", Command::Rematch, RoomAction::Rematch);
        let suggested = game.view.suggestion.as_ref().filter(|_| game.mine.is_some());
        let suggested = suggested.and_then(|it| it.level).map(|level| {
            Binding::new(
                Key::Char('n'),
                tr!(lang, "level.play", level = level),
                Action::PlaySuggested,
            )
        });
        let learn =
            Binding::char(lang, 'l', "study.key.learn", Action::Study { of_mistakes: true });
        let learn = (game.has_host() && !game.view.moves.is_empty()).then_some(learn);
        return [rematch, suggested, learn, review, next_remark].into_iter().flatten().collect();
    }
    let sit = send('j', "game.key.sit", Command::Join, RoomAction::Join);
    let sit = sit.filter(|_| game.has_free_seat() && !game.is_invited);
    let pace = game.view.pace.into_iter().flat_map(|pace| pace_keys(lang, game, pace));
    sit.into_iter().chain(pace).collect()
}

fn pace_keys(lang: Lang, game: &GameState<'_>, PaceView { paused, .. }: PaceView) -> Keys {
    let key = |key, label, action, needs| {
        Binding::char(lang, key, label, action).shown_if(game.allows(needs))
    };
    let play = if paused { "key.play" } else { "key.pause" };
    vec![
        key(' ', play, Action::Pause(!paused), RoomAction::Pace),
        key('s', "key.step", Action::Send(Command::Step), RoomAction::Step),
        key('+', "key.faster", Action::Speed { faster: true }, RoomAction::Pace).or(Key::Char('=')),
        key('-', "key.slower", Action::Speed { faster: false }, RoomAction::Pace),
        key('w', "game.key.clear", Action::Clear, RoomAction::Clear).in_menu_only(),
    ]
}
