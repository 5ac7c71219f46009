//! A lesson, through the built binary: the roster, the teacher's commands and tournaments.

use std::collections::HashSet;

use crate::support::{CODE, Game, Host, Player, TEACHER_KEY};
use gridhall_protocol::Encoding;
use serde_json::{Value, json};

fn presences(teacher: &mut Player, wanted: &[&str]) -> Value {
    teacher.obeyed("look", json!({"at": "class"}));
    teacher.hear("class", |class| {
        class["students"].as_array().unwrap().iter().map(|s| &s["presence"]).eq(wanted)
    })
}

#[test]
fn with_a_roster_students_sign_in_by_number_or_name_and_the_absent_show() {
    let folder = tempfile::tempdir().unwrap();
    let roster = folder.path().join("roster.csv");
    std::fs::write(&roster, "id,name\n007,Ada\n012,王伟\n013,王伟\n020,Cy\n").unwrap();
    let host = Host::in_folder(folder, &["--code", CODE, "--roster", roster.to_str().unwrap()]);
    assert_eq!([host.refuses("Eve"), host.refuses("王伟")], ["locked", "bad_name"]);
    let present = ["ada", "０１２", "13"].map(|typed| host.player(typed));
    assert_eq!(
        present.each_ref().map(|player| &player.latest["welcome"]["name"]),
        ["Ada", "王伟", "王伟"]
    );
    assert_eq!([host.refuses("007"), host.refuses("12")], ["name_taken"; 2]);
    let class = presences(&mut host.teacher(), &["idle", "idle", "idle", "absent"]);
    assert_eq!(class["students"][3]["number"], "020");

    let mut simulated = json!({"name": "Sim", "code": CODE, "role": "rehearsal"});
    assert_eq!(host.connect(Encoding::Json).refused("hello", simulated.clone()), "locked");
    simulated["teacher_key"] = TEACHER_KEY.into();
    assert_eq!(host.connect(Encoding::Json).hello(simulated).latest["welcome"]["teacher"], false);

    let mut wall = host.wall();
    wall.obeyed("look", json!({"at": "class"}));
    let shown = wall.hear("class", |_| true).to_string();
    assert!(shown.contains("Ada") && !shown.contains("Cy") && !shown.contains("007"), "{shown}");
    assert_eq!(wall.refused("create", json!({"gomoku": {}})), "not_allowed");
}

#[test]
fn the_teacher_sets_a_roster_which_outlives_the_host_until_it_is_dropped() {
    let mut host = Host::start();
    let (early, mut teacher) = (host.player("Early"), host.teacher());
    let list = json!({"students": [{"number": "007", "name": "Ada"}, {"name": "Ben"}]});
    teacher.obeyed("set_roster", list);
    for (students, code) in [
        (json!([{"name": "Cy"}, {"name": "cy"}]), "bad_setting"),
        (json!([{"name": "Cy", "number": "1"}, {"name": "Cy"}]), "bad_setting"),
        (json!([{"name": "Cy", "number": "1"}, {"name": "Di", "number": "１"}]), "bad_setting"),
        (json!([{"name": "Cy", "number": "\u{1b}"}]), "bad_name"),
        (json!([{"name": ""}]), "bad_name"),
    ] {
        assert_eq!(teacher.refused("set_roster", json!({"students": students})), code);
    }
    host.restart();
    assert_eq!(host.refuses("Cy"), "locked");
    let (_early, ada, mut teacher) = (host.resume(&early), host.player("7"), host.teacher());
    assert_eq!(ada.latest["welcome"]["name"], "Ada");
    presences(&mut teacher, &["idle", "idle", "absent"]);
    teacher.obeyed("set_roster", json!({"students": []}));
    presences(&mut teacher, &["idle", "idle"]);
    host.restart();
    assert_eq!(host.player("Cy").latest["welcome"]["name"], "Cy");
}

#[test]
fn a_wall_is_not_counted_among_the_watchers() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({}));
    let mut wall = host.wall();
    assert_eq!(wall.look(&game.room)["watchers"], 0);
    let mut cy = host.player("Cy");
    assert_eq!(cy.look(&game.room)["watchers"], 1);
    wall.obeyed("leave", json!({"room": game.room}));
    assert_eq!(game.view()["watchers"], 1);
}

