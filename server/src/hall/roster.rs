//! A class list: whether it is usable, and which of its students has typed a name or a number.

use std::collections::HashMap;

use gridhall_protocol::class::Listed;
use gridhall_protocol::{BadName, FullName, Name};

use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::store::PlayerRow;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RosterEntry {
    /// The student's number, as text: its leading zeros count.
    pub number: Option<String>,
    /// For screens.
    pub name: Name,
    /// Only if it is longer than `name`.
    long_name: Option<FullName>,
}

impl RosterEntry {
    pub fn new(number: Option<String>, name: Name) -> Self {
        Self { number, name, long_name: None }
    }

    pub(crate) fn full_name(&self) -> &str {
        self.long_name.as_ref().map_or(self.name.as_str(), FullName::as_str)
    }
}

/// A name of up to 80 characters is kept whole for the gradebook, and shortened for screens.
impl TryFrom<&Listed> for RosterEntry {
    type Error = BadName;

    fn try_from(student: &Listed) -> Result<Self, BadName> {
        let full = FullName::new(&student.name)?;
        let number = student.number.as_deref().map(Name::new).transpose()?;
        let (number, name) = (number.map(|number| number.to_string()), full.for_screens());
        let long_name = (name.as_str() != full.as_str()).then_some(full);
        Ok(Self { number, name, long_name })
    }
}

/// Every student must have something to type that no other has: a number, or else the name.
pub fn check(entries: &[RosterEntry]) -> Result<(), Refusal> {
    let most = limits::PLAYERS;
    require!(entries.len() <= most, TooMany, "class.roster_too_long", most = most);
    let mut counts = HashMap::new();
    for text in entries.iter().flat_map(|entry| [entry.number.as_deref(), Some(entry.full_name())])
    {
        *counts.entry(text.map(Name::key_of)).or_insert(0) += 1;
    }
    for entry in entries {
        let own = entry.number.as_deref().unwrap_or(entry.full_name());
        require!(
            counts[&Some(Name::key_of(own))] == 1,
            BadSetting,
            "class.listed_twice",
            name = own
        );
    }
    Ok(())
}

/// The student who typed this: their number, their name in either order, or their number less its
/// zeros. It refuses what could mean two of them.
pub fn find<'a>(
    students: &[&'a PlayerRow],
    typed: &FullName,
) -> Result<Option<&'a PlayerRow>, Refusal> {
    let (key, keys) = (Name::key_of(typed.as_str()), FullName::keys_in_any_order(typed.as_str()));
    let number = |row: &PlayerRow| row.number.as_deref().map(Name::key_of);
    let has_name = |row: &PlayerRow, is_typed: &dyn Fn(&str) -> bool| {
        is_typed(&row.name) || row.listed_name.as_deref().is_some_and(is_typed)
    };
    let is_reordered =
        |name: &str| FullName::keys_in_any_order(name).iter().any(|k| keys.contains(k));
    let ways: [&dyn Fn(&PlayerRow) -> bool; 5] = [
        &|row| number(row).as_ref() == Some(&key),
        &|row| row.listed_name.as_deref().is_some_and(|name| Name::key_of(name) == key),
        &|row| Name::key_of(&row.name) == key,
        &|row| has_name(row, &is_reordered),
        &|row| {
            number(row).is_some_and(|n| n.trim_start_matches('0') == key.trim_start_matches('0'))
        },
    ];
    for matches in ways {
        match students.iter().filter(|row| matches(row)).collect::<Vec<_>>()[..] {
            [] => {}
            [row] => return Ok(Some(row)),
            _ => return Err(refusal!(BadName, "class.name_twice", name = typed)),
        }
    }
    Ok(None)
}
