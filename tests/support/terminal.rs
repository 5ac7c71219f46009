use std::cell::Cell;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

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
}

type Keyboard = Arc<Mutex<Box<dyn Write + Send>>>;

/// The program in an 80x24 pseudo-terminal, with a home folder of its own.
pub struct Terminal {
    pub pty: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    pub home: Arc<TempDir>,
    keyboard: Keyboard,
    parser: Arc<Mutex<vt100::Parser>>,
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
        let parser = Arc::new(Mutex::new(vt100::Parser::new(cells(24), cells(80), 0)));
        let (output, screen, answers) =
            (pair.master.try_clone_reader().unwrap(), parser.clone(), keyboard.clone());
        thread::spawn(move || emulate(output, &screen, &answers));
        Self { pty: pair.master, child, home, keyboard, parser }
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
        self.parser.lock().unwrap().set_size(cells(rows), cells(columns));
        self.resize_pty(columns, rows);
    }

    /// Tells only the program, for sizes that the emulator cannot take.
    pub fn resize_pty(&self, columns: u16, rows: u16) {
        self.pty.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    pub fn screen(&self) -> vt100::Screen {
        self.parser.lock().unwrap().screen().clone()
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
        let began = Instant::now();
        while !holds(&self.screen()) {
            assert!(began.elapsed() < PATIENCE, "never saw {what:?} on:\n{}", self.text());
            thread::sleep(Duration::from_millis(20));
        }
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let began = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(began.elapsed() < PATIENCE, "it is still running:\n{}", self.text());
            thread::sleep(Duration::from_millis(20));
        }
    }
}

fn place_of(screen: &vt100::Screen, words: &str) -> Option<(u16, u16)> {
    let columns = screen.size().1.get();
    let row = screen.rows(0, columns).position(|row| row.contains(words))? as u16;
    let from = |column| screen.contents_between(row, column, row, columns);
    (0..columns).find(|&column| from(column).starts_with(words)).map(|column| (column, row))
}

/// Feeds the screen, and says where the cursor is when asked, as a real terminal does.
fn emulate(mut output: impl Read, parser: &Mutex<vt100::Parser>, keyboard: &Keyboard) {
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = output.read(&mut bytes) {
        let mut parser = parser.lock().unwrap();
        parser.process(&bytes[..count]);
        if bytes[..count].ends_with(b"\x1b[6n") {
            let (row, column) = parser.screen().cursor_position();
            write!(keyboard.lock().unwrap(), "\x1b[{};{}R", row + 1, column + 1).ok();
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
