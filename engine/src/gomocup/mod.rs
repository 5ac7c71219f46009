//! The Gomocup protocol, by which tournament managers talk to an engine.

mod command;
mod interrupt;
mod session;
mod settings;

use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Instant;

use command::Command;
use interrupt::Interrupt;
use session::Session;

/// Answers the commands of `input` on `output`, until `END` or the end of the input. A move that
/// is not ready when `END` comes is not written, and neither is anything after it.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    const MAX_WAITING_COMMANDS: usize = 1024;
    let interrupt = Arc::new(Interrupt::default());
    let (sender, commands) = mpsc::sync_channel(MAX_WAITING_COMMANDS);
    let (mut session, reader_interrupt) = (Session::new(interrupt.clone()), interrupt.clone());
    // Reading has a thread of its own so that a command can stop a search.
    thread::spawn(move || {
        let mut lines = lines(io::BufReader::new(input));
        while let Some(command) = Command::read(&mut lines) {
            command.iter().for_each(|command| reader_interrupt.on_read(command));
            if reader_interrupt.has_ended() || sender.send((command, Instant::now())).is_err() {
                return;
            }
        }
    });
    for (command, received) in commands {
        command.iter().for_each(|command| interrupt.on_execute(command));
        let asks_for_move = command.as_ref().is_ok_and(Command::asks_for_move);
        match command.and_then(|command| session.execute(command, received)) {
            Ok(_) if asks_for_move && interrupt.has_ended() => break,
            Ok(None) => continue,
            Ok(Some(reply)) => writeln!(output, "{reply}")?,
            Err(error) => writeln!(output, "ERROR {error}")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// The lines of either side of the protocol, which may end in CR, LF or both: trimmed, none of
/// them blank, and cut off after 1,024 bytes. They end when the input ends or fails.
pub fn lines(input: impl BufRead) -> impl Iterator<Item = String> {
    const MAX_LINE: usize = 1024;
    let mut bytes = input.bytes().map_while(Result::ok).fuse().peekable();
    let next = move || {
        bytes.peek()?;
        let mut whole_line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte));
        let line: Vec<u8> = whole_line.by_ref().take(MAX_LINE).collect();
        whole_line.for_each(drop);
        Some(String::from_utf8_lossy(&line).trim().to_owned())
    };
    std::iter::from_fn(next).filter(|line| !line.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_cr_or_lf_or_both_and_long_ones_are_cut() {
        let long = "x".repeat(1024);
        let text = format!("a\rb\nc\r\n\n {long}yz\r{long}\nd");
        let read: Vec<_> = lines(text.as_bytes()).collect();
        assert_eq!(read, ["a", "b", "c", &long[1..], &long, "d"]);
    }
}
