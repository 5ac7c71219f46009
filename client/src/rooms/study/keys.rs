//! The keys at a study board. For its leader, `a` to `t` are columns and never commands.

use gridhall_games::gomoku::Point;
use gridhall_protocol::study::StudyView;
use gridhall_protocol::{Lang, RoomAction, tr};

use crate::rooms::gomoku::Cursor;
use crate::state::ReceivedRoom;
use crate::ui::{Binding, Key};

#[derive(Clone)]
pub enum Action {
    MoveCursor(i8, i8),
    Place(Point),
    PlaceTyped,
    CancelTyping,
    Back,
    Forward,
    /// Shows so many moves of a variation.
    Seek(usize, usize),
    Next,
    Remove,
    PlayOn,
    Save,
    Copy,
    ToggleCommentary,
    ToggleNumbers,
    Leave,
}

pub fn leads(received: &ReceivedRoom) -> bool {
    received.allows(RoomAction::Close)
}

/// The panel also shows it as a button.
pub fn next_key(lang: Lang, view: &StudyView, received: &ReceivedRoom) -> Option<Binding<Action>> {
    let label = view.exercise.as_ref()?.next.get(lang).to_owned();
    received.allows(RoomAction::Next).then(|| Binding::new(Key::Char('y'), label, Action::Next))
}

/// Shows the variation's first move of its own. For the main line, that is where the present one left it.
pub fn to_variation(view: &StudyView, index: usize) -> Action {
    let forking = if index == 0 { usize::from(view.variation) } else { index };
    Action::Seek(index, view.variations.get(forking).map_or(0, |it| usize::from(it.fork)) + 1)
}

pub fn bindings(
    lang: Lang,
    view: &StudyView,
    received: &ReceivedRoom,
    cursor: &Cursor,
) -> Vec<Binding<Action>> {
    if let Some(keys) = cursor.typing_keys(lang, Action::PlaceTyped, Action::CancelTyping) {
        return keys;
    }
    let key = |key, label, action| Binding::char(lang, key, label, action);
    let leave = Binding::new(Key::Esc, tr!(lang, "key.leave"), Action::Leave);
    let mut keys = match leads(received) {
        true => leader_keys(lang, view, received, cursor, leave),
        false => vec![leave.or(Key::Char('q')), key('c', "study.key.copy", Action::Copy)],
    };
    keys.extend([
        key('z', "study.key.play_on", Action::PlayOn).shown_if(view.winning_line.is_empty()),
        key('w', "study.key.save", Action::Save),
        key('*', "comment.key", Action::ToggleCommentary),
        key('#', "game.key.numbers", Action::ToggleNumbers),
    ]);
    keys
}

fn leader_keys(
    lang: Lang,
    view: &StudyView,
    received: &ReceivedRoom,
    cursor: &Cursor,
    leave: Binding<Action>,
) -> Vec<Binding<Action>> {
    let key = |key, label, action, needs| {
        Binding::new(key, tr!(lang, label), action).shown_if(received.allows(needs))
    };
    let (variation, count) = (usize::from(view.variation), view.variations.len());
    let mut keys = Cursor::arrow_keys(lang, Action::MoveCursor);
    keys.extend([
        key(Key::Enter, "game.key.place", Action::Place(cursor.point), RoomAction::Place)
            .or(Key::Char(' ')),
        key(Key::Char('['), "game.key.earlier", Action::Back, RoomAction::Undo)
            .or(Key::Char('u'))
            .or(Key::PageUp)
            .or(Key::WheelUp),
        key(Key::Char(']'), "game.key.later", Action::Forward, RoomAction::Step)
            .or(Key::PageDown)
            .or(Key::WheelDown),
        leave,
    ]);
    keys.extend(next_key(lang, view, received).map(Binding::in_menu_only));
    if let Some(&best) = view.best.first().and_then(|best| best.line.first()) {
        keys.push(key(Key::Char('v'), "study.key.best", Action::Place(best), RoomAction::Place));
    }
    if count > 1 {
        let next = to_variation(view, (variation + 1) % count);
        keys.push(key(Key::Tab, "study.key.variation", next, RoomAction::Seek));
    }
    keys.extend([
        key(Key::Home, "game.key.first", Action::Seek(variation, 0), RoomAction::Undo)
            .in_menu_only(),
        key(Key::End, "game.key.last", Action::Seek(variation, view.line.len()), RoomAction::Step)
            .in_menu_only(),
        key(Key::Char('x'), "study.key.remove", Action::Remove, RoomAction::Clear).in_menu_only(),
    ]);
    keys
}
