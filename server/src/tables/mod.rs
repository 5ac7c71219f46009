//! The cache of 4x4 pattern tables.
//!
//! A file holds the tables and then a checksum. It is written under another name and renamed, so
//! other processes see all of it or nothing. A file that fails a check is built again.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use gridhall_games::puzzle::{Board, GaveUp, Home, PatternTables, Solver};
use memmap2::MmapMut;
use tempfile::NamedTempFile;

const CHECKSUM_BYTES: usize = 4;

/// Hands out solvers, and keeps their tables in memory and in a folder.
pub struct TableCache {
    folder: Option<PathBuf>,
    /// One for each [`Home`].
    loaded: [Mutex<Option<Arc<PatternTables>>>; 3],
    save_error: OnceLock<io::Error>,
}

impl TableCache {
    /// With no folder, or one that cannot be written, tables last as long as this value.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, loaded: Default::default(), save_error: OnceLock::new() }
    }

    /// A solver for a goal of either size.
    ///
    /// This blocks for a few seconds if 4x4 tables must be built, by this thread or another. Only
    /// the thread that builds calls its `progress`, with the work done and the work in all.
    pub fn solver(
        &self,
        goal: Board,
        progress: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<Solver, GaveUp> {
        let solver = match Home::of(goal) {
            Some(home) => Solver::fifteen(goal, self.tables(home, progress)?),
            None => Solver::eight(goal),
        };
        Ok(solver.expect("the method was chosen to suit the goal"))
    }

    /// Why tables could not be kept for the next run, if they could not.
    pub fn save_error(&self) -> Option<&io::Error> {
        self.save_error.get()
    }

    fn tables(
        &self,
        home: Home,
        progress: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<Arc<PatternTables>, GaveUp> {
        let mut slot = self.loaded[home as usize].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tables) = &*slot {
            return Ok(Arc::clone(tables));
        }
        let tables = match self.folder.as_deref().and_then(|folder| load(folder, home)) {
            Some(tables) => tables,
            None => {
                let tables = PatternTables::build(home, progress)?;
                if let Some(Err(error)) = self.folder.as_deref().map(|to| save(to, &tables)) {
                    tracing::warn!(%error, "cannot cache the 4x4 tables");
                    self.save_error.get_or_init(|| error);
                }
                tables
            }
        };
        Ok(Arc::clone(slot.insert(Arc::new(tables))))
    }
}

fn file_name(home: Home) -> String {
    let home = match home {
        Home::Corner => "corner",
        Home::Edge => "edge",
        Home::Centre => "centre",
    };
    format!("fifteen-{home}-v{}.tables", PatternTables::FORMAT)
}

/// It covers the name too, so that a sound file under the wrong name is refused.
fn checksum(home: Home, bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(file_name(home).as_bytes());
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

fn save(folder: &Path, tables: &PatternTables) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    file.write_all(tables.as_bytes())?;
    file.write_all(&checksum(tables.home(), tables.as_bytes()))?;
    file.persist(folder.join(file_name(tables.home())))?;
    Ok(())
}

/// Copies the file into memory. Mapping it would let a later change to it crash the hall.
fn load(folder: &Path, home: Home) -> Option<PatternTables> {
    let path = folder.join(file_name(home));
    let length = PatternTables::byte_count(home);
    if fs::metadata(&path).ok()?.len() != (length + CHECKSUM_BYTES) as u64 {
        return None;
    }
    let mut file = File::open(path).ok()?;
    let mut buffer = Buffer::new(length).ok()?;
    let mut stored = [0; CHECKSUM_BYTES];
    file.read_exact(&mut buffer.pages[..length]).ok()?;
    file.read_exact(&mut stored).ok()?;
    if stored != checksum(home, buffer.as_ref()) {
        return None;
    }
    PatternTables::from_bytes(home, buffer)
}

/// Memory in huge pages, where there are any. A solve takes about ten milliseconds, and the page
/// faults of an ordinary `Vec` would be a good part of that.
struct Buffer {
    pages: MmapMut,
    length: usize,
}

impl Buffer {
    const HUGE_PAGE: usize = 2 << 20;

    fn new(length: usize) -> io::Result<Self> {
        let pages = MmapMut::map_anon(length.next_multiple_of(Self::HUGE_PAGE))?;
        // Refused advice costs only speed.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Ok(Self { pages, length })
    }
}

impl AsRef<[u8]> for Buffer {
    fn as_ref(&self) -> &[u8] {
        &self.pages[..self.length]
    }
}

#[cfg(test)]
mod tests;
