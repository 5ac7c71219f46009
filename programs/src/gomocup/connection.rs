//! The pipes to one running program.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::failure::{Failure, Request};
use super::reply::{Reply, plain_text};
use crate::process::ProcessTree;

const QUEUE_LENGTH: usize = 64;
const TIME_TO_EXIT: Duration = Duration::from_secs(1);
const CANCEL_CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// Each pipe has a thread, so that a program that neither reads nor writes cannot block the caller.
/// Dropping it sends `END`, and then kills whatever still runs.
pub struct Connection {
    process: ProcessTree,
    input: SyncSender<String>,
    output: Receiver<String>,
    cancel: Arc<AtomicBool>,
}

pub enum NoLine {
    Late,
    Exited,
    Cancelled,
}

impl Connection {
    pub fn open(words: &[OsString], cancel: Arc<AtomicBool>) -> io::Result<Self> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = ProcessTree::spawn(command)?;
        let (mut stdin, stdout) = process.take_pipes().expect("both are piped");
        let (input, to_write) = mpsc::sync_channel::<String>(QUEUE_LENGTH);
        let (read, output) = mpsc::sync_channel(QUEUE_LENGTH);
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || {
            let lines = gridhall_engine::gomocup::lines(BufReader::new(stdout));
            let mut lines = lines.map(|line| plain_text(&line)).filter(|line| !line.is_empty());
            // Reading goes on after the queue closes, so that no write of the program fails.
            lines.by_ref().try_for_each(|line| read.send(line)).ok();
            lines.for_each(drop);
        })?;
        Ok(Self { process, input, output, cancel })
    }

    /// Lines that cannot be delivered get no answer, and are noticed by that.
    pub fn send(&self, lines: &[impl AsRef<str>]) {
        let text = lines.iter().flat_map(|line| [line.as_ref(), "\r\n"]).collect();
        self.input.try_send(text).ok();
    }

    pub fn next_line(&self, deadline: Instant) -> Result<String, NoLine> {
        while !self.cancel.load(Ordering::Relaxed) {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(NoLine::Late)?;
            match self.output.recv_timeout(left.min(CANCEL_CHECK_INTERVAL)) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(NoLine::Exited),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Err(NoLine::Cancelled)
    }

    /// The first reply that `accept` takes, within `limit` from `asked`. Other lines are ignored.
    pub fn answer<T>(
        &mut self,
        mut request: Request,
        asked: Instant,
        limit: Duration,
        accept: impl Fn(Reply) -> Option<T>,
    ) -> Result<T, Failure> {
        loop {
            let line = match self.next_line(asked + limit) {
                Ok(line) => line,
                Err(NoLine::Late) => return Err(Failure::Late { request, limit }),
                Err(NoLine::Cancelled) => return Err(Failure::Cancelled),
                Err(NoLine::Exited) => {
                    let status = self.process.wait(TIME_TO_EXIT);
                    return Err(Failure::Exited { request, status });
                }
            };
            let reply = Reply::parse(&line);
            match accept(reply) {
                Some(answer) => return Ok(answer),
                None if reply == Reply::Error => return Err(Failure::Error { request, line }),
                None => request.ignore(reply, &line),
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.process.find_descendants();
        // Closes the queue of lines. A full one would keep the program from reading `END`.
        self.output = mpsc::channel().1;
        self.send(&["END"]);
        self.process.wait(TIME_TO_EXIT);
    }
}
