use std::time::Duration;

use gridhall_protocol::Lang;
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::net::link::LinkEvent;
use crate::testing::TestClient;
use crate::ui::{Input, Key, Theme};

/// Ada, the user, is Black and to move, unless `changes` say otherwise.
fn game(changes: Value) -> Value {
    let mut view = json!({
        "size": 15, "moves": ["h8", "i9", "i7", "g9"], "turn": "black",
        "black": "Ada", "black_id": "p1", "white": "Ben", "white_id": "p2",
    });
    view.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({"gomoku": view})
}

fn exhibition() -> Value {
    game(json!({
        "black_id": null, "black_ai": 6, "white_id": null, "white_ai": 4, "creator": "p1",
        "pace": {"step_ms": 1500}, "evaluations": [50, 55, 40, 80],
        "analysis": {"after": 4, "depth": 9, "nodes": 81234, "line": ["h9", "h7"], "candidates": ["h9", "j6"], "black_chance": 80},
    }))
}

fn at(view: Value) -> TestClient {
    let mut client = TestClient::in_lobby(Lang::En);
    client.open_room(4, view);
    client
}

#[test]
fn the_largest_board_with_the_longest_names_fits_80x24() {
    let mut client = TestClient::in_lobby(Lang::Zh);
    let clock = json!({"black_ms": 9400, "white_ms": 288_000, "running": "black", "control": {"base_ms": 300_000}});
    let offer = json!({"id": 1, "kind": "undo", "by": "white"});
    let view = game(
        json!({"size": 20, "white": "梅".repeat(24), "clock": clock, "offer": offer, "away": ["white"]}),
    );
    client.open_room(4, view.clone());
    client.receive_view_allowing(&["place", "resign", "accept", "decline", "seat_black"], view);
    assert_snapshot!(client.screen());
}

#[test]
fn a_watcher_sees_the_search() {
    assert_snapshot!(at(exhibition()).screen());
}

#[test]
fn a_lost_connection_is_said_and_nothing_is_sent_or_repeated() {
    let mut client = at(game(json!({})));
    client.type_in("h9\n");
    assert_eq!(client.sent(), [json!({"place": {"room": "r", "position": 4, "at": "h9"}})]);
    client.link(LinkEvent::Lost);
    assert_snapshot!(client.screen());
    client.type_in("u");
    client.welcome(false);
    assert_eq!(
        client.sent(),
        [json!({"set_lang": {"lang": "en"}}), json!({"watch": {"room": "r"}})]
    );
}

#[test]
fn in_ascii_every_cell_is_ascii_and_the_five_shows_without_colour() {
    let result = json!({"winner": "black", "reason": "five", "line": ["h8", "i7"]});
    for view in [exhibition(), game(json!({"result": result}))] {
        let mut client = TestClient::in_lobby_with(Lang::En, Theme::new(false, true), false);
        client.open_room(4, view.clone());
        assert!(
            client.screen().is_ascii() && client.screen_of(200, 60).is_ascii(),
            "{}",
            client.screen()
        );
        let (buffer, _) = client.draw(80, 24);
        let highlighted = buffer.content.iter().filter(|cell| {
            cell.symbol() == "X" && cell.modifier.contains(ratatui::style::Modifier::REVERSED)
        });
        assert_eq!(highlighted.count(), if view["gomoku"]["result"].is_null() { 0 } else { 2 });
    }
}

#[test]
fn every_size_is_safe() {
    for view in [exhibition(), game(json!({"size": 9, "moves": ["a1", "z99"]}))] {
        let mut client = at(view);
        for keys in ["", "#", "h1", "?"] {
            client.press(&[Key::Left]);
            client.type_in(keys);
            client.survives_any_size();
        }
    }
}

#[test]
fn looking_back_holds_while_the_game_goes_on_and_plays_no_stone() {
    let mut client = at(game(json!({})));
    client.type_in("[[");
    client.receive_view(6, game(json!({"moves": ["h8", "i9", "i7", "g9", "a1", "a2"]})));
    assert!(client.screen().contains("Looking back: move 2 of 6"));
    client.type_in("\n");
    assert_eq!(client.sent(), [] as [Value; 0]);
    assert!(client.screen().contains("▸a2"));
}

