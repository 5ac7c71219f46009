//! The class list: who may come in, and who has not.

use gridhall_protocol::class::{Presence, Student};
use gridhall_protocol::{Name, make};

use crate::hall::People;
use crate::refusal::{Refusal, refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RosterEntry {
    /// The student's number, as text: its leading zeros count.
    pub number: Option<String>,
    pub name: Name,
}

impl RosterEntry {
    pub fn new(number: Option<String>, name: Name) -> Self {
        Self { number, name }
    }
}

/// Empty when the hall has no roster.
#[derive(Default)]
pub struct Roster(Vec<RosterEntry>);

impl Roster {
    pub fn new(entries: Vec<RosterEntry>) -> Self {
        Self(entries)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The student who typed this: their number, their name, or their number less its zeros.
    pub fn find(&self, typed: &Name) -> Result<RosterEntry, Refusal> {
        let key = typed.key();
        let number = |entry: &RosterEntry| entry.number.as_deref().map(Name::key_of);
        let ways: [&dyn Fn(&RosterEntry) -> bool; 3] = [
            &|entry| number(entry).as_ref() == Some(&key),
            &|entry| entry.name.key() == key,
            &|entry| {
                number(entry)
                    .is_some_and(|n| n.trim_start_matches('0') == key.trim_start_matches('0'))
            },
        ];
        for matches in ways {
            match self.0.iter().filter(|entry| matches(entry)).collect::<Vec<_>>()[..] {
                [] => {}
                [entry] => return Ok(entry.clone()),
                _ => return Err(refusal!(BadName, "class.name_twice", name = typed)),
            }
        }
        Err(refusal!(Locked, "class.not_on_roster", name = typed))
    }

    pub fn absent(&self, people: &People) -> Vec<Student> {
        let absent = self.0.iter().filter(|entry| people.holder_of(entry).is_none());
        let student = |entry: &RosterEntry| {
            make!(Student {
                name: entry.name.to_string(),
                number: entry.number.clone(),
                presence: Presence::Absent
            })
        };
        absent.map(student).collect()
    }
}
