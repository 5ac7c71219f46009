//! Results as files for a teacher: `results.csv`, `results.xlsx`, and an SGF file for each game.
//!
//! `gather` turns the store into rows, `table` says what a row is, `sheets` writes each as it
//! comes, and `output` puts the finished files in place. No step holds all rows in memory.

mod gather;
mod output;
mod rows;
mod sheets;
mod table;

use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use gridhall_protocol::{Lang, tr};

use crate::store::{self, OpenError};

const GAMES_FOLDER: &str = "games";

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Exported {
    pub folder: PathBuf,
    pub games: usize,
    pub races: usize,
    pub tournaments: usize,
    /// Left out because a simulated student took part.
    pub rehearsed: usize,
    /// Left out because they cannot be read.
    pub damaged: usize,
}

impl Exported {
    pub fn sentence(&self, lang: Lang) -> String {
        let Self { games, races, tournaments, rehearsed, damaged, .. } = *self;
        let folder = self.folder.display();
        let mut sentence = tr!(
            lang,
            "export.done",
            games = games,
            races = races,
            tournaments = tournaments,
            folder = folder
        );
        if rehearsed > 0 {
            sentence += &tr!(lang, "export.rehearsed", count = rehearsed);
        }
        if damaged > 0 {
            sentence += &tr!(lang, "export.damaged", count = damaged);
        }
        sentence
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.sentence(Lang::En))]
#[non_exhaustive]
pub enum ExportError {
    Unreadable(#[from] OpenError),
    Unwritable { path: PathBuf, cause: String },
}

impl ExportError {
    /// The cause, and what to do about it.
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(error) => error.sentence(lang),
            Self::Unwritable { path, cause } => {
                tr!(lang, "export.unwritable", path = path.display(), cause = cause)
            }
        }
    }

    fn unwritable(path: &Path, cause: impl ToString) -> Self {
        Self::Unwritable { path: path.into(), cause: cause.to_string() }
    }
}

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
