//! The copies that a host keeps in its own data folder: the last one of each recent day of use.

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use chrono::{Local, NaiveDateTime};
use tokio::sync::oneshot;

use super::backup::DraftCopy;
use super::layout::{AutomaticBackup, BACKUPS, DATABASE, database_files};
use super::{draft, read_only};

/// The most that damage can cost, in a hall that was not stopped cleanly.
pub const INTERVAL: Duration = Duration::from_secs(10 * 60);
const DAYS_KEPT: usize = 5;
/// A copy is made only if it leaves this much of the disk free, so it never costs a move its space.
const SPARE_BYTES: u64 = 64 << 20;

/// A thread with a connection of its own, so that no move waits for it. It makes a copy at the
/// day's first start, and then, if anything has changed, at each interval and when it is dropped.
pub struct AutomaticBackups {
    has_changed: Arc<AtomicBool>,
    running: Option<(mpsc::Sender<ReplaceAll>, JoinHandle<()>)>,
}

/// Asks the thread to replace all copies, and carries its answer.
type ReplaceAll = oneshot::Sender<Result<(), String>>;

impl AutomaticBackups {
    pub fn start(folder: &Path, interval: Duration) -> Self {
        // The last host may have been killed with changes that are in no copy.
        let has_changed = Arc::new(AtomicBool::new(true));
        let (ask, asked) = mpsc::channel();
        let (folder, changed) = (folder.to_owned(), has_changed.clone());
        let thread = thread::Builder::new()
            .name("backups".into())
            .spawn(move || run(&folder, interval, &changed, &asked));
        Self { has_changed, running: Some((ask, thread.expect("the system can start a thread"))) }
    }

    pub fn note_change(&self) {
        self.has_changed.store(true, Ordering::SeqCst);
    }

    pub async fn replace_all(&self) -> Result<(), String> {
        let (answer, answered) = oneshot::channel();
        self.running.as_ref().map(|(ask, _)| ask.send(answer));
        answered.await.map_err(|error| error.to_string())?
    }
}

impl Drop for AutomaticBackups {
    fn drop(&mut self) {
        if let Some((ask, thread)) = self.running.take() {
            drop(ask);
            thread.join().ok();
        }
    }
}

fn run(
    folder: &Path,
    interval: Duration,
    has_changed: &AtomicBool,
    asked: &mpsc::Receiver<ReplaceAll>,
) {
    let copy_if_changed = || {
        if has_changed.swap(false, Ordering::SeqCst)
            && let Err(cause) = make_copy(folder, Local::now().naive_local())
        {
            tracing::warn!(%cause, "no automatic backup was made");
            has_changed.store(true, Ordering::SeqCst);
        }
    };
    draft::remove_abandoned(&folder.join(BACKUPS));
    let newest = AutomaticBackup::newest_first(folder).into_iter().next();
    if newest.is_none_or(|newest| newest.made.date() != Local::now().date_naive()) {
        copy_if_changed();
    }
    loop {
        match asked.recv_timeout(interval) {
            Ok(answer) => _ = answer.send(replace_all(folder).map_err(|cause| cause.to_string())),
            Err(RecvTimeoutError::Timeout) => copy_if_changed(),
            Err(RecvTimeoutError::Disconnected) => return copy_if_changed(),
        }
    }
}

fn replace_all(folder: &Path) -> Result<(), Box<dyn Error>> {
    make_copy(folder, Local::now().naive_local())?;
    let mut older = AutomaticBackup::newest_first(folder).into_iter().skip(1);
    Ok(older.try_for_each(|backup| fs::remove_file(backup.file))?)
}

fn make_copy(folder: &Path, now: NaiveDateTime) -> Result<(), Box<dyn Error>> {
    let files = database_files(folder).into_iter().filter_map(|file| fs::metadata(file).ok());
    let needed = files.map(|file| file.len()).sum::<u64>() + SPARE_BYTES;
    if fs4::available_space(folder).is_ok_and(|free| free < needed) {
        return Err(format!("the disk has less than {} MiB free", needed >> 20).into());
    }
    let file = folder.join(DATABASE);
    let copy = DraftCopy::new(&read_only::shared(&file)?, &file, &folder.join(BACKUPS))?;
    // A copy of a hall that was damaged while it ran must not take the place of a good one.
    read_only::without_host(copy.path())?;
    let last_number = AutomaticBackup::newest_first(folder).first().map_or(0, |last| last.number);
    copy.move_to(&AutomaticBackup::path(folder, last_number.saturating_add(1), now))?;

    let mut days = HashSet::new();
    for backup in AutomaticBackup::newest_first(folder) {
        if !days.insert(backup.made.date()) || days.len() > DAYS_KEPT {
            // On Windows, one that is open stays until the next time.
            fs::remove_file(backup.file).ok();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::super::{open, reads};
    use super::*;

    fn new_hall(folder: &Path) -> rusqlite::Connection {
        open::for_writing(folder, &open::lock_folder(folder).unwrap()).unwrap()
    }

    fn copy_at(folder: &Path, time: &str) -> Result<(), Box<dyn Error>> {
        make_copy(folder, NaiveDateTime::parse_from_str(time, "%F %R").unwrap())
    }

    fn kept(folder: &Path) -> Vec<String> {
        let backups = AutomaticBackup::newest_first(folder);
        backups.iter().map(|backup| backup.made.format("%F %R").to_string()).collect()
    }

    #[test]
    fn the_last_copy_of_each_of_five_days_is_kept_even_if_the_clock_goes_back() {
        let folder = tempfile::tempdir().unwrap();
        let _hall = new_hall(folder.path());
        for day in ["2026-09-01", "2026-09-08", "2099-01-01", "2026-09-22", "2026-09-29"] {
            copy_at(folder.path(), &format!("{day} 08:00")).unwrap();
            copy_at(folder.path(), &format!("{day} 11:40")).unwrap();
        }
        copy_at(folder.path(), "2000-01-01 11:40").unwrap();
        let days = ["2000-01-01", "2026-09-29", "2026-09-22", "2099-01-01", "2026-09-08"];
        assert_eq!(kept(folder.path()), days.map(|day| format!("{day} 11:40")));
        assert_eq!(fs::read_dir(folder.path().join(BACKUPS)).unwrap().count(), 5);
    }

    #[test]
    fn a_damaged_hall_replaces_no_good_copy() {
        let folder = tempfile::tempdir().unwrap();
        let hall = new_hall(folder.path());
        copy_at(folder.path(), "2026-09-01 08:00").unwrap();
        hall.execute("INSERT INTO settings VALUES ('zeroed', 'a' || char(0))", []).unwrap();
        assert!(copy_at(folder.path(), "2026-09-01 09:00").is_err());
        assert_eq!(kept(folder.path()), ["2026-09-01 08:00"]);
    }

    #[test]
    fn a_running_hall_is_copied_again_after_each_change() {
        let folder = tempfile::tempdir().unwrap();
        let hall = new_hall(folder.path());
        let backups = AutomaticBackups::start(folder.path(), Duration::from_millis(5));
        let copied = || {
            let newest = AutomaticBackup::newest_first(folder.path()).into_iter().next()?;
            reads::setting(&read_only::shared(&newest.file).ok()?, "code").ok()?
        };
        for code in ["1111", "2222"] {
            hall.execute("REPLACE INTO settings VALUES ('code', ?)", [code]).unwrap();
            backups.note_change();
            let deadline = Instant::now() + Duration::from_secs(60);
            while copied().as_deref() != Some(code) {
                assert!(Instant::now() < deadline, "{code} was never copied");
                thread::sleep(Duration::from_millis(5));
            }
        }
    }
}
