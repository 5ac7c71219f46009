//! The Gomocup protocol, by which tournament managers talk to an engine.

mod brain;
mod command;
mod settings;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use brain::Brain;
use command::Command;

/// Answers the commands of `input` on `output`, until `END` or the end of the input.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    const MAX_WAITING_COMMANDS: usize = 1024;
    let ending = Arc::new(AtomicBool::new(false));
    let (sender, commands) = mpsc::sync_channel(MAX_WAITING_COMMANDS);
    let mut brain = Brain::new(Arc::clone(&ending));
    // Reading has a thread of its own so that `END` can cut a search short.
    thread::spawn(move || {
        let mut lines = lines(io::BufReader::new(input));
        while let Some(command) = Command::read(&mut lines) {
            if matches!(command, Ok(Command::End)) {
                return ending.store(true, Ordering::Relaxed);
            }
            if sender.send((command, Instant::now())).is_err() {
                return;
            }
        }
    });
    for (command, received) in commands {
        match command.and_then(|command| brain.obey(command, received)) {
            Ok(None) => continue,
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(fault) => writeln!(output, "ERROR {fault}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// The lines of either side of the protocol: trimmed, none of them blank, and cut off after
/// 1,024 bytes. They end when the input ends or fails.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = String> {
    const MAX_LINE: u64 = 1024;
    let next = move || {
        let mut line = Vec::new();
        input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).ok()?;
        if *line.last()? != b'\n' {
            input.skip_until(b'\n').ok()?;
        }
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    };
    std::iter::from_fn(next).filter(|line| !line.is_empty())
}
