//! Finding a hall by mDNS, between two network namespaces.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use crate::support::{CODE, Classroom, Desk, Terminal, keys};
use tempfile::TempDir;

const SWITCH: &str = "GRIDHALL_NO_DISCOVERY";

struct Hall {
    process: Child,
    _data: TempDir,
}

impl Hall {
    fn start(classroom: &Classroom, listen: &str, switch: &str) -> Self {
        let data = tempfile::tempdir().unwrap();
        let mut command = crate::support::gridhall();
        command.args(["host", "--headless", "--code", CODE, "--listen", listen, "--data"]);
        command.arg(data.path()).env(SWITCH, switch).env("COMPUTERNAME", "Room 4");
        let mut process =
            classroom.at(Desk::Teacher, &command).stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        Self { process, _data: data }
    }
}

impl Drop for Hall {
    /// Sends SIGTERM, so that it can withdraw its announcement.
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status().ok();
        self.process.wait().ok();
    }
}

#[test]
fn a_student_finds_the_hall() {
    Classroom::run_at(Desk::Student, at_the_students_desk);
}

fn at_the_students_desk(classroom: &Classroom) {
    let join = |switch| {
        let home = Arc::new(tempfile::tempdir().unwrap());
        Terminal::run_in(home, &["join"], &[(SWITCH, switch)])
    };
    let _unannounced = [("127.0.0.1:7001", ""), ("0.0.0.0:7002", "1")]
        .map(|(listen, switch)| Hall::start(classroom, listen, switch));
    let other = Hall::start(classroom, "192.0.2.1:7003", "");
    let (student, unsearching) = (join(""), join("1"));
    student.wait_for("192.0.2.1:7003");
    let _hall = Hall::start(classroom, "0.0.0.0:7004", "");
    student.wait_for("192.0.2.1:7004");
    drop(other);
    student.wait_until("a stopped hall is gone", |screen| !screen.contents().contains(":7003"));

    let screen = student.text();
    assert!(screen.contains("Room 4"), "{screen}");
    assert!([":7001", ":7002", CODE].iter().all(|secret| !screen.contains(secret)), "{screen}");
    unsearching.wait_for("Address");
    assert!(!unsearching.text().contains("nearby"));

    let enter = keys::ENTER;
    student.press(&format!("{enter}Ada{enter}{CODE}{enter}"));
    student.wait_for("Lobby");
}
