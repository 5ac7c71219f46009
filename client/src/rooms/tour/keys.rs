//! The keys in a tour room.

use gridhall_games::tour::Square;
use gridhall_protocol::tour::{self, Showing, TourView};
use gridhall_protocol::{Lang, tr};

use super::action::{Action, to_the_end};
use super::board::cursor_keys;
use super::state::TourState;
use crate::ui::{Binding, Key};

/// Milliseconds between updates and steps in each, slowest first. Neighbours differ in only one.
const SPEEDS: [(u32, u32); 9] =
    [(2000, 1), (1000, 1), (500, 1), (250, 1), (100, 1), (40, 1), (40, 10), (40, 100), (40, 1000)];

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
    keys.extend([
        Binding::new(next, tr!(lang, "key.step"), Action::Next)
            .or(Key::Char(']'))
            .or(Key::Char('s')),
        Binding::new(back, tr!(lang, "tour.key.back"), Action::Back).or(Key::Char('[')),
    ]);
    if tour.leads {
        keys.extend(pace_keys(lang, view));
    }
    let jump = Binding::char(lang, 'g', "tour.key.jump", Action::Jump);
    keys.extend([
        if tour.leads { jump.in_menu_only() } else { jump },
        Binding::new(Key::Home, tr!(lang, "tour.key.first"), Action::Seek(0)).in_menu_only(),
        Binding::new(Key::End, tr!(lang, "tour.key.last"), to_the_end(view)).in_menu_only(),
    ]);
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
        Binding::new(Key::Enter, tr!(lang, "tour.key.leap"), leap).or(Key::Char(' ')),
        Binding::char(lang, 'u', "tour.key.undo", Action::Back).or(Key::Backspace),
        Binding::char(lang, 'h', "tour.key.hint", Action::Hint),
        Binding::new(Key::Tab, tr!(lang, "tour.key.next_move"), Action::Point(next)),
        Binding::hidden(Key::Esc, Action::Menu),
    ]);
    keys
}

fn map_keys(lang: Lang, tour: &TourState<'_>, cursor: Option<Square>) -> Keys {
    let cursor = cursor.unwrap_or(tour.view.start);
    let mut keys = pointer_keys(lang, tour, cursor);
    if tour.leads {
        keys.push(Binding::new(Key::Enter, tr!(lang, "key.open"), Action::OpenStuck(cursor)));
    }
    let stuck = tour.stuck().unwrap_or_default();
    if let Some(next) = stuck.iter().find(|stuck| stuck.start > cursor).or(stuck.first()) {
        let action = Action::Point(Some(next.start));
        keys.push(Binding::new(Key::Tab, tr!(lang, "tour.key.next_stuck"), action));
    }
    keys
}

fn pace_keys(lang: Lang, view: &TourView) -> Keys {
    let now = (view.step_ms, view.stride);
    let rate = |(step_ms, stride): (u32, u32)| f64::from(stride) / f64::from(step_ms);
    let faster = SPEEDS.into_iter().find(|&speed| rate(speed) > rate(now)).unwrap_or(now);
    let slower = SPEEDS.into_iter().rfind(|&speed| rate(speed) < rate(now)).unwrap_or(now);
    let label = if view.paused { "key.play" } else { "key.pause" };
    let mut keys = vec![
        Binding::char(lang, ' ', label, Action::Pause(!view.paused)),
        Binding::char(lang, '+', "key.faster", Action::Speed(faster.0, faster.1))
            .or(Key::Char('=')),
        Binding::char(lang, '-', "key.slower", Action::Speed(slower.0, slower.1)),
    ];
    if view.settings.is_search() {
        keys.push(Binding::char(
            lang,
            'd',
            "tour.key.dead_end",
            Action::Ask(tour::Action::NextDeadEnd),
        ));
    }
    keys
}

fn leading_keys(lang: Lang, tour: &TourState<'_>) -> Keys {
    let mut at_random = tour.view.settings;
    (at_random.start, at_random.anyway) = (None, false);
    vec![
        Binding::char(lang, 'n', "tour.key.new_start", Action::NewStart),
        Binding::char(lang, 'p', "tour.choose_start", Action::PickStart).in_menu_only(),
        Binding::char(lang, 'r', "tour.key.random", Action::Ask(tour::Action::Set(at_random)))
            .in_menu_only(),
        Binding::char(lang, 'o', "tour.key.set_up", Action::SetUp).in_menu_only(),
        Binding::char(lang, 'c', "tour.key.compare", show(Showing::Comparison)).in_menu_only(),
        Binding::char(lang, 'm', "tour.key.map", show(Showing::Stuck)).in_menu_only(),
        Binding::menu_item(tr!(lang, "tour.key.close"), Action::Close),
    ]
}
