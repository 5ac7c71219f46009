//! `kill -9` at random moments. `GRIDHALL_KILLS` sets how many there are in each test.

#![cfg(unix)]

use std::thread;
use std::time::Duration;

use gridhall_protocol::Encoding;
use rand::prelude::*;
use serde_json::{Value, json};

use crate::support::{Host, Player};

/// A start checks the whole database, so a long run takes a new hall now and then.
const KILLS_OF_ONE_HALL: usize = 500;
const KINDS: [&str; 7] = ["gomoku", "study", "race", "puzzle", "search", "tour", "minimax"];

fn kills() -> usize {
    std::env::var("GRIDHALL_KILLS").map_or(15, |count| count.parse().unwrap())
}

/// Stones in pairs of one colour, so that no five ever forms.
pub fn quiet_moves() -> Vec<String> {
    (1..=15)
        .step_by(2)
        .flat_map(|row| "acbdegfhikjl".chars().map(move |column| format!("{column}{row}")))
        .collect()
}

/// One player in a room of one kind, and how many of their moves the host has acknowledged.
struct Table {
    kind: &'static str,
    player: Player,
    room: String,
    /// The move and its opposite, which the blank makes in turn.
    slides: [&'static str; 2],
    acknowledged: usize,
}

impl Table {
    fn new(kind: &'static str, mut player: Player) -> Self {
        let settings = match kind {
            "gomoku" => json!({"black": "me", "white": "me"}),
            "race" => json!({"limit_ms": 3_600_000}),
            "search" => json!({"puzzle": {"distance": 12}, "algorithm": "bfs"}),
            "tour" => json!({"rows": 20, "cols": 20}),
            "minimax" => json!({"depth": 4, "width": 4, "no_pruning": true}),
            _ => json!({}),
        };
        let room = player.create(json!({kind: settings}));
        let mut slides = ["U", "D"];
        if kind == "race" {
            player.obeyed("start", json!({"room": room}));
        }
        if let "race" | "puzzle" = kind {
            let board = player.see(&room, |view| view["board"].is_array())["board"].clone();
            if board.as_array().unwrap()[..3].contains(&json!(0)) {
                slides.reverse();
            }
        }
        Self { kind, player, room, slides, acknowledged: 0 }
    }

    /// After so many moves the room is replaced, before it can end by itself.
    fn most_moves(&self) -> usize {
        match self.kind {
            "gomoku" | "study" => quiet_moves().len(),
            "race" => 9000,
            _ => 300,
        }
    }

    /// Plays on until the host goes away or the moves run out.
    fn play(&mut self) {
        let (room, stones) = (&self.room, quiet_moves());
        for made in self.acknowledged..self.most_moves() {
            let (command, fields) = match self.kind {
                "gomoku" | "study" => {
                    ("place", json!({"room": room, "position": made, "at": stones.get(made)}))
                }
                "race" | "puzzle" => {
                    ("slide", json!({"room": room, "after": made, "moves": self.slides[made % 2]}))
                }
                _ => ("step", json!({"room": room})),
            };
            let Some((kind, reply)) = self.player.ask(command, fields) else { return };
            if reply["code"] == "too_fast" {
                return;
            }
            assert_eq!(kind, "done", "{}: {reply}", self.kind);
            self.acknowledged += 1;
        }
    }

