//! The class list: who may come in.

use std::collections::HashSet;

use gridhall_protocol::Name;
use gridhall_protocol::class::Listed;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, refusal, require};
use crate::store::PlayerRow;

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

    /// By number if both have one, and otherwise by name.
    pub(crate) fn describes(&self, player: &PlayerRow) -> bool {
        match (&self.number, &player.number) {
            (Some(own), Some(theirs)) => own == theirs,
            _ => self.name.key() == Name::key_of(&player.name),
        }
    }
}

/// Empty when the hall has no roster.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Roster(Vec<RosterEntry>);

/// Each student's number and name.
type Stored = Vec<(Option<String>, String)>;

impl TryFrom<Stored> for Roster {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let entry = |(number, name): (_, String)| match Name::new(&name) {
            Ok(name) => Ok(RosterEntry::new(number, name)),
            Err(bad) => Err(format!("{name:?} is no name: {bad:?}")),
        };
        stored.into_iter().map(entry).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Roster> for Stored {
    fn from(roster: Roster) -> Self {
        roster.0.into_iter().map(|entry| (entry.number, entry.name.to_string())).collect()
    }
}

impl Roster {
    pub const SETTING: &str = "roster";

    pub fn new(entries: Vec<RosterEntry>) -> Self {
        Self(entries)
    }

    /// Every student must have something to type that no other has: a number, or else the name.
    pub fn checked(students: &[Listed]) -> Result<Self, Refusal> {
        let (mut entries, mut keys) = (Vec::new(), HashSet::new());
        for student in students {
            let name = Name::new(&student.name)?;
            let number = student.number.as_deref().map(Name::new).transpose()?;
            entries.push(RosterEntry::new(number.map(|number| number.to_string()), name));
        }
        let roster = Self(entries);
        for entry in &roster.0 {
            let own = entry.number.as_deref().unwrap_or(entry.name.as_str());
            let is_findable = entry.number.is_some() || roster.find(&entry.name).is_ok();
            let is_distinct = keys.insert(Name::key_of(own)) && is_findable;
            require!(is_distinct, BadSetting, "class.listed_twice", name = own);
        }
        Ok(roster)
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

    pub fn entries(&self) -> &[RosterEntry] {
        &self.0
    }
}
