//! The rooms that one person is a member of, or watches.

use gridhall_protocol::RoomId;

use crate::limits;
use crate::room::{Contest, Part};

struct Interest {
    room: RoomId,
    /// `None` for a watcher.
    part: Option<Part>,
    /// False after `leave`.
    looking: bool,
}

impl Interest {
    fn is_own(&self) -> bool {
        matches!(self.part, Some(Part::Plays(_) | Part::Created))
    }
}

/// The room that was used last comes last. A restart keeps only the memberships.
#[derive(Default)]
pub struct Interests(Vec<Interest>);

impl Interests {
    pub fn rooms(&self) -> Vec<RoomId> {
        self.0.iter().map(|interest| interest.room.clone()).collect()
    }

    /// The unfinished rooms that they play in or made.
    pub fn own_rooms(&self) -> impl Iterator<Item = &RoomId> {
        self.0.iter().filter(|interest| interest.is_own()).map(|interest| &interest.room)
    }

    pub fn memberships(&self) -> Vec<(RoomId, Part)> {
        self.0.iter().filter_map(|interest| Some((interest.room.clone(), interest.part?))).collect()
    }

    /// `None` if they get no views of the room.
    pub fn is_looking(&self, room: &RoomId) -> Option<bool> {
        self.0.iter().find(|interest| interest.room == *room).map(|interest| interest.looking)
    }

    pub fn in_use(&self) -> impl Iterator<Item = &RoomId> {
        let looked_at = self.0.iter().rev().filter(|interest| interest.looking);
        looked_at.take(limits::ROOMS_IN_USE).map(|interest| &interest.room)
    }

    /// The strictest contest in any other room.
    pub fn contest_outside(&self, room: Option<&RoomId>) -> Contest {
        let contest = |interest: &Interest| match interest.part {
            Some(Part::Plays(contest)) if Some(&interest.room) != room => contest,
            _ => Contest::None,
        };
        self.0.iter().map(contest).max().unwrap_or_default()
    }

    /// A new member looks at the room, unless they are only invited. A former one watches it.
    /// Returns the rooms for which something has changed.
    pub fn set_part(&mut self, room: &RoomId, part: Option<Part>) -> Vec<RoomId> {
        let contest = self.contest_outside(None);
        let changed = self.change(|interests| {
            match interests.iter_mut().find(|interest| interest.room == *room) {
                Some(interest) => interest.part = part,
                None if part.is_none() => {}
                None => interests.push(Interest {
                    room: room.clone(),
                    part,
                    looking: part != Some(Part::Invited),
                }),
            }
        });
        let begins_contest = matches!(part, Some(Part::Plays(new)) if new != Contest::None);
        if begins_contest || contest != Contest::None {
            [changed, self.rooms()].concat()
        } else {
            changed
        }
    }

    /// Returns the rooms for which something has changed.
    pub fn set_looking(&mut self, room: &RoomId, looking: bool) -> Vec<RoomId> {
        if looking && self.0.last().is_some_and(|last| last.room == *room && last.looking) {
            return Vec::new();
        }
        let was_looking = self.is_looking(room);
        let mut changed = self.change(|interests| {
            let index = interests.iter().position(|interest| interest.room == *room);
            let part = index.and_then(|index| interests.remove(index).part);
            if looking || part.is_some() {
                interests.push(Interest { room: room.clone(), part, looking });
            }
        });
        changed.extend((self.is_looking(room) != was_looking).then(|| room.clone()));
        changed
    }

    /// Returns the rooms that came into use, went out of use, or are no longer watched.
    fn change(&mut self, change: impl FnOnce(&mut Vec<Interest>)) -> Vec<RoomId> {
        let before: Vec<_> = self.in_use().cloned().collect();
        change(&mut self.0);
        let is_watched = |interest: &Interest| interest.part.is_none();
        let excess =
            self.0.iter().filter(|i| is_watched(i)).count().saturating_sub(limits::WATCHED_ROOMS);
        let dropped = self.0.extract_if(.., |interest| is_watched(interest)).take(excess);
        let mut changed: Vec<_> = dropped.map(|interest| interest.room).collect();
        let now: Vec<_> = self.in_use().cloned().collect();
        changed.extend(before.iter().filter(|room| !now.contains(room)).cloned());
        changed.extend(now.into_iter().filter(|room| !before.contains(room)));
        changed
    }
}
