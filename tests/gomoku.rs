//! Gomoku rooms, through the built binary. Black speaks JSON and White bincode.

use crate::support::{Game, Host, Player};
use gridhall_protocol::Encoding;
use serde_json::{Value, json};

const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn count(view: &Value) -> usize {
    view["moves"].as_array().unwrap().len()
}

fn against_ai(host: &Host, settings: Value) -> (Player, String) {
    let mut ada = host.player_in("Ada", Encoding::Bincode);
    let room = ada.create(json!({"gomoku": settings}));
    (ada, room)
}

#[test]
fn a_game_is_played_to_five_watched_and_kept_in_the_history() {
    let host = Host::start();
    let mut cy = host.player("Cy");
    cy.obeyed("look", json!({"at": "lobby"}));
    let mut game = Game::new(&host, json!({}));
    cy.hear("lobby", |lobby| lobby["rooms"][0]["title"] == "Ada vs Ben");
    cy.look(&game.room);
    game.play(BLACK_WINS);
    let view = cy.see(&game.room, |view| view["finished"] == true);
    let line = ["h8", "i8", "j8", "k8", "l8"];
    assert_eq!(
        view["result"],
        json!({"winner": "black", "reason": "five", "line": line, "cause": null})
    );
    assert_eq!((&view["black_id"], &view["watchers"]), (&json!(game.black.id), &json!(1)));
    assert_eq!(game.white.look(&game.room), game.black.look(&game.room));
    assert_eq!(game.white.cannot("place", &game.room, json!({"at": "a5"})), "game_over");
    cy.hear("lobby", |lobby| lobby["rooms"] == json!([]));

    cy.obeyed("history", json!({}));
    assert_eq!(cy.latest["history"]["rooms"][0]["status"], "Ada wins with five in a row");
    cy.obeyed("history", json!({"mine": true}));
    assert_eq!(cy.latest["history"]["rooms"], json!([]));
    game.white.obeyed("history", json!({"mine": true}));
    assert_eq!(game.white.latest["history"]["rooms"][0]["room"], game.room);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let host = Host::start();
    let Game { mut black, mut white, room } = Game::new(&host, json!({"size": 9}));
    let stale = white.at(&room, json!({"at": "a1"}));
    assert_eq!(black.cannot("undo", &room, json!({})), "not_now");
    black.does("place", &room, json!({"at": "Ｅ５"}));
    let mut cy = host.player("Cy");
    let before = cy.look(&room);
    for (at, code) in
        [("e5", "occupied"), ("j1", "off_board"), ("a0", "off_board"), ("\x1b[2J", "off_board")]
    {
        assert_eq!(white.cannot("place", &room, json!({"at": at})), code);
    }
    assert_eq!(white.latest["refused"]["message"], "?[2J is not on this 9x9 board");
    assert_eq!(white.refused("place", stale), "stale");
    assert_eq!(black.cannot("place", &room, json!({"at": "a1"})), "not_your_turn");
    assert_eq!(white.cannot("answer", &room, json!({"accept": true})), "stale");
    for command in ["place", "undo", "clear", "draw", "resign", "hint", "close", "step"] {
        assert_eq!(cy.cannot(command, &room, json!({"at": "a1"})), "not_allowed", "{command}");
    }
    for player in [&mut cy, &mut black] {
        assert_eq!(
            player.cannot("seat", &room, json!({"colour": "white", "to": "me"})),
            "not_allowed"
        );
    }
    assert_eq!(black.cannot("close", &room, json!({})), "not_allowed");
    assert_eq!(cy.cannot("join", &room, json!({})), "room_full");
    for bad in [json!({"size": 8}), json!({"size": 21}), json!({"clock": {"base_ms": 0}})] {
        assert_eq!(cy.refused("create", json!({"gomoku": bad})), "bad_setting");
    }
    assert_eq!(cy.refused("create", json!({"gomoku": {"white": {"ai": 9}}})), "bad_message");
    white.obeyed("set_lang", json!({"lang": "zh"}));
    white.cannot("place", &room, json!({"at": "e5"}));
    assert_eq!(white.latest["refused"]["message"], "e5 上已有黑子");
    assert_eq!(cy.look(&room), before);
}

