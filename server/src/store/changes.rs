//! Every way in which the database is changed.

use gridhall_protocol::{PlayerId, RoomId};
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ToSql, params};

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
    pub role: Role,
    pub number: Option<String>,
    pub current: bool,
    pub token_hash: Option<[u8; 32]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Student,
    Teacher,
    /// A simulated student.
    Rehearsal,
}

impl Role {
    fn stored_name(self) -> &'static str {
        match self {
            Self::Student => "student",
            Self::Teacher => "teacher",
            Self::Rehearsal => "rehearsal",
        }
    }
}

impl ToSql for Role {
    fn to_sql(&self, column: Assign) -> rusqlite::Result<()> {
        self.stored_name().to_sql(column)
    }
}

impl FromSql for Role {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let (name, roles) = (value.as_str()?, [Self::Student, Self::Teacher, Self::Rehearsal]);
        roles.into_iter().find(|role| role.stored_name() == name).ok_or(FromSqlError::InvalidType)
    }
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
    pub fn set_json(key: &'static str, value: &impl serde::Serialize) -> Self {
        Self::Set { key, value: serde_json::to_string(value).expect("a setting is plain data") }
    }

    pub(super) fn apply(&self, connection: &Connection, at_ms: i64) -> rusqlite::Result<()> {
        let run =
            |sql, values: &[&dyn ToSql]| connection.prepare_cached(sql)?.execute(values).map(drop);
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
