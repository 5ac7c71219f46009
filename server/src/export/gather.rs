//! Choosing, from the store, what goes into an export.

use std::collections::HashMap;

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime};
use gridhall_protocol::{Lang, PlayerId, RoomId, View};
use rusqlite::Connection;

use super::output::Output;
use super::rows::{Occasion, Scribe};
use super::{ExportError, Exported};
use crate::class::tournament;
use crate::hall::REHEARSAL;
use crate::kinds::Summary;
use crate::store::reads;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Read(#[from] rusqlite::Error),
    #[error(transparent)]
    Write(#[from] ExportError),
}

/// Gives `output` one room at a time, oldest first, and then the tournaments.
pub fn results(
    db: &Connection,
    day: Option<NaiveDate>,
    lang: Lang,
    output: &mut Output,
) -> Result<Exported, Error> {
    // One transaction sees one moment, however the host goes on writing.
    let db = &db.unchecked_transaction()?;
    let players: HashMap<_, _> = reads::players(db)?.into_iter().map(|row| (row.id, row)).collect();
    let name = |id: PlayerId| players.get(&id).map_or(id.to_string(), |row| row.name.clone());
    let is_simulated = |id: &PlayerId| players.get(id).is_some_and(|row| row.role == REHEARSAL);
    let is_wanted = |time: &NaiveDateTime| day.is_none_or(|day| time.date() == day);
    let scribe = Scribe { players: &players, lang };

    let tournaments = tournament::stored(db, &name)?;
    let mut rounds = HashMap::new();
    for stored in &tournaments {
        let event = scribe.event(&stored.view, local(stored.started_ms));
        rounds.extend(stored.games.iter().map(|(round, room)| (room, (event.clone(), *round))));
    }

    let mut counts = Exported::default();
    let mut tournament_game_times = HashMap::new();
    let mut query = db.prepare("SELECT id, finished_ms FROM rooms WHERE listed ORDER BY 2")?;
    for finished in query.query_map([], room_and_time)? {
        let (ref room, time) = finished?;
        if !is_wanted(&time) {
            continue;
        }
        if rounds.contains_key(room) {
            tournament_game_times.insert(room.clone(), time);
        }
        let summary = reads::room(db, room)?.and_then(|record| Summary::of(&record, &name).ok());
        let Some(Summary { view, members, .. }) = summary else {
            counts.damaged += 1;
            continue;
        };
        let occasion = Occasion { time, room, round: rounds.get(room) };
        match view {
            View::Gomoku(_) if members.iter().any(is_simulated) => counts.rehearsed += 1,
            View::Race(race) if race.standings.iter().all(|row| is_simulated(&row.id)) => {
                counts.rehearsed += 1
            }
            View::Gomoku(game) => {
                counts.games += 1;
                output.add_rows(scribe.game(&game, occasion))?;
                if let Some(sgf) = scribe.sgf(&game, occasion) {
                    output.add_record(&occasion.file_name(), &sgf)?;
                }
            }
            View::Race(mut race) => {
                race.standings.retain(|row| !is_simulated(&row.id));
                counts.races += 1;
                output.add_rows(scribe.race(&race, occasion))?;
            }
            _ => {}
        }
    }

    for stored in &tournaments {
        let started = local(stored.started_ms);
        // One that runs over several lessons belongs to each of their days.
        let played = stored.games.iter().filter_map(|(_, room)| tournament_game_times.get(room));
        let Some(&time) = played.chain([&started]).filter(|time| is_wanted(time)).max() else {
            continue;
        };
        let mut view = stored.view.clone();
        view.standings.retain(|standing| !is_simulated(&standing.player));
        if view.standings.is_empty() {
            counts.rehearsed += 1;
        } else {
            counts.tournaments += 1;
            output.add_rows(scribe.tournament(&view, started, time))?;
        }
    }
    Ok(counts)
}

fn room_and_time(row: &rusqlite::Row<'_>) -> rusqlite::Result<(RoomId, NaiveDateTime)> {
    Ok((row.get_ref(0)?.as_str()?.into(), local(row.get(1)?)))
}

fn local(ms: i64) -> NaiveDateTime {
    DateTime::from_timestamp_millis(ms).unwrap_or_default().with_timezone(&Local).naive_local()
}
