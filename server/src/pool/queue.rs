//! Which waiting search runs next.
//!
//! The teacher's go first, then those of rooms that the teacher made, then the students' own.
//! Within each of these, every player gets an equal share of time: the next search is the one that
//! would leave its player with the least time used. So a short search goes ahead of a long one,
//! and a long one still gets its turn.

use std::collections::HashMap;

use gridhall_protocol::PlayerId;

use crate::clock::Ms;

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Teacher,
    Assigned,
    Student,
}

/// Whom a search is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Owner {
    pub priority: Priority,
    pub player: PlayerId,
}

pub struct Waiting<T> {
    pub owner: Owner,
    pub estimate: Ms,
    pub task: T,
}

/// A room has one search at a time, so the limit on rooms bounds this.
pub struct Queue<T> {
    waiting: Vec<Waiting<T>>,
    used: HashMap<PlayerId, Ms>,
    /// For each priority, the time that those in the queue have used. A newcomer starts here, so
    /// that nobody saves up a share by being idle.
    level: [Ms; 3],
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self { waiting: Vec::new(), used: HashMap::new(), level: [0; 3] }
    }

    pub fn push(&mut self, search: Waiting<T>) {
        let used = self.used.entry(search.owner.player).or_default();
        *used = self.level[search.owner.priority as usize].max(*used);
        self.waiting.push(search);
    }

    pub fn retain(&mut self, is_wanted: impl Fn(&T) -> bool) {
        self.waiting.retain(|search| is_wanted(&search.task));
    }

    /// Takes the next of those that `suits` accepts, and charges its owner the estimate.
    pub fn pop(&mut self, suits: impl Fn(&Waiting<T>) -> bool) -> Option<Waiting<T>> {
        let candidates = self.waiting.iter().enumerate().filter(|(_, search)| suits(search));
        let (index, _) = candidates.min_by_key(|(_, Waiting { owner, estimate, .. })| {
            (owner.priority, self.used[&owner.player] + estimate)
        })?;
        let search = self.waiting.remove(index);
        let used = self.used.entry(search.owner.player).or_default();
        let level = &mut self.level[search.owner.priority as usize];
        *level = (*used).max(*level);
        *used += search.estimate;
        Some(search)
    }

    /// Replaces an estimate by the time that the search took.
    pub fn correct(&mut self, player: PlayerId, estimate: Ms, took: Ms) {
        self.used.entry(player).and_modify(|used| *used = (*used + took).saturating_sub(estimate));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn push(queue: &mut Queue<()>, priority: Priority, player: u32, estimate: Ms) {
        let owner = Owner { priority, player: PlayerId(player) };
        queue.push(Waiting { owner, estimate, task: () });
    }

    fn next(queue: &mut Queue<()>) -> u32 {
        queue.pop(|_| true).unwrap().owner.player.0
    }

    #[test]
    fn the_teacher_goes_first_then_assigned_work_then_the_shortest() {
        let mut queue = Queue::new();
        push(&mut queue, Priority::Student, 1, 700);
        push(&mut queue, Priority::Student, 2, 1);
        push(&mut queue, Priority::Assigned, 3, 700);
        push(&mut queue, Priority::Teacher, 4, 5000);
        assert_eq!([(); 4].map(|()| next(&mut queue)), [4, 3, 2, 1]);
    }

    #[test]
    fn a_player_with_many_rooms_gets_one_share() {
        let mut queue = Queue::new();
        (0..16).for_each(|_| push(&mut queue, Priority::Student, 1, 100));
        (0..2).for_each(|_| push(&mut queue, Priority::Student, 2, 100));
        assert_eq!([(); 5].map(|()| next(&mut queue)), [1, 2, 1, 2, 1]);
    }

    #[test]
    fn an_endless_stream_of_short_searches_lets_a_long_one_run() {
        let mut queue = Queue::new();
        push(&mut queue, Priority::Student, 1, 1000);
        let short_ones_first = (0..1000).position(|_| {
            push(&mut queue, Priority::Student, 2, 10);
            next(&mut queue) == 1
        });
        assert_eq!(short_ones_first, Some(99));
    }
}
