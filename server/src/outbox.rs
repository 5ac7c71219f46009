//! What waits to be written to one connection: only the newest message on each topic.
//!
//! So a slow reader skips views instead of queueing them, and never holds a room up.

use std::sync::{Arc, Mutex, OnceLock};

use axum::extract::ws;
use gridhall_protocol::message::Parting;
use gridhall_protocol::{Encoding, Frame, Message, RoomId};
use tokio::sync::Notify;

use crate::lock;

/// A message for many readers, encoded at most once in each encoding.
pub struct Parcel {
    pub message: Message,
    json: OnceLock<ws::Message>,
    bincode: OnceLock<ws::Message>,
}

impl Parcel {
    pub fn new(message: Message) -> Arc<Self> {
        Arc::new(Self { message, json: OnceLock::new(), bincode: OnceLock::new() })
    }

    pub fn frame(&self, encoding: Encoding) -> ws::Message {
        let cache = if encoding == Encoding::Bincode { &self.bincode } else { &self.json };
        cache.get_or_init(|| frame(encoding, &self.message)).clone()
    }
}

pub fn frame(encoding: Encoding, message: &Message) -> ws::Message {
    match encoding.encode_message(message) {
        Frame::Text(text) => ws::Message::text(text),
        Frame::Binary(bytes) => ws::Message::binary(bytes),
    }
}

#[derive(Clone, PartialEq)]
pub enum Topic {
    Welcome,
    Room(RoomId),
    Backdrop(RoomId),
    /// The lobby, or whichever other list the connection looks at.
    Sight,
    History,
    Hall,
}

#[derive(Default)]
pub struct Outbox {
    waiting: Mutex<Vec<(Topic, Arc<Parcel>)>>,
    parting: OnceLock<Parting>,
    wake: Notify,
}

impl Outbox {
    pub fn post(&self, topic: Topic, parcel: Arc<Parcel>) {
        let mut waiting = lock(&self.waiting);
        match waiting.iter_mut().find(|(other, _)| *other == topic) {
            Some((_, older)) => *older = parcel,
            None => waiting.push((topic, parcel)),
        }
        self.wake.notify_one();
    }

    /// Posts a view with the backdrop that it needs. A waiting view is withdrawn, as it was made
    /// for the backdrop before.
    pub fn post_with_backdrop(&self, room: &RoomId, backdrop: Arc<Parcel>, view: Arc<Parcel>) {
        let topics = [Topic::Backdrop(room.clone()), Topic::Room(room.clone())];
        let mut waiting = lock(&self.waiting);
        waiting.retain(|(topic, _)| !topics.contains(topic));
        waiting.extend(topics.into_iter().zip([backdrop, view]));
        self.wake.notify_one();
    }

    /// Puts a welcome ahead of the views that it has already set off.
    pub fn post_first(&self, welcome: Arc<Parcel>) {
        lock(&self.waiting).insert(0, (Topic::Welcome, welcome));
    }

    /// Tells the session to say goodbye, and to take no more commands.
    pub fn close(&self, reason: Parting) {
        self.parting.get_or_init(|| reason);
        self.wake.notify_one();
    }

    pub fn parting(&self) -> Option<Parting> {
        self.parting.get().copied()
    }

    pub async fn changed(&self) {
        self.wake.notified().await;
    }

    pub fn take(&self) -> impl Iterator<Item = Arc<Parcel>> + use<> {
        std::mem::take(&mut *lock(&self.waiting)).into_iter().map(|(_, parcel)| parcel)
    }
}

#[cfg(test)]
mod tests {
    use gridhall_protocol::make;
    use gridhall_protocol::message::Done;

    use super::*;

    #[test]
    fn a_reader_who_falls_behind_gets_only_the_newest_of_each_topic() {
        let numbered = |id| Message::Done(make!(Done { id }));
        let outbox = Outbox::default();
        for id in 0..1000 {
            let room = if id % 2 == 0 { "even" } else { "odd" };
            outbox.post(Topic::Room(room.into()), Parcel::new(numbered(id)));
        }
        let taken: Vec<_> = outbox.take().map(|parcel| parcel.message.clone()).collect();
        assert_eq!(taken, [numbered(998), numbered(999)]);
        assert_eq!(outbox.take().count(), 0);
    }

    #[test]
    fn a_view_never_overtakes_its_backdrop() {
        let numbered = |id| Message::Done(make!(Done { id }));
        let (outbox, room) = (Outbox::default(), RoomId::from("r"));
        outbox.post(Topic::Room(room.clone()), Parcel::new(numbered(1)));
        outbox.post_with_backdrop(&room, Parcel::new(numbered(2)), Parcel::new(numbered(3)));
        outbox.post(Topic::Room(room), Parcel::new(numbered(4)));
        let taken: Vec<_> = outbox.take().map(|parcel| parcel.message.clone()).collect();
        assert_eq!(taken, [numbered(2), numbered(4)]);
    }
}
