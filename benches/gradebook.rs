//! The time and memory of one class's export, in a hall of 10 classes and in one of 100.
//! Run it on Linux with `cargo bench --bench gradebook`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::json;
use support::{Host, Player};

const STUDENTS: usize = 60;
const LESSONS: usize = 16;
const GAMES_IN_A_LESSON: usize = 2;
const STONES: usize = 24;
const RUNS: usize = 9;

/// Fills a part of the board with no five, and then Black resigns.
fn play_game(student: &mut Player) {
    let room = student.assigned_room();
    let side = usize::from(student.look(&room)["white_id"] == student.id.as_str());
    for stone in (side..STONES).step_by(2) {
        student.see(&room, |view| view["position"] == stone);
        let at = format!("{}{}", char::from(b'a' + stone as u8 % 6), 1 + stone / 6);
        student.obeyed("place", json!({"room": room, "position": stone, "at": at}));
    }
    if side == 0 {
        student.see(&room, |view| view["position"] == STONES);
        student.obeyed("resign", json!({"room": room}));
    }
    student.see(&room, |view| view["finished"] == true);
}

fn race(student: &mut Player) {
    let room = student.assigned_room();
    let view = student.see(&room, |view| view["phase"] == "running");
    let blank = view["board"].as_array().unwrap().iter().position(|tile| tile == 0).unwrap();
    for after in 0..20 {
        let moves = if (blank < 3) == (after % 2 == 0) { "D" } else { "U" };
        student.obeyed("slide", json!({"room": room, "after": after, "moves": moves}));
    }
    student.obeyed("resign", json!({"room": room}));
}

/// Each lesson has a tournament and a race.
fn play_term(host: &Host) {
    let mut teacher = host.teacher();
    let roster =
        (0..STUDENTS).map(|n| json!({"number": n.to_string(), "name": format!("Student {n}")}));
    teacher.obeyed("set_roster", json!({"class": "0", "students": Vec::from_iter(roster)}));
    for _ in 0..LESSONS {
        teacher.obeyed("begin_lesson", json!({"class": "0"}));
        let mut class = host.students(STUDENTS);
        let mut all = |act: fn(&mut Player)| {
            thread::scope(|scope| class.iter_mut().for_each(|it| _ = scope.spawn(move || act(it))))
        };
        teacher.obeyed("start_tournament", json!({"rounds": GAMES_IN_A_LESSON}));
        all(play_game);
        for after in 1..GAMES_IN_A_LESSON {
            teacher.obeyed("next_round", json!({"after": after}));
            all(play_game);
        }
        teacher.obeyed("race_for_all", json!({"distance": 20}));
        all(race);
    }
}

/// Makes a hall in which class 1 is repeated. The copies' rows lie between its own, as real ones do.
fn hall_with_copies(from: &Path, to: &Path, classes: u32) {
    gridhall_server::back_up(from, to).unwrap();
    let statements = format!(
        "CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
             (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {classes}) SELECT i FROM n;
         INSERT INTO classes SELECT i, i, put_away, pins, lesson FROM n, classes WHERE id = 1;
         INSERT INTO players SELECT id + 1000 * i, name, role, number, 0, NULL, i, place, listed_name, pin, NULL, NULL
             FROM n, players WHERE class = 1;
         INSERT INTO attendance SELECT i, lesson, player + 1000 * i, at_ms FROM n, attendance;
         INSERT INTO tournaments SELECT id + 1000 * i, json, i FROM n, tournaments;
         INSERT INTO facts SELECT room || i, seq, at_ms, kind, version, json FROM n, facts ORDER BY 1, 2;
         INSERT INTO members SELECT player + 1000 * i, finished_ms, room || i FROM n, members;
         INSERT INTO rooms SELECT id || i, kind, opened_ms, finished_ms, listed, i FROM n, rooms;"
    );
    rusqlite::Connection::open(to.join("hall.sqlite")).unwrap().execute_batch(&statements).unwrap();
}

/// Seconds, and the peak of the resident memory in MB.
fn export(data: &Path) -> [f64; 2] {
    let (out, mut command) = (tempfile::tempdir().unwrap(), support::gridhall());
    command.args(["export", "--class", "0", "--data"]).arg(data).arg("--out").arg(out.path());
    let (began, mut process, mut peak) =
        (Instant::now(), command.stdout(Stdio::null()).spawn().unwrap(), 0.0);
    while process.try_wait().unwrap().is_none() {
        let status =
            fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
        let kilobytes =
            status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
        peak = kilobytes.map_or(peak, |text| text.parse::<f64>().unwrap() / 1e3);
        thread::sleep(Duration::from_millis(1));
    }
    let seconds = began.elapsed().as_secs_f64();
    let gradebook = fs::read_to_string(out.path().join("gradebook.csv")).unwrap();
    let whole_term = format!(",{LESSONS},{},", LESSONS * GAMES_IN_A_LESSON);
    assert_eq!(gradebook.lines().filter(|row| row.contains(&whole_term)).count(), STUDENTS);
    [seconds, peak]
}

fn main() {
    let mut host = Host::start();
    play_term(&host);
    host.kill();
    let halls = [10, 100].map(|classes| {
        let data = host.folder.path().join(classes.to_string());
        hall_with_copies(&host.data(), &data, classes);
        data
    });
    let runs = Vec::from_iter((0..RUNS).map(|_| halls.each_ref().map(|data| export(data))));
    for (figure, unit) in [(0, "s"), (1, "MB")] {
        let [few, many] = [0, 1].map(|hall| {
            let mut values = Vec::from_iter(runs.iter().map(|run| run[hall][figure]));
            values.sort_by(f64::total_cmp);
            values[RUNS / 2]
        });
        println!(
            "{few:.2} {unit} with 10 classes, {many:.2} {unit} with 100; ratio {:.2}",
            many / few
        );
    }
    let sizes = halls.map(|data| fs::metadata(data.join("hall.sqlite")).unwrap().len() / 1_000_000);
    println!("the halls have {sizes:?} MB");
}