#[test]
fn only_the_teacher_leads() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({}));
    let fields = json!({"paused": true, "player": game.white.id, "name": "X", "after": 1, "students": [], "room": game.room, "class": "7B", "present": true});
    let commands = "pair_all ai_for_all race_for_all pause_all announce gather feature set_hall set_roster rename remove \
                    release new_code new_lesson start_tournament next_round end_tournament export adjudicate \
                    begin_lesson rename_class put_away_class delete_class preview_roster roster_part new_pin \
                    set_attendance set_break";
    for command in commands.split_whitespace() {
        assert_eq!(game.black.refused(command, fields.clone()), "not_allowed", "{command}");
    }
}

#[test]
fn everyone_is_paired_and_the_odd_student_gets_the_ai() {
    let host = Host::start();
    let (mut teacher, mut class) = (host.teacher(), host.students(5));
    teacher.obeyed("pair_all", json!({"rule": "standard", "level": 2}));
    let rooms: HashSet<_> = class.iter_mut().map(Player::assigned_room).collect();
    let against_ai = rooms.iter().filter(|room| teacher.look(room)["white_ai"] == 2).count();
    assert_eq!((rooms.len(), against_ai), (3, 1));
    let room = class[0].assigned_room();
    for colour in ["black", "white"] {
        assert_eq!(
            class[0].cannot("seat", &room, json!({"colour": colour, "to": {"ai": 8}})),
            "not_allowed"
        );
    }
    assert_eq!(class[0].cannot("close", &room, json!({})), "not_allowed");

    teacher.obeyed("ai_for_all", json!({}));
    assert!(rooms.iter().all(|room| teacher.look(room)["result"]["reason"] == "closed"));
    teacher.obeyed("race_for_all", json!({"distance": 5}));
    let races: HashSet<_> = class.iter_mut().map(Player::assigned_room).collect();
    assert_eq!(races.len(), 1);
}

#[test]
fn a_pause_stops_moves_and_clocks_and_survives_a_restart() {
    let mut host = Host::start();
    let mut game = Game::new(&host, json!({"clock": {"base_ms": 600_000}}));
    let mut teacher = host.teacher();
    teacher.obeyed("announce", json!({"text": " Eyes  front "}));
    assert_eq!(teacher.refused("announce", json!({"text": "\x1b[2J"})), "bad_setting");
    teacher.obeyed("pause_all", json!({"paused": true}));
    let stopped = game.view()["clock"].clone();
    host.restart();
    (game.black, game.white, teacher) =
        (host.resume(&game.black), host.resume(&game.white), host.teacher());
    assert_eq!(
        game.black.hear("hall", |hall| hall["paused"] == true)["announcement"],
        "Eyes front"
    );
    assert_eq!(game.black.cannot("place", &game.room, json!({"at": "h8"})), "paused");
    assert_eq!((&game.view()["clock"], &stopped["running"]), (&stopped, &Value::Null));
    teacher.obeyed("pause_all", json!({"paused": false}));
    game.black.see(&game.room, |view| view["clock"]["running"] == "black");
    game.play("h8");
}

#[test]
fn the_teacher_locks_the_hall_changes_its_code_and_turns_things_off() {
    let host = Host::start();
    let (mut teacher, mut ada) = (host.teacher(), host.player("Ada"));
    let mut wall = host.wall();
    let room = ada.create(json!({"gomoku": {"white": {"ai": 1}}}));
    teacher.obeyed("set_hall", json!({"locked": true, "no_hints": true, "no_free_play": true}));
    assert_eq!(host.refuses("Ben"), "locked");
    ada = host.resume(&ada);
    assert_eq!(ada.cannot("hint", &room, json!({})), "not_allowed");
    assert_eq!(ada.refused("create", json!({"gomoku": {}})), "not_allowed");
    assert_eq!(teacher.refused("gather", json!({"room": "none"})), "no_such_room");
    teacher.obeyed("gather", json!({"room": room}));
    ada.hear("hall", |hall| hall["gathered"] == room.as_str());

    teacher.obeyed("set_hall", json!({"locked": false}));
    teacher.obeyed("new_code", json!({"code": "777777"}));
    assert_eq!(host.refuses("Ben"), "bad_code");
    assert_eq!(wall.hear("goodbye", |_| true)["reason"], "removed");
    let mut ben = host.connect(Encoding::Json).hello(json!({"name": "Ben", "code": "777777"}));
    assert_eq!(ben.hear("hall", |_| true)["no_hints"], true);
}

