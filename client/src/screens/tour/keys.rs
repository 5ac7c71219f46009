//! The keys in a tour room.

use gridhall_games::tour::Square;
use gridhall_protocol::tour::{self, Showing, TourView};
use gridhall_protocol::{Lang, tr};

use super::board::cursor_keys;
use super::screen::{Action, Stage, TourScreen};
use crate::context::Context;
use crate::input::Key;
use crate::screen::Binding;

/// Milliseconds to a beat and steps to a beat, slowest first. Neighbours differ in only one.
const SPEEDS: [(u32, u32); 9] =
    [(2000, 1), (1000, 1), (500, 1), (250, 1), (100, 1), (40, 1), (40, 10), (40, 100), (40, 1000)];

type Keys = Vec<Binding<Action>>;

fn key(lang: Lang, c: char, label: &str, action: Action) -> Binding<Action> {
    Binding::new(Key::Char(c), tr!(lang, label), action)
}

fn show(showing: Showing) -> Action {
    Action::Ask(tour::Action::Show(showing))
}

fn pointing(lang: Lang, stage: &Stage<'_>, at: Square) -> Keys {
    let mut keys = cursor_keys(stage.size, at, |square| Action::Point(Some(square)));
    keys.push(Binding::note("←↑↓→", tr!(lang, "key.move")));
    keys
}

impl TourScreen {
    pub(super) fn bindings(&self, cx: &Context) -> Keys {
        let lang = cx.lang;
        let leave = Binding::new(Key::Esc, tr!(lang, "key.leave"), Action::Leave);
        let Some(stage) = self.stage(cx) else { return vec![leave] };
        let mut keys = match stage.showing {
            Showing::Stuck => self.map_keys(lang, &stage),
            Showing::Comparison => Vec::new(),
            _ if stage.plays_by_hand() => self.hand_keys(lang, &stage),
            _ => self.stepping_keys(lang, &stage),
        };
        if stage.leads && stage.showing != Showing::Board {
            keys.push(Binding::new(Key::Esc, tr!(lang, "tour.key.board"), show(Showing::Board)));
        }
        if stage.leads {
            keys.extend(leading_keys(lang, &stage));
        }
        if stage.showing == Showing::Board {
            keys.push(key(lang, 'e', "tour.key.exits", Action::Exits));
        }
        let esc_is_taken = self.cursor.is_some() && stage.showing == Showing::Board
            || stage.own_step.is_some()
            || stage.plays_by_hand()
            || stage.leads && stage.showing != Showing::Board;
        let quit = key(lang, 'q', "key.leave_room", Action::Leave).in_menu_only();
        keys.push(if esc_is_taken { quit } else { leave.or(Key::Char('q')) });
        keys.push(Binding::quiet(Key::Enter, Action::Menu));
        keys
    }

    fn stepping_keys(&self, lang: Lang, stage: &Stage<'_>) -> Keys {
        let (view, mut keys) = (stage.view, Vec::new());
        if let Some(cursor) = self.cursor {
            keys.extend(pointing(lang, stage, cursor));
            keys.push(Binding::new(Key::Esc, tr!(lang, "tour.key.to_knight"), Action::Point(None)));
        } else if self.board.is_clipped(stage.size) {
            let roam = Action::Point(Some(view.current));
            let roam = Binding::new(Key::Down, tr!(lang, "key.scroll"), roam);
            keys.push(roam.or(Key::Up).or(Key::WheelUp).or(Key::WheelDown).in_menu_only());
        }
        if stage.own_step.is_some() {
            keys.push(key(lang, 'f', "tour.key.follow", Action::Follow).or(Key::Esc));
        }
        let [back, next] = match self.cursor {
            Some(_) => ['[', ']'].map(Key::Char),
            None => [Key::Left, Key::Right],
        };
        keys.extend([
            Binding::new(next, tr!(lang, "key.step"), Action::Next)
                .or(Key::Char(']'))
                .or(Key::Char('s')),
            Binding::new(back, tr!(lang, "tour.key.back"), Action::Back).or(Key::Char('[')),
        ]);
        if stage.leads {
            keys.extend(pace_keys(lang, view));
        }
        let jump = key(lang, 'g', "tour.key.jump", Action::Jump);
        keys.extend([
            if stage.leads { jump.in_menu_only() } else { jump },
            Binding::new(Key::Home, tr!(lang, "tour.key.first"), Action::Seek(0)).in_menu_only(),
            Binding::new(Key::End, tr!(lang, "tour.key.last"), to_the_end(view)).in_menu_only(),
        ]);
        keys
    }

