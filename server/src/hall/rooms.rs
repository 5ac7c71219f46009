//! The rooms in memory, and the way to each one's task.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use gridhall_protocol::hall::Listing;
use gridhall_protocol::{Command, Lang, Message, PlayerId, RoomId, View, make, printable};
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use super::Hall;
use crate::outbox::Parcel;
use crate::refusal::{Refusal, refusal, require};
use crate::room::task::{Letter, Order};
use crate::room::{Asker, Description, Kind, Ms, record};
use crate::store::Change;
use crate::store::reads::{self, Record};
use crate::{kinds, limits, lock};

/// What strangers can know of a room. Its task posts a new one with each view.
#[derive(Clone)]
pub struct Card {
    kind: &'static str,
    describe: fn(&View, Lang) -> Option<Description>,
    pub public: Arc<Parcel>,
    pub joinable: bool,
    pub finished: bool,
    pub assigned: bool,
}

impl Card {
    pub fn new<K: Kind>(state: &K, public: Arc<Parcel>) -> Self {
        let (joinable, finished) = (state.is_joinable(), state.is_finished());
        Self {
            kind: K::NAME,
            describe: K::describe,
            public,
            joinable,
            finished,
            assigned: state.is_assigned(),
        }
    }

    pub fn listing(&self, lang: Lang, yours: bool) -> Option<Listing> {
        let Message::Room(update) = &self.public.message else { return None };
        let Description { title, detail, status } = (self.describe)(&update.view, lang)?;
        Some(make!(Listing {
            room: update.room.clone(),
            kind: self.kind.to_owned(),
            title,
            detail,
            status,
            joinable: self.joinable,
            yours,
            watchers: update.watchers,
        }))
    }
}

struct Entry {
    inbox: mpsc::Sender<Letter>,
    card: Option<Card>,
    /// Higher for rooms that were opened later.
    number: u64,
}

#[derive(Default)]
struct Entries {
    by_id: HashMap<RoomId, Entry>,
    opened: u64,
    closed: bool,
}

#[derive(Default)]
pub struct Rooms(Mutex<Entries>);

impl Rooms {
    /// The unfinished rooms: those with a free seat first, and among each sort the newest.
    pub fn cards(&self) -> Vec<(RoomId, Card)> {
        let entries = lock(&self.0);
        let cards =
            entries.by_id.iter().filter_map(|(id, e)| Some((e.number, id, e.card.as_ref()?)));
        let mut open: Vec<_> = cards.filter(|(_, _, card)| !card.finished).collect();
        open.sort_unstable_by_key(|(number, _, card)| std::cmp::Reverse((card.joinable, *number)));
        open.into_iter().map(|(_, id, card)| (id.clone(), card.clone())).collect()
    }

    /// Takes a room out of memory, unless a letter has just come for it.
    pub fn retire(&self, room: &RoomId, inbox: &mut mpsc::Receiver<Letter>) -> bool {
        let mut entries = lock(&self.0);
        let idle = inbox.is_empty();
        if idle {
            inbox.close();
            entries.by_id.remove(room);
        }
        idle
    }

    /// Ends every room's task, once it has read what it was sent.
    pub fn close(&self) {
        *lock(&self.0) = Entries { closed: true, ..Entries::default() };
    }

    fn has_space_for(&self, count: usize) -> bool {
        let entries = &lock(&self.0).by_id;
        let is_open = |entry: &&Entry| entry.card.as_ref().is_none_or(|card| !card.finished);
        let fits = |taken| taken + count <= limits::ROOMS;
        fits(entries.len()) || fits(entries.values().filter(is_open).count())
    }
}

/// Where a room's task gets its first state.
pub enum Source {
    Opened(Record),
    Restored(Record),
    Store,
}

impl Hall {
    /// Stores a new room, in one write with `changes`, and starts its task.
    pub async fn open<K: Kind>(
        self: &Arc<Self>,
        room: RoomId,
        facts: &[K::Fact],
        changes: Vec<Change>,
    ) -> Result<(), Refusal> {
        self.open_all::<K>(&[(room, facts)], changes).await
    }

    /// As [`Hall::open`], for many rooms: all are stored, or none.
    pub async fn open_all<K: Kind>(
        self: &Arc<Self>,
        rooms: &[(RoomId, impl AsRef<[K::Fact]>)],
        mut changes: Vec<Change>,
    ) -> Result<(), Refusal> {
        require!(
            self.rooms.has_space_for(rooms.len()),
            TooMany,
            "refusal.too_many_rooms",
            most = limits::ROOMS
        );
        let mut records = Vec::new();
        for (room, facts) in rooms {
            let facts = record::rows::<K>(facts.as_ref());
            changes.push(Change::OpenRoom { room: room.clone(), kind: K::NAME });
            changes.push(Change::Append { room: room.clone(), first_seq: 0, facts: facts.clone() });
            records.push(Record {
                room: room.clone(),
                kind: K::NAME.into(),
                finished_ms: None,
                facts,
            });
        }
        self.store.write(changes).await?;
        for record in records {
            self.inbox(&record.room.clone(), Source::Opened(record));
        }
        Ok(())
    }