#[test]
fn undo_and_clearing_need_consent_to_that_very_offer() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({}));
    game.play("h8 i9 h9 i10");
    let Game { black, white, room } = &mut game;
    black.does("undo", room, json!({}));
    let first = white.look(room)["offer"].clone();
    assert_eq!((&first["kind"], &first["by"]), (&json!("undo"), &json!("black")));
    assert_eq!(black.cannot("answer", room, json!({"accept": true})), "not_allowed");
    black.does("clear", room, json!({}));
    assert_eq!(
        white.cannot("answer", room, json!({"accept": true, "offer": first["id"]})),
        "stale"
    );
    white.does("answer", room, json!({"accept": false}));
    assert_eq!(count(&white.look(room)), 4);

    black.does("undo", room, json!({}));
    white.does("answer", room, json!({"accept": true}));
    assert_eq!(black.look(room)["moves"], json!(["h8", "i9"]));
    white.does("undo", room, json!({}));
    black.does("answer", room, json!({"accept": true}));
    assert_eq!(black.look(room)["moves"], json!(["h8"]));
    white.does("clear", room, json!({}));
    black.does("answer", room, json!({"accept": true}));
    let view = black.look(room);
    assert_eq!((count(&view), &view["position"]), (0, &json!(7)));
}

#[test]
fn a_draw_offer_outlives_the_offerers_move_and_a_rematch_swaps_colours() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({"rule": "standard", "size": 11}));
    game.black.does("draw", &game.room, json!({}));
    game.play("f6");
    let Game { black, white, room } = &mut game;
    assert_eq!(black.cannot("rematch", room, json!({})), "not_now");
    white.does("answer", room, json!({"accept": true}));
    assert_eq!(black.look(room)["result"]["reason"], "agreement");
    black.does("rematch", room, json!({}));
    white.does("rematch", room, json!({}));
    assert_eq!(black.cannot("rematch", room, json!({})), "stale");
    let next = black.look(room)["next"].as_str().unwrap().to_owned();
    let view = white.see(&next, |_| true);
    assert_eq!([&view["black"], &view["white"], &view["rule"]], ["Ben", "Ada", "standard"]);
    white.does("resign", &next, json!({}));
    assert_eq!(black.look(&next)["result"]["winner"], "white");
}

#[test]
fn each_clock_stays_with_its_owner_through_an_undo() {
    let host = Host::start();
    let mut game =
        Game::new(&host, json!({"clock": {"base_ms": 600_000, "increment_ms": 100_000}}));
    game.play("h8");
    game.black.look_until(&game.room, |view| view["clock"]["white_ms"].as_u64() <= Some(599_950));
    game.black.does("undo", &game.room, json!({}));
    game.white.does("answer", &game.room, json!({"accept": true}));
    let clock = game.view()["clock"].clone();
    assert_eq!(clock["running"], "black");
    assert!(clock["black_ms"].as_u64() > Some(600_000), "{clock}");
    assert!(clock["white_ms"].as_u64() <= Some(599_950), "{clock}");
}

#[test]
fn a_flag_falls_by_itself_but_only_once_both_are_seated() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"gomoku": {"clock": {"base_ms": 100}}}));
    let later = ada.create(json!({"gomoku": {"white": "me", "clock": {"base_ms": 100}}}));
    ada.see(&later, |view| view["finished"] == true);
    assert_eq!(ada.look(&room)["clock"]["black_ms"], 100);
    host.player("Ben").obeyed("join", json!({"room": room}));
    let view = ada.see(&room, |view| view["finished"] == true);
    assert_eq!([&view["result"]["winner"], &view["result"]["reason"]], ["white", "time"]);
    assert_eq!(view["clock"]["black_ms"], 0);
}

