//! Loading a class list, so that each student who stays on it is the same player as before.

mod changes;
mod matching;
mod parts;

use std::collections::HashSet;

use gridhall_protocol::Name;
use gridhall_protocol::class::SetRoster;

pub use parts::RosterParts;

use self::changes::Changes;
use super::plan::Plan;
use super::{classes, pins};
use crate::hall::pins::new_pin;
use crate::hall::{Hall, RosterEntry, roster};
use crate::refusal::Refusal;
use crate::store::{ClassId, ClassRow, PlayerRow};

pub fn set(hall: &Hall, set: &SetRoster) -> Result<Plan, Refusal> {
    let (class, entries) = read(hall, set)?;
    Ok(plan(hall, class, &entries))
}

pub fn preview(hall: &Hall, set: &SetRoster) -> Result<Plan, Refusal> {
    let (class, entries) = read(hall, set)?;
    let known = known(hall, class.id);
    let changes = Changes::new(&known, &entries, &matching::compare(&known, &entries));
    let is_new = hall.classes().get(class.id).is_none();
    Ok(Plan { reply: Some(changes.before(&class, is_new)), ..Plan::default() })
}

pub fn is_other_class(hall: &Hall, class: ClassId, entries: &[RosterEntry]) -> bool {
    matching::compare(&known(hall, class), entries).is_other_class
}

fn read(hall: &Hall, set: &SetRoster) -> Result<(ClassRow, Vec<RosterEntry>), Refusal> {
    let entries = set.students.iter().map(RosterEntry::try_from).collect::<Result<Vec<_>, _>>()?;
    roster::check(&entries)?;
    let in_hand = hall.classes().in_hand().clone();
    let class = set.class.as_ref().map_or(Ok(in_hand), |name| classes::named_or_new(hall, name))?;
    Ok((class, entries))
}

fn known(hall: &Hall, class: ClassId) -> Vec<PlayerRow> {
    hall.people().class_members(class).cloned().collect()
}

/// It holds only the players that change.
pub fn plan(hall: &Hall, class: ClassRow, entries: &[RosterEntry]) -> Plan {
    let known = known(hall, class.id);
    let comparison = matching::compare(&known, entries);
    let is_new_class = hall.classes().get(class.id).is_none();
    let is_in_hand = hall.class_in_hand() == class.id;
    let mut people = hall.people();
    let (mut pins, mut players) = (pins::in_use(&people, class.id), Vec::new());
    for ((entry, &index), place) in entries.iter().zip(&comparison.known_of_entry).zip(0..) {
        let newcomer =
            || PlayerRow { id: people.new_id(), class: class.id, ..PlayerRow::default() };
        let mut row = index.map(|index| known[index].clone()).unwrap_or_else(newcomer);
        // A name that the teacher gave stays, until the list's own changes.
        if row.listed_name.as_deref() != Some(entry.full_name()) {
            (row.name, row.listed_name) = (entry.name.to_string(), Some(entry.full_name().into()));
        }
        (row.number, row.place) = (entry.number.clone(), Some(place));
        row.pin = row.pin.or_else(|| class.pins.then(|| new_pin(&mut pins)));
        players.push(row);
    }
    let key = |number: &Option<String>| number.as_deref().map(Name::key_of);
    let numbers: HashSet<_> = entries.iter().filter_map(|entry| key(&entry.number)).collect();
    for row in comparison.unmatched(&known) {
        // A released client finds its token by the number that was typed, whoever has it now.
        let has_lost_number = key(&row.number).is_some_and(|number| numbers.contains(&number));
        let token_hash = row.token_hash.filter(|_| !has_lost_number);
        players.push(PlayerRow { place: None, token_hash, ..row.clone() });
    }
    players.retain(|row| people.row(row.id) != Some(row));
    Plan {
        slips: (class.pins && !players.is_empty()).then_some(class.id),
        players,
        reply: Some(
            Changes::new(&known, entries, &comparison).after(class.name().filter(|_| !is_in_hand)),
        ),
        classes: Vec::from_iter(is_new_class.then_some(class)),
        ..Plan::default()
    }
}
