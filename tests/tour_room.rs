//! Tour rooms, through the built host and real sockets.

use std::collections::HashSet;

use crate::support::{Host, Player};
use gridhall_protocol::Encoding;
use serde_json::{Value, json};

type Square = (i64, i64);

fn act(player: &mut Player, room: &str, action: Value) -> Value {
    player.obeyed("tour", json!({"room": room, "action": action}));
    player.see(room, |view| view["seeking"].is_null())
}

fn cannot(player: &mut Player, room: &str, action: Value) -> String {
    player.refused("tour", json!({"room": room, "action": action}))
}

/// The path, put together as the wire's documentation says, and checked to be a knight's.
fn path(player: &Player, view: &Value) -> Vec<Square> {
    let squares = |list: &Value| serde_json::from_value::<Vec<Square>>(list.clone()).unwrap();
    let mut path = squares(&player.latest["backdrop"]["tour"]["route"]);
    path.truncate(view["kept"].as_u64().unwrap() as usize);
    path.extend(squares(&view["tail"]));
    assert!(path.windows(2).all(|w| ((w[0].0 - w[1].0) * (w[0].1 - w[1].1)).abs() == 2));
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), view["step"]);
    assert_eq!(json!([path[0], path[path.len() - 1]]), json!([view["start"], view["current"]]));
    path
}

#[test]
fn a_late_watcher_sees_the_same_step_and_only_leaders_lead() {
    let host = Host::start();
    let (mut ada, mut ben) = (host.player("Ada"), host.player_in("Ben", Encoding::Bincode));
    let room = ada.create(json!({"tour": {"rows": 8, "cols": 8, "start": [6, 3]}}));
    let here = json!({"room": room});
    assert_eq!(ada.cannot("undo", &room, json!({})), "not_now");
    act(&mut ada, &room, json!({"seek": 20}));
    ada.does("undo", &room, json!({}));
    let (led, watched) = (ada.look(&room), ben.look(&room));
    assert_eq!(path(&ben, &watched), path(&ada, &led));
    assert_eq!(watched["step"], 20);
    for command in ["step", "new_start", "close", "pace"] {
        assert_eq!(ben.refused(command, here.clone()), "not_allowed");
    }
    let mut teacher = host.teacher();
    let end = act(&mut teacher, &room, json!({"seek": u64::MAX}));
    assert_eq!((path(&teacher, &end).len(), &end["progress"]["event"]), (64, &json!("found")));
    assert_eq!(ada.refused("step", here.clone()), "not_now");
    teacher.obeyed("close", here.clone());
    ben.see(&room, |view| view["finished"] == true);
    assert_eq!(ada.refused("new_start", here), "game_over");
}

#[test]
fn bad_settings_are_refused_and_new_starts_skip_those_with_no_tour() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"tour": {"rows": 5, "cols": 5, "start": [5, 3]}}));
    for (settings, code) in [
        (json!({"rows": 101}), "bad_setting"),
        (json!({"cols": 0}), "bad_setting"),
        (json!({"budget": 20_000_001}), "bad_setting"),
        (json!({"start": [9, 1]}), "off_board"),
        (json!({"rows": 5, "cols": 5, "start": [1, 2]}), "no_tour"),
        (json!({"rows": 4, "cols": 4, "start": null}), "no_tour"),
        (json!({"rows": 5, "cols": 5, "closed": true}), "no_tour"),
    ] {
        assert_eq!(ada.refused("create", json!({"tour": settings})), code, "{settings}");
        assert_eq!(cannot(&mut ada, &room, json!({"set": settings})), code, "{settings}");
    }
    assert_eq!(cannot(&mut ada, &room, json!({"stride": 0})), "bad_setting");
    for start in [[5, 5], [1, 1], [1, 3]] {
        ada.obeyed("new_start", json!({"room": room}));
        assert_eq!(ada.look(&room)["start"], json!(start));
    }
    let random = act(&mut ada, &room, json!({"set": {"rows": 4, "cols": 9, "start": null}}));
    assert!(random["start"][0] == 1 || random["start"][0] == 4, "{random}");
}

#[test]
fn giving_up_is_not_the_same_as_no_tour() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let short = json!({"algorithm": "backtracking", "budget": 100});
    let room = ada.create(json!({"tour": short}));
    let spent = act(&mut ada, &room, json!({"seek": 5000}));
    assert_eq!(spent["progress"]["event"], "gave_up");
    assert_eq!((&spent["progress"]["at"], &spent["no_tour"]), (&json!(100), &Value::Null));
    assert_eq!(ada.refused("step", json!({"room": room})), "not_now");

    let mut dark = json!({"rows": 5, "cols": 5, "start": [1, 2], "anyway": true});
    let reason = &act(&mut ada, &room, json!({"set": dark}))["no_tour"];
    assert_eq!(reason, &json!({"colouring": {"light": 13, "dark": 12}}));
    assert_eq!(ada.refused("step", json!({"room": room})), "no_tour");
    dark["algorithm"] = "stack".into();
    act(&mut ada, &room, json!({"set": dark}));
    assert_eq!(act(&mut ada, &room, json!({"seek": 20_000_000}))["progress"]["event"], "exhausted");
}

