//! The commands about who is in the hall.

use gridhall_protocol::class::Listed;
use gridhall_protocol::{Name, PlayerId, Text, tr};

use super::plan::Plan;
use crate::hall::keys::{new_code, read_code};
use crate::hall::{Hall, Roster, RosterEntry, Rules};
use crate::refusal::{Refusal, refusal, require};
use crate::room::Intervention;
use crate::store::{PlayerRow, Role};
use crate::tournament::Tournament;

pub fn rename(hall: &Hall, player: PlayerId, typed: &str) -> Result<Plan, Refusal> {
    let name = Name::new(typed)?;
    let row = PlayerRow { name: name.to_string(), ..student(hall, player)? };
    ensure_free(hall, &RosterEntry::new(None, name), player)?;
    Ok(Plan { players: vec![row], ..Plan::default() })
}

/// The token stays in the row, so that the hall knows it when it is tried again.
pub fn remove(hall: &Hall, player: PlayerId) -> Result<Plan, Refusal> {
    let row = PlayerRow { current: false, ..student(hall, player)? };
    let rooms = hall.people().get(player).map(|person| person.interests.memberships());
    let removal = |(room, _)| (room, Intervention::Remove(player));
    Ok(Plan {
        interventions: rooms.into_iter().flatten().map(removal).collect(),
        players: vec![row],
        tournament: changed_tournament(hall, |tournament| tournament.withdraw(player)),
        ..Plan::for_rules(hall, |rules| rules.removed.push(player))
    })
}

/// Without a token, the player goes to the next who signs in by their name.
pub fn release(hall: &Hall, player: PlayerId) -> Result<Plan, Refusal> {
    let was_removed = hall.lesson.rules().removed.contains(&player);
    let removed = hall.people().row(player).filter(|_| was_removed).cloned();
    let row = removed.map_or_else(|| student(hall, player), Ok)?;
    if was_removed {
        ensure_free(hall, &RosterEntry::new(row.number.clone(), Name::new(&row.name)?), player)?;
    }
    Ok(Plan {
        reply: Some(Text::new(|lang| tr!(lang, "class.released", name = row.name))),
        players: vec![PlayerRow { current: true, token_hash: None, ..row }],
        tournament: changed_tournament(hall, |tournament| tournament.readmit(player)),
        ..Plan::for_rules(hall, |rules| rules.removed.retain(|&other| other != player))
    })
}

pub fn change_code(typed: Option<String>) -> Result<Plan, Refusal> {
    let code = typed.map_or_else(|| Some(new_code()), |typed| read_code(&typed));
    require!(code.is_some(), BadSetting, "open.bad_code");
    Ok(Plan { code, ..Plan::default() })
}

pub fn set_roster(students: &[Listed]) -> Result<Plan, Refusal> {
    let reply = Text::new(|lang| match students.len() {
        0 => tr!(lang, "class.roster_dropped"),
        count => tr!(lang, "class.roster_set", count = count),
    });
    Ok(Plan { roster: Some(Roster::checked(students)?), reply: Some(reply), ..Plan::default() })
}

pub fn new_lesson(hall: &Hall) -> Plan {
    let gone = |row: &PlayerRow| PlayerRow { current: false, token_hash: None, ..row.clone() };
    let players = hall.people().students().map(|person| gone(&person.row)).collect();
    let tournament = changed_tournament(hall, Tournament::put_away);
    Plan { players, tournament, ..Plan::for_rules(hall, |rules| *rules = Rules::default()) }
        .closing(hall.rooms.open_rooms())
}

fn student(hall: &Hall, player: PlayerId) -> Result<PlayerRow, Refusal> {
    let row = hall.people().row(player).filter(|r| r.current && r.role != Role::Teacher).cloned();
    row.ok_or_else(|| refusal!(NotNow, "class.no_such_student", player = player))
}

fn ensure_free(hall: &Hall, entry: &RosterEntry, for_player: PlayerId) -> Result<(), Refusal> {
    let is_free = hall.people().holder_of(entry).is_none_or(|holder| holder.id == for_player);
    require!(is_free, NameTaken, "class.name_in_use", name = entry.name);
    Ok(())
}

fn changed_tournament(hall: &Hall, change: impl FnOnce(&mut Tournament)) -> Option<Tournament> {
    let mut tournament = hall.lesson.tournament()?;
    change(&mut tournament);
    Some(tournament)
}
