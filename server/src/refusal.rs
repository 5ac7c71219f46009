//! A refusal is a normal reply to one player, not a fault.

use gridhall_protocol::message::Refused;
use gridhall_protocol::{BadName, Code, Lang, Message, make};

use crate::store::StoreError;

/// Words in both languages, so that whoever makes them need not know who reads which.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentence {
    en: String,
    zh: String,
}

impl Sentence {
    pub fn new(words: impl Fn(Lang) -> String) -> Self {
        Self { en: words(Lang::En), zh: words(Lang::Zh) }
    }

    pub fn into_words(self, lang: Lang) -> String {
        if lang == Lang::Zh { self.zh } else { self.en }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub code: Code,
    cause: Sentence,
}

impl Refusal {
    pub fn new(code: Code, cause: impl Fn(Lang) -> String) -> Self {
        Self { code, cause: Sentence::new(cause) }
    }

    pub fn into_message(self, id: u64, lang: Lang) -> Message {
        Message::Refused(make!(Refused {
            id,
            code: self.code,
            message: self.cause.into_words(lang)
        }))
    }
}

/// `refusal!(NoSuchRoom, "refusal.no_such_room", room = id)`
macro_rules! refusal {
    ($code:ident, $($sentence:tt)+) => {
        $crate::refusal::Refusal::new(gridhall_protocol::Code::$code, |lang| {
            gridhall_protocol::tr!(lang, $($sentence)+)
        })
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
