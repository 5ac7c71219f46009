//! What a gridhall host and its clients say to each other, and the translations that they share.
//!
//! One set of types has two encodings (see [`Encoding`]). bincode is positional, so no type here
//! may use serde's `untagged`, `flatten`, internal tags or `skip_serializing_if`.
//!
//! Messages gain fields over time, so their types are `#[non_exhaustive]`: build them with
//! [`make!`].

pub mod class;
mod codec;
pub mod command;
pub mod gomoku;
#[doc(hidden)]
pub mod gomoku_text;
pub mod hall;
mod ids;
pub mod message;
mod name;
pub mod puzzle;
#[doc(hidden)]
pub mod puzzle_text;
#[doc(hidden)]
pub mod record_text;
mod text;
pub mod tour;
#[doc(hidden)]
pub mod tour_text;

pub use codec::{DecodeError, Encoding, Frame, MAX_MESSAGE_BYTES, MAX_REQUEST_BYTES};
pub use command::{Command, Request};
pub use ids::{PlayerId, RoomId};
pub use message::{Code, Message, View};
pub use name::{BadName, Name, printable};
pub use text::{Lang, catalogue, translate};

rust_i18n::i18n!("locales");

/// The port that a host listens on unless it is told another.
pub const DEFAULT_PORT: u16 = 7878;

/// Builds a message type from some of its fields. The others take their defaults.
///
/// ```
/// use gridhall_protocol::{command::Hello, make};
///
/// let code = "482193".to_owned();
/// let hello = make!(Hello { name: "Ada".to_owned(), code });
/// assert_eq!(hello.token, None);
/// ```
#[macro_export]
macro_rules! make {
    ($type:path { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        let mut made = <$type>::default();
        $(made.$field = $crate::make!(@value $field $($value)?);)*
        made
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident $value:expr) => { $value };
}