#[test]
fn a_search_backtracks_and_agrees_with_the_comparison_across_a_restart() {
    let mut host = Host::start();
    let mut ada = host.player("Ada");
    let hard = json!({"rows": 7, "cols": 7, "start": [1, 7], "algorithm": "warnsdorff"});
    let room = ada.create(json!({"tour": hard}));
    act(&mut ada, &room, json!({"show": "stuck"}));
    let map = ada.hear("backdrop", |backdrop| backdrop["tour"]["stuck"].is_array());
    let stuck = map["tour"]["stuck"].as_array().unwrap();
    let stuck = stuck.iter().find(|stuck| stuck["start"] == json!([1, 7])).unwrap();
    let dead_end = act(&mut ada, &room, json!("next_dead_end"));
    assert_eq!(dead_end["progress"]["event"], "dead_end");
    assert_eq!(dead_end["step"], stuck["visited"]);
    ada.obeyed("step", json!({"room": room}));
    assert_eq!(ada.look(&room)["progress"]["left"], dead_end["current"]);

    let end = act(&mut ada, &room, json!({"seek": 20_000_000}));
    let tour = path(&ada, &end);
    assert_eq!(tour.len(), 49);
    act(&mut ada, &room, json!({"show": "comparison"}));
    let runs = ada.see(&room, |view| view["comparison"][3].is_object())["comparison"].clone();
    assert_eq!(runs[1]["algorithm"], "warnsdorff");
    assert_eq!(runs[1]["counters"], end["progress"]["counters"]);

    host.restart();
    let mut ada = host.resume(&ada);
    let again = ada.see(&room, |view| view["seeking"].is_null());
    assert_eq!((path(&ada, &again), &again["progress"]), (tour, &end["progress"]));
}

#[test]
fn a_running_tour_sends_its_route_once_and_stores_few_of_its_steps() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"tour": {"rows": 100, "cols": 100, "start": [37, 58]}}));
    act(&mut ada, &room, json!({"stride": 100}));
    ada.obeyed("pace", json!({"room": room, "paused": false, "step_ms": 10}));
    while ada.see(&room, |_| true)["paused"] == false {
        let (kind, body) = ada.receive().unwrap();
        assert_ne!(kind, "backdrop");
        assert!(body.to_string().len() < 2000, "{body}");
    }
    let end = ada.see(&room, |_| true);
    assert_eq!(path(&ada, &end).len(), 10_000);
    // The position counts stored moves, and this took a hundred beats.
    assert_eq!(end["position"], 1);
}

#[test]
fn a_path_that_leaves_its_route_far_behind_gets_a_new_one() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"tour": {"rows": 60, "cols": 60, "algorithm": "backtracking"}}));
    for to in [900, 5000, 300_000, 40] {
        let view = act(&mut ada, &room, json!({"seek": to}));
        assert!(path(&ada, &view).len() - view["kept"].as_u64().unwrap() as usize <= 128);
    }
}

#[test]
fn a_tour_stops_for_a_paused_hall_and_for_a_leader_who_leaves() {
    let host = Host::start();
    let (mut ada, mut teacher) = (host.player("Ada"), host.teacher());
    let room = ada.create(json!({"tour": {"rows": 100, "cols": 100}}));
    ada.obeyed("pace", json!({"room": room, "paused": false, "step_ms": 10}));
    ada.see(&room, |view| view["step"].as_u64() > Some(3));
    teacher.obeyed("pause_all", json!({"paused": true}));
    let held = teacher.look(&room)["step"].as_u64();
    assert_eq!(teacher.look(&room)["step"].as_u64(), held);
    teacher.obeyed("pause_all", json!({"paused": false}));
    teacher.see(&room, |view| view["step"].as_u64() > held);
    ada.obeyed("leave", json!({"room": room}));
    assert_eq!(teacher.look(&room)["paused"], true);
}

#[test]
fn hints_finish_a_tour_by_hand_that_survives_a_restart() {
    let mut host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"tour": {"rows": 5, "cols": 5, "by_hand": true}}));
    for (to, code) in [([1, 1], "occupied"), ([2, 2], "forbidden"), ([6, 1], "off_board")] {
        assert_eq!(cannot(&mut ada, &room, json!({"leap": to})), code);
    }
    act(&mut ada, &room, json!({"leap": [2, 3]}));
    let undo = ada.at(&room, json!({}));
    ada.obeyed("undo", undo.clone());
    act(&mut ada, &room, json!({"leap": [3, 2]}));
    assert_eq!(ada.refused("undo", undo), "stale");
    host.restart();
    let mut ada = host.resume(&ada);
    for _ in 2..25 {
        ada.obeyed("hint", json!({"room": room}));
        let hint = ada.see(&room, |view| !view["hint"].is_null())["hint"]["sure"].clone();
        act(&mut ada, &room, json!({"leap": hint}));
    }
    let end = ada.look(&room);
    assert_eq!((path(&ada, &end)[1], &end["progress"]["event"]), ((3, 2), &json!("found")));
}

#[test]
fn a_large_tour_that_is_not_in_use_lists_nothing_that_would_wake_it() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let [first, ..] = [(); 3].map(|()| ada.create(json!({"tour": {"rows": 100, "cols": 100}})));
    ada.see(&first, |view| view["actions"] == json!(["close"]));
}
