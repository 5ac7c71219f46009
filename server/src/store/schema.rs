//! The database's format, and the migrations from one version of it to the next.

use rusqlite::Connection;

/// "grhl". It tells our files from other programs' databases.
pub const APPLICATION_ID: i32 = 0x6772_686c;
/// Entry N takes a database from version N to N + 1. A released entry never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];
pub const NEWEST_VERSION: u32 = MIGRATIONS.len() as u32;

pub fn version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0).map(i32::cast_unsigned))
}

pub fn migrate(connection: &mut Connection) -> rusqlite::Result<()> {
    for from in version(connection)?..NEWEST_VERSION {
        let transaction = connection.transaction()?;
        transaction.execute_batch(MIGRATIONS[from as usize])?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", from + 1)?;
        transaction.commit()?;
    }
    Ok(())
}
