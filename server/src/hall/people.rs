//! Who belongs to the hall, and who is connected.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use gridhall_protocol::message::GoodbyeReason;
use gridhall_protocol::{Name, PlayerId, RoomId};

use super::interests::Interests;
use super::roster::RosterEntry;
use crate::limits;
use crate::outbox::Outbox;
use crate::refusal::{Refusal, require};
use crate::room::{Asker, Connection, Contest};
use crate::store::{PlayerRow, Role};

#[derive(Default)]
pub struct Person {
    pub row: PlayerRow,
    pub interests: Interests,
    /// While they are connected.
    pub outbox: Option<Arc<Outbox>>,
    /// Their newest connection came with the teacher's key.
    has_key: bool,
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
    /// Those who share their name with another, and are shown with their number.
    namesakes: BTreeSet<PlayerId>,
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

    /// Adds a player, or changes what is stored about one. One who is removed, or loses their
    /// token, is disconnected.
    pub fn put(&mut self, row: PlayerRow) {
        let id = row.id;
        self.last_id = self.last_id.max(id);
        let person = self.everyone.entry(id).or_default();
        if self.current.remove(&id) {
            let named = self.by_name.entry(Name::key_of(&person.row.name)).or_default();
            named.retain(|&other| other != id);
            self.namesakes.remove(&id);
            person.row.token_hash.map(|hash| self.by_token.remove(&hash));
        }
        if row.current {
            self.current.insert(id);
            let named = self.by_name.entry(Name::key_of(&row.name)).or_default();
            named.push(id);
            self.namesakes.extend(named.iter().filter(|_| named.len() > 1));
            self.by_token.extend(row.token_hash.map(|hash| (hash, id)));
        }
        let is_signed_out = !row.current || row.token_hash.is_none();
        if let Some(outbox) = person.outbox.as_ref().filter(|_| is_signed_out) {
            outbox.close(GoodbyeReason::Removed);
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

    pub fn get(&self, player: PlayerId) -> Option<&Person> {
        self.everyone.get(&player)
    }

    pub fn row(&self, player: PlayerId) -> Option<&PlayerRow> {
        self.get(player).map(|person| &person.row)
    }

    pub fn with_token(&self, hash: &[u8; 32]) -> Option<&PlayerRow> {
        self.row(*self.by_token.get(hash)?)
    }

    /// The player who has this number, or else this name and no other number.
    pub fn holder_of(&self, entry: &RosterEntry) -> Option<&PlayerRow> {
        let numbered = |number| {
            self.students()
                .map(|person| &person.row)
                .find(|row| row.number.as_ref() == Some(number))
        };
        entry.number.as_ref().and_then(numbered).or_else(|| {
            let mut named =
                self.by_name.get(&entry.name.key())?.iter().filter_map(|&id| self.row(id));
            named.find(|row| row.number.is_none() || entry.number.is_none())
        })
    }

    pub fn name(&self, player: PlayerId) -> String {
        match self.row(player) {
            Some(PlayerRow { name, number: Some(number), .. })
                if self.namesakes.contains(&player) =>
            {
                format!("{name} ({number})")
            }
            Some(row) => row.name.clone(),
            None => player.to_string(),
        }
    }

    pub fn is_in_hall(&self, player: PlayerId) -> bool {
        self.current.contains(&player)
    }

    pub fn is_teacher(&self, player: PlayerId) -> bool {
        self.get(player).is_some_and(|person| person.has_key || person.row.role == Role::Teacher)
    }

    pub fn is_wall(&self, viewer: PlayerId) -> bool {
        self.walls.contains(&viewer)
    }

    /// Gives the player to the newest connection.
    pub fn connect(&mut self, Asker { player, teacher }: Asker, outbox: Arc<Outbox>) {
        let person = self.everyone.entry(player).or_default();
        person.has_key = teacher;
        match person.outbox.replace(outbox) {
            Some(older) => older.close(GoodbyeReason::Replaced),
            None => self.online += 1,
        }
    }

    /// A wall is a viewer for as long as its connection lasts, and is never stored.
    pub fn connect_wall(&mut self, outbox: Arc<Outbox>) -> PlayerId {
        let player = self.new_id();
        self.walls.insert(player);
        self.connect(Asker { player, teacher: false }, outbox);
        player
    }

    pub fn disconnect_walls(&self) {
        let outboxes = self.walls.iter().filter_map(|id| self.everyone.get(id)?.outbox.as_ref());
        outboxes.for_each(|outbox| outbox.close(GoodbyeReason::Removed));
    }

    /// Returns the rooms to tell: none, if a newer connection has taken over.
    pub fn disconnect(&mut self, player: PlayerId, outbox: &Arc<Outbox>) -> Vec<RoomId> {
        let Some(person) = self.everyone.get_mut(&player) else { return Vec::new() };
        if person.outbox.take_if(|current| Arc::ptr_eq(current, outbox)).is_none() {
            return Vec::new();
        }
        self.online -= 1;
        let rooms = person.interests.rooms();
        if self.walls.remove(&player) {
            self.everyone.remove(&player);
        }
        rooms
    }

    pub fn outboxes(&self) -> impl Iterator<Item = &Arc<Outbox>> {
        let viewers = self.current.iter().chain(&self.walls);
        viewers.filter_map(|id| self.everyone.get(id)?.outbox.as_ref())
    }

    /// `None` unless the player is connected, and gets the room's views.
    pub fn connection(&self, player: PlayerId, room: &RoomId) -> Option<Connection> {
        let Person { interests, outbox, .. } = self.get(player)?;
        let (looking, outbox) = (interests.is_looking(room)?, outbox.clone()?);
        let teacher = self.is_teacher(player);
        let viewer = (!self.is_wall(player)).then_some(Asker { player, teacher });
        let in_use =
            viewer.is_some() && looking && (teacher || interests.in_use().any(|r| r == room));
        Some(Connection { outbox, viewer, looking, in_use })
    }

    pub fn rooms_of(&self, player: PlayerId) -> Vec<RoomId> {
        self.get(player).map(|person| person.interests.rooms()).unwrap_or_default()
    }

    pub fn interests_mut(&mut self, player: PlayerId) -> Option<&mut Interests> {
        self.everyone.get_mut(&player).map(|person| &mut person.interests)
    }

    /// The strictest contest that a student plays in any other room.
    pub fn contest_outside(&self, player: PlayerId, room: &RoomId) -> Contest {
        let student = self.get(player).filter(|_| !self.is_teacher(player));
        student.map_or(Contest::None, |person| person.interests.contest_outside(Some(room)))
    }

    pub fn ensure_in_hall(&self, player: PlayerId) -> Result<(), Refusal> {
        require!(self.is_in_hall(player), NotNow, "refusal.not_in_hall", name = self.name(player));
        Ok(())
    }

    /// Whether the player may become a member of `room`.
    pub fn may_join(&self, player: PlayerId, room: &RoomId) -> Result<(), Refusal> {
        self.ensure_in_hall(player)?;
        let own = self.get(player).into_iter().flat_map(|person| person.interests.own_rooms());
        let (others, most) = (own.filter(|&own| own != room).count(), limits::OWN_ROOMS);
        require!(others < most, TooMany, "refusal.too_many_own_rooms", most = most);
        Ok(())
    }

    /// Those who belong to the hall now, in the order that they first came.
    pub fn members(&self) -> impl Iterator<Item = &Person> {
        self.current.iter().filter_map(|id| self.everyone.get(id))
    }

    pub fn students(&self) -> impl Iterator<Item = &Person> {
        self.members().filter(|person| person.row.role != Role::Teacher)
    }

    pub fn connected_students(&self) -> impl Iterator<Item = PlayerId> {
        self.students().filter(|person| person.outbox.is_some()).map(|person| person.row.id)
    }
}
