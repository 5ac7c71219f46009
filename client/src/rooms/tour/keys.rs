//! The keys in a tour room.

use gridhall_games::tour::Square;
use gridhall_protocol::tour::{self, Showing};
use gridhall_protocol::{Lang, RoomAction, tr};

use super::action::{Action, to_the_end};
use super::board::cursor_keys;
use super::state::TourState;
use crate::ui::{Binding, Key};

type Keys = Vec<Binding<Action>>;

fn show(showing: Showing) -> Action {
    Action::Ask(tour::Action::Show(showing))
}

fn pointer_keys(lang: Lang, tour: &TourState<'_>, at: Square) -> Keys {
    let mut keys = cursor_keys(tour.size, at, |square| Action::Point(Some(square)));
    keys.push(Binding::note("←↑↓→", tr!(lang, "key.move")));
    keys
}

/// `scrolls` says that a part of the board is outside the window.
pub fn bindings(
    lang: Lang,
    tour: Option<&TourState<'_>>,
    cursor: Option<Square>,
    scrolls: bool,
) -> Keys {
    let leave = Binding::new(Key::Esc, tr!(lang, "key.leave"), Action::Leave);
    let Some(tour) = tour else { return vec![leave] };
    let mut keys = match tour.showing {
        Showing::Stuck => map_keys(lang, tour, cursor),
        Showing::Comparison => Vec::new(),
        _ if tour.plays_by_hand() => manual_keys(lang, tour, cursor),
        _ => stepping_keys(lang, tour, cursor, scrolls),
    };
    if tour.leads && tour.showing != Showing::Board {
        keys.push(Binding::new(Key::Esc, tr!(lang, "tour.key.board"), show(Showing::Board)));
    }
    if tour.leads {
        keys.extend(leading_keys(lang, tour));
    }
    if tour.showing == Showing::Board {
        keys.push(Binding::char(lang, 'e', "tour.key.exits", Action::Exits));
    }
    let esc_is_taken = cursor.is_some() && tour.showing == Showing::Board
        || tour.local_step.is_some()
        || tour.plays_by_hand()
        || tour.leads && tour.showing != Showing::Board;
    let quit = Binding::char(lang, 'q', "key.leave_room", Action::Leave).in_menu_only();
    keys.push(if esc_is_taken { quit } else { leave.or(Key::Char('q')) });
    keys.push(Binding::hidden(Key::Enter, Action::Menu));
    keys
}

fn stepping_keys(lang: Lang, tour: &TourState<'_>, cursor: Option<Square>, scrolls: bool) -> Keys {
    let (view, mut keys) = (tour.view, Vec::new());
    if let Some(cursor) = cursor {
        keys.extend(pointer_keys(lang, tour, cursor));
        keys.push(Binding::new(Key::Esc, tr!(lang, "tour.key.to_knight"), Action::Point(None)));
    } else if scrolls {
        let scroll = Action::Point(Some(view.current));
        let scroll = Binding::new(Key::Down, tr!(lang, "key.scroll"), scroll);
        keys.push(scroll.or(Key::Up).or(Key::WheelUp).or(Key::WheelDown).in_menu_only());
    }
    if tour.local_step.is_some() {
        keys.push(Binding::char(lang, 'f', "tour.key.follow", Action::Follow).or(Key::Esc));
    }
    let [back, next] = match cursor {
        Some(_) => ['[', ']'].map(Key::Char),
        None => [Key::Left, Key::Right],
    };
    let may = |action| !tour.leads || tour.allows(action);
    let next = Binding::new(next, tr!(lang, "key.step"), Action::Next).or(Key::Char(']'));
    let back = Binding::new(back, tr!(lang, "tour.key.back"), Action::Back).or(Key::Char('['));
    keys.push(next.or(Key::Char('s')).shown_if(may(RoomAction::Step)));
    keys.push(back.shown_if(may(RoomAction::Undo)));
    if tour.leads {
        keys.extend(pace_keys(lang, tour));
    }
    let jump = Binding::char(lang, 'g', "tour.key.jump", Action::Jump);
    let seeks = [
        if tour.leads { jump.in_menu_only() } else { jump },
        Binding::new(Key::Home, tr!(lang, "tour.key.first"), Action::Seek(0)).in_menu_only(),
        Binding::new(Key::End, tr!(lang, "tour.key.last"), to_the_end(view)).in_menu_only(),
    ];
    keys.extend(seeks.map(|key| key.shown_if(may(RoomAction::Seek))));
    keys
}

