//! The built binary, driven from outside: a host, players on real sockets, and a real terminal.

// Each test program uses its own part of this.
#![allow(dead_code, unused_imports)]

mod classroom;
mod host;
mod player;
mod terminal;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use classroom::{Classroom, Desk};
pub use host::{CODE, Host, TEACHER_KEY, gridhall};
pub use player::{Game, Player};
pub use terminal::{Terminal, keys};

/// How long a test waits for something that must happen. It is generous because it times nothing.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Sends a signal, such as `-TERM`, to a process that the test started.
pub fn signal(process: u32, name: &str) {
    let script = format!("kill {name} {process}");
    assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

/// The bytes of every file in a folder and in the folders inside it.
pub fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| match path.is_dir() {
        true => files_under(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(files).collect()
}

/// Says that a test did not run. It writes past the test harness, which hides a passing test's output.
pub fn skip(why: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "SKIPPED {why}").ok();
}
