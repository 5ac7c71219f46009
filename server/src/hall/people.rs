//! Who belongs to the hall, who is connected, and which rooms each is in.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use gridhall_protocol::class::{Presence, Student};
use gridhall_protocol::message::Parting;
use gridhall_protocol::{Name, PlayerId, RoomId, make};

use crate::class::RosterEntry;
use crate::limits;
use crate::outbox::Outbox;
use crate::refusal::{Refusal, require};
use crate::store::PlayerRow;

pub const STUDENT: &str = "student";
pub const TEACHER: &str = "teacher";
pub const REHEARSAL: &str = "rehearsal";

#[derive(Default)]
struct Person {
    row: PlayerRow,
    outbox: Option<Arc<Outbox>>,
    /// The unfinished rooms that they are a member of.
    held: Vec<RoomId>,
    /// Oldest first. These are forgotten in a restart.
    watched: Vec<RoomId>,
}

impl Person {
    fn rooms(&self) -> Vec<RoomId> {
        self.held.iter().chain(&self.watched).cloned().collect()
    }
}

#[derive(Default)]
pub struct People {
    /// Those of earlier lessons too, whose names are in old records.
    everyone: HashMap<PlayerId, Person>,
    /// Those who belong to the hall now.
    current: BTreeSet<PlayerId>,
    /// A roster can hold one name twice.
    by_name: HashMap<String, Vec<PlayerId>>,
    by_token: HashMap<[u8; 32], PlayerId>,
    walls: BTreeSet<PlayerId>,
    last_id: PlayerId,
    online: u32,
}

impl People {
    pub fn new(rows: Vec<PlayerRow>) -> Self {
        let mut people = Self::default();
        rows.into_iter().for_each(|row| people.put(row));
        people
    }

    /// Adds a player, or changes what is stored about one. One who loses their token is sent away.
    pub fn put(&mut self, row: PlayerRow) {
        let id = row.id;
        self.last_id = self.last_id.max(id);
        let person = self.everyone.entry(id).or_default();
        if self.current.remove(&id) {
            self.by_name
                .entry(Name::key_of(&person.row.name))
                .or_default()
                .retain(|&other| other != id);
            person.row.token_hash.map(|hash| self.by_token.remove(&hash));
        }
        if row.current {
            self.current.insert(id);
            self.by_name.entry(Name::key_of(&row.name)).or_default().push(id);
            self.by_token.extend(row.token_hash.map(|hash| (hash, id)));
        }
        if let Some(outbox) = person.outbox.as_ref().filter(|_| row.token_hash.is_none()) {
            outbox.close(Parting::Removed);
        }
        person.row = row;
    }

    pub fn count(&self) -> usize {
        self.current.len()
    }

    pub fn online(&self) -> u32 {
        self.online - self.walls.len() as u32
    }

    /// An id that nobody has had, though it may come again after a restart if it is never stored.
    pub fn new_id(&mut self) -> PlayerId {
        self.last_id.0 += 1;
        self.last_id
    }

    pub fn with_token(&self, hash: &[u8; 32]) -> Option<&PlayerRow> {
        self.row(*self.by_token.get(hash)?)
    }

    /// The player who has this number, or else this name and no other number.
    pub fn holder_of(&self, entry: &RosterEntry) -> Option<&PlayerRow> {
        let numbered =
            |number| self.current_students().find(|row| row.number.as_ref() == Some(number));
        entry.number.as_ref().and_then(numbered).or_else(|| {
            let mut named =
                self.by_name.get(&entry.name.key())?.iter().filter_map(|&id| self.row(id));
            named.find(|row| row.number.is_none() || entry.number.is_none())
        })
    }

    fn row(&self, player: PlayerId) -> Option<&PlayerRow> {
        self.everyone.get(&player).map(|person| &person.row)
    }

    pub fn name(&self, player: PlayerId) -> String {
        self.row(player).map_or_else(|| player.to_string(), |row| row.name.clone())
    }

    /// Gives the player to the newest connection, and returns the rooms that they are in.
    pub fn connect(&mut self, player: PlayerId, outbox: Arc<Outbox>) -> Vec<RoomId> {
        let person = self.everyone.entry(player).or_default();
        match person.outbox.replace(outbox) {
            Some(older) => older.close(Parting::Replaced),
            None => self.online += 1,
        }
        person.rooms()
    }

    /// A wall is a viewer for as long as its connection lasts, and is never stored.
    pub fn connect_wall(&mut self, outbox: Arc<Outbox>) -> PlayerId {
        let id = self.new_id();
        self.walls.insert(id);
        self.connect(id, outbox);
        id
    }

    pub fn is_wall(&self, viewer: PlayerId) -> bool {
        self.walls.contains(&viewer)
    }

