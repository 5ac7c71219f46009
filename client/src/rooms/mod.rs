//! The screens of the rooms. This is the only file that lists the kinds.

mod commands;
pub mod gomoku;
mod kind;
mod leading;
mod minimax;
pub mod puzzle;
mod question;
mod study;
mod tour;
mod tree;

use gridhall_protocol::{RoomId, View, ViewKind};

pub use kind::{Activity, Reminder};
use kind::{GameInfo, RoomKind};
use question::WithQuestion;

use crate::screen::AnyScreen;

/// In the order of the lobby's menu and of the instructions.
pub const GAMES: &[GameInfo] = &[gomoku::INFO, puzzle::INFO, tour::INFO];

pub fn kind_of(view: &View) -> &dyn RoomKind {
    match view.kind() {
        ViewKind::Gomoku(view) => view,
        ViewKind::Race(view) => view,
        ViewKind::Puzzle(view) => view,
        ViewKind::Search(view) => view,
        ViewKind::Tour(view) => view,
        ViewKind::Minimax(view) => view,
        ViewKind::Study(view) => view,
    }
}

pub fn screen_of(room: &RoomId, view: &View) -> Box<dyn AnyScreen> {
    Box::new(WithQuestion::new(room.clone(), kind_of(view).screen(room.clone())))
}
