//! `gridhall rehearse`, against a real host.

use std::io::read_to_string;
use std::process::{Child, Command, Stdio};

use crate::support::{CODE, Classroom, Desk, Host, Player};
use serde_json::{Value, json};

/// It is killed when dropped.
struct Rehearsal(Child);

impl Drop for Rehearsal {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Rehearsal {
    fn of(mut command: Command) -> Self {
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }
}

fn command(address: &str, students: u32, seconds: u32, code: &str) -> Command {
    let mut command = crate::support::gridhall();
    command.env_remove("GRIDHALL_TEACHER_KEY");
    command.args(["rehearse", address, "--code", code, "--json"]);
    command.args([format!("--students={students}"), format!("--seconds={seconds}")]);
    command
}

fn rehearse(host: &Host, students: u32, seconds: u32, code: &str) -> Rehearsal {
    Rehearsal::of(command(&host.address, students, seconds, code))
}

/// The exit status, and the report or else the complaint.
fn outcome(mut rehearsal: Rehearsal) -> (i32, Value) {
    let report = read_to_string(rehearsal.0.stdout.take().unwrap()).unwrap();
    let complaint = read_to_string(rehearsal.0.stderr.take().unwrap()).unwrap();
    let status = rehearsal.0.wait().unwrap().code().unwrap();
    (status, serde_json::from_str(&report).unwrap_or(json!(complaint)))
}

/// Waits for so many students to be connected, and returns the class.
fn gathered(teacher: &mut Player, count: usize) -> Value {
    teacher.obeyed("look", json!({"at": "class"}));
    teacher.hear("class", |class| {
        let is_here = |student: &&Value| student["presence"] != "disconnected";
        class["students"].as_array().unwrap().iter().filter(is_here).count() == count
    })
}

#[cfg(unix)]
#[test]
fn its_students_are_marked_and_leave_no_room_open() {
    let host = Host::start();
    let rehearsal = rehearse(&host, 12, 600, CODE);
    let mut teacher = host.teacher();
    let class = gathered(&mut teacher, 12);
    assert!(class["students"].as_array().unwrap().iter().all(|s| s["rehearsal"] == true));
    // Three stones mean that one of them was placed and acknowledged before the rehearsal stops.
    teacher.obeyed("look", json!({"at": "lobby"}));
    let game = |lobby: &Value| {
        let mut rooms = lobby["rooms"].as_array()?.iter();
        Some(rooms.find(|room| room["kind"] == "gomoku")?["room"].as_str()?.to_owned())
    };
    let room = game(&teacher.hear("lobby", |lobby| game(lobby).is_some())).unwrap();
    teacher.look(&room);
    teacher.see(&room, |view| view["moves"].as_array().unwrap().len() >= 3);
    crate::support::signal(rehearsal.0.id(), "-INT");
    let (status, report) = outcome(rehearsal);
    assert_eq!((status, &report["students"]), (0, &json!(12)), "{report}");
    assert!(report["moves"].as_u64() > Some(0) && report["p99_ms"].is_number(), "{report}");
    teacher.hear("lobby", |lobby| lobby["rooms"] == json!([]));
}

#[cfg(unix)]
#[test]
fn they_follow_the_teacher_through_a_pause_and_a_crash() {
    let mut host = Host::start();
    let rehearsal = rehearse(&host, 5, 300, CODE);
    let mut teacher = host.teacher();
    gathered(&mut teacher, 5);
    teacher.obeyed("race_for_all", json!({"distance": 4}));
    while teacher.rooms.is_empty() {
        teacher.receive().unwrap();
    }
    let race = &teacher.rooms.keys().next().unwrap().clone();
    let standings = &teacher.see(race, |view| view["finished"] == true)["standings"];
    assert!(standings.as_array().unwrap().iter().all(|racer| racer["solved"] == true));

    teacher.obeyed("pair_all", json!({"swap2": true}));
    teacher.obeyed("pause_all", json!({"paused": true}));
    host.restart();
    teacher = host.teacher();
    let class = gathered(&mut teacher, 5);
    teacher.obeyed("pause_all", json!({"paused": false}));
    for student in class["students"].as_array().unwrap() {
        let room = student["room"].as_str().unwrap();
        teacher.look(room);
        teacher.see(room, |view| view["moves"].as_array().unwrap().len() > 5);
    }

    crate::support::signal(rehearsal.0.id(), "-INT");
    let (status, report) = outcome(rehearsal);
    assert_eq!((status, &report["reconnects"]), (0, &json!(5)), "{report}");
}

#[test]
fn a_whole_class_comes_back_from_a_silent_link_into_the_same_games() {
    Classroom::run_at(Desk::Teacher, |classroom| {
        let (listen, folder) = (format!("{}:7878", Desk::Teacher.address()), tempfile::tempdir());
        let host =
            Host::of(crate::support::gridhall(), &listen, folder.unwrap(), &["--code", CODE]);
        let rehearsal =
            Rehearsal::of(classroom.at(Desk::Student, &command(&listen, 60, 600, CODE)));
        let mut teacher = host.teacher();
        gathered(&mut teacher, 60);
        teacher.obeyed("pair_all", json!({}));

        classroom.silence(true);
        // The host gives up on them only after its own wait, which is longer than theirs.
        let before = gathered(&mut teacher, 0);
        let rooms = before["students"].as_array().unwrap().iter().map(|student| &student["room"]);
        let games: Vec<_> = rooms
            .map(|room| room.as_str().unwrap())
            .map(|room| (room, teacher.look(room)))
            .collect();
        classroom.silence(false);

        assert_eq!(gathered(&mut teacher, 60)["students"].as_array().unwrap().len(), 60);
        let moves = |view: &Value| view["moves"].as_array().unwrap().clone();
        for (room, earlier) in games {
            let later = teacher.see(room, |view| moves(view).len() > moves(&earlier).len());
            assert!(moves(&later).starts_with(&moves(&earlier)));
        }
        crate::support::signal(rehearsal.0.id(), "-INT");
        let (status, report) = outcome(rehearsal);
        assert!(status == 0 && report["reconnects"].as_u64() >= Some(60), "{report}");
    });
}

#[cfg(unix)]
#[test]
fn a_host_that_stays_down_is_an_error() {
    let mut host = Host::start();
    let rehearsal = rehearse(&host, 1, 600, CODE);
    let mut teacher = host.teacher();
    teacher.obeyed("look", json!({"at": "class"}));
    teacher.hear("class", |class| class["students"][0]["presence"] == "playing");
    host.kill();
    crate::support::signal(rehearsal.0.id(), "-INT");
    let (status, report) = outcome(rehearsal);
    assert_eq!((status, &report["errors"]), (1, &json!(1)), "{report}");
}

#[test]
fn a_wrong_code_or_a_locked_hall_stops_it_at_once() {
    let host = Host::start();
    host.teacher().obeyed("set_hall", json!({"locked": true}));
    for (code, word) in [("0000", "code"), (CODE, "key")] {
        let (status, complaint) = outcome(rehearse(&host, 60, 600, code));
        assert!(status == 2 && complaint.to_string().contains(word), "{complaint}");
    }
    let mut with_key = crate::support::gridhall();
    with_key.args(["rehearse", &host.address, "--students=2", "--seconds=1"]);
    assert!(with_key.output().unwrap().status.success());
}