    pub fn dismiss_walls(&self) {
        let outboxes = self.walls.iter().filter_map(|id| self.everyone.get(id)?.outbox.as_ref());
        outboxes.for_each(|outbox| outbox.close(Parting::Removed));
    }

    /// Returns the rooms to tell: none, if a newer connection has taken over.
    pub fn disconnect(&mut self, player: PlayerId, outbox: &Arc<Outbox>) -> Vec<RoomId> {
        let Some(person) = self.everyone.get_mut(&player) else { return Vec::new() };
        if person.outbox.take_if(|current| Arc::ptr_eq(current, outbox)).is_none() {
            return Vec::new();
        }
        self.online -= 1;
        let rooms = person.rooms();
        if self.walls.remove(&player) {
            self.everyone.remove(&player);
        }
        rooms
    }

    pub fn outboxes(&self) -> impl Iterator<Item = &Arc<Outbox>> {
        self.current
            .iter()
            .chain(&self.walls)
            .filter_map(|id| self.everyone.get(id)?.outbox.as_ref())
    }

    /// Where the room's views for this player go, if they are connected and in it.
    pub fn outbox_in(&self, player: PlayerId, room: &RoomId) -> Option<Arc<Outbox>> {
        let person = self.everyone.get(&player)?;
        person
            .outbox
            .clone()
            .filter(|_| person.held.contains(room) || person.watched.contains(room))
    }

    pub fn held(&self, player: PlayerId) -> Vec<RoomId> {
        self.everyone.get(&player).map(|person| person.held.clone()).unwrap_or_default()
    }

    /// Whether the player may become a member of `room`.
    pub fn may_hold(&self, player: PlayerId, room: &RoomId) -> Result<(), Refusal> {
        let others = self.held(player).iter().filter(|&held| held != room).count();
        let most = limits::OWN_ROOMS;
        require!(others < most, TooMany, "refusal.too_many_own_rooms", most = most);
        Ok(())
    }

    /// Records a room's members. Those who no longer are go on watching it.
    pub fn enrol(&mut self, room: &RoomId, before: &[PlayerId], now: &[PlayerId]) {
        for player in before.iter().filter(|player| !now.contains(player)) {
            if let Some(person) = self.everyone.get_mut(player) {
                person.held.retain(|held| held != room);
            }
            // A room that this pushes out has not been told, and learns of it at the next recheck.
            self.start_watching(*player, room);
        }
        for player in now.iter().filter(|player| !before.contains(player)) {
            self.stop_watching(*player, room);
            if let Some(person) = self.everyone.get_mut(player)
                && !person.held.contains(room)
            {
                person.held.push(room.clone());
            }
        }
    }

    /// Returns the rooms that the player stopped watching to stay within the limit.
    pub fn start_watching(&mut self, player: PlayerId, room: &RoomId) -> Vec<RoomId> {
        self.stop_watching(player, room);
        let Some(person) = self.everyone.get_mut(&player) else { return Vec::new() };
        if !person.held.contains(room) {
            person.watched.push(room.clone());
        }
        let excess = person.watched.len().saturating_sub(limits::WATCHED_ROOMS);
        person.watched.drain(..excess).collect()
    }

    pub fn stop_watching(&mut self, player: PlayerId, room: &RoomId) {
        if let Some(person) = self.everyone.get_mut(&player) {
            person.watched.retain(|watched| watched != room);
        }
    }

    /// In the order that they first came.
    fn each_student(&self) -> impl Iterator<Item = &Person> {
        self.current
            .iter()
            .filter_map(|id| self.everyone.get(id))
            .filter(|person| person.row.role != TEACHER)
    }

    pub fn current_students(&self) -> impl Iterator<Item = &PlayerRow> {
        self.each_student().map(|person| &person.row)
    }

    pub fn connected_students(&self) -> Vec<PlayerId> {
        self.each_student()
            .filter(|person| person.outbox.is_some())
            .map(|person| person.row.id)
            .collect()
    }

    pub fn attendance(&self) -> Vec<Student> {
        let student = |Person { row, outbox, held, .. }: &Person| {
            make!(Student {
                player: Some(row.id),
                name: row.name.clone(),
                number: row.number.clone(),
                presence: match (outbox, held.is_empty()) {
                    (None, _) => Presence::Disconnected,
                    (Some(_), true) => Presence::Idle,
                    (Some(_), false) => Presence::Playing,
                },
                room: held.last().cloned(),
                rehearsal: row.role == REHEARSAL,
            })
        };
        // Each rehearsal brings new names, and those that have gone would only crowd the console.
        let has_gone = |person: &&Person| person.row.role == REHEARSAL && person.outbox.is_none();
        self.each_student().filter(|person| !has_gone(person)).map(student).collect()
    }
}
