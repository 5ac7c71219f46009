//! Getting into a hall, and what a connection may send.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use crate::support::{CODE, Game, Host, gridhall};
use gridhall_protocol::{Command, Encoding, Frame, Request};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

/// The response's head, for a WebSocket request with these extra header lines.
fn upgrade(host: &Host, extra: &str) -> String {
    let mut stream = TcpStream::connect(&host.address).unwrap();
    let fixed = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n\
                 Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    write!(stream, "GET /ws HTTP/1.1\r\nHost: {}\r\n{fixed}\r\n{extra}\r\n\r\n", host.address)
        .unwrap();
    let mut head = [0; 1024];
    let count = stream.read(&mut head).unwrap();
    String::from_utf8_lossy(&head[..count]).into_owned()
}

#[test]
fn nobody_gets_in_without_the_code_or_under_anothers_name() {
    let host = Host::start();
    let ada = host.player("Ada Li");
    for encoding in Encoding::ALL {
        let mut stranger = host.connect(*encoding);
        assert_eq!(stranger.refused("look", json!({"at": "lobby"})), "not_allowed");
        for (hello, code) in [
            (json!({"name": "Ben", "code": "0000"}), "bad_code"),
            (json!({"name": "Ben"}), "bad_code"),
            (json!({"name": "Ben", "code": CODE, "teacher_key": "a guess"}), "bad_key"),
            (json!({"token": ada.token, "teacher_key": "a guess"}), "bad_key"),
            (json!({"name": "ＡＤＡ  li", "code": CODE}), "name_taken"),
            (json!({"name": "Ada Li", "code": CODE, "token": "a guess"}), "name_taken"),
            (json!({"name": "AI level 8", "code": CODE}), "name_taken"),
            (json!({"name": "\x1b[2JBen", "code": CODE}), "bad_name"),
            (json!({"name": "Ben", "code": CODE, "new_token": "short"}), "bad_message"),
        ] {
            assert_eq!(stranger.refused("hello", hello.clone()), code, "{hello}");
        }
    }
    let mut li = host.connect(Encoding::Json).hello(json!({"name": " 李雷 ", "code": "４８ ２１"}));
    assert_eq!(li.latest["welcome"]["name"], "李雷");
    assert_eq!(li.refused("look", json!({"at": "class"})), "not_allowed");
}

#[test]
fn of_many_who_ask_for_one_name_at_once_one_gets_it() {
    let host = Host::start();
    let mut rivals: Vec<_> = (0..20).map(|_| host.connect(Encoding::Json)).collect();
    for rival in &mut rivals {
        rival.send("hello", json!({"name": "Ada", "code": CODE}));
    }
    let welcomed =
        rivals.iter_mut().filter_map(|rival| rival.receive()).filter(|(kind, _)| kind == "welcome");
    assert_eq!(welcomed.count(), 1);
}

#[test]
fn a_hello_whose_welcome_was_lost_can_be_repeated() {
    let host = Host::start();
    let hello = json!({"name": "Ada", "code": CODE, "new_token": "s".repeat(32)});
    let first = host.connect(Encoding::Json).hello(hello.clone());
    assert_eq!(host.connect(Encoding::Json).hello(hello).id, first.id);
}

#[test]
fn the_newest_connection_takes_the_seat_and_the_old_ones_close_is_ignored() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({}));
    let newer = host.resume(&game.black);
    let mut older = std::mem::replace(&mut game.black, newer);
    assert_eq!(older.hear("goodbye", |_| true)["reason"], "replaced");
    drop(older);
    game.play("h8");
    assert_eq!(game.white.look(&game.room)["away"], json!([]));
    drop(game.black);
    game.white.see(&game.room, |view| view["away"] == json!(["black"]));
}

