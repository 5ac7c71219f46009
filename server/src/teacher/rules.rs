//! The commands that change what holds for the whole hall.

use std::sync::Arc;

use gridhall_protocol::class::{MAX_ANNOUNCEMENT, SetHall};
use gridhall_protocol::{Command, RoomId, printable};

use super::plan::Plan;
use crate::hall::{Hall, rooms};
use crate::refusal::{Refusal, require};
use crate::room::Asker;

pub fn pause(hall: &Hall, paused: bool) -> Plan {
    Plan::for_rules(hall, |rules| rules.paused = paused)
}

pub fn announce(hall: &Hall, typed: &str) -> Result<Plan, Refusal> {
    let (text, most) = (typed.split_whitespace().collect::<Vec<_>>().join(" "), MAX_ANNOUNCEMENT);
    require!(printable(&text, most) == text, BadSetting, "class.bad_announcement", most = most);
    Ok(Plan::for_rules(hall, |rules| rules.announcement = Some(text).filter(|t| !t.is_empty())))
}

/// The wall follows the class, so a room that was featured before gives way.
pub async fn gather(hall: &Arc<Hall>, asker: Asker, to: Option<RoomId>) -> Result<Plan, Refusal> {
    watch(hall, asker, to.as_ref()).await?;
    Ok(Plan::for_rules(hall, |rules| {
        rules.featured.take_if(|_| to.is_some());
        rules.gathered = to;
    }))
}

pub async fn feature(
    hall: &Arc<Hall>,
    asker: Asker,
    room: Option<RoomId>,
) -> Result<Plan, Refusal> {
    watch(hall, asker, room.as_ref()).await?;
    Ok(Plan::for_rules(hall, |rules| rules.featured = room))
}

pub fn set(hall: &Hall, set: &SetHall) -> Plan {
    Plan::for_rules(hall, |rules| {
        rules.locked = set.locked.unwrap_or(rules.locked);
        rules.no_hints = set.no_hints.unwrap_or(rules.no_hints);
        rules.no_free_play = set.no_free_play.unwrap_or(rules.no_free_play);
    })
}

/// Refuses if there is no such room.
async fn watch(hall: &Arc<Hall>, asker: Asker, room: Option<&RoomId>) -> Result<(), Refusal> {
    let Some(room) = room else { return Ok(()) };
    rooms::ask(hall, room, asker, Command::Watch(room.into()), hall.clock.now()).await
}
