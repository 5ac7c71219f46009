//! Who is looking at a room, and the views that they are sent.

use std::collections::HashMap;
use std::sync::Arc;

use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::{Message, PlayerId, RoomId, make};

use super::{Kind, Scene};
use crate::outbox::{Outbox, Parcel, Topic};

#[derive(Default)]
pub struct Viewers(HashMap<PlayerId, Arc<Outbox>>);

impl Viewers {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.0.contains_key(&player)
    }

    pub fn set(&mut self, player: PlayerId, outbox: Option<Arc<Outbox>>) {
        match outbox {
            Some(outbox) => self.0.insert(player, outbox),
            None => self.0.remove(&player),
        };
    }

    /// Sends everyone their view, and returns a stranger's.
    pub fn show_all<K: Kind>(&self, room: &RoomId, state: &K, scene: &Scene<'_>) -> Arc<Parcel> {
        let stranger = state.audience(None);
        let public = self.parcel(room, state, stranger, scene);
        let mut others = HashMap::new();
        for (&player, outbox) in &self.0 {
            let parcel = match state.audience(Some(player)) {
                audience if audience == stranger => &public,
                audience => others
                    .entry(audience)
                    .or_insert_with(|| self.parcel(room, state, audience, scene)),
            };
            outbox.post(Topic::Room(room.clone()), parcel.clone());
        }
        public
    }

    pub fn show_one<K: Kind>(&self, player: PlayerId, room: &RoomId, state: &K, scene: &Scene<'_>) {
        if let Some(outbox) = self.0.get(&player) {
            let parcel = self.parcel(room, state, state.audience(Some(player)), scene);
            outbox.post(Topic::Room(room.clone()), parcel);
        }
    }

    fn parcel<K: Kind>(
        &self,
        room: &RoomId,
        state: &K,
        audience: K::Audience,
        scene: &Scene<'_>,
    ) -> Arc<Parcel> {
        let members = state.members().into_iter();
        let playing = members.filter(|&player| self.has(player) && state.is_playing(player));
        Parcel::new(Message::Room(Box::new(make!(RoomUpdate {
            room: room.clone(),
            position: state.position(),
            view: state.view(audience, scene),
            watchers: self.count().saturating_sub(playing.count()) as u32,
            finished: state.is_finished(),
            assigned: state.is_assigned(),
            next: state.next_room(),
        }))))
    }
}
