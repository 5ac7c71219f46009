//! The puzzle for one and the shared search, through the built binary and real sockets.

use crate::support::{Host, Player};
use gridhall_protocol::Encoding;
use serde_json::{Value, json};

/// Five moves out: `UULDR`.
const TEXTBOOK: &str = "283/164/7_5";
/// One of the 148 boards that are 30 moves out.
const FARTHEST: &str = "567408321";

fn act(action: Value) -> Value {
    json!({"action": action})
}

/// Waits for the snapshot of this step.
fn at_step(player: &mut Player, room: &str, step: u64) -> Value {
    player.see(room, |view| view["step"] == step && view["snapshot"]["cost"]["expanded"] == step)
}

#[test]
fn a_puzzle_has_undo_restart_and_hints_and_survives_a_crash() {
    let mut host = Host::start();
    let mut ada = host.player_in("Ada", Encoding::Bincode);
    let room = &ada.create(json!({"puzzle": {"start": TEXTBOOK}}));
    let start = ada.see(room, |view| view["optimum"] == 5)["board"].clone();
    assert_eq!(ada.cannot("undo", room, json!({})), "not_now");
    let slide = json!({"after": 0, "moves": "UL"});
    assert_eq!(host.player("Ben").cannot("slide", room, slide.clone()), "not_allowed");
    ada.does("slide", room, slide.clone());
    assert_eq!(ada.refused("undo", json!({"room": room, "position": 0})), "stale");
    ada.does("hint", room, json!({}));
    ada.see(room, |view| view["hint"] == "R");
    ada.does("undo", room, json!({}));

    host.restart();
    let mut ada = host.resume(&ada);
    let view = ada.see(room, |_| true);
    assert_eq!(view["board"], json!([2, 8, 3, 1, 0, 4, 7, 6, 5]));
    assert_eq!(json!([view["moves"], view["hints"], view["hint"]]), json!([1, 1, null]));
    ada.does("puzzle", room, act(json!("restart")));
    assert_eq!(ada.look(room)["board"], start);
    ada.does("slide", room, json!({"after": 0, "moves": "UULDR"}));
    let view = ada.look(room);
    assert_eq!(json!([view["solved"], view["finished"], view["shown"]]), json!([true, true, 0]));
    assert_eq!(ada.cannot("slide", room, slide), "game_over");
}

#[test]
fn the_host_solves_a_dealt_board_from_wherever_the_player_got_to() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = &ada.create(json!({"puzzle": {"size": 4, "distance": 18}}));
    ada.see(room, |view| view["optimum"] == 18);
    ada.does("hint", room, json!({}));
    let hint = ada.see(room, |view| view["hint"].is_string())["hint"].clone();
    ada.does("slide", room, json!({"after": 0, "moves": hint}));
    ada.does("pace", room, json!({"step_ms": 10}));
    ada.does("puzzle", room, act(json!("solve")));
    let view = ada.see(room, |view| view["solved"] == true);
    assert_eq!(json!([view["moves"], view["shown"], view["solving"]]), json!([18, 17, false]));
}

#[test]
fn a_board_that_cannot_be_solved_is_refused_with_the_parity_argument() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let board = json!({"start": "213804765"});
    for room in [json!({"puzzle": board}), json!({"search": {"puzzle": board}})] {
        assert_eq!(ada.refused("create", room), "unsolvable");
        let message = ada.latest["refused"]["message"].as_str().unwrap();
        assert!(
            message.contains("8 inversions, which is even") && message.contains("7 inversions")
        );
    }
    assert_eq!(ada.refused("create", json!({"puzzle": {"start": "123804765"}})), "bad_setting");
}

