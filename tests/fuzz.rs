//! Seeded damage to good input, for uploads, and for the parsers of boards, grids, addresses and the
//! engine's protocol. Those of the wire, of records and of rosters have theirs beside their other tests.
//!
//! `GRIDHALL_FUZZ=100 cargo test --test program fuzz::` runs a hundred times as many.

use std::io::{Cursor, Write};
use std::process::Stdio;

use crate::support::{Host, gridhall, request};
use gridhall_client::Address;
use gridhall_games::gomoku::Point;
use gridhall_games::puzzle::{Board, Moves};
use gridhall_games::tour::{Order, Size, Square};
use gridhall_protocol::study::FileBytes;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rand::prelude::*;
use serde_json::{Value, json};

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

#[test]
fn a_damaged_upload_of_the_teachers_is_read_or_refused() {
    let host = Host::start();
    let key = format!("authorization: Bearer {}\r\n", host.teacher().token);
    let lists = [
        "学号,姓名,班级\r\n01,李雷,7A\r\n02,Ada,7B\r\n",
        "<table><tr><td>id<td>name<tr><td>1<td>Bo</table>",
    ];
    let choices =
        [r#"{"store": true, "encoding": "gbk", "make_classes": true}"#, r#"{"store": true}"#];
    let mut statuses = Vec::new();
    for (index, (list, choices)) in damaged(&lists, 200).zip(damaged(&choices, 200)).enumerate() {
        let choices = if index % 4 == 0 { &choices } else { r#"{"store": true}"# };
        let line =
            format!("POST /teacher/class-list?{}", utf8_percent_encode(choices, NON_ALPHANUMERIC));
        statuses.push(request(&host, &line, &key, list.as_bytes()).status);
    }
    for address in damaged(&["http://192.0.2.1:7878/7b/"], 100) {
        statuses.push(request(&host, "POST /teacher/ticket", &key, address.as_bytes()).status);
    }
    statuses.sort();
    statuses.dedup();
    assert_eq!(statuses, [200, 400]);
}

#[test]
fn a_damaged_record_opens_a_study_or_is_refused_in_plain_text() {
    let records =
        ["(;GM[4]SZ[15]C[a\\]];B[hh](;W[ig](;B[jf])(;B[ao]))(;W[gg];B[oa]))", "1. h8 i9 2. j10 g7"];
    let (host, mut opened) = (Host::start(), 0);
    let mut player = host.player("Ada");
    for record in damaged(&records, 200) {
        // A new connection may send a new burst of commands.
        player = host.resume(&player);
        let study = json!({"study": {"file": FileBytes::new(record.as_bytes())}});
        let (_, reply) = player.ask("create", study).expect(&record);
        if let Value::String(room) = &reply["room"] {
            let sgf = player.look(room)["sgf"].clone();
            let copy = player.create(json!({"study": {"moves": sgf}}));
            assert_eq!(player.look(&copy)["sgf"], sgf, "{record:?}");
            for room in [room, &copy] {
                player.obeyed("close", json!({"room": room}));
            }
            opened += 1;
        } else {
            assert_eq!(reply["code"], "bad_setting", "{record:?}");
            assert!(!reply["message"].as_str().unwrap().contains(char::is_control), "{reply}");
        }
    }
    assert!(opened > 0);
}
