//! How long the teacher, and a student who asks for little, wait while a class of 60 loads the
//! host. Run it with `cargo bench --bench fairness`, and add `-- WORD` for the loads with that word.

#[path = "../tests/support/mod.rs"]
mod support;

use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use support::{Game, Host, Player, multiply_rooms};

const STUDENTS: usize = 60;
const STORED_GAMES: u32 = 48_800;
/// Lets the load reach its full size before anything is timed.
const WARM_UP: Duration = Duration::from_secs(3);
const TIMED_MOVES: usize = 50;

/// What each student does.
type Load = fn(&mut Player);

const LOADS: [(&str, Load); 8] = [
    ("no load", |_| {}),
    ("a stone against level 8", |student| {
        let room = student.create(json!({"gomoku": {"white": {"ai": 8}}}));
        student.does("place", &room, json!({"at": "h8"}));
    }),
    ("two AIs, watched", |student| _ = two_ais(student)),
    ("two AIs, left", |student| {
        let room = two_ais(student);
        student.obeyed("leave", json!({"room": room}));
    }),
    ("4x4 hints", |student| {
        let room = student.create(hard_puzzle("puzzle"));
        student.see(&room, |view| view["board"].is_array());
        student.does("hint", &room, json!({}));
    }),
    ("4x4 BFS", |student| {
        let room = student.create(hard_puzzle("search"));
        student.see(&room, |view| view["start"].is_array());
        student.obeyed("puzzle", json!({"room": room, "action": {"seek": 100_000_000}}));
    }),
    ("16 tours of 100x100", |student| {
        for _ in 0..16 {
            let room = student.create(json!({"tour": {"rows": 100, "cols": 100}}));
            student.obeyed("pace", json!({"room": room, "paused": false, "step_ms": 10}));
        }
    }),
    ("an export of 48,800 games", |_| {}),
];

fn two_ais(player: &mut Player) -> String {
    let room = player.create(json!({"gomoku": {"black": {"ai": 8}, "white": {"ai": 8}}}));
    player.obeyed("pace", json!({"room": room, "step_ms": 10}));
    room
}

/// The tiles in reverse order take a solver much longer than any board that the hall deals.
fn hard_puzzle(kind: &str) -> Value {
    let puzzle = json!({"size": 4, "start": "0,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1"});
    match kind {
        "search" => json!({"search": {"puzzle": puzzle, "algorithm": "bfs"}}),
        _ => json!({"puzzle": puzzle}),
    }
}

fn timed(act: impl FnOnce()) -> Duration {
    let began = Instant::now();
    act();
    began.elapsed()
}

fn fill_with_games(host: &mut Host) {
    let mut game = Game::new(host, json!({}));
    game.play("h8 a1 c3 a3 e5 a5 g3 a7 i3 a9 k3 a11 m3 a13 c13 o1 e13 o3 i8 o5 j8 o7 k8 o9 l8");
    host.kill();
    multiply_rooms(&host.data(), STORED_GAMES - 1);
    host.restart();
}

fn slowest_move(player: &mut Player) -> Duration {
    let room = player.create(json!({"gomoku": {"white": "me"}}));
    let one_move = |position: usize| {
        thread::sleep(Duration::from_millis(12));
        let fields = json!({"room": room, "position": position, "at": "h8"});
        timed(|| _ = player.obeyed(["place", "undo"][position % 2], fields))
    };
    (0..TIMED_MOVES).map(one_move).max().unwrap()
}

fn level_1_reply(player: &mut Player) -> Duration {
    let room = player.create(json!({"gomoku": {"white": {"ai": 1}}}));
    timed(|| {
        player.obeyed("place", json!({"room": room, "position": 0, "at": "h8"}));
        player.see(&room, |view| view["position"] == 2);
    })
}

/// The slowest of three kinds: until two AIs show a search, a tour steps, and a search is shown.
fn demonstration(teacher: &mut Player) -> Duration {
    let ais = timed(|| {
        let room = two_ais(teacher);
        teacher.see(&room, |view| view["analysis"].is_object());
        teacher.obeyed("close", json!({"room": room}));
    });
    let tour = timed(|| {
        let room = teacher.create(json!({"tour": {}}));
        teacher.obeyed("step", json!({"room": room}));
        teacher.see(&room, |view| view["step"] == 2);
    });
    let search = timed(|| {
        let room = teacher.create(json!({"search": {}}));
        teacher.see(&room, |view| view["snapshot"].is_object());
    });
    ais.max(tour).max(search)
}

fn race(teacher: &mut Player) -> Duration {
    timed(|| {
        teacher.obeyed("race_for_all", json!({}));
        let room = teacher.assigned_room();
        teacher.see(&room, |view| view["countdown_ms"].is_number());
    })
}

fn peak_megabytes(host: &Host) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", host.process.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim().trim_end_matches(" kB").parse::<u64>().unwrap() / 1000
}

fn measure(name: &str, load: Load) {
    let (mut host, exports) = (Host::start(), name.contains("export"));
    if exports {
        fill_with_games(&mut host);
    }
    let (ready, all_ready) = std::sync::mpsc::channel();
    for mut student in host.students(STUDENTS) {
        let ready = ready.clone();
        thread::spawn(move || {
            load(&mut student);
            ready.send(()).unwrap();
            drop(ready);
            while student.socket.read().is_ok() {}
        });
    }
    drop(ready);
    assert_eq!(all_ready.iter().count(), STUDENTS, "a student could not put the load on");
    thread::sleep(WARM_UP);

    let (mut teacher, mut modest) = (host.teacher(), host.player("Modest"));
    let export = exports.then(|| teacher.send("export", json!({})));
    let (moves, reply) = (slowest_move(&mut modest), level_1_reply(&mut modest));
    let demonstration = demonstration(&mut teacher);
    let pause = timed(|| _ = teacher.obeyed("pause_all", json!({"paused": true})));
    teacher.obeyed("pause_all", json!({"paused": false}));
    let race = race(&mut teacher);
    if let Some(id) = export {
        teacher.hear("done", |done| done["id"].as_u64() == id);
    }
    let times = [race, demonstration, pause, reply, moves].map(|time| time.as_millis().to_string());
    println!("| {name} | {} | {} |", times.join(" | "), peak_megabytes(&host));
}

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!(
        "| load | race, ms | demonstration, ms | pause, ms | level 1, ms | slowest move, ms | memory, MB |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (name, load) in LOADS.into_iter().filter(|(name, _)| name.contains(&word)) {
        measure(name, load);
    }
}
