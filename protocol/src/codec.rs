//! The two encodings. This is the only module that touches bincode.

use bincode::config::{self, Config};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Message, Request, unknown_values};

/// The largest frame that a host reads.
pub const MAX_REQUEST_BYTES: usize = 16 << 10;
/// The largest frame that a client reads.
pub const MAX_MESSAGE_BYTES: usize = 4 << 20;

/// How one connection writes its frames, agreed by WebSocket subprotocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// The public one. It only ever grows.
    Json,
    /// The compact one. It is spoken only between programs whose messages have the same shape.
    Bincode,
}

/// The payload of one WebSocket message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Text(String),
    Binary(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct DecodeError {
    /// The request's id if that much could be read, else 0.
    pub id: u64,
    pub cause: String,
}

impl Encoding {
    /// In the order that a host prefers them.
    pub const ALL: &[Self] = &[Self::Bincode, Self::Json];

    pub fn subprotocol(self) -> &'static str {
        match self {
            Self::Json => "gridhall.v1.json",
            // bincode is positional, so the number is a hash of the types: see `build.rs`.
            Self::Bincode => concat!("gridhall.bincode.", env!("WIRE_TYPES_HASH")),
        }
    }

    pub fn of_subprotocol(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|encoding| encoding.subprotocol() == name)
    }

    pub fn encode_request(self, request: &Request) -> Frame {
        self.encode(request)
    }

    // Inlined, so that it is compiled as a part of the server, with that crate's optimisation.
    #[inline]
    pub fn encode_message(self, message: &Message) -> Frame {
        self.encode(message)
    }

    pub fn decode_request(self, bytes: &[u8]) -> Result<Request, DecodeError> {
        let refuse = |cause| DecodeError { id: self.salvage_id(bytes).unwrap_or(0), cause };
        self.decode::<_, MAX_REQUEST_BYTES>(bytes).map_err(refuse)
    }

    /// A value from a newer host, such as a new rule, is left out: its field takes the default, and
    /// a room's update gets a `notice` that says so. A client skips a message that this refuses: it
    /// is of a newer kind, or for a newer kind of room.
    pub fn decode_message(self, bytes: &[u8]) -> Result<Message, DecodeError> {
        self.decode::<_, MAX_MESSAGE_BYTES>(bytes).or_else(|cause| {
            let may_be_newer = self == Self::Json && bytes.len() <= MAX_MESSAGE_BYTES;
            let known_part = may_be_newer.then(|| unknown_values::decode_without(bytes));
            known_part.flatten().ok_or(DecodeError { id: 0, cause })
        })
    }

    fn encode(self, value: &impl Serialize) -> Frame {
        const PLAIN_DATA: &str = "messages hold only plain data";
        match self {
            Self::Json => Frame::Text(serde_json::to_string(value).expect(PLAIN_DATA)),
            Self::Bincode => Frame::Binary(
                bincode::serde::encode_to_vec(value, config::standard()).expect(PLAIN_DATA),
            ),
        }
    }

    fn decode<T: DeserializeOwned, const LIMIT: usize>(self, bytes: &[u8]) -> Result<T, String> {
        if bytes.len() > LIMIT {
            return Err(format!("more than {LIMIT} bytes"));
        }
        match self {
            Self::Json => serde_json::from_slice(bytes).map_err(|error| error.to_string()),
            Self::Bincode => match bincode::serde::decode_from_slice(bytes, limited::<LIMIT>()) {
                Ok((value, read)) if read == bytes.len() => Ok(value),
                Ok((_, read)) => Err(format!("{} bytes follow the end", bytes.len() - read)),
                Err(error) => Err(error.to_string()),
            },
        }
    }

    /// The id of a request whose command is unreadable, so that the refusal can name it.
    fn salvage_id(self, bytes: &[u8]) -> Option<u64> {
        #[derive(Deserialize)]
        struct Numbered {
            id: u64,
        }
        let numbered: Numbered = match self {
            Self::Json => serde_json::from_slice(bytes).ok()?,
            Self::Bincode => bincode::serde::decode_from_slice(bytes, limited::<8>()).ok()?.0,
        };
        Some(numbered.id)
    }
}

/// Without a limit, a five-byte frame could claim a string of four gigabytes.
fn limited<const LIMIT: usize>() -> impl Config {
    config::standard().with_limit::<LIMIT>()
}