#[test]
fn the_running_clock_counts_down() {
    let mut client =
        at(game(json!({"clock": {"black_ms": 61_000, "white_ms": 61_000, "running": "black"}})));
    assert!(client.app.wake_time().is_some());
    client.wait(Duration::from_millis(55_500));
    assert!(client.screen().contains("0:05.5") && client.screen().contains("1:01"));
    assert_eq!(at(game(json!({}))).app.wake_time(), None);
}

#[test]
fn resigning_asks_first_and_a_paste_is_never_a_command() {
    let mut client = at(game(json!({})));
    client.app.on_input(Input::Paste("x y u".into()), std::time::Instant::now());
    client.press(&[Key::Esc]);
    client.type_in("x\n");
    assert_eq!(client.sent(), [] as [Value; 0]);
    client.type_in("xy");
    assert_eq!(client.sent(), [json!({"resign": {"room": "r"}})]);
}

#[test]
fn an_answer_names_its_offer_and_a_choice_in_swap2_has_buttons() {
    let mut client = at(game(json!({"offer": {"id": 7, "kind": "draw", "by": "white"}})));
    client.click_on("n decline");
    client.receive_view(4, game(json!({"opening": {"by": "black", "stones": 0, "may_add": true}})));
    client.click_on("a add two");
    let answer = json!({"answer": {"room": "r", "position": 4, "accept": false, "offer": 7}});
    assert_eq!(
        client.sent(),
        [answer, json!({"choose": {"room": "r", "position": 4, "choice": "add_two"}})]
    );
}

#[test]
fn the_keys_are_those_that_the_host_allows() {
    let mut client = at(game(json!({})));
    client.receive_view_allowing(&["place", "resign"], game(json!({})));
    assert!(client.screen().contains("x resign") && !client.screen().contains("u undo"));
    client.receive_view_allowing(&["claim"], game(json!({"white": null, "white_id": null})));
    client.click_on("claim the win");
    assert_eq!(client.sent(), [json!({"claim": {"room": "r"}})]);
}

#[test]
fn each_of_several_quick_undos_counts() {
    let mut client = at(game(json!({"white_id": null, "white_ai": 3})));
    client.type_in("uu");
    client.receive_view(5, game(json!({"white_id": null, "white_ai": 3, "moves": ["h8", "i9"]})));
    let undo = |position| json!({"undo": {"room": "r", "position": position}});
    assert_eq!(client.answered(), [undo(4), undo(5)]);
}

#[test]
fn a_pause_a_declined_offer_and_a_silent_host_are_said() {
    let mut client = at(game(json!({"declined": {"id": 1, "kind": "draw", "by": "black"}})));
    assert!(client.screen().contains("Ben declined"));
    client.receive(json!({"hall": {"paused": true}}));
    assert!(client.screen().contains("Paused") && !client.screen().contains("Your move"));
    client.receive(json!({"hall": {}}));
    client.type_in("h9\n");
    client.wait(Duration::from_millis(1001));
    assert!(client.screen().contains("Waiting for the host"));
}

#[test]
fn a_running_clock_reaches_a_player_who_is_in_the_lobby() {
    let mut client = at(game(json!({"white": null, "white_id": null})));
    client.press(&[Key::Esc, Key::Enter]);
    client.answered();
    let clock = json!({"black_ms": 9000, "white_ms": 9000, "running": "black"});
    client.receive_view(4, game(json!({"clock": clock})));
    client.click_on("Your clock is running in your game against Ben");
    assert_eq!(client.sent(), [json!({"watch": {"room": "r"}})]);
}

#[test]
fn a_question_closes_when_its_game_has_ended() {
    let mut client = at(game(json!({})));
    client.type_in("x");
    client
        .receive_view_allowing(&[], game(json!({"result": {"winner": "black", "reason": "time"}})));
    client.type_in("y");
    assert_eq!(client.sent(), [] as [Value; 0]);
}
