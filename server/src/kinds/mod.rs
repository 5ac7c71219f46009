//! The kinds of room. This is the one place that lists them.

pub mod gomoku;
mod puzzle;
pub mod race;
mod search;
#[cfg(test)]
mod simulation;
pub mod tour;

use std::pin::Pin;
use std::sync::Arc;

use gridhall_protocol::command::NewRoom;

use gridhall_protocol::{Lang, PlayerId, RoomId, View};
use tokio::sync::mpsc;

use self::gomoku::Gomoku;
use self::puzzle::Solo;
use self::race::Race;
use self::search::Lesson;
use self::tour::Tour;
use crate::hall::Hall;
use crate::refusal::{Refusal, refusal};
use crate::room::task::{Letter, Room};
use crate::room::{Damage, Description, Kind, Policy, Scene, new_room_id, record};
use crate::store::reads::Record;

/// Calls a generic function for the kind that a record names.
macro_rules! for_kind {
    ($record:expr, $function:ident($($argument:expr),*)) => {
        match $record.kind.as_str() {
            Gomoku::NAME => $function::<Gomoku>($($argument),*),
            Race::NAME => $function::<Race>($($argument),*),
            Solo::NAME => $function::<Solo>($($argument),*),
            Lesson::NAME => $function::<Lesson>($($argument),*),
            Tour::NAME => $function::<Tour>($($argument),*),
            unknown => Err(Damage(format!("a room of kind {unknown}"))),
        }
    };
}

/// Stores and starts a room that `creator` asked for.
pub async fn create(hall: &Arc<Hall>, creator: PlayerId, new: &NewRoom) -> Result<RoomId, Refusal> {
    let (room, seed) = (new_room_id(rand::random()), rand::random());
    hall.people().may_hold(creator, &room)?;
    let id = room.clone();
    match new {
        NewRoom::Gomoku(new) => {
            hall.open::<Gomoku>(id, &gomoku::create(creator, new, seed)?, Vec::new()).await?;
        }
        NewRoom::Race(new) => {
            hall.open::<Race>(id, &race::create(creator, new, seed)?, Vec::new()).await?;
        }
        NewRoom::Puzzle(new) => {
            hall.open::<Solo>(id, &puzzle::create(creator, new, seed)?, Vec::new()).await?;
        }
        NewRoom::Search(new) => {
            hall.open::<Lesson>(id, &search::create(creator, new, seed)?, Vec::new()).await?;
        }
        NewRoom::Tour(new) => {
            hall.open::<Tour>(id, &tour::create(creator, new, seed)?, Vec::new()).await?;
        }
        _ => return Err(refusal!(BadMessage, "refusal.wrong_room")),
    }
    Ok(room)
}

type Running = Pin<Box<dyn Future<Output = ()> + Send>>;
type Runner = Box<dyn FnOnce(mpsc::Receiver<Letter>) -> Running + Send>;

/// Folds a record, and gives what runs the room once it has an inbox.
pub fn runner(hall: &Arc<Hall>, record: &Record, restored: bool) -> Result<Runner, Damage> {
    fn of<K: Kind>(hall: &Arc<Hall>, record: &Record, restored: bool) -> Result<Runner, Damage> {
        let mut state = record::fold::<K>(&record.facts)?;
        if restored {
            state.restored();
        }
        let room = Room::new(hall.clone(), record.room.clone(), state, record.facts.len() as u32);
        Ok(Box::new(|inbox| Box::pin(room.run(inbox))))
    }
    for_kind!(record, of(hall, record, restored))
}

/// A stored room as a stranger sees it.
pub struct Summary {
    pub view: View,
    pub members: Vec<PlayerId>,
    describe: fn(&View, Lang) -> Option<Description>,
}

impl Summary {
    pub fn of(record: &Record, name: &dyn Fn(PlayerId) -> String) -> Result<Self, Damage> {
        fn of<K: Kind>(record: &Record, scene: &Scene<'_>) -> Result<Summary, Damage> {
            let state = record::fold::<K>(&record.facts)?;
            let view = state.view(state.audience(None), scene);
            Ok(Summary { view, members: state.members(), describe: K::describe })
        }
        let policy = Policy::default();
        let scene = Scene { now: 0, entropy: 0, viewers: 0, policy, is_present: &|_| true, name };
        for_kind!(record, of(record, &scene))
    }

    pub fn describe(&self, lang: Lang) -> Option<Description> {
        (self.describe)(&self.view, lang)
    }
}
