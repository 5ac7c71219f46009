//! All that one of the teacher's commands changes. It happens whole, or not at all.

use std::sync::Arc;

use futures_util::future::join_all;
use gridhall_protocol::message::Renamed;
use gridhall_protocol::{Message, RoomId, Text, complete};

use crate::hall::keys::CODE_SETTING;
use crate::hall::{Hall, Roster, Rules, opening, rooms};
use crate::outbox::{SharedMessage, Topic};
use crate::refusal::Refusal;
use crate::room::{Intervention, Opening, Prepared};
use crate::store::{Change, PlayerRow};
use crate::tournament::Tournament;

/// What is left at its default stays as it is.
#[derive(Default)]
pub struct Plan {
    pub interventions: Vec<(RoomId, Intervention)>,
    pub openings: Vec<Opening>,
    pub players: Vec<PlayerRow>,
    pub rules: Option<Rules>,
    pub roster: Option<Roster>,
    pub code: Option<String>,
    pub tournament: Option<Tournament>,
    /// What to tell the teacher, if no view shows it.
    pub reply: Option<Text>,
}

impl Plan {
    pub fn for_rules(hall: &Hall, change: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = hall.lesson.rules();
        change(&mut rules);
        Self { rules: Some(rules).filter(|rules| *rules != hall.lesson.rules()), ..Self::default() }
    }

    pub fn closing(self, rooms: Vec<RoomId>) -> Self {
        Self {
            interventions: rooms.into_iter().map(|room| (room, Intervention::Close)).collect(),
            ..self
        }
    }

    pub async fn carry_out(self, hall: &Arc<Hall>) -> Result<Option<Text>, Refusal> {
        let Self { interventions, openings, players, rules, roster, code, tournament, reply } =
            self;
        opening::ensure_space(hall, openings.len().saturating_sub(interventions.len()))?;
        // Each room now waits, so its part cannot go out of date before it is stored.
        let asking = interventions.into_iter().map(|(room, what)| rooms::prepare(hall, room, what));
        let mut prepared: Vec<_> = join_all(asking).await.into_iter().flatten().collect();

        let changes: Vec<_> =
            (prepared.iter_mut().flat_map(|room| std::mem::take(&mut room.changes)))
                .chain(openings.iter().flat_map(Opening::changes))
                .chain(players.iter().cloned().map(Change::PutPlayer))
                .chain(rules.iter().map(|rules| Change::set_json(Rules::SETTING, rules)))
                .chain(roster.iter().map(|roster| Change::set_json(Roster::SETTING, roster)))
                .chain(code.clone().map(|value| Change::Set { key: CODE_SETTING, value }))
                .chain(tournament.iter().map(Tournament::change))
                .collect();
        if changes.is_empty() {
            return Ok(reply);
        }
        hall.write(changes).await?;

        rules.into_iter().for_each(|rules| hall.apply_rules(rules));
        roster.into_iter().for_each(|roster| hall.lesson.set_roster(roster));
        tournament.into_iter().for_each(|tournament| hall.lesson.set_tournament(tournament));
        players.into_iter().for_each(|row| put_player(hall, row));
        if let Some(code) = code {
            hall.auth.set_code(code);
            // A wall shows the code, and anyone who knew the old one can have opened a wall.
            hall.people().disconnect_walls();
        }
        // Screens see the old rooms close before they see the new ones.
        join_all(prepared.into_iter().map(Prepared::confirm)).await;
        hall.send_state_to_everyone();
        openings.into_iter().for_each(|opening| rooms::start(hall, opening));
        hall.subscriptions.changed();
        Ok(reply)
    }
}

fn put_player(hall: &Hall, row: PlayerRow) {
    let (player, name) = (row.id, row.name.clone());
    let mut people = hall.people();
    let renamed = people.get(player).filter(|person| person.row.name != name);
    let outbox = renamed.map(|person| person.outbox.clone());
    people.put(row);
    drop(people);
    if let Some(outbox) = outbox {
        let message = SharedMessage::new(Message::Renamed(complete!(Renamed { name })));
        outbox.into_iter().for_each(|outbox| outbox.post(Topic::Name, message.clone()));
        hall.recheck(player);
    }
}
