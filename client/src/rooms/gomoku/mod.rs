//! The gomoku screens.

mod action;
mod analysis;
mod board;
pub mod commentary;
mod cursor;
mod forms;
mod from_position;
mod keys;
mod moves;
mod panel;
mod screen;
mod state;
mod status;
#[cfg(test)]
mod tests;
pub mod thumbnail;

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{GameView, Reason, SeatChoice};
use gridhall_protocol::{Lang, PlayerId, RoomId};

pub use board::{GomokuBoard, Mark, Scale};
pub use cursor::Cursor;
pub use forms::{Settings, add_level};
use forms::{ai, new_game};
pub use moves::MoveList;
pub use screen::{GameScreen, NUMBERED};

use super::kind::{Activity, GameInfo, Reminder, RoomKind};
use crate::screen::{AnyScreen, mount};
use crate::state::Context;

pub const INFO: GameInfo =
    GameInfo { name: "game.heading", instructions: "game.instructions", activities: ACTIVITIES };

const ACTIVITIES: &[Activity] = &[
    Activity {
        label: "game.play_ai",
        needs_other_players: false,
        begin: |cx| new_game(cx, SeatChoice::Me, ai(3)),
    },
    Activity {
        label: "game.play_person",
        needs_other_players: true,
        begin: forms::against_classmate,
    },
    Activity {
        label: "game.watch_ais",
        needs_other_players: false,
        begin: |cx| new_game(cx, ai(7), ai(7)),
    },
    Activity {
        label: "game.share_keyboard",
        needs_other_players: false,
        begin: |cx| new_game(cx, SeatChoice::Me, SeatChoice::Me),
    },
    Activity {
        label: "study.activity",
        needs_other_players: false,
        begin: |_| super::study::new_room(),
    },
    Activity {
        label: "minimax.activity",
        needs_other_players: false,
        begin: |_| super::minimax::new_room(),
    },
];

impl RoomKind for GameView {
    fn screen(&self, room: RoomId) -> Box<dyn AnyScreen> {
        mount(GameScreen::new(room, self))
    }

    fn takes_part(&self, player: PlayerId) -> bool {
        Colour::BOTH.into_iter().any(|colour| self.seats(player, colour))
    }

    fn reminder(&self, cx: &Context) -> Option<Reminder> {
        status::reminder(self, cx)
    }

    fn result(&self, lang: Lang) -> Option<String> {
        let was_played = self.result.as_ref()?.reason != Reason::Closed;
        status::result(lang, self).filter(|_| was_played)
    }
}