#[test]
fn a_watcher_sees_the_leader_step_through_the_textbook_example_of_a_star() {
    let host = Host::start();
    let (mut ada, mut wes) = (host.player("Ada"), host.player_in("Wes", Encoding::Bincode));
    let room = &ada.create(json!({"search": {"puzzle": {"start": TEXTBOOK}}}));
    assert_eq!(wes.cannot("step", room, json!({})), "not_allowed");
    // The Manhattan distance is exact on this board, so A* walks straight down the solution.
    for step in 1..=6 {
        ada.does("step", room, json!({}));
        let node = &at_step(&mut wes, room, step)["snapshot"]["in_hand"];
        assert_eq!(json!([node["g"], node["h"]]), json!([step - 1, 6 - step]));
    }
    ada.does("step", room, json!({}));
    let view = ada.look(room);
    assert_eq!(json!([view["step"], view["snapshot"]["path"]]), json!([6, "UULDR"]));
    assert!(view["comparison"].as_array().unwrap().iter().map(|row| &row["moves"]).eq(&[5; 4]));

    host.teacher().does("puzzle", room, act(json!({"algorithm": "bfs"})));
    ada.does("pace", room, json!({"paused": false, "step_ms": 10}));
    let end =
        |view: &Value| view["algorithm"] == "bfs" && view["step"] != 0 && view["paused"] == true;
    assert_eq!(wes.see(room, end)["snapshot"]["status"], "solved");
}

#[test]
fn a_long_search_can_be_sought_in_and_is_the_same_after_a_crash() {
    let mut host = Host::start();
    let mut ada = host.player("Ada");
    let room = &ada.create(json!({"search": {"puzzle": {"start": FARTHEST}, "algorithm": "bfs"}}));
    ada.does("puzzle", room, act(json!({"seek": 102_399})));
    let next = at_step(&mut ada, room, 102_399)["snapshot"]["open"][0].clone();
    ada.does("step", room, json!({}));
    let before = at_step(&mut ada, room, 102_400)["snapshot"].clone();
    assert_eq!(before["in_hand"], next);

    host.restart();
    let mut ada = host.resume(&ada);
    assert_eq!(at_step(&mut ada, room, 102_400)["snapshot"], before);
    ada.does("puzzle", room, act(json!({"seek": u64::MAX})));
    let view = ada.see(room, |view| view["snapshot"]["status"] == "solved");
    assert_eq!(view["snapshot"]["path"].as_str().unwrap().len(), 30);
}

#[test]
fn a_search_that_cannot_finish_stops_at_the_rooms_limit() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let puzzle = json!({"start": "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1"});
    let room = &ada.create(json!({"search": {"puzzle": puzzle, "algorithm": "idastar"}}));
    ada.does("puzzle", room, act(json!({"seek": u64::MAX})));
    let view = at_step(&mut ada, room, 200_000);
    assert!(view["comparison"].as_array().unwrap().iter().all(|row| row["moves"].is_null()));
    assert_eq!(view["last_step"], 200_000);
}

#[test]
fn the_teacher_can_turn_help_off_pause_what_runs_and_close_any_room() {
    let host = Host::start();
    let (mut ada, mut teacher) = (host.player("Ada"), host.teacher());
    let puzzle = &ada.create(json!({"puzzle": {"start": FARTHEST}}));
    let search = &ada.create(json!({"search": {"puzzle": {"start": FARTHEST}}}));
    teacher.obeyed("set_hall", json!({"no_hints": true}));
    for (command, room, fields) in [
        ("puzzle", puzzle, act(json!("solve"))),
        ("pace", puzzle, json!({"paused": false})),
        ("puzzle", search, act(json!({"seek": 9999}))),
        ("pace", search, json!({"paused": false})),
        ("step", search, json!({})),
    ] {
        assert_eq!(ada.cannot(command, room, fields), "not_allowed");
    }

    teacher.obeyed("pause_all", json!({"paused": true}));
    for room in [puzzle, search] {
        teacher.does("pace", room, json!({"paused": false, "step_ms": 10}));
    }
    at_step(&mut teacher, search, 0);
    assert_eq!(json!([teacher.look(puzzle)["moves"], teacher.look(search)["step"]]), json!([0, 0]));
    teacher.obeyed("pause_all", json!({"paused": false}));
    ada.see(puzzle, |view| view["solved"] == true);
    ada.see(search, |view| view["step"] != 0);
    teacher.does("close", search, json!({}));
    ada.see(search, |view| view["finished"] == true);
}
