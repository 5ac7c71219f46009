//! Turning PINs on and off, and giving them out.

use std::collections::HashSet;

use gridhall_protocol::{PlayerId, Text, tr};

use super::plan::Plan;
use crate::hall::pins::new_pin;
use crate::hall::{Hall, People};
use crate::refusal::{Refusal, refusal};
use crate::store::{ClassId, ClassRow, PlayerRow};

/// Adds to the plan of a `set_hall`. PINs are kept while they are off, so printed slips stay good.
pub fn switch(hall: &Hall, is_on: Option<bool>, plan: Plan) -> Plan {
    let Some(pins) = is_on else { return plan };
    let class = ClassRow { pins, ..hall.classes().in_hand().clone() };
    let people = hall.people();
    let (roster, mut taken) = (people.roster(class.id), in_use(&people, class.id));
    let with_pin = |row: &PlayerRow| PlayerRow { pin: Some(new_pin(&mut taken)), ..row.clone() };
    let lacking = roster.iter().copied().filter(|row| pins && row.pin.is_none());
    Plan {
        players: lacking.map(with_pin).collect(),
        reply: (pins && roster.is_empty()).then(|| Text::new(|lang| tr!(lang, "pin.no_roster"))),
        slips: Some(class.id),
        classes: vec![class],
        ..plan
    }
}

/// It signs nobody out: `release` does that.
pub fn renew(hall: &Hall, player: PlayerId) -> Result<Plan, Refusal> {
    let (class, people) = (hall.classes().in_hand().clone(), hall.people());
    let row = people.row(player).filter(|r| class.pins && r.class == class.id && r.place.is_some());
    let row = row.ok_or_else(|| refusal!(NotNow, "pin.has_none"))?;
    Ok(Plan {
        players: vec![PlayerRow {
            pin: Some(new_pin(&mut in_use(&people, class.id))),
            ..row.clone()
        }],
        reply: Some(Text::new(|lang| tr!(lang, "pin.renewed", name = row.name))),
        slips: Some(class.id),
        ..Plan::default()
    })
}

pub fn in_use(people: &People, class: ClassId) -> HashSet<String> {
    people.class_members(class).filter_map(|row| row.pin.clone()).collect()
}
