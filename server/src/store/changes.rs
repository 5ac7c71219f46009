//! Every way in which the database is changed.

use gridhall_protocol::{PlayerId, RoomId};
use rusqlite::{Connection, params};

/// One fact, as it is stored. These are never wire bytes, so the two can change apart.
#[derive(Clone, Debug, PartialEq)]
pub struct FactRow {
    pub kind: String,
    pub version: u32,
    pub json: String,
}

#[derive(Clone, Debug, Default)]
pub struct PlayerRow {
    pub id: PlayerId,
    pub name: String,
    pub role: String,
    pub number: Option<String>,
    pub current: bool,
    pub token_hash: Option<[u8; 32]>,
}

#[derive(Debug)]
pub enum Change {
    Set {
        key: &'static str,
        value: String,
    },
    PutPlayer(PlayerRow),
    PutTournament {
        id: i64,
        json: String,
    },
    OpenRoom {
        room: RoomId,
        kind: &'static str,
    },
    /// Fails if the room already has a fact numbered `first_seq`.
    Append {
        room: RoomId,
        first_seq: u32,
        facts: Vec<FactRow>,
    },
    /// `members` is `None` if nothing was played, which keeps the room out of the history.
    FinishRoom {
        room: RoomId,
        members: Option<Vec<PlayerId>>,
    },
}

impl Change {
    pub(super) fn apply(&self, connection: &Connection, at_ms: i64) -> rusqlite::Result<()> {
        let run = |sql, values: &[&dyn rusqlite::ToSql]| {
            connection.prepare_cached(sql)?.execute(values).map(drop)
        };
        match self {
            Self::Set { key, value } => {
                run("INSERT OR REPLACE INTO settings VALUES (?, ?)", params![key, value])
            }
            Self::PutPlayer(PlayerRow { id, name, role, number, current, token_hash }) => run(
                "INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)",
                params![id.0, name, role, number, current, token_hash],
            ),
            Self::PutTournament { id, json } => {
                run("INSERT OR REPLACE INTO tournaments VALUES (?, ?)", params![id, json])
            }
            Self::OpenRoom { room, kind } => run(
                "INSERT INTO rooms (id, kind, opened_ms) VALUES (?, ?, ?)",
                params![room.as_str(), kind, at_ms],
            ),
            Self::Append { room, first_seq, facts } => {
                facts.iter().zip(*first_seq..).try_for_each(|(fact, seq)| {
                    run(
                        "INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?)",
                        params![room.as_str(), seq, at_ms, fact.kind, fact.version, fact.json],
                    )
                })
            }
            Self::FinishRoom { room, members } => {
                run(
                    "UPDATE rooms SET finished_ms = ?, listed = ? WHERE id = ?",
                    params![at_ms, members.is_some(), room.as_str()],
                )?;
                members.iter().flatten().try_for_each(|player| {
                    run(
                        "INSERT OR IGNORE INTO members VALUES (?, ?, ?)",
                        params![player.0, at_ms, room.as_str()],
                    )
                })
            }
        }
    }
}
