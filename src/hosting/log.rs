//! Where a host writes its errors.

use std::fs;
use std::io::Write;
use std::path::Path;

use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

const LOG_LINES_WAITING: usize = 1000;

/// The screen belongs to the client, so faults go to a file beside the games.
pub fn log_to_file(folder: &Path) -> Option<WorkerGuard> {
    fs::File::create(folder.join("hall.log")).ok().map(log_to)
}

/// Lines are dropped rather than waited for: selecting text in a Windows console stalls it.
pub fn log_to(writer: impl Write + Send + 'static) -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(LOG_LINES_WAITING).finish(writer);
    tracing_subscriber::fmt().with_writer(writer).try_init().ok();
    guard
}