    pub fn restore(self: &Arc<Self>, record: Record) {
        self.inbox(&record.room.clone(), Source::Restored(record));
    }

    /// Has a room judge a command, reading the room from the store if it is not in memory.
    pub async fn ask(
        self: &Arc<Self>,
        room: &RoomId,
        asker: Asker,
        command: Command,
        received: Ms,
    ) -> Result<(), Refusal> {
        let lost = || refusal!(StoreFailed, "refusal.damaged_room", room = shown(room));
        let (reply, outcome) = oneshot::channel();
        let mut letter = Letter::Command(Box::new(Order { asker, command, received, reply }));
        // A letter comes back unread if the room retired just then. The next try loads it again.
        while let Err(unread) = self.inbox(room, Source::Store).ok_or_else(lost)?.send(letter).await
        {
            letter = unread.0;
        }
        outcome.await.map_err(|_| lost())?
    }

    /// Tells those of `rooms` that are in memory that something about the player has changed.
    pub fn recheck(&self, player: PlayerId, rooms: &[RoomId]) {
        let entries = lock(&self.rooms.0);
        for entry in rooms.iter().filter_map(|room| entries.by_id.get(room)) {
            self.post(entry, Letter::Recheck(player));
        }
    }

    pub fn refresh_rooms(&self) {
        lock(&self.rooms.0).by_id.values().for_each(|entry| self.post(entry, Letter::Refresh));
    }

    /// Never waits: rooms call this too, and two that waited for each other would never wake.
    fn post(&self, entry: &Entry, letter: Letter) {
        if let Err(TrySendError::Full(letter)) = entry.inbox.try_send(letter) {
            let inbox = entry.inbox.clone();
            self.tasks.spawn(async move { inbox.send(letter).await.ok() });
        }
    }

    /// As [`Hall::recheck`], but it first loads the rooms that are not in memory.
    pub fn recall(self: &Arc<Self>, player: PlayerId, rooms: &[RoomId]) {
        for room in rooms {
            self.inbox(room, Source::Store);
        }
        self.recheck(player, rooms);
    }

    pub fn post_card(&self, room: &RoomId, card: Card) {
        if let Some(entry) = lock(&self.rooms.0).by_id.get_mut(room) {
            entry.card = Some(card);
        }
        self.sights.changed();
    }

    /// The room's inbox, with a task behind it. `None` once the hall is stopping.
    fn inbox(self: &Arc<Self>, room: &RoomId, source: Source) -> Option<mpsc::Sender<Letter>> {
        let mut entries = lock(&self.rooms.0);
        if entries.closed {
            return None;
        }
        // A closed inbox here means that its task panicked. The stored facts are still good.
        if let Some(entry) = entries.by_id.get(room).filter(|entry| !entry.inbox.is_closed()) {
            return Some(entry.inbox.clone());
        }
        let (inbox, letters) = mpsc::channel(limits::ROOM_INBOX);
        entries.opened += 1;
        let entry = Entry { inbox: inbox.clone(), card: None, number: entries.opened };
        entries.by_id.insert(room.clone(), entry);
        self.tasks.spawn(self.clone().start(room.clone(), source, letters));
        Some(inbox)
    }

    /// The inbox exists before the facts are read, so two askers never load one room twice.
    async fn start(
        self: Arc<Self>,
        room: RoomId,
        source: Source,
        mut inbox: mpsc::Receiver<Letter>,
    ) {
        let restored = !matches!(source, Source::Opened(_));
        let record = match source {
            Source::Opened(record) | Source::Restored(record) => Ok(record),
            Source::Store => self.load(&room).await,
        };
        let started = record.and_then(|record| {
            kinds::runner(&self, &record, restored).map_err(|damage| {
                tracing::error!("room {room} cannot be read: {damage}");
                refusal!(StoreFailed, "refusal.damaged_room", room = room)
            })
        });
        match started {
            Ok(run) => drop(self.tasks.spawn(run(inbox))),
            Err(refusal) => {
                while !self.rooms.retire(&room, &mut inbox) {
                    if let Some(Letter::Command(order)) = inbox.recv().await {
                        order.reply.send(Err(refusal.clone())).ok();
                    }
                }
            }
        }
    }

    async fn load(&self, room: &RoomId) -> Result<Record, Refusal> {
        let id = room.clone();
        let record = self.store.read(move |db| reads::room(db, &id)).await?;
        record.ok_or_else(|| refusal!(NoSuchRoom, "refusal.no_such_room", room = shown(room)))
    }
}

fn shown(room: &RoomId) -> String {
    printable(room.as_str(), 16)
}
