//! What survives `kill -9`, and what a host does with a folder that it cannot use.

use std::fs;

use crate::support::{Game, Host, gridhall};
use gridhall_protocol::Encoding;
use serde_json::{Value, json};

#[test]
fn games_seats_offers_and_the_code_are_as_they_were() {
    let mut host = Host::with_options(&[]);
    let code = |host: &Host| {
        let mut teacher = host.teacher();
        teacher.obeyed("look", json!({"at": "class"}));
        teacher.hear("class", |_| true)["code"].as_str().unwrap().to_owned()
    };
    let first_code = code(&host);
    assert_eq!(first_code.len(), 6);
    let [ada, ben] = ["Ada", "Ben"]
        .map(|name| host.connect(Encoding::Json).hello(json!({"name": name, "code": first_code})));
    let mut game = Game::between(ada, ben, json!({"rule": "standard"}));
    game.play("h8 i9 h9");
    game.black.does("undo", &game.room, json!({}));
    let before = game.view();

    host.restart();
    assert_eq!(code(&host), first_code);
    let taken =
        host.connect(Encoding::Json).refused("hello", json!({"name": "Ada", "code": first_code}));
    assert_eq!(taken, "name_taken");
    (game.black, game.white) = (host.resume(&game.black), host.resume(&game.white));
    assert_eq!(game.black.see(&game.room, |view| view["away"] == json!([])), before);
    game.white.does("answer", &game.room, json!({"accept": true, "offer": before["offer"]["id"]}));
    assert_eq!(game.view()["position"], 4);

    let stored = ["hall.sqlite", "hall.sqlite-wal"]
        .map(|file| fs::read(host.data().join(file)).unwrap())
        .concat();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("Ada") && !stored.contains(&game.black.token));
}

#[test]
fn clocks_stand_until_both_players_are_back() {
    let mut host = Host::start();
    let mut game = Game::new(&host, json!({"clock": {"base_ms": 600_000}}));
    game.black.look_until(&game.room, |view| view["clock"]["black_ms"] != 600_000);
    game.play("h8");
    let black_ms = game.view()["clock"]["black_ms"].clone();
    host.restart();
    game.black = host.resume(&game.black);
    let clock = game.view()["clock"].clone();
    assert_eq!(
        [&clock["black_ms"], &clock["white_ms"], &clock["running"]],
        [&black_ms, &json!(600_000), &Value::Null]
    );
    game.white = host.resume(&game.white);
    game.black.see(&game.room, |view| view["clock"]["running"] == "white");
}

#[test]
fn the_ai_goes_on_and_a_player_who_comes_back_sees_how_their_game_ended() {
    let mut host = Host::start();
    let mut ada = host.player("Ada");
    let room = ada.create(json!({"gomoku": {"white": {"ai": 7}}}));
    ada.does("place", &room, json!({"at": "h8"}));
    host.restart();
    ada = host.resume(&ada);
    ada.see(&room, |view| view["moves"].as_array().unwrap().len() == 2);
    ada.does("resign", &room, json!({}));
    host.restart();
    assert_eq!(host.resume(&ada).see(&room, |_| true)["result"]["reason"], "resign");
}

#[cfg(unix)]
#[test]
fn a_host_that_is_asked_to_stop_tells_its_clients() {
    for signal in ["-TERM", "-INT"] {
        let mut host = Host::start();
        let mut ada = host.player("Ada");
        crate::support::signal(host.process.id(), signal);
        assert_eq!(ada.hear("goodbye", |_| true)["reason"], "stopping");
        assert!(host.process.wait().unwrap().success());
    }
}

#[test]
fn a_database_that_is_damaged_foreign_or_newer_is_refused_untouched() {
    let mut host = Host::start();
    host.player("Ada");
    host.kill();
    let file = host.data().join("hall.sqlite");
    let sql =
        |statement| rusqlite::Connection::open(&file).unwrap().execute_batch(statement).unwrap();
    let refused_with = |words: &str| {
        let before = fs::read(&file).unwrap();
        let output = gridhall()
            .args(["host", "--headless", "--listen", "127.0.0.1:0", "--data"])
            .arg(host.data())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(words), "{said}");
        assert!(fs::read(&file).unwrap() == before);
    };
    sql("PRAGMA user_version = 999");
    refused_with("written by a newer gridhall");
    sql("PRAGMA user_version = 1");
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    refused_with("is damaged");
    fs::write(&file, "a teacher's notes, saved under the wrong name".repeat(100)).unwrap();
    refused_with("is damaged");
    fs::remove_file(&file).unwrap();
    sql("CREATE TABLE marks (student TEXT)");
    refused_with("not a gridhall database");
}
