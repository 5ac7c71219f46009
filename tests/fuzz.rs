//! Seeded damage to good input, for the parsers of boards, grids, addresses and the engine's
//! protocol. Those of the wire, of records and of rosters have theirs beside their other tests.
//!
//! `GRIDHALL_FUZZ=100 cargo test --test program fuzz::` runs a hundred times as many.

use std::io::{Cursor, Write};
use std::process::Stdio;

use crate::support::gridhall;
use gridhall_client::Address;
use gridhall_games::gomoku::Point;
use gridhall_games::puzzle::{Board, Moves};
use gridhall_games::tour::{Order, Size, Square};
use rand::prelude::*;

const PIECES: [&str; 22] = [
    "0",
    "1",
    "7",
    "19",
    "-1",
    "255",
    "65536",
    "4294967296",
    "99999999999999999999",
    "1e9",
    ",",
    " ",
    "\n",
    "\r\n",
    "\t",
    "x",
    "[",
    "\"",
    "８",
    "李",
    "\0",
    "\x1b",
];

/// Copies of `samples`, each with a few characters replaced, dropped or added.
fn damaged(samples: &[&str], count: usize) -> impl Iterator<Item = String> {
    let times = std::env::var("GRIDHALL_FUZZ").map_or(1, |times| times.parse().unwrap());
    let mut rng = StdRng::seed_from_u64(1);
    samples.iter().cycle().take(count * times).map(move |sample| {
        let mut parts: Vec<String> = sample.chars().map(String::from).collect();
        for _ in 0..rng.random_range(1..4) {
            let (at, piece) = (rng.random_range(0..parts.len()), PIECES.choose(&mut rng).unwrap());
            parts[at] = [String::new(), piece.to_string(), parts[at].clone() + piece]
                [rng.random_range(0..3)]
            .clone();
        }
        parts.concat()
    })
}

/// Whatever is accepted must read back as itself from its own printed form.
fn read_back<T: std::str::FromStr + ToString + PartialEq>(samples: &[&str]) {
    let accepted = damaged(samples, 3000).filter_map(|text| Some((text.parse::<T>().ok()?, text)));
    let checked = accepted
        .map(|(value, text)| assert!(value.to_string().parse().ok() == Some(value), "{text:?}"));
    assert!(checked.count() > 0);
}

#[test]
fn typed_values_are_refused_or_read_back() {
    read_back::<Board>(&[
        "283164705",
        "[[2,8,3],[1,6,4],[7,_,5]]",
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0",
    ]);
    read_back::<Moves>(&["UULDR", "up, left, down"]);
    read_back::<Point>(&["h8", "T20"]);
    read_back::<Square>(&["3,4", "(10, 12)"]);
    read_back::<Size>(&["8", "5x6"]);
    read_back::<Order>(&[&Order::default().to_string()]);
    read_back::<Address>(&["192.0.2.1:7878", "https://school.example/7b/ws", "[::1]:81"]);
}

#[test]
fn a_damaged_grid_is_marked_or_refused_in_plain_text() {
    let grids = [
        "   1   4   7  10\n   8  11   2   5\n   3   6   9  12\n",
        "1,4,7,10\r\n8,11,2,5\r\n3,6,9,12\r\n",
    ];
    for grid in damaged(&grids, 100) {
        let mut command = gridhall();
        command
            .args(["tour", "check", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut check = command.spawn().unwrap();
        check.stdin.take().unwrap().write_all(grid.as_bytes()).unwrap();
        let output = check.wait_with_output().unwrap();
        assert!(matches!(output.status.code(), Some(0..=2)), "{grid:?}");
        assert!(![output.stdout, output.stderr].concat().contains(&0x1b), "{grid:?}");
    }
}

#[test]
fn the_engine_still_answers_after_damaged_commands() {
    let talks = [
        "START 15\nINFO rule 4\nBEGIN\nTURN 3,3\nTAKEBACK 3,3\nPLAY 4,4\nRESTART\nTURN 14,0\n",
        "RECTSTART 9,12\nINFO max_memory 9000000\nINFO time_left 50\nBOARD\n1,1,1\n2,2,2\nDONE\nSWAP2BOARD\n1,1\n2,2\n3,1\nDONE\n",
    ];
    for talk in damaged(&talks, 60) {
        let input = format!("INFO timeout_turn 1\nINFO max_memory 9000000\n{talk}\nDONE\nABOUT\n");
        let mut output = Vec::new();
        gridhall_engine::gomocup::serve(Cursor::new(input), &mut output).unwrap();
        let output = String::from_utf8(output).unwrap();
        assert!(output.lines().last().unwrap().contains("name="), "{talk:?}\n{output}");
    }
}
