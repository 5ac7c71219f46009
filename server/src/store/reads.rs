//! Every question that is asked of the database.

use gridhall_protocol::{PlayerId, RoomId};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params};

use rusqlite::types::Type;
use serde::de::DeserializeOwned;

use super::{FactRow, PlayerRow};

/// Everything stored about one room.
#[derive(Clone, Debug)]
pub struct Record {
    pub room: RoomId,
    pub kind: String,
    pub finished_ms: Option<i64>,
    pub facts: Vec<FactRow>,
}

pub fn setting(connection: &Connection, key: &str) -> Result<Option<String>> {
    let query = "SELECT value FROM settings WHERE key = ?";
    connection.query_row(query, [key], |row| row.get(0)).optional()
}

/// A setting that holds JSON, or the default if it was never set.
pub fn json_setting<T: DeserializeOwned + Default>(
    connection: &Connection,
    key: &str,
) -> Result<T> {
    setting(connection, key)?.map_or_else(|| Ok(T::default()), |json| from_json(&json))
}

pub fn players(connection: &Connection) -> Result<Vec<PlayerRow>> {
    rows(connection, "SELECT id, name, role, number, current, token_hash FROM players", [], |row| {
        let id = PlayerId(row.get(0)?);
        Ok(PlayerRow {
            id,
            name: row.get(1)?,
            role: row.get(2)?,
            number: row.get(3)?,
            current: row.get(4)?,
            token_hash: row.get(5)?,
        })
    })
}

pub fn room(connection: &Connection, room: &RoomId) -> Result<Option<Record>> {
    let query = "SELECT id, kind, finished_ms FROM rooms WHERE id = ?";
    Ok(records(connection, query, [room.as_str()])?.pop())
}

/// The unfinished rooms, oldest first.
pub fn open_rooms(connection: &Connection) -> Result<Vec<Record>> {
    let query =
        "SELECT id, kind, finished_ms FROM rooms WHERE finished_ms IS NULL ORDER BY opened_ms";
    records(connection, query, [])
}

/// Finished rooms, newest first: everyone's, or those of one player.
pub fn history(
    connection: &Connection,
    player: Option<PlayerId>,
    skip: i64,
    count: i64,
) -> Result<Vec<Record>> {
    match player {
        None => records(
            connection,
            "SELECT id, kind, finished_ms FROM rooms WHERE listed
             ORDER BY finished_ms DESC LIMIT ? OFFSET ?",
            [count, skip],
        ),
        Some(player) => records(
            connection,
            "SELECT id, kind, rooms.finished_ms FROM members JOIN rooms ON id = room
             WHERE player = ? ORDER BY members.finished_ms DESC LIMIT ? OFFSET ?",
            params![player.0, count, skip],
        ),
    }
}

/// The player's last room, if it finished after `since_ms`.
pub fn last_finished(
    connection: &Connection,
    player: PlayerId,
    since_ms: i64,
) -> Result<Option<RoomId>> {
    let query = "SELECT room FROM members WHERE player = ? AND finished_ms > ?
                 ORDER BY finished_ms DESC LIMIT 1";
    Ok(rows(connection, query, params![player.0, since_ms], room_id)?.pop())
}

/// Oldest first.
pub fn tournaments(connection: &Connection) -> Result<Vec<String>> {
    rows(connection, "SELECT json FROM tournaments ORDER BY id", [], |row| row.get(0))
}

pub fn newest_tournament(connection: &Connection) -> Result<Option<(i64, String)>> {
    let query = "SELECT id, json FROM tournaments ORDER BY id DESC LIMIT 1";
    connection.query_row(query, [], |row| row.try_into()).optional()
}

/// Reads a column that holds JSON.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

fn records(connection: &Connection, query: &str, values: impl Params) -> Result<Vec<Record>> {
    rows(connection, query, values, |row| {
        let room = room_id(row)?;
        let facts = facts(connection, &room)?;
        Ok(Record { room, kind: row.get(1)?, finished_ms: row.get(2)?, facts })
    })
}

fn facts(connection: &Connection, room: &RoomId) -> Result<Vec<FactRow>> {
    let query = "SELECT kind, version, json FROM facts WHERE room = ? ORDER BY seq";
    rows(connection, query, [room.as_str()], |row| {
        Ok(FactRow { kind: row.get(0)?, version: row.get(1)?, json: row.get(2)? })
    })
}

fn room_id(row: &Row<'_>) -> Result<RoomId> {
    Ok(row.get_ref(0)?.as_str()?.into())
}

fn rows<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    connection.prepare_cached(query)?.query_map(values, read)?.collect()
}