#[test]
fn a_malformed_frame_is_refused_with_its_id_if_it_has_one() {
    let host = Host::start();
    let Frame::Binary(mut trailing) =
        Encoding::Bincode.encode_request(&Request::new(7, Command::Ping(Default::default())))
    else {
        panic!("bincode is binary")
    };
    trailing.push(0);
    let frames = [
        (Encoding::Json, Message::text("h8"), 0),
        (Encoding::Json, Message::text(r#"{"id": 9, "command": {"dance": {}}}"#), 9),
        (Encoding::Json, Message::text(r#"{"id": 9, "command": {"place": {"room": "r"}}}"#), 9),
        (Encoding::Json, Message::text("[".repeat(10_000)), 0),
        (Encoding::Bincode, Message::binary(trailing), 7),
        // A hello whose name claims to be four gigabytes long.
        (Encoding::Bincode, Message::binary(vec![5, 0, 252, 255, 255, 255, 255]), 5),
    ];
    for (number, (encoding, frame, id)) in frames.into_iter().enumerate() {
        let mut sender = host.player_in(&format!("Sender {number}"), encoding);
        sender.socket.send(frame).unwrap();
        let refused = sender.hear("refused", |_| true);
        assert_eq!((&refused["code"], &refused["id"]), (&json!("bad_message"), &json!(id)));
        sender.obeyed("ping", json!({}));
    }
    let mut sender = host.player("Cy");
    assert_eq!(sender.ask("hello", json!({"name": "x".repeat(1 << 20)})), None);
}

#[test]
fn a_flood_is_refused_while_others_play() {
    let host = Host::start();
    let (mut game, mut flooder) = (Game::new(&host, json!({})), host.player("Cy"));
    for _ in 0..2000 {
        flooder.send("ping", json!({}));
    }
    game.play("h8 i9");
    assert_eq!(flooder.hear("refused", |_| true)["code"], "too_fast");
}

#[test]
fn one_player_cannot_fill_the_hall_with_rooms() {
    let host = Host::start();
    let (mut ada, mut ben) = (host.player("Ada"), host.player("Ben"));
    let rooms: Vec<_> = (0..16).map(|_| ada.create(json!({"gomoku": {}}))).collect();
    assert_eq!(ada.refused("create", json!({"gomoku": {}})), "too_many");
    let bens = ben.create(json!({"gomoku": {}}));
    assert_eq!(ada.refused("join", json!({"room": bens})), "too_many");
    ada.obeyed("close", json!({"room": rooms[0]}));
    ada.obeyed("join", json!({"room": bens}));
}

#[test]
fn a_client_of_another_bincode_number_gets_json_and_other_sites_get_nothing() {
    let host = Host::start();
    let offer = |names: &str| upgrade(&host, &format!("Sec-WebSocket-Protocol: {names}"));
    assert!(offer("gridhall.bincode.999, gridhall.v1.json").contains("protocol: gridhall.v1.json"));
    assert!(
        offer(&format!("gridhall.v1.json, {}", Encoding::Bincode.subprotocol()))
            .contains("protocol: gridhall.bincode.")
    );
    assert!(offer("gridhall.bincode.999").starts_with("HTTP/1.1 400"));
    assert!(
        upgrade(&host, &format!("Origin: http://{}", host.address)).starts_with("HTTP/1.1 101")
    );
    for origin in ["http://elsewhere.example", "null"] {
        assert!(upgrade(&host, &format!("Origin: {origin}")).starts_with("HTTP/1.1 403"));
    }
}

#[test]
fn a_host_that_cannot_start_says_what_to_do() {
    let (host, folder) = (Host::start(), tempfile::tempdir().unwrap());
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    for (listen, data, code, advice) in [
        (taken.as_str(), folder.path().into(), CODE, "choose another port: gridhall host --listen"),
        ("127.0.0.1:0", host.data(), CODE, "Another gridhall is already using"),
        ("127.0.0.1:0", folder.path().into(), "12", "4 to 12 digits"),
        ("127.0.0.1:99999", folder.path().into(), CODE, "Give a port"),
    ] {
        let mut command = gridhall();
        let output = command
            .args(["host", "--headless", "--listen", listen, "--code", code, "--data"])
            .arg(data)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(advice), "{said}");
    }
}
