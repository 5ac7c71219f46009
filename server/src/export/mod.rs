//! Results as files for a teacher: `results.csv`, `results.xlsx`, and an SGF file for each game.
//!
//! `gather` turns the store into rows, `table` says what a row is, `sheets` writes each as it
//! comes, and `output` puts the finished files in place. No step holds all rows in memory.

mod gather;
mod output;
mod report;
mod rows;
mod sheets;
mod table;

use std::path::Path;

use chrono::NaiveDate;
use gridhall_protocol::Lang;

pub use report::{ExportError, Exported};

use crate::store::{self, OpenError};

/// Writes into `out` what has finished in the hall that `data` holds, or what did so on one local
/// `day`. It blocks, only reads the hall, and works whether or not a host is running.
pub fn export(
    data: &Path,
    out: &Path,
    day: Option<NaiveDate>,
    lang: Lang,
) -> Result<Exported, ExportError> {
    let connection = store::for_reading(data)?;
    let mut output = output::Output::create(out, lang)?;
    let counts =
        gather::results(&connection, day, lang, &mut output).map_err(|error| match error {
            gather::Error::Read(error) => OpenError::of_store(data, error).into(),
            gather::Error::Write(error) => error,
        })?;
    output.finish()?;
    let folder = std::path::absolute(out).unwrap_or_else(|_| out.into());
    Ok(Exported { folder, ..counts })
}
