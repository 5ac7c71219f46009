//! Finding a hall by mDNS, between two network namespaces joined by a cable. No packet leaves
//! them. Making them takes Linux, iproute2 and root, and without those the test is skipped.

#![cfg(target_os = "linux")]

mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::{env, process};

use support::{CODE, Terminal, keys};
use tempfile::TempDir;

/// Names the teacher's namespace, when this test runs again inside the student's.
const INSIDE: &str = "GRIDHALL_TEST_TEACHER_NAMESPACE";
const SWITCH: &str = "GRIDHALL_NO_DISCOVERY";

fn ip(arguments: &str) -> bool {
    Command::new("ip").args(arguments.split(' ')).output().is_ok_and(|done| done.status.success())
}

struct Namespace(String);

impl Namespace {
    fn new(role: &str) -> Option<Self> {
        let name = format!("gridhall-{}-{role}", process::id());
        ip(&format!("netns add {name}")).then(|| Self(name))
    }
}

impl Drop for Namespace {
    fn drop(&mut self) {
        ip(&format!("netns delete {}", self.0));
    }
}

fn classroom() -> Option<[Namespace; 2]> {
    let [teacher, student] = [Namespace::new("teacher")?, Namespace::new("student")?];
    let cable =
        format!("-n {} link add lan type veth peer name lan netns {}", teacher.0, student.0);
    ip(&cable).then_some(())?;
    for (Namespace(name), address) in [(&teacher, "192.0.2.1"), (&student, "192.0.2.2")] {
        for step in
            [&format!("address add {address}/24 dev lan"), "link set lan up", "link set lo up"]
        {
            assert!(ip(&format!("-n {name} {step}")), "{step}");
        }
    }
    Some([teacher, student])
}

struct Hall {
    process: Child,
    _data: TempDir,
}

impl Hall {
    fn start(namespace: &str, listen: &str, switch: &str) -> Self {
        let data = tempfile::tempdir().unwrap();
        let program = support::gridhall();
        let mut command = Command::new("ip");
        command.args(["netns", "exec", namespace]).arg(program.get_program());
        command.args(["host", "--headless", "--code", CODE, "--listen", listen, "--data"]);
        command.arg(data.path()).envs(program.get_envs().map(|(key, value)| (key, value.unwrap())));
        command.env(SWITCH, switch).env("COMPUTERNAME", "Room 4");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        Self { process, _data: data }
    }
}

impl Drop for Hall {
    /// Asks politely, so that it can withdraw its announcement.
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status().ok();
        self.process.wait().ok();
    }
}

#[test]
fn a_student_finds_the_hall() {
    if let Ok(teacher) = env::var(INSIDE) {
        return at_the_students_desk(&teacher);
    }
    let Some([teacher, student]) = classroom() else {
        return support::skip("discovery: network namespaces cannot be made here");
    };
    let mut again = Command::new("ip");
    again.args(["netns", "exec", &student.0]).arg(env::current_exe().unwrap());
    assert!(again.env(INSIDE, &teacher.0).status().unwrap().success());
}

fn at_the_students_desk(teacher: &str) {
    let join = |switch| {
        let home = Arc::new(tempfile::tempdir().unwrap());
        Terminal::run_in(home, &["join"], &[(SWITCH, switch)])
    };
    let _unannounced = [("127.0.0.1:7001", ""), ("0.0.0.0:7002", "1")]
        .map(|(listen, switch)| Hall::start(teacher, listen, switch));
    let other = Hall::start(teacher, "192.0.2.1:7003", "");
    let (student, unsearching) = (join(""), join("1"));
    student.wait_for("192.0.2.1:7003");
    let _hall = Hall::start(teacher, "0.0.0.0:7004", "");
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
