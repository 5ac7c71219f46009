//! A class plays the AI, and then uses study boards, while two people play each other.
//! Run it with `cargo bench --bench ai_class`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use gridhall_engine::Engine;
use gridhall_games::gomoku::{Game, Level, Point, Rule};
use rand::prelude::*;
use serde_json::json;
use support::{Host, Player};

const STUDENTS: u64 = 30;
const AI_LEVEL: u8 = 6;
/// Students are played by a cheap level, so that the AI gets real positions to think about.
const STUDENT_LEVEL: Level = Level::nearest(4);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);
const PHASE: Duration = Duration::from_secs(20);

/// The time from each of a student's moves to the AI's reply.
fn play_the_ai(mut student: Player, seed: u64, longest_pause: Duration) -> Vec<Duration> {
    let (mut engine, mut rng) = (Engine::new(), StdRng::seed_from_u64(seed));
    let (began, mut waits) = (Instant::now(), Vec::new());
    while began.elapsed() < PHASE {
        let room = student.create(json!({"gomoku": {"white": {"ai": AI_LEVEL}}}));
        let mut view = student.see(&room, |_| true);
        while view["finished"] == false && began.elapsed() < PHASE {
            let mut game = Game::new(Game::DEFAULT_SIZE, Rule::Freestyle).unwrap();
            let moves: Vec<Point> = serde_json::from_value(view["moves"].clone()).unwrap();
            moves.iter().for_each(|&point| game.play(point).unwrap());
            let choice = engine.choose(
                &game,
                STUDENT_LEVEL,
                rng.random(),
                &AtomicBool::new(false),
                &mut |_| {},
            );
            thread::sleep(longest_pause.mul_f32(rng.random()));
            let sent = Instant::now();
            student.obeyed(
                "place",
                json!({"room": room, "position": moves.len(), "at": choice.unwrap().best}),
            );
            view = student
                .see(&room, |view| view["finished"] == true || view["position"] == moves.len() + 2);
            waits.push(sent.elapsed());
        }
    }
    waits
}

/// The time from each new position on a study board to its first evaluation. The student then waits
/// a while, so the deep searches of the whole class are always in the queue.
fn study(mut student: Player, seed: u64) -> Vec<Duration> {
    let (began, mut rng, mut waits) = (Instant::now(), StdRng::seed_from_u64(seed), Vec::new());
    let opening = gridhall_engine::opening(Game::DEFAULT_SIZE, Rule::Freestyle, seed);
    let mut sent = Instant::now();
    let room = student.create(json!({"study": {"moves": opening}}));
    for position in 0.. {
        let view =
            student.see(&room, |view| view["position"] == position && view["analysis"].is_object());
        waits.push(sent.elapsed());
        thread::sleep(LONGEST_PAUSE.mul_f32(rng.random()));
        if began.elapsed() >= PHASE {
            break;
        }
        let command = if view["analysis"]["win_in"].is_null() { "place" } else { "undo" };
        sent = Instant::now();
        student.obeyed(
            command,
            json!({"room": room, "position": position, "at": view["analysis"]["line"][0]}),
        );
    }
    waits
}

/// The time from each move to its acknowledgement, in a game with no AI in it.
fn play_a_person(mut player: Player) -> Vec<Duration> {
    let room = player.create(json!({"gomoku": {"black": "me", "white": "me"}}));
    let (began, mut waits) = (Instant::now(), Vec::new());
    while began.elapsed() < PHASE {
        thread::sleep(Duration::from_millis(50));
        let (command, sent) = (["place", "undo"][waits.len() % 2], Instant::now());
        player.obeyed(command, json!({"room": room, "position": waits.len(), "at": "h8"}));
        waits.push(sent.elapsed());
    }
    waits
}

fn spread(mut waits: Vec<Duration>) -> String {
    waits.sort();
    let at = |share: f64| waits[(waits.len() as f64 * share) as usize];
    let (count, slowest) = (waits.len(), waits[waits.len() - 1]);
    format!("median {:.1?}, 99% within {:.1?}, all {count} within {slowest:.1?}", at(0.5), at(0.99))
}

fn main() {
    let host = Host::start();
    println!("people alone: {}", spread(play_a_person(host.player("Alone"))));
    for (pace, longest_pause) in
        [("thinking up to 2 s", LONGEST_PAUSE), ("moving at once", Duration::ZERO)]
    {
        let student = |seed| {
            let student = host.player(&format!("{seed} {pace}"));
            thread::spawn(move || play_the_ai(student, seed, longest_pause))
        };
        let class: Vec<_> = (0..STUDENTS).map(student).collect();
        let people = play_a_person(host.player(pace));
        let replies = class.into_iter().flat_map(|student| student.join().unwrap()).collect();
        println!(
            "{STUDENTS} students {pace}\n  the AI's replies: {}\n  people meanwhile: {}",
            spread(replies),
            spread(people)
        );
    }
    let students =
        Vec::from_iter((0..STUDENTS).map(|seed| (host.player(&format!("{seed} studying")), seed)));
    let class = Vec::from_iter(
        students.into_iter().map(|(student, seed)| thread::spawn(move || study(student, seed))),
    );
    let people = play_a_person(host.player("Beside the study boards"));
    let waits = class.into_iter().flat_map(|student| student.join().unwrap()).collect();
    println!(
        "{STUDENTS} students on study boards\n  first evaluations: {}\n  people meanwhile: {}",
        spread(waits),
        spread(people)
    );
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", host.process.id())).unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("VmHWM:"))
        .for_each(|peak| println!("the host's peak memory: {}", peak.trim()));
}
