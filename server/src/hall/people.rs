//! Who belongs to the hall, who is connected, and which rooms each is in.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use gridhall_protocol::class::{Presence, Student};
use gridhall_protocol::message::Parting;
use gridhall_protocol::{Name, PlayerId, RoomId, make};

use crate::limits;
use crate::outbox::Outbox;
use crate::refusal::{Refusal, require};
use crate::store::PlayerRow;

pub const STUDENT: &str = "student";
pub const TEACHER: &str = "teacher";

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
    everyone: BTreeMap<PlayerId, Person>,
    by_name: HashMap<String, PlayerId>,
    by_token: HashMap<[u8; 32], PlayerId>,
    online: u32,
}

impl People {
    pub fn new(rows: Vec<PlayerRow>) -> Self {
        let mut people = Self::default();
        rows.into_iter().for_each(|row| people.put(row));
        people
    }

    /// Adds a player, or changes what is stored about one.
    pub fn put(&mut self, row: PlayerRow) {
        let id = row.id;
        if let Some(old) = self.everyone.get(&id) {
            self.by_name.remove(&Name::key_of(&old.row.name));
            old.row.token_hash.map(|hash| self.by_token.remove(&hash));
        }
        self.by_name.insert(Name::key_of(&row.name), id);
        self.by_token.extend(row.token_hash.map(|hash| (hash, id)));
        match self.everyone.get_mut(&id) {
            Some(person) => person.row = row,
            None => {
                let person = Person { row, outbox: None, held: Vec::new(), watched: Vec::new() };
                self.everyone.insert(id, person);
            }
        }
    }

    pub fn count(&self) -> usize {
        self.by_token.len()
    }

    pub fn online(&self) -> u32 {
        self.online
    }

    pub fn last_id(&self) -> PlayerId {
        self.everyone.keys().next_back().copied().unwrap_or_default()
    }

    pub fn with_token(&self, hash: &[u8; 32]) -> Option<&PlayerRow> {
        self.row(*self.by_token.get(hash)?)
    }

    pub fn with_name(&self, name: &Name) -> Option<&PlayerRow> {
        self.row(*self.by_name.get(&name.key())?)
    }

    fn row(&self, player: PlayerId) -> Option<&PlayerRow> {
        self.everyone.get(&player).map(|person| &person.row)
    }

    pub fn name(&self, player: PlayerId) -> String {
        self.row(player).map_or_else(|| player.to_string(), |row| row.name.clone())
    }

    /// Gives the player to the newest connection, and returns the rooms that they are in.
    pub fn connect(&mut self, player: PlayerId, outbox: Arc<Outbox>) -> Vec<RoomId> {
        let Some(person) = self.everyone.get_mut(&player) else { return Vec::new() };
        match person.outbox.replace(outbox) {
            Some(older) => older.close(Parting::Replaced),
            None => self.online += 1,
        }
        person.rooms()
    }

    /// Returns the rooms to tell: none, if a newer connection has taken over.
    pub fn disconnect(&mut self, player: PlayerId, outbox: &Arc<Outbox>) -> Vec<RoomId> {
        let Some(person) = self.everyone.get_mut(&player) else { return Vec::new() };
        if person.outbox.take_if(|current| Arc::ptr_eq(current, outbox)).is_none() {
            return Vec::new();
        }
        self.online -= 1;
        person.rooms()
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

    /// The students, in the order that they first came.
    pub fn students(&self) -> Vec<Student> {
        let student = |person: &Person| {
            let presence = match (&person.outbox, person.held.is_empty()) {
                (None, _) => Presence::Disconnected,
                (Some(_), true) => Presence::Idle,
                (Some(_), false) => Presence::Playing,
            };
            make!(Student { player: Some(person.row.id), name: person.row.name.clone(), presence })
        };
        self.everyone.values().filter(|person| person.row.role != TEACHER).map(student).collect()
    }
}