#[test]
fn a_student_is_renamed_moved_to_another_computer_and_removed() {
    let host = Host::start();
    let (mut game, mut teacher) = (Game::new(&host, json!({})), host.teacher());
    game.play("h8");
    let ben = json!({"player": game.white.id});
    assert_eq!(
        teacher.refused("rename", json!({"player": game.white.id, "name": "ADA"})),
        "name_taken"
    );
    teacher.obeyed("rename", json!({"player": game.white.id, "name": "Benjamin"}));
    game.black.see(&game.room, |view| view["white"] == "Benjamin");

    teacher.obeyed("release", ben.clone());
    assert_eq!(game.white.hear("goodbye", |_| true)["reason"], "removed");
    assert_eq!(
        host.connect(Encoding::Json).refused("hello", json!({"token": game.white.token})),
        "bad_code"
    );
    presences(&mut teacher, &["playing", "disconnected"]);
    game.white = host.player("Benjamin");
    assert_eq!(host.refuses("Benjamin"), "name_taken");
    game.play("i9");

    teacher.obeyed("remove", ben);
    assert_eq!(game.view()["result"]["winner"], "black");
    presences(&mut teacher, &["idle"]);
}

#[test]
fn a_new_lesson_frees_the_names_and_keeps_the_results() {
    let mut host = Host::start();
    let (mut game, mut teacher) = (Game::new(&host, json!({})), host.teacher());
    game.play("h8");
    teacher.obeyed("adjudicate", json!({"room": game.room, "winner": "white"}));
    let unfinished = game.black.create(json!({"gomoku": {}}));
    teacher.obeyed("set_hall", json!({"locked": true}));
    teacher.obeyed("new_lesson", json!({}));
    let told = teacher.obeyed("export", json!({}))["message"].as_str().unwrap().to_owned();
    let out = host.data().join("export").join("all");
    assert!(told.contains(out.to_str().unwrap()), "{told}");
    assert!(std::fs::read_to_string(out.join("results.csv")).unwrap().contains("Ben"));
    assert_eq!(game.black.hear("goodbye", |_| true)["reason"], "removed");
    host.restart();
    let mut next = host.player("Ada");
    assert_ne!(next.id, game.black.id);
    assert_eq!(next.look(&unfinished)["finished"], true);
    next.obeyed("history", json!({}));
    let kept = &next.latest["history"]["rooms"][0];
    assert_eq!(
        (&kept["status"], &kept["yours"]),
        (&json!("Ben wins by the teacher's ruling"), &json!(false))
    );
}

#[test]
fn a_swiss_takes_a_late_arrival_and_survives_a_restart() {
    let mut host = Host::start();
    let (mut teacher, mut class) = (host.teacher(), host.students(4));
    // The lower id wins every game.
    let decide_round = |teacher: &mut Player, games: usize| {
        teacher.latest.remove("lobby");
        teacher.obeyed("look", json!({"at": "lobby"}));
        let lobby =
            teacher.hear("lobby", |lobby| lobby["rooms"].as_array().unwrap().len() == games);
        teacher.obeyed("look", json!({}));
        for listing in lobby["rooms"].as_array().unwrap() {
            let view = teacher.look(listing["room"].as_str().unwrap());
            let winner = if view["black_id"].as_str() < view["white_id"].as_str() {
                "black"
            } else {
                "white"
            };
            teacher.obeyed("adjudicate", json!({"room": listing["room"], "winner": winner}));
        }
    };
    teacher.obeyed("start_tournament", json!({"system": "swiss", "rounds": 2}));
    assert_eq!(teacher.refused("next_round", json!({"after": 1})), "not_now");
    assert_eq!(teacher.refused("pair_all", json!({})), "not_now");
    decide_round(&mut teacher, 2);
    let before =
        class[0].hear("hall", |hall| hall["tournament"]["playing"] == 0)["tournament"].clone();

    host.restart();
    (teacher, class) = (host.teacher(), class.iter().map(|student| host.resume(student)).collect());
    assert_eq!(teacher.hear("hall", |_| true)["tournament"], before);
    let _late = host.player("Late");
    assert_eq!(teacher.refused("next_round", json!({"after": 0})), "stale");
    teacher.obeyed("next_round", json!({"after": 1}));
    decide_round(&mut teacher, 2);
    let end =
        class[3].hear("hall", |hall| hall["tournament"]["finished"] == true)["tournament"].clone();
    let standings = end["standings"].as_array().unwrap();
    let total = |field: &str| standings.iter().map(|row| row[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!(
        (standings.len(), total("wins"), total("byes"), total("half_points")),
        (5, 4, 1, 10)
    );
    assert_eq!(
        (&standings[0]["name"], &standings[0]["half_points"]),
        (&json!("Student 0"), &json!(4))
    );
    teacher.obeyed("end_tournament", json!({}));
    teacher.hear("hall", |hall| hall["tournament"].is_null());
}