fn manual_keys(lang: Lang, tour: &TourState<'_>, cursor: Option<Square>) -> Keys {
    let cursor = cursor.unwrap_or(tour.view.current);
    let mut keys = pointer_keys(lang, tour, cursor);
    let leap = Action::Ask(tour::Action::Leap(cursor));
    let moves = tour.view.progress.stack.first().map_or(&[][..], |top| &top.candidates);
    let place = moves.iter().position(|way| way.square == cursor).map_or(0, |place| place + 1);
    let next = moves.get(place).or(moves.first()).map(|way| way.square);
    keys.extend([
        Binding::new(Key::Enter, tr!(lang, "tour.key.leap"), leap)
            .or(Key::Char(' '))
            .shown_if(tour.allows(RoomAction::Leap)),
        Binding::char(lang, 'u', "tour.key.undo", Action::Back)
            .or(Key::Backspace)
            .shown_if(tour.allows(RoomAction::Undo)),
        Binding::char(lang, 'h', "tour.key.hint", Action::Hint)
            .shown_if(tour.allows(RoomAction::Hint)),
        Binding::new(Key::Tab, tr!(lang, "tour.key.next_move"), Action::Point(next)),
        Binding::hidden(Key::Esc, Action::Menu),
    ]);
    keys
}

fn map_keys(lang: Lang, tour: &TourState<'_>, cursor: Option<Square>) -> Keys {
    let cursor = cursor.unwrap_or(tour.view.start);
    let mut keys = pointer_keys(lang, tour, cursor);
    if tour.leads && tour.allows(RoomAction::Set) {
        keys.push(Binding::new(Key::Enter, tr!(lang, "key.open"), Action::OpenStuck(cursor)));
    }
    let stuck = tour.stuck().unwrap_or_default();
    if let Some(next) = stuck.iter().find(|stuck| stuck.start > cursor).or(stuck.first()) {
        let action = Action::Point(Some(next.start));
        keys.push(Binding::new(Key::Tab, tr!(lang, "tour.key.next_stuck"), action));
    }
    keys
}

fn pace_keys(lang: Lang, tour: &TourState<'_>) -> Keys {
    let key = |key, label, action, needs| {
        Binding::char(lang, key, label, action).shown_if(tour.allows(needs))
    };
    let paused = tour.view.paused;
    let play = if paused { "key.play" } else { "key.pause" };
    let mut keys = vec![
        key(' ', play, Action::Pause(!paused), RoomAction::Pace),
        key('+', "key.faster", Action::Speed { faster: true }, RoomAction::Set).or(Key::Char('=')),
        key('-', "key.slower", Action::Speed { faster: false }, RoomAction::Set),
    ];
    if tour.view.settings.is_search() {
        let dead_end = Action::Ask(tour::Action::NextDeadEnd);
        keys.push(key('d', "tour.key.dead_end", dead_end, RoomAction::Step));
    }
    keys
}

fn leading_keys(lang: Lang, tour: &TourState<'_>) -> Keys {
    let mut at_random = tour.view.settings;
    (at_random.start, at_random.anyway) = (None, false);
    let new_start = Binding::char(lang, 'n', "tour.key.new_start", Action::NewStart);
    let mut keys = vec![new_start.shown_if(tour.allows(RoomAction::NewStart))];
    if tour.allows(RoomAction::Set) {
        let settings = [
            ('p', "tour.choose_start", Action::PickStart),
            ('r', "tour.key.random", Action::Ask(tour::Action::Set(at_random))),
            ('o', "tour.key.set_up", Action::SetUp),
            ('c', "tour.key.compare", show(Showing::Comparison)),
            ('m', "tour.key.map", show(Showing::Stuck)),
        ];
        keys.extend(
            settings
                .map(|(key, label, action)| Binding::char(lang, key, label, action).in_menu_only()),
        );
    }
    if tour.allows(RoomAction::Close) {
        keys.push(Binding::menu_item(tr!(lang, "tour.key.close"), Action::Close));
    }
    keys
}
