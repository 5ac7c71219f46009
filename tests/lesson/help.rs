//! A set game or race gets no help.

use serde_json::{Value, json};

use super::{exported, offers, paired};
use crate::support::{Game, Host, Player};

/// Rooms that a student opened before the contest began.
struct Helpers {
    against_ai: String,
    one_keyboard: String,
    two_ais: String,
    search: String,
    puzzle: String,
}

impl Helpers {
    fn open(student: &mut Player) -> Self {
        let mut open = |room: Value| student.create(room);
        let helpers = Self {
            against_ai: open(json!({"gomoku": {"white": {"ai": 1}}})),
            one_keyboard: open(json!({"gomoku": {"white": "me"}})),
            two_ais: open(json!({"gomoku": {"black": {"ai": 5}, "white": {"ai": 5}}})),
            search: open(json!({"search": {}})),
            puzzle: open(json!({"puzzle": {}})),
        };
        for _ in 0..6 {
            student.obeyed("step", json!({"room": helpers.two_ais}));
        }
        helpers.assert_they_help(student);
        helpers
    }

    fn assert_they_help(&self, student: &mut Player) {
        student.see(&self.two_ais, |view| view["analysis"].is_object());
        student.see(&self.search, |view| view["snapshot"].is_object());
        student.see(&self.puzzle, |view| view["optimum"].is_number());
        assert!(offers(&student.look(&self.against_ai), "place"));
    }

    fn assert_none_helps(&self, student: &mut Player) {
        for (command, room, fields) in [
            ("hint", &self.against_ai, json!({})),
            ("place", &self.against_ai, json!({"at": "h8"})),
            ("seat", &self.one_keyboard, json!({"colour": "black", "to": {"ai": 8}})),
            ("step", &self.search, json!({})),
            ("hint", &self.puzzle, json!({})),
            ("puzzle", &self.puzzle, json!({"action": "solve"})),
        ] {
            assert_eq!(student.cannot(command, room, fields), "not_allowed", "{command}");
        }
        for room in [json!({"gomoku": {"white": {"ai": 8}}}), json!({"search": {}})] {
            assert_eq!(student.refused("create", room), "not_allowed");
        }
        let against_ai = student.look(&self.against_ai);
        assert!(!offers(&against_ai, "hint") && against_ai["notice"].is_object(), "{against_ai}");
        assert!(student.look(&self.two_ais)["analysis"].is_null());
        assert!(student.look(&self.search)["snapshot"].is_null());
        assert!(student.look(&self.puzzle)["optimum"].is_null());
    }
}

#[test]
fn a_tournament_takes_help_away_from_its_players_while_they_play() {
    let host = Host::start();
    let (mut teacher, mut class) = (host.teacher(), host.students(2));
    let helpers = Helpers::open(&mut class[0]);
    teacher.obeyed("start_tournament", json!({}));
    let room = class[0].assigned_room();
    helpers.assert_none_helps(&mut class[0]);
    Helpers::open(&mut host.player("Late"));
    class[1].does("resign", &room, json!({}));
    helpers.assert_they_help(&mut class[0]);
}

#[test]
fn the_classs_race_takes_help_away_until_the_racer_is_done() {
    let host = Host::start();
    let (mut teacher, mut class) = (host.teacher(), host.students(2));
    let helpers = Helpers::open(&mut class[0]);
    teacher.obeyed("race_for_all", json!({}));
    let race = class[0].assigned_room();
    class[0].see(&race, |view| view["phase"] == "running");
    helpers.assert_none_helps(&mut class[0]);
    class[0].does("resign", &race, json!({}));
    helpers.assert_they_help(&mut class[0]);
}

#[test]
fn a_game_between_friends_takes_help_away_only_while_hints_are_off() {
    let host = Host::start();
    let (mut teacher, mut game) = (host.teacher(), Game::new(&host, json!({})));
    let helpers = Helpers::open(&mut game.black);
    teacher.obeyed("set_hall", json!({"no_hints": true}));
    helpers.assert_none_helps(&mut game.black);
    teacher.obeyed("set_hall", json!({"no_hints": false}));
    helpers.assert_they_help(&mut game.black);
}

#[test]
fn a_wall_shows_what_the_ai_thinks_against_a_student_only_if_the_teacher_shows_that_game() {
    let host = Host::start();
    let (mut teacher, mut ada, mut wall) = (host.teacher(), host.player("Ada"), host.wall());
    let room = ada.create(json!({"gomoku": {"white": {"ai": 5}}}));
    ada.does("place", &room, json!({"at": "h8"}));
    ada.see(&room, |view| view["position"] == 2);
    assert!(teacher.look(&room)["analysis"].is_object() && wall.look(&room)["analysis"].is_null());
    teacher.obeyed("feature", json!({"room": room}));
    assert!(wall.look(&room)["analysis"].is_object() && ada.look(&room)["analysis"].is_null());
}

#[test]
fn help_in_a_set_game_against_the_ai_is_exported_and_can_be_turned_off() {
    let host = Host::start();
    let (mut teacher, mut ada) = (host.teacher(), host.player("Ada"));
    teacher.obeyed("ai_for_all", json!({"level": 1}));
    let room = ada.assigned_room();
    let play = |ada: &mut Player| {
        ada.does("place", &room, json!({"at": "h8"}));
        ada.see(&room, |view| view["moves"][1].is_string());
    };
    for take_back in ["undo", "undo", "clear"] {
        play(&mut ada);
        ada.does(take_back, &room, json!({}));
    }
    play(&mut ada);
    teacher.obeyed("set_hall", json!({"no_hints": true}));
    for take_back in ["undo", "clear"] {
        assert_eq!(ada.cannot(take_back, &room, json!({})), "not_allowed");
    }
    ada.does("resign", &room, json!({}));
    let (results, _) = exported(&host);
    assert!(
        results.contains("taken back 2 times") && results.contains("cleared once"),
        "{results}"
    );
}

#[test]
fn a_view_offers_what_this_viewer_may_do_now() {
    let host = Host::start();
    let (mut teacher, mut class) = (host.teacher(), host.students(2));
    teacher.obeyed("pair_all", json!({}));
    let (black, white, room) = paired(&mut class);
    assert_eq!(black.look(&room)["actions"], json!(["resign", "place", "draw"]));
    assert_eq!(white.look(&room)["actions"], json!(["resign", "draw"]));
    assert_eq!(teacher.look(&room)["actions"], json!(["close", "adjudicate"]));
    teacher.obeyed("pause_all", json!({"paused": true}));
    black.see(&room, |view| view["actions"] == json!([]));
    teacher.obeyed("pause_all", json!({"paused": false}));
    black.does("resign", &room, json!({}));
    assert_eq!(white.look(&room)["actions"], json!(["rematch", "review"]));
    teacher.obeyed("set_hall", json!({"no_free_play": true}));
    white.see(&room, |view| view["actions"] == json!(["review"]));
}
