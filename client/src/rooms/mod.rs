//! The screens of the rooms. This is the only file that lists the kinds.

mod commands;
pub mod gomoku;
mod kind;
pub mod puzzle;
mod tour;

use gridhall_protocol::{View, ViewKind};

pub use kind::{Activity, Reminder};
use kind::{GameInfo, RoomKind};

/// In the order of the lobby's menu and of the instructions.
pub const GAMES: &[GameInfo] = &[gomoku::INFO, puzzle::INFO, tour::INFO];

pub fn kind_of(view: &View) -> &dyn RoomKind {
    match view.kind() {
        ViewKind::Gomoku(view) => view,
        ViewKind::Race(view) => view,
        ViewKind::Puzzle(view) => view,
        ViewKind::Search(view) => view,
        ViewKind::Tour(view) => view,
    }
}
