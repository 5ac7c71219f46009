//! Ctrl-C during a command that writes files.

use std::path::Path;
use std::{io, panic, process, thread};

use tokio::sync::oneshot;

use crate::signals;

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Runs `write`. On a request to stop, removes its temporary files from `out` and ends the program.
pub fn clean_up_if_interrupted<T: Send>(
    out: &Path,
    write: impl FnOnce() -> T + Send,
) -> io::Result<T> {
    let (stop, runtime) = signals::stop_request_with_runtime()?;
    let (running, ended) = oneshot::channel::<()>();
    thread::scope(|scope| {
        let writer = scope.spawn(|| {
            let _running = running;
            write()
        });
        runtime.block_on(async {
            tokio::select! {
                _ = ended => {}
                () = stop => {
                    gridhall_server::remove_own_drafts(out);
                    process::exit(INTERRUPTED);
                }
            }
        });
        Ok(writer.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}
