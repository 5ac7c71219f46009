//! The kinds of room. This is the one place in the host that lists them.

mod commentary;
pub mod gomoku;
mod minimax;
mod playback;
mod puzzle;
mod questions;
pub mod race;
mod search;
#[cfg(test)]
mod simulation;
mod stones;
mod study;
pub mod totals;
mod tour;

use gridhall_protocol::command::NewRoom;
use gridhall_protocol::{NewRoomKind, PlayerId};

use self::questions::WithQuestions;
use crate::refusal::Refusal;
use crate::room::{AnyRoom, Damage, Kind, Opening, new_room_id, record};
use crate::store::reads::Record;

macro_rules! kinds {
    ($($variant:ident => $kind:ty,)+) => {
        /// The room that `creator` asks for.
        pub fn create(creator: PlayerId, new: &NewRoom) -> Result<Opening, Refusal> {
            match new.kind() {
                $(NewRoomKind::$variant(settings) => opening::<$kind>(creator, settings),)+
            }
        }

        /// A stored room, as it is when the host has just started.
        pub fn read(record: &Record) -> Result<Box<dyn AnyRoom>, Damage> {
            match record.kind.as_str() {
                $(<$kind>::NAME => resumed::<$kind>(record),)+
                unknown => Err(Damage(format!("a room of kind {unknown}"))),
            }
        }
    };
}

kinds! {
    Gomoku => gomoku::Gomoku,
    Race => race::Race,
    Puzzle => puzzle::Solo,
    Search => WithQuestions<search::SearchRoom>,
    Tour => WithQuestions<tour::Tour>,
    Minimax => WithQuestions<minimax::MinimaxRoom>,
    Study => study::Study,
}

fn opening<K: Kind>(creator: PlayerId, settings: &K::Settings) -> Result<Opening, Refusal> {
    let facts = K::create(creator, settings, rand::random())?;
    Opening::new::<K>(new_room_id(rand::random()), &facts)
}

fn resumed<K: Kind>(record: &Record) -> Result<Box<dyn AnyRoom>, Damage> {
    let mut state = record::fold::<K>(&record.facts)?;
    state.resume();
    Ok(Box::new(state))
}