#[test]
fn against_the_ai_there_are_hints_and_undo_is_at_once() {
    let host = Host::start();
    let (mut ada, room) = against_ai(&host, json!({"white": {"ai": 2}}));
    ada.does("place", &room, json!({"at": "h8"}));
    ada.see(&room, |view| count(view) == 2);
    ada.does("hint", &room, json!({}));
    let view = ada.see(&room, |view| view["hint"].is_string());
    assert_eq!((&view["analysis"], &view["evaluations"]), (&Value::Null, &json!([])));
    assert!(host.player("Cy").look(&room)["analysis"]["nodes"].as_u64() > Some(0));
    ada.does("place", &room, json!({"at": view["hint"]}));
    ada.see(&room, |view| count(view) == 4 && view["hint"].is_null());
    ada.does("undo", &room, json!({}));
    assert_eq!(ada.look(&room)["moves"], view["moves"]);
    assert_eq!(ada.cannot("draw", &room, json!({})), "not_now");
}

#[test]
fn an_ai_result_for_a_position_that_is_gone_is_dropped() {
    let host = Host::start();
    let (mut ada, room) = against_ai(&host, json!({"white": {"ai": 8}}));
    for at in ["h8", "c3", "m12"] {
        ada.does("place", &room, json!({"at": at}));
        // The undo is stale only if the AI was quicker, and is then tried again.
        while count(&ada.look(&room)) > 0 {
            let undo = ada.at(&room, json!({}));
            ada.ask("undo", undo);
        }
    }
    // A search that is asked for later, and is as long, has ended.
    let later = ada.create(json!({"gomoku": {"white": {"ai": 8}}}));
    ada.does("place", &later, json!({"at": "m12"}));
    ada.see(&later, |view| count(view) == 2);
    assert_eq!(count(&ada.look(&room)), 0);
}

#[test]
fn seats_change_in_mid_game_and_people_get_no_analysis() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({}));
    game.play("h8 i9 h9");
    let Game { black, white, room } = &mut game;
    assert_eq!(white.cannot("hint", room, json!({})), "not_allowed");
    assert_eq!(white.cannot("review", room, json!({})), "not_now");
    white.does("seat", room, json!({"colour": "white", "to": {"ai": 3}}));
    white.see(room, |view| count(view) == 4 && view["analysis"].is_object());
    black.does("seat", room, json!({"colour": "white", "to": "open"}));
    white.does("join", room, json!({}));
    let view = host.player("Cy").look(room);
    assert_eq!((&view["analysis"], &view["evaluations"]), (&Value::Null, &json!([])));
    let handovers = json!([
        {"after": 3, "colour": "white", "from": "Ben", "to": "AI level 3", "from_ai": null, "to_ai": 3},
        {"after": 4, "colour": "white", "from": "AI level 3", "to": "Ben", "from_ai": 3, "to_ai": null},
    ]);
    assert_eq!(view["handovers"], handovers);
}

#[test]
fn two_people_share_one_keyboard() {
    let host = Host::start();
    let (mut ada, room) = against_ai(&host, json!({"black": "me", "white": "me"}));
    for at in ["h8", "i9", "h9"] {
        ada.does("place", &room, json!({"at": at}));
    }
    ada.does("undo", &room, json!({}));
    assert_eq!(ada.look(&room)["moves"], json!(["h8", "i9"]));
    assert_eq!(ada.cannot("hint", &room, json!({})), "not_allowed");
}

#[test]
fn two_ais_can_be_paused_stepped_and_hurried_and_open_differently() {
    let host = Host::start();
    let settings = json!({"black": {"ai": 3}, "white": {"ai": 2}, "size": 9});
    let (mut ada, room) = against_ai(&host, settings.clone());
    ada.does("pace", &room, json!({"paused": true, "step_ms": 10}));
    let paused_at = count(&ada.look(&room));
    for step in 1..=4 {
        ada.does("step", &room, json!({}));
        ada.see(&room, |view| count(view) == paused_at + step);
    }
    let view = ada.see(&room, |view| view["analysis"]["after"] == count(view));
    assert_eq!(count(&view), paused_at + 4);
    assert_eq!(view["analysis"]["candidates"][0], view["analysis"]["line"][0]);
    assert_eq!(ada.cannot("pace", &room, json!({"step_ms": 0})), "bad_setting");
    ada.does("pace", &room, json!({"paused": false}));
    let end = ada.see(&room, |view| view["finished"] == true);
    assert_eq!(end["evaluations"].as_array().unwrap().len(), count(&end));

    let mut opening = || {
        let room = ada.create(json!({"gomoku": settings}));
        ada.does("pace", &room, json!({"step_ms": 10}));
        ada.see(&room, |view| count(view) >= 3)["moves"].as_array().unwrap()[..3].to_vec()
    };
    let openings = [opening(), opening(), opening()];
    assert!(openings[0] != openings[1] || openings[1] != openings[2]);
}

