//! Who is looking at a room, and the views that they are sent.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::Arc;

use gridhall_protocol::message::{Backdrop, RoomUpdate};
use gridhall_protocol::{Message, PlayerId, RoomId, make};

use super::{Kind, Scene};
use crate::outbox::{Outbox, Parcel, Topic};

#[derive(Default)]
pub struct Viewers {
    present: HashMap<PlayerId, Viewer>,
    /// How many of them are walls. A wall shows every room, so it is no watcher of any.
    walls: usize,
    /// The room's newest backdrop, and the message made of it.
    backdrop: RefCell<Option<(Arc<Backdrop>, Arc<Parcel>)>>,
}

struct Viewer {
    outbox: Arc<Outbox>,
    has_backdrop: Cell<bool>,
    is_wall: bool,
}

impl Viewers {
    pub fn count(&self) -> usize {
        self.present.len()
    }

    pub fn has(&self, player: PlayerId) -> bool {
        self.present.contains_key(&player)
    }

    pub fn set(&mut self, player: PlayerId, outbox: Option<Arc<Outbox>>, is_wall: bool) {
        self.walls += usize::from(is_wall && outbox.is_some());
        let replaced = match outbox {
            Some(outbox) => {
                self.present.insert(player, Viewer { outbox, has_backdrop: false.into(), is_wall })
            }
            None => self.present.remove(&player),
        };
        self.walls -= usize::from(replaced.is_some_and(|viewer| viewer.is_wall));
    }

    /// Sends everyone their view, and returns a stranger's.
    pub fn show_all<K: Kind>(&self, room: &RoomId, state: &K, scene: &Scene<'_>) -> Arc<Parcel> {
        self.renew_backdrop(room, state);
        let stranger = state.audience(None);
        let public = self.parcel(room, state, stranger, scene);
        let mut others = HashMap::new();
        for (&player, viewer) in &self.present {
            let parcel = match state.audience(Some(player)) {
                audience if audience == stranger => &public,
                audience => others
                    .entry(audience)
                    .or_insert_with(|| self.parcel(room, state, audience, scene)),
            };
            self.post(viewer, room, parcel.clone());
        }
        public
    }

    pub fn show_one<K: Kind>(&self, player: PlayerId, room: &RoomId, state: &K, scene: &Scene<'_>) {
        if let Some(viewer) = self.present.get(&player) {
            self.renew_backdrop(room, state);
            let parcel = self.parcel(room, state, state.audience(Some(player)), scene);
            self.post(viewer, room, parcel);
        }
    }

    fn renew_backdrop<K: Kind>(&self, room: &RoomId, state: &K) {
        let Some(newest) = state.backdrop() else { return };
        let mut known = self.backdrop.borrow_mut();
        if known.as_ref().is_some_and(|(known, _)| Arc::ptr_eq(known, newest)) {
            return;
        }
        let mut backdrop = Backdrop::clone(newest);
        backdrop.room = room.clone();
        *known = Some((newest.clone(), Parcel::new(Message::Backdrop(backdrop))));
        self.present.values().for_each(|viewer| viewer.has_backdrop.set(false));
    }

    fn post(&self, viewer: &Viewer, room: &RoomId, view: Arc<Parcel>) {
        match &*self.backdrop.borrow() {
            Some((_, backdrop)) if !viewer.has_backdrop.replace(true) => {
                viewer.outbox.post_with_backdrop(room, backdrop.clone(), view);
            }
            _ => viewer.outbox.post(Topic::Room(room.clone()), view),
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
            watchers: (self.count() - self.walls).saturating_sub(playing.count()) as u32,
            finished: state.is_finished(),
            assigned: state.is_assigned(),
            next: state.next_room(),
        }))))
    }
}
