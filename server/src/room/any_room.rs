//! Rooms for code that does not know their kind.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use gridhall_protocol::{Lang, RoomId};
use tokio::sync::mpsc;

use super::task::Room;
use super::{Context, Description, Host, Kind, Players, RoomMessage, Status, record};
use crate::refusal::{Refusal, refusal};
use crate::store::{Change, ClassId, FactRow};

/// A room's state.
pub trait AnyRoom: Send + Sync {
    fn current_status(&self) -> Status;
    fn description(&self, players: &dyn Players, lang: Lang) -> Description;
    /// The room's task. `stored` counts its stored facts.
    fn run(
        self: Box<Self>,
        host: Arc<dyn Host>,
        id: RoomId,
        stored: u32,
        inbox: mpsc::Receiver<RoomMessage>,
    ) -> BoxFuture<'static, ()>;
}

impl<K: Kind> AnyRoom for K {
    fn current_status(&self) -> Status {
        self.status()
    }

    fn description(&self, players: &dyn Players, lang: Lang) -> Description {
        K::describe(&self.view(K::Audience::default(), &Context::at_rest(players)), lang)
    }

    fn run(
        self: Box<Self>,
        host: Arc<dyn Host>,
        id: RoomId,
        stored: u32,
        inbox: mpsc::Receiver<RoomMessage>,
    ) -> BoxFuture<'static, ()> {
        Box::pin(Room::new(host, id, *self, stored).run(inbox))
    }
}

/// A new room that is not stored yet.
pub struct Opening {
    pub id: RoomId,
    pub state: Box<dyn AnyRoom>,
    kind: &'static str,
    facts: Vec<FactRow>,
}

impl Opening {
    pub fn new<K: Kind>(id: RoomId, facts: &[K::Fact]) -> Result<Self, Refusal> {
        let facts = record::rows::<K>(facts);
        let state = record::fold::<K>(&facts).map_err(|damage| {
            tracing::error!("room {id} cannot be opened: {damage}");
            refusal!(StoreFailed, "refusal.damaged_room", room = id)
        })?;
        Ok(Self { id, state: Box::new(state), kind: K::NAME, facts })
    }

    pub fn fact_count(&self) -> u32 {
        self.facts.len() as u32
    }

    pub fn changes(&self, class: ClassId) -> [Change; 2] {
        [
            Change::OpenRoom { room: self.id.clone(), kind: self.kind, class },
            Change::Append { room: self.id.clone(), first_seq: 0, facts: self.facts.clone() },
        ]
    }
}
