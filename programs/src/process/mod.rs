//! Starts another person's program, and later kills it with every process that it started.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::ChildWrapper;

/// A program and its descendants. Dropping it kills them all. Ctrl-C in the terminal does not
/// reach them, so an interruption of gridhall never looks like a crash of the program.
pub struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    descendants: system::Descendants,
}

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let child = system::spawn(command)?;
        Ok(Self { descendants: system::Descendants::of(child.id()), child })
    }

    /// Its input and output, if the command piped both and they have not been taken before.
    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.stdin().take().zip(self.child.stdout().take())
    }

    /// Call this before asking the program to exit: after that, nothing links it to its children.
    pub fn find_descendants(&mut self) {
        self.descendants.find();
    }

    /// `None` if the program still runs after `limit`.
    pub fn wait(&mut self, limit: Duration) -> Option<ExitStatus> {
        const POLL_INTERVAL: Duration = Duration::from_millis(5);
        let deadline = Instant::now() + limit;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(POLL_INTERVAL),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.descendants.find();
        // This fails only if all of them have exited.
        self.child.start_kill().ok();
        self.descendants.kill();
        self.child.wait().ok();
    }
}
