//! The sliding puzzle's screens: a race, a puzzle for one, and a search.

mod action;
mod arrows;
mod confetti;
mod forms;
mod layout;
mod playback;
mod race;
mod race_review;
mod search;
mod search_panels;
mod slides;
mod solo;
mod standings;
#[cfg(test)]
mod tests;
mod tiles;

use gridhall_protocol::Command;
use gridhall_protocol::command::NewRoom;

pub use forms::race_form;

use super::kind::{Activity, GameInfo};

pub const INFO: GameInfo =
    GameInfo { name: "tiles.heading", instructions: "tiles.instructions", activities: ACTIVITIES };

const ACTIVITIES: &[Activity] = &[
    Activity { label: "tiles.alone", needs_other_players: false, begin: |_| forms::puzzle_form() },
    Activity {
        label: "tiles.race",
        needs_other_players: false,
        begin: |_| race_form(|new| Command::Create(NewRoom::Race(new))),
    },
    Activity { label: "tiles.search", needs_other_players: false, begin: |_| forms::search_form() },
];