    fn hand_keys(&self, lang: Lang, stage: &Stage<'_>) -> Keys {
        let cursor = self.cursor.unwrap_or(stage.view.current);
        let mut keys = pointing(lang, stage, cursor);
        let leap = Action::Ask(tour::Action::Leap(cursor));
        let moves = stage.view.progress.stack.first().map_or(&[][..], |top| &top.candidates);
        let place = moves.iter().position(|way| way.square == cursor).map_or(0, |place| place + 1);
        let next = moves.get(place).or(moves.first()).map(|way| way.square);
        keys.extend([
            Binding::new(Key::Enter, tr!(lang, "tour.key.leap"), leap).or(Key::Char(' ')),
            key(lang, 'u', "tour.key.undo", Action::Back).or(Key::Backspace),
            key(lang, 'h', "tour.key.hint", Action::Hint),
            Binding::new(Key::Tab, tr!(lang, "tour.key.next_move"), Action::Point(next)),
            Binding::quiet(Key::Esc, Action::Menu),
        ]);
        keys
    }

    fn map_keys(&self, lang: Lang, stage: &Stage<'_>) -> Keys {
        let cursor = self.cursor.unwrap_or(stage.view.start);
        let mut keys = pointing(lang, stage, cursor);
        if stage.leads {
            keys.push(Binding::new(Key::Enter, tr!(lang, "key.open"), Action::OpenStuck(cursor)));
        }
        let stuck = stage.stuck().unwrap_or_default();
        if let Some(next) = stuck.iter().find(|stuck| stuck.start > cursor).or(stuck.first()) {
            let action = Action::Point(Some(next.start));
            keys.push(Binding::new(Key::Tab, tr!(lang, "tour.key.next_stuck"), action));
        }
        keys
    }
}

pub fn to_the_end(view: &TourView) -> Action {
    Action::Seek(view.settings.last_step())
}

fn pace_keys(lang: Lang, view: &TourView) -> Keys {
    let now = (view.step_ms, view.stride);
    let rate = |(step_ms, stride): (u32, u32)| f64::from(stride) / f64::from(step_ms);
    let faster = SPEEDS.into_iter().find(|&speed| rate(speed) > rate(now)).unwrap_or(now);
    let slower = SPEEDS.into_iter().rfind(|&speed| rate(speed) < rate(now)).unwrap_or(now);
    let label = if view.paused { "key.play" } else { "key.pause" };
    let mut keys = vec![
        key(lang, ' ', label, Action::Pause(!view.paused)),
        key(lang, '+', "key.faster", Action::Speed(faster.0, faster.1)).or(Key::Char('=')),
        key(lang, '-', "key.slower", Action::Speed(slower.0, slower.1)),
    ];
    if view.settings.is_search() {
        keys.push(key(lang, 'd', "tour.key.dead_end", Action::Ask(tour::Action::NextDeadEnd)));
    }
    keys
}

fn leading_keys(lang: Lang, stage: &Stage<'_>) -> Keys {
    let mut at_random = stage.view.settings;
    (at_random.start, at_random.anyway) = (None, false);
    vec![
        key(lang, 'n', "tour.key.new_start", Action::NewStart),
        key(lang, 'p', "tour.choose_start", Action::PickStart).in_menu_only(),
        key(lang, 'r', "tour.key.random", Action::Ask(tour::Action::Set(at_random))).in_menu_only(),
        key(lang, 'o', "tour.key.set_up", Action::SetUp).in_menu_only(),
        key(lang, 'c', "tour.key.compare", show(Showing::Comparison)).in_menu_only(),
        key(lang, 'm', "tour.key.map", show(Showing::Stuck)).in_menu_only(),
        Binding::item(tr!(lang, "tour.key.close"), Action::Close),
    ]
}
