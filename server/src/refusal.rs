//! A refusal is a normal reply to one player, not a fault.

use std::fmt::Display;

use gridhall_games::puzzle::Board;
use gridhall_protocol::message::Refused;
use gridhall_protocol::{BadName, Code, Lang, Message, Text, complete, translate};

use crate::store::StoreError;

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub code: Code,
    cause: Cause,
    /// The asker had the right to ask, and the answer is no. So the action stays on their list.
    pub is_an_answer: bool,
    /// The boards that the cause speaks of.
    pub boards: Vec<Board>,
}

#[derive(Clone, Debug, PartialEq)]
enum Cause {
    /// Translated only when it is sent. Most refusals never are: they keep an action off a list.
    Key(&'static str, Vec<(&'static str, String)>),
    Words(Text),
}

impl Refusal {
    pub fn new(code: Code, cause: impl Fn(Lang) -> String) -> Self {
        Self {
            code,
            cause: Cause::Words(Text::new(cause)),
            is_an_answer: false,
            boards: Vec::new(),
        }
    }

    pub fn with_key(code: Code, key: &'static str, values: Vec<(&'static str, String)>) -> Self {
        Self { code, cause: Cause::Key(key, values), is_an_answer: false, boards: Vec::new() }
    }

    pub fn sentence(&self, lang: Lang) -> String {
        match &self.cause {
            Cause::Words(text) => text.get(lang).to_owned(),
            Cause::Key(key, values) => {
                let values = values.iter().map(|(name, value)| (*name, value as &dyn Display));
                translate(lang, key, &Vec::from_iter(values))
            }
        }
    }

    pub fn into_message(self, id: u64, lang: Lang) -> Message {
        let message = self.sentence(lang);
        Message::Refused(complete!(Refused { id, code: self.code, message, boards: self.boards }))
    }
}

/// `refusal!(NoSuchRoom, "refusal.no_such_room", room = id)`
macro_rules! refusal {
    ($code:ident, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::refusal::Refusal::with_key(
            gridhall_protocol::Code::$code,
            $key,
            vec![$((stringify!($name), $value.to_string())),*],
        )
    };
}

/// Returns a refusal unless the condition holds.
macro_rules! require {
    ($condition:expr, $($refusal:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::refusal::refusal!($($refusal)+));
        }
    };
}

pub(crate) use {refusal, require};

impl From<BadName> for Refusal {
    fn from(bad: BadName) -> Self {
        Self::new(Code::BadName, |lang| bad.sentence(lang))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::error!("the store failed: {error}");
        refusal!(StoreFailed, "refusal.store_failed")
    }
}
