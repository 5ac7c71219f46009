//! The screens. This is the one place that says which of them shows which kind of room.

mod console;
mod dialogs;
mod gomoku;
mod history;

mod instructions;
mod join;
mod listings;
mod lobby;
mod puzzle;
mod standings;
mod tour;
mod welcome;

use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::{PlayerId, View};

pub use gomoku::replay;
pub use instructions::Instructions;
pub use join::Join;
pub use welcome::Welcome;

use crate::context::Context;
use crate::screen::{AnyScreen, mount};

/// A line in the lobby's menu.
#[derive(Clone, Copy)]
pub struct Activity {
    /// A translation key.
    pub label: &'static str,
    /// It is left out when nobody else can come.
    pub needs_company: bool,
    pub begin: fn(&mut Context),
}

/// The lobby's menu, under the translation key of each heading.
const ACTIVITIES: &[(&str, &[Activity])] = &[
    ("game.heading", gomoku::ACTIVITIES),
    ("tiles.heading", puzzle::ACTIVITIES),
    ("tour.heading", tour::ACTIVITIES),
];

/// The translation keys of each page of instructions: its title, and its text.
const INSTRUCTIONS: &[(&str, &str)] = &[
    ("instructions.hall_title", "instructions.hall"),
    ("game.heading", "game.instructions"),
    ("tiles.heading", "tiles.instructions"),
    ("tour.heading", "tour.instructions"),
];

/// The first screen of a session.
pub fn home(is_teacher: bool) -> Box<dyn AnyScreen> {
    if is_teacher { mount(console::Console::default()) } else { mount(lobby::Lobby::new(true)) }
}

pub fn for_room(update: &RoomUpdate) -> Option<Box<dyn AnyScreen>> {
    match &update.view {
        View::Gomoku(view) => Some(mount(gomoku::GameScreen::new(update.room.clone(), view))),
        View::Race(_) => Some(mount(puzzle::RaceScreen::new(update.room.clone()))),
        View::Puzzle(_) => Some(mount(puzzle::SoloScreen::new(update.room.clone()))),
        View::Search(_) => Some(mount(puzzle::SearchScreen::new(update.room.clone()))),
        View::Tour(_) => Some(mount(tour::TourScreen::new(update.room.clone()))),
        _ => None,
    }
}

/// Whether the player is more than an onlooker, and so belongs back in the room after a restart.
pub fn takes_part(view: &View, me: PlayerId) -> bool {
    match view {
        View::Gomoku(view) => gomoku::takes_part(view, me),
        View::Race(view) => puzzle::races_in(view, me),
        View::Puzzle(view) => view.id == me,
        View::Search(view) => view.leader == me,
        View::Tour(view) => view.leader_id == Some(me),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use gridhall_protocol::Lang;
    use serde_json::json;

    use crate::Start;
    use crate::input::Key::{Down, Enter, Esc, F};
    use crate::testing::Bench;
    use crate::ui::Theme;

    #[test]
    fn the_screens_around_the_games_are_safe_at_every_size() {
        let mut bench = Bench::new(Lang::Zh, Theme::new(true, false), Start::Welcome);
        for keys in [&[][..], &[Down, Enter], &[Esc, Down, Down, Enter], &[F(1)]] {
            bench.press(keys);
            bench.survives_any_size();
        }
        let mut bench = Bench::in_lobby(Lang::En);
        bench.hear(json!({"lobby": {"rooms": [{"room": "r", "title": "\x1b[2J李雷 vs Ada", "watchers": 2}]}}));
        assert!(!bench.screen().contains('\x1b'));
        for keys in [&[][..], &[Enter], &[Esc, Esc]] {
            bench.press(keys);
            bench.survives_any_size();
        }
    }
}
