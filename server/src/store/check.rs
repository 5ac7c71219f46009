//! Whether a database is a whole hall that this version can read.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use rusqlite::Connection;

use super::error::OpenError;
use super::layout::{WAL_SUFFIX, has_wal, with_suffix};
use super::{schema, wal};

/// The end of a long value has a page to itself, and SQLite's own check accepts zeros there.
/// These columns hold text in which there is never a zero byte.
const LONG_COLUMNS: [(&str, &str); 3] =
    [("facts", "json"), ("settings", "value"), ("tournaments", "json")];

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    EveryPage,
    /// It takes the same time however large the hall is. A damaged page shows when it is read.
    HeaderAndLog,
}

/// Comes before SQLite sees the file, since it deletes the write-ahead log of an empty database.
pub fn is_present(file: &Path) -> Result<(), OpenError> {
    match fs::metadata(file) {
        // SQLite takes a file of one byte for an empty one.
        Ok(found) if found.len() > 1 => Ok(()),
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(OpenError::unreadable(file, error))
        }
        _ => Err(OpenError::Lost { file: file.into() }),
    }
}

pub fn is_whole(file: &Path, connection: &Connection, depth: Depth) -> Result<(), OpenError> {
    let failed = |error| OpenError::of_reading(file, error);
    let number = |query: &str| connection.query_one(query, [], |row| row.get::<_, i64>(0));
    let number = |query: &str| number(query).map_err(failed);
    let page_size = number("PRAGMA page_size")? as usize;
    wal_is_whole(file, page_size)?;
    if number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Err(OpenError::Lost { file: file.into() });
    }
    if number("PRAGMA application_id")? != i64::from(schema::APPLICATION_ID) {
        return Err(OpenError::damaged(file, "application_id"));
    }
    match schema::version(connection).map_err(failed)? {
        0 => return Err(OpenError::damaged(file, "user_version")),
        1..=schema::NEWEST_VERSION => {}
        _ => return Err(OpenError::Newer { file: file.into() }),
    }

    // SQLite reads the missing end of a page as zeros. With a log, a full disk may have cut short a
    // page that the log still holds.
    let length = fs::metadata(file).map_err(|error| OpenError::unreadable(file, error))?.len();
    if !length.is_multiple_of(page_size as u64) && !has_wal(file) {
        return Err(OpenError::damaged(file, format!("{length} B")));
    }
    if depth == Depth::HeaderAndLog {
        return Ok(());
    }
    let report = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0));
    let report: String = report.map_err(failed)?;
    if report != "ok" {
        // It can quote names from the file.
        let fault = gridhall_protocol::printable(report.lines().last().unwrap_or_default(), 80);
        return Err(OpenError::damaged(file, fault));
    }
    for (table, column) in LONG_COLUMNS {
        let zeroed = format!("SELECT 1 FROM {table} WHERE instr(CAST({column} AS BLOB), x'00')");
        if number(&format!("SELECT EXISTS ({zeroed})"))? == 1 {
            return Err(OpenError::damaged(file, format!("{table}.{column}")));
        }
    }
    Ok(())
}

fn wal_is_whole(database: &Path, page_size: usize) -> Result<(), OpenError> {
    let file = with_suffix(database, WAL_SUFFIX);
    let scan = || {
        wal::damaged_frame(&file, page_size).map_err(|error| OpenError::unreadable(&file, error))
    };
    match scan()? {
        // A running host can overtake one scan, but the same frame is then good in the next.
        Some(frame) if scan()? == Some(frame) => {
            Err(OpenError::damaged(&file, format!("frame {frame}")))
        }
        _ => Ok(()),
    }
}
