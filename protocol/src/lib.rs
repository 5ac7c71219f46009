//! What a gridhall host and its clients say to each other, and the translations that they share.
//!
//! One set of types has two encodings (see [`Encoding`]). bincode is positional, so no type here
//! may use serde's `untagged`, `flatten`, internal tags or `skip_serializing_if`.
//!
//! Messages gain fields over time, so their types are `#[non_exhaustive]`: build them with
//! [`make!`].

mod action;
pub mod class;
mod codec;
pub mod command;
pub mod diagram;
mod full_name;
pub mod gomoku;
#[doc(hidden)]
pub mod gomoku_text;
pub mod hall;
mod hello;
mod ids;
mod kinds;
mod lesson;
mod macros;
pub mod message;
pub mod minimax;
#[doc(hidden)]
pub mod minimax_text;
mod name;
pub mod puzzle;
#[doc(hidden)]
pub mod puzzle_text;
pub mod question;
#[doc(hidden)]
pub mod record_text;
#[doc(hidden)]
pub mod roster_file;
pub mod study;
pub mod teach;
pub mod term;
mod text;
pub mod tour;
#[doc(hidden)]
pub mod tour_text;
mod unknown_values;

pub use action::RoomAction;
pub use codec::{DecodeError, Encoding, Frame, MAX_MESSAGE_BYTES, MAX_REQUEST_BYTES};
pub use command::{Command, Request};
#[doc(hidden)]
pub use full_name::FullName;
pub use ids::{PlayerId, RoomId};
#[doc(hidden)]
pub use kinds::{NewRoomKind, ViewKind};
#[doc(hidden)]
pub use macros::Complete;
pub use message::{Code, Message, View};
pub use name::{BadName, Name, printable};
pub use text::{Lang, Text, catalogue, translate};

rust_i18n::i18n!("locales");

/// The port that a host listens on unless it is told another.
pub const DEFAULT_PORT: u16 = 7878;
