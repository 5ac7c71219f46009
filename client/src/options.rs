//! What the caller tells the client when it starts it.

use std::path::PathBuf;

use gridhall_protocol::Lang;
use gridhall_protocol::gomoku::GameView;

use crate::net::Address;
use crate::state::{LocalHall, RosterFileReader, RosterReader};

#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    pub start: Start,
    /// The language that was asked for. It beats the remembered one, and the locale.
    pub lang: Option<Lang>,
    /// The system's locale, such as `zh-CN`.
    pub locale: String,
    /// Draw with ASCII alone.
    pub ascii: bool,
    /// Where to remember halls and settings.
    pub folder: Option<PathBuf>,
    /// Without it or `roster_file_reader`, the console does not offer to load a class list.
    pub roster_reader: Option<RosterReader>,
    #[doc(hidden)]
    pub roster_file_reader: Option<RosterFileReader>,
}

/// The first screen.
#[derive(Default)]
#[non_exhaustive]
pub enum Start {
    #[default]
    Welcome,
    /// Joins at once if all three are given, and otherwise asks.
    Join { address: Option<String>, name: Option<String>, code: Option<String> },
    /// The teacher's screen, for a hall that is already running.
    Host(LocalHall),
    /// The teacher's screen, for a hall on another computer.
    Teach { address: Address, name: String, key: String },
    /// Steps through a game from a record.
    Replay(Box<GameView>),
}
