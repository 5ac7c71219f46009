//! Choosing, from the store, what goes into an export.

use std::collections::HashMap;

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime};
use gridhall_protocol::{Lang, PlayerId, RoomId};
use rusqlite::Connection;

use super::output::Output;
use super::report::{ExportError, Exported};
use super::rows::{FinishedRoom, RowMaker};
use crate::kinds::gomoku::Gomoku;
use crate::kinds::race::Race;
use crate::room::{Kind, record};
use crate::store::{Role, reads};
use crate::tournament;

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
    let is_simulated =
        |id: PlayerId| players.get(&id).is_some_and(|row| row.role == Role::Rehearsal);
    let is_wanted = |time: &NaiveDateTime| day.is_none_or(|day| time.date() == day);
    let rows = RowMaker { players: &players, lang };

    let tournaments = tournament::all(db)?;
    let mut rounds = HashMap::new();
    for tournament in &tournaments {
        let event = rows.event(tournament, local(tournament.started_ms));
        rounds.extend(tournament.games().map(|(round, room)| (room, (event.clone(), round))));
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
        let Some(stored) = reads::room(db, room)? else { continue };
        let finished = FinishedRoom { time, room, round: rounds.get(room) };
        match stored.kind.as_str() {
            Gomoku::NAME => match record::fold::<Gomoku>(&stored.facts) {
                Ok(game) if game.status().members.iter().any(|m| is_simulated(m.player)) => {
                    counts.rehearsed += 1;
                }
                Ok(game) => {
                    counts.games += 1;
                    output.add_rows(rows.game(&game, finished))?;
                    output.add_record(&finished.file_name(), &rows.sgf(&game, finished))?;
                }
                Err(_) => counts.damaged += 1,
            },
            Race::NAME => match record::fold::<Race>(&stored.facts) {
                Ok(race) if race.results().iter().all(|racer| is_simulated(racer.player)) => {
                    counts.rehearsed += 1;
                }
                Ok(race) => {
                    counts.races += 1;
                    let real =
                        race.results().into_iter().filter(|racer| !is_simulated(racer.player));
                    output.add_rows(rows.race(&race, real, finished))?;
                }
                Err(_) => counts.damaged += 1,
            },
            _ => {}
        }
    }

    for tournament in &tournaments {
        let started = local(tournament.started_ms);
        // One that runs over several lessons belongs to each of their days.
        let played = tournament.games().filter_map(|(_, room)| tournament_game_times.get(room));
        let Some(&time) = played.chain([&started]).filter(|time| is_wanted(time)).max() else {
            continue;
        };
        let mut standings = tournament.standings();
        standings.retain(|standing| !is_simulated(standing.player));
        if standings.is_empty() {
            counts.rehearsed += 1;
        } else {
            counts.tournaments += 1;
            output.add_rows(rows.tournament(tournament, &standings, started, time))?;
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