#[test]
fn leaving_before_the_first_stone_frees_the_seat_and_then_the_room() {
    let host = Host::start();
    let Game { mut black, mut white, room } = Game::new(&host, json!({}));
    white.obeyed("join", json!({"room": room}));
    white.obeyed("leave", json!({"room": room}));
    assert_eq!(black.look(&room)["white"], Value::Null);
    black.obeyed("leave", json!({"room": room}));
    assert_eq!(white.look(&room)["result"]["reason"], "closed");
    white.obeyed("history", json!({}));
    assert_eq!(white.latest["history"]["rooms"], json!([]));
}

#[test]
fn renju_marks_and_refuses_forbidden_points() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({"rule": "renju"}));
    game.play("h8 a1 i8 a3 j9 a5 j10 a7");
    assert_eq!(game.view()["forbidden"], json!(["j8"]));
    assert_eq!(game.black.cannot("place", &game.room, json!({"at": "j8"})), "forbidden");
    assert_eq!(
        game.black.latest["refused"]["message"],
        "j8 is forbidden to Black: it makes two open threes"
    );
}

#[test]
fn swap2_lets_the_chooser_take_a_side_with_their_own_clock() {
    let host = Host::start();
    let clock = json!({"base_ms": 600_000, "increment_ms": 100_000});
    let Game { black: mut ada, white: mut ben, room } =
        Game::new(&host, json!({"swap2": true, "clock": clock}));
    for at in ["h8", "h9", "c3"] {
        assert_eq!(ben.cannot("place", &room, json!({"at": at})), "not_your_turn");
        ada.does("place", &room, json!({"at": at}));
    }
    assert_eq!(ben.cannot("place", &room, json!({"at": "a1"})), "not_now");
    assert_eq!(ada.cannot("choose", &room, json!({"choice": "black"})), "not_your_turn");
    ben.does("choose", &room, json!({"choice": "add_two"}));
    ben.does("place", &room, json!({"at": "m3"}));
    ben.does("place", &room, json!({"at": "m12"}));
    assert_eq!(ada.look(&room)["opening"], json!({"by": "black", "stones": 0, "may_add": false}));
    assert_eq!(ada.cannot("choose", &room, json!({"choice": "add_two"})), "not_now");
    ada.does("choose", &room, json!({"choice": "white"}));
    let view = ben.look(&room);
    assert_eq!([&view["black"], &view["white"], &view["turn"]], ["Ben", "Ada", "white"]);
    assert!(
        view["clock"]["white_ms"].as_u64() > Some(800_000)
            && view["clock"]["black_ms"].as_u64() <= Some(800_000)
    );
    assert_eq!(ben.cannot("undo", &room, json!({})), "not_now");
    ada.does("place", &room, json!({"at": "a1"}));
}

#[test]
fn the_ai_plays_either_part_of_swap2() {
    let host = Host::start();
    let (mut ada, room) =
        against_ai(&host, json!({"black": {"ai": 2}, "white": {"ai": 2}, "swap2": true}));
    ada.does("pace", &room, json!({"step_ms": 10}));
    assert_eq!(ada.see(&room, |view| count(view) > 5)["opening"], Value::Null);
}

#[test]
fn a_review_marks_a_missed_win() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({}));
    game.play("h8 g8 i8 a1 j8 a3 k8 a5 o15");
    game.white.does("resign", &game.room, json!({}));
    game.white.does("review", &game.room, json!({}));
    let view = game.white.see(&game.room, |view| view["review"].is_array());
    let missed = json!({"index": 8, "kind": "missed_win", "better": "l8"});
    assert!(view["review"].as_array().unwrap().contains(&missed), "{}", view["review"]);
}
