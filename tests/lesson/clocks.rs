//! Nobody loses on time through the host's or the teacher's doing. A full disk is in `faults.rs`.

use serde_json::json;

use super::{exported, offers, paired};
use crate::support::{Game, Host};

#[test]
fn clocks_and_races_stand_while_the_class_is_gathered_elsewhere() {
    let host = Host::start();
    let (mut teacher, mut racer) = (host.teacher(), host.player("Cy"));
    let mut game = Game::new(&host, json!({"clock": {"base_ms": 600_000}}));
    let race = racer.create(json!({"race": {}}));
    racer.does("start", &race, json!({}));
    racer.see(&race, |view| view["clock_running"] == true);

    let tour = teacher.create(json!({"tour": {}}));
    teacher.obeyed("gather", json!({"room": tour}));
    assert!(game.view()["clock"]["running"].is_null());
    assert_eq!(racer.look(&race)["clock_running"], false);
    assert_eq!(racer.refused("slide", json!({"room": race, "after": 0, "moves": "U"})), "paused");

    teacher.obeyed("gather", json!({"room": game.room}));
    assert_eq!(game.view()["clock"]["running"], "black");
    teacher.obeyed("gather", json!({}));
    assert_eq!(racer.look(&race)["clock_running"], true);
}

#[cfg(unix)]
#[test]
fn a_host_that_was_frozen_costs_no_player_ai_or_racer_their_time() {
    use crate::support::signal;
    const FROZEN_MS: u64 = 7000;

    let host = Host::start();
    let (mut racer, mut di) = (host.player("Cy"), host.player("Di"));
    let race = racer.create(json!({"race": {"limit_ms": FROZEN_MS}}));
    racer.does("start", &race, json!({}));
    racer.see(&race, |view| view["clock_running"] == true);
    let mut game = Game::new(&host, json!({"clock": {"base_ms": FROZEN_MS}}));
    let against_ai =
        di.create(json!({"gomoku": {"white": {"ai": 8}, "clock": {"base_ms": 15_000}}}));
    di.does("place", &against_ai, json!({"at": "h8"}));

    signal(host.process.id(), "-STOP");
    // The length of the gap is this test's input.
    std::thread::sleep(std::time::Duration::from_millis(FROZEN_MS));
    signal(host.process.id(), "-CONT");

    game.play("h8");
    assert_eq!(racer.look(&race)["phase"], "running");
    let replied = di.see(&against_ai, |view| view["position"] == 2);
    assert!(replied["clock"]["white_ms"].as_u64() > Some(15_000 - FROZEN_MS), "{replied}");
    // White's clock starts once both have answered the host's ping.
    game.white.look(&game.room);
    game.black.look_until(&game.room, |view| view["clock"]["running"] == "white");
}

#[cfg(target_os = "linux")]
#[test]
fn the_computer_is_kept_awake_only_while_students_are_connected() {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    let folder = tempfile::tempdir().unwrap();
    let (script, pipe) = (folder.path().join("systemd-inhibit"), folder.path().join("pipe"));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let stand_in =
        format!("#!/bin/sh\nexec >'{}'\nprintf %s \"$1\"\nexec /bin/cat\n", pipe.display());
    std::fs::write(&script, stand_in).unwrap();
    std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();
    let mut program = crate::support::gridhall();
    program.env("PATH", folder.path());
    let host = Host::of(program, "127.0.0.1:0", folder, &["--code", crate::support::CODE]);

    let (sender, events) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let (mut request, mut text) = (std::fs::File::open(pipe).unwrap(), String::new());
        sender.send("begun".to_owned()).unwrap();
        request.read_to_string(&mut text).unwrap();
        sender.send(text).unwrap();
    });
    let (ada, _teacher) = (host.player("Ada"), host.teacher());
    assert_eq!(events.recv_timeout(crate::support::PATIENCE).unwrap(), "begun");
    drop(ada);
    assert_eq!(events.recv_timeout(crate::support::PATIENCE).unwrap(), "--what=idle:sleep");
}

#[test]
fn whoever_takes_an_unused_seat_gets_its_whole_time() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({"clock": {"base_ms": 600_000}}));
    game.black.look_until(&game.room, |view| view["clock"]["black_ms"].as_u64() < Some(599_950));
    game.black.does("seat", &game.room, json!({"colour": "black", "to": "open"}));
    assert_eq!(game.white.look(&game.room)["clock"]["black_ms"], 600_000);
}

#[test]
fn the_teacher_corrects_a_result_and_the_standings_export_and_record_follow() {
    let mut host = Host::start();
    let (mut teacher, mut class) = (host.teacher(), host.students(2));
    teacher.obeyed("start_tournament", json!({"rounds": 1, "games": {"clock": {"base_ms": 100}}}));
    let hall = teacher.hear("hall", |hall| hall["tournament"]["finished"] == true);
    let first_winner = hall["tournament"]["standings"][0]["name"].clone();
    class[0].hear("hall", |hall| hall["tournament"]["finished"] == true);
    let room = class[0].rooms.keys().next().unwrap().clone();
    let lost = teacher.look(&room);
    assert_eq!((&lost["result"]["reason"], &lost["white"]), (&json!("time"), &first_winner));
    assert!(offers(&lost, "overrule") && !offers(&class[0].look(&room), "overrule"));

    let ruling = json!({"room": room, "winner": "black", "overrule": true});
    assert_eq!(
        teacher.refused("adjudicate", json!({"room": room, "winner": "black"})),
        "game_over"
    );
    assert_eq!(class[0].refused("adjudicate", ruling.clone()), "not_allowed");
    teacher.obeyed("adjudicate", ruling);
    teacher.hear("hall", |hall| hall["tournament"]["standings"][0]["name"] == lost["black"]);

    host.restart();
    let mut teacher = host.teacher();
    assert_eq!(teacher.hear("hall", |_| true)["tournament"]["standings"][0]["name"], lost["black"]);
    let ruled = teacher.look(&room);
    assert_eq!(
        [&ruled["result"]["reason"], &ruled["overruled"]["reason"]],
        ["adjudication", "time"]
    );
    let (results, record) = exported(&host);
    assert!(results.contains(&format!("{},Win,1,", lost["black"].as_str().unwrap())), "{results}");
    assert!(record.contains("RE[B+") && record.contains("ruling"), "{record}");
}

#[test]
fn only_a_game_that_the_teacher_set_can_be_overruled() {
    let host = Host::start();
    let (mut teacher, mut class) = (host.teacher(), host.students(2));
    teacher.obeyed("pair_all", json!({}));
    let (black, white, room) = paired(&mut class);
    black.does("resign", &room, json!({}));
    teacher.obeyed("adjudicate", json!({"room": room, "overrule": true}));
    white.see(&room, |view| {
        view["result"]
            == json!({"winner": null, "reason": "adjudication", "line": [], "cause": null})
    });

    let mut own = Game::new(&host, json!({}));
    own.black.does("resign", &own.room, json!({}));
    assert_eq!(
        teacher.refused("adjudicate", json!({"room": own.room, "overrule": true})),
        "not_allowed"
    );
}