    fn stored_moves(&mut self) -> usize {
        let view = self.player.look(&self.room);
        let count = |number: &Value| number.as_u64().unwrap() as usize;
        match self.kind {
            "gomoku" | "study" => {
                let stones = view["moves"].as_array().unwrap();
                assert_eq!(stones[..], quiet_moves()[..stones.len()]);
                stones.len()
            }
            "race" => count(&view["standings"][0]["moves"]),
            "puzzle" => count(&view["moves"]),
            "tour" => count(&view["progress"]["at"]),
            _ => count(&view["step"]),
        }
    }
}

/// Returns how many moves were played in each kind of room.
fn kill_one_hall(kills: usize, rng: &mut StdRng) -> [usize; KINDS.len()] {
    let (mut host, mut played) = (Host::start(), [0; KINDS.len()]);
    let table = |(n, kind)| Table::new(kind, host.player_in(kind, Encoding::ALL[n % 2]));
    let mut tables = Vec::from_iter((0_usize..).zip(KINDS).map(table));
    for _ in 0..kills {
        thread::scope(|scope| {
            for table in &mut tables {
                scope.spawn(|| table.play());
            }
            thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
            host.kill();
        });
        host.restart();
        for (table, played) in tables.iter_mut().zip(&mut played) {
            table.player = host.resume(&table.player);
            let (stored, acknowledged) = (table.stored_moves(), table.acknowledged);
            // The one move in flight may have been stored without being acknowledged.
            assert!(
                [acknowledged, acknowledged + 1].contains(&stored),
                "{}: {stored} of {acknowledged}",
                table.kind
            );
            table.acknowledged = stored;
            if stored == table.most_moves() {
                *played += stored;
                table.player.obeyed("close", json!({"room": table.room}));
                *table = Table::new(table.kind, host.resume(&table.player));
            }
        }
    }
    std::array::from_fn(|kind| played[kind] + tables[kind].acknowledged)
}

#[test]
fn kills_under_load_lose_no_acknowledged_move_in_any_kind_of_room() {
    let (kills, mut rng, mut played) = (kills(), StdRng::seed_from_u64(1), [0; KINDS.len()]);
    for done in (0..kills).step_by(KILLS_OF_ONE_HALL) {
        let more = kill_one_hall(KILLS_OF_ONE_HALL.min(kills - done), &mut rng);
        played = std::array::from_fn(|kind| played[kind] + more[kind]);
    }
    println!("{kills} kills, and these moves: {:?}", Vec::from_iter(KINDS.iter().zip(played)));
    assert!(played.iter().all(|&moves| moves > 0));
}

/// From the store: how many students, how many unfinished rooms, and whether the announcement is up.
fn stored_lesson(host: &Host) -> (usize, usize, bool) {
    let database = rusqlite::Connection::open(host.data().join("hall.sqlite")).unwrap();
    let count = |query| database.query_row(query, [], |row| row.get::<_, u32>(0)).unwrap() as usize;
    (
        count("SELECT count(*) FROM players WHERE current AND role = 'student'"),
        count("SELECT count(*) FROM rooms WHERE finished_ms IS NULL"),
        count("SELECT count(*) FROM settings WHERE value LIKE '%Eyes front%'") > 0,
    )
}

#[test]
fn kills_during_a_teachers_command_leave_all_of_it_or_none() {
    const CLASS: usize = 12;
    let (mut host, mut rng, mut taken_effect) = (Host::start(), StdRng::seed_from_u64(1), 0);
    let kills = kills();
    for kill in 0..kills {
        if kill % KILLS_OF_ONE_HALL == KILLS_OF_ONE_HALL - 1 {
            host = Host::start();
        }
        let mut teacher = host.teacher();
        teacher.obeyed("begin_lesson", json!({}));
        let class = host.students(CLASS);
        let began = std::time::Instant::now();
        teacher.obeyed("ai_for_all", json!({}));
        let usual = began.elapsed();
        teacher.obeyed("announce", json!({"text": "Eyes front"}));
        let before = (CLASS, CLASS, true);
        let (command, after) = [
            ("pair_all", (CLASS, CLASS / 2, false)),
            ("race_for_all", (CLASS, 1, false)),
            ("start_tournament", (CLASS, CLASS / 2, false)),
            ("remove", (CLASS - 1, CLASS - 1, true)),
            ("new_lesson", (0, 0, false)),
            ("begin_lesson", (0, 0, false)),
        ][kill % 6];
        let other_class = format!("Class {}", kill / 6 % 2);
        let id =
            teacher.send(command, json!({"player": class[0].id, "class": other_class})).unwrap();
        thread::sleep(usual.mul_f32(rng.random_range(0.0..2.0)));
        host.kill();
        let was_done = std::iter::from_fn(|| teacher.receive()).any(|(_, body)| body["id"] == id);

        host.restart();
        let stored = stored_lesson(&host);
        assert!(stored == after || (stored == before && !was_done), "{command}: {stored:?}");
        let hall = host.teacher().hear("hall", |_| true);
        assert_eq!(
            hall["tournament"].is_object(),
            command == "start_tournament" && stored == after
        );
        assert_eq!(hall["class"].is_string(), command == "begin_lesson" && stored == after);
        taken_effect += usize::from(stored == after);
    }
    println!("{kills} kills, {taken_effect} of them after the command was stored");
}
