use std::cell::Cell;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use super::{CODE, Host, PATIENCE, gridhall};

pub mod keys {
    pub const ENTER: &str = "\r";
    /// In the unambiguous form, which cannot merge with the key after it.
    pub const ESC: &str = "\x1b[27u";
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const CTRL_C: &str = "\x03";
    pub const CTRL_L: &str = "\x0c";
}

type Keyboard = Arc<Mutex<Box<dyn Write + Send>>>;

const CLEAR_SCREEN: &[u8] = b"\x1b[2J";
/// The last thing in a frame that has no text caret.
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";

/// What the program has printed so far.
struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
    has_ended: bool,
}

/// The condition variable is notified after each change.
type SharedOutput = Arc<(Mutex<Output>, Condvar)>;

/// The program in an 80x24 pseudo-terminal, with a home folder of its own.
pub struct Terminal {
    pub pty: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub home: Arc<TempDir>,
    keyboard: Keyboard,
    output: SharedOutput,
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

impl Terminal {
    pub fn run(arguments: &[&str]) -> Self {
        Self::run_in(Arc::new(tempfile::tempdir().unwrap()), arguments, &[])
    }

    /// A student who has reached the lobby.
    pub fn joined(host: &Host, name: &str) -> Self {
        let terminal = Self::run(&["join", &host.address, "--name", name, "--code", CODE]);
        terminal.wait_for("Lobby");
        terminal
    }

    pub fn run_in(home: Arc<TempDir>, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        Self::of(gridhall(), home, arguments, variables)
    }

    pub fn of(
        program: Command,
        home: Arc<TempDir>,
        arguments: &[&str],
        variables: &[(&str, &str)],
    ) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();

        let mut command = CommandBuilder::new(program.get_program());
        command.args(arguments);
        program.get_envs().for_each(|(name, value)| command.env(name, value.unwrap()));
        command.env_remove("NO_COLOR");
        command.env("TERM", "xterm-256color");
        command.env("HOME", home.path());
        command.env("XDG_DATA_HOME", home.path());
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let parser = vt100::Parser::new(cells(24), cells(80), 0);
        let output = Output { parser, bytes: Vec::new(), has_ended: false };
        let output = Arc::new((Mutex::new(output), Condvar::new()));
        let (reader, shared, answers) =
            (pair.master.try_clone_reader().unwrap(), output.clone(), keyboard.clone());
        thread::spawn(move || emulate(reader, &shared, &answers));
        Self { pty: pair.master, child, home, keyboard, output }
    }

    pub fn press(&self, keys: &str) {
        self.keyboard.lock().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    /// Columns and rows count from 0.
    pub fn click(&self, column: u16, row: u16) {
        let (x, y) = (column + 1, row + 1);
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
    }

    /// Clicks on these words, once they are on the screen.
    #[track_caller]
    pub fn click_on(&self, words: &str) {
        let (column, row) = self.find(words);
        self.click(column, row);
    }

    /// The column and row where these words begin, once they are on the screen. A frame arrives in
    /// pieces, so having seen one part of it says nothing of another.
    #[track_caller]
    pub fn find(&self, words: &str) -> (u16, u16) {
        let place = Cell::new(None);
        self.wait_until(words, |screen| {
            place.set(place_of(screen, words));
            place.get().is_some()
        });
        place.get().unwrap()
    }

    pub fn resize(&self, columns: u16, rows: u16) {
        self.output.0.lock().unwrap().parser.set_size(cells(rows), cells(columns));
        self.resize_pty(columns, rows);
    }

    /// Tells only the program, for sizes that the emulator cannot take.
    pub fn resize_pty(&self, columns: u16, rows: u16) {
        self.pty.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.0.lock().unwrap().parser.screen().clone()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        self.wait_until(words, |screen| screen.contents().contains(words));
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) {
        self.wait_for_output(what, |output| holds(output.parser.screen()));
    }

    /// Does `cause`, and waits until the program has cleared the screen and drawn a whole frame.
    #[track_caller]
    pub fn wait_for_redraw(&self, cause: impl FnOnce()) {
        let before = self.output.0.lock().unwrap().bytes.len();
        cause();
        self.wait_for_output("a new frame", |output| {
            let new = &output.bytes[before..];
            new.ends_with(HIDE_CURSOR)
                && new.windows(CLEAR_SCREEN.len()).any(|at| at == CLEAR_SCREEN)
        });
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        self.wait_for_output("the program end", |output| output.has_ended);
        self.child.wait().unwrap()
    }

    #[track_caller]
    fn wait_for_output(&self, what: &str, holds: impl Fn(&Output) -> bool) {
        let (output, changed) = &*self.output;
        let waiting =
            changed.wait_timeout_while(output.lock().unwrap(), PATIENCE, |now| !holds(now));
        let timed_out = waiting.unwrap().1.timed_out();
        assert!(!timed_out, "never saw {what:?} on:\n{}", self.text());
    }
}

fn place_of(screen: &vt100::Screen, words: &str) -> Option<(u16, u16)> {
    let columns = screen.size().1.get();
    let row = screen.rows(0, columns).position(|row| row.contains(words))? as u16;
    let from = |column| screen.contents_between(row, column, row, columns);
    (0..columns).find(|&column| from(column).starts_with(words)).map(|column| (column, row))
}

/// Feeds the screen, and says where the cursor is when asked, as a real terminal does.
fn emulate(mut reader: impl Read, shared: &SharedOutput, keyboard: &Keyboard) {
    let ((output, changed), mut bytes) = (&**shared, [0; 4096]);
    while let Ok(count @ 1..) = reader.read(&mut bytes) {
        let mut output = output.lock().unwrap();
        output.parser.process(&bytes[..count]);
        output.bytes.extend(&bytes[..count]);
        if output.bytes.ends_with(b"\x1b[6n") {
            let (row, column) = output.parser.screen().cursor_position();
            write!(keyboard.lock().unwrap(), "\x1b[{};{}R", row + 1, column + 1).ok();
        }
        changed.notify_all();
    }
    output.lock().unwrap().has_ended = true;
    changed.notify_all();
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
