//! What a game gives someone who learns: openings, commentary, and the next level.

use super::*;
use crate::support::Game;

#[test]
fn two_ais_play_a_named_opening_and_say_when_a_forced_win_begins() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"gomoku": {"black": {"ai": 6}, "white": {"ai": 1}}}));
    let mut sentences = Vec::new();
    for count in 1.. {
        ada.obeyed("step", json!({"room": room}));
        let view = ada.see(&room, |view| view["moves"].as_array().unwrap().len() >= count);
        assert_eq!(view["moves"][0], "h8");
        assert!(count < 3 || english(&view["commentary"]["opening"]).starts_with("Opening: "));
        sentences.push(english(&view["commentary"]["sentence"]).to_owned());
        if view["finished"] == true {
            break;
        }
    }
    let begins = |sentence: &String| {
        sentence.starts_with("Black") && sentence.contains("It begins a forced win in")
    };
    assert!(sentences.iter().any(begins), "{sentences:?}");
}

#[test]
fn watchers_see_the_threats_of_a_live_game_and_its_players_and_the_wall_do_not() {
    let host = Host::start();
    let (mut game, mut watcher, mut teacher) =
        (Game::new(&host, json!({})), host.player("Cy"), host.teacher());
    game.play("h8 a1 i8 a15 j8");
    let room = game.room.clone();
    let view = watcher.look(&room);
    assert_eq!(english(&view["commentary"]["sentence"]), "Black j8 makes an open three.");
    assert!(view["analysis"].is_null());
    assert_eq!(game.white.refused("threats", json!({"room": room})), "not_allowed");
    teacher.obeyed("feature", json!({"room": room}));
    assert!(
        game.white.look(&room)["commentary"].is_null()
            && host.wall().look(&room)["commentary"].is_null()
    );
    teacher.obeyed("set_hall", json!({"no_hints": true}));
    watcher.look_until(&room, |view| view["commentary"].is_null());
}

#[test]
fn a_player_of_the_ai_sees_threats_after_asking_while_hints_are_on() {
    let host = Host::start();
    let (mut ada, mut teacher) = (host.player("Ada"), host.teacher());
    let room = ada.create(json!({"gomoku": {"white": {"ai": 1}}}));
    assert!(ada.look(&room)["commentary"].is_null());
    ada.obeyed("threats", json!({"room": room}));
    let view = ada.look(&room);
    assert!(view["commentary"].is_object() && view["hints"] == 1);
    teacher.obeyed("set_hall", json!({"no_hints": true}));
    ada.look_until(&room, |view| view["commentary"].is_null());
}

/// The hints of level 7 beat level 1.
fn win_with_hints(player: &mut Player, room: &str) -> Value {
    loop {
        let view = player.see(room, |view| view["finished"] == true || view["turn"] == "black");
        if view["finished"] == true {
            return view;
        }
        player.obeyed("hint", json!({"room": room}));
        let at = player.see(room, |view| view["hint"].is_string())["hint"].clone();
        player.does("place", room, json!({"at": at}));
    }
}

#[test]
fn a_win_suggests_the_next_level_and_two_losses_the_one_below() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"gomoku": {"white": {"ai": 1}, "size": 13}}));
    let suggestion = win_with_hints(&mut ada, &room)["suggestion"].clone();
    assert!(
        english(&suggestion["sentence"])
            .starts_with("You beat level 1. Try level 2 next: Often misses")
    );
    let room = ada.create(json!({"gomoku": suggestion["game"]}));
    ada.obeyed("resign", json!({"room": room}));
    let view = ada.look(&room);
    assert_eq!(
        [&view["white_ai"], &view["size"], &view["suggestion"]],
        [&json!(2), &json!(13), &json!(null)]
    );

    ada.obeyed("rematch", json!({"room": room}));
    let room = ada.look(&room)["next"].as_str().unwrap().to_owned();
    ada.obeyed("resign", json!({"room": room}));
    assert_eq!(ada.look(&room)["suggestion"]["level"], 1);
}

#[test]
fn a_game_from_a_position_keeps_its_stones_and_is_no_win_over_the_level() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let start = ["h8", "a1", "i8", "a15", "j8", "o1"];
    assert_eq!(ada.refused("create", json!({"gomoku": {"moves": start}})), "bad_setting");
    assert_eq!(
        ada.refused("create", json!({"gomoku": {"white": {"ai": 8}, "moves": ["h8", "h8"]}})),
        "bad_setting"
    );
    let room = ada.create(json!({"gomoku": {"white": {"ai": 5}, "moves": start}}));
    assert_eq!(ada.cannot("undo", &room, json!({})), "not_now");
    place(&mut ada, &room, "k8");
    ada.see(&room, |view| view["turn"] == "black");
    ada.does("clear", &room, json!({}));
    assert_eq!(ada.look(&room)["moves"], json!(start));

    place(&mut ada, &room, "k8");
    let blocked = ada.see(&room, |view| view["turn"] == "black")["moves"][7].clone();
    let view = place(&mut ada, &room, if blocked == "g8" { "l8" } else { "g8" });
    assert_eq!((&view["result"]["winner"], &view["suggestion"]), (&json!("black"), &json!(null)));
    assert_eq!(english(&view["notes"][0]), "Began from a position with 6 stones");
    ada.obeyed("history", json!({"mine": true}));
    let record = ada.hear("history", |_| true)["record"].to_string();
    assert!(!record.contains("level 5"), "{record}");
}
