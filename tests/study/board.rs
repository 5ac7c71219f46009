//! A study board, over the wire.

use gridhall_protocol::study::FileBytes;

use super::*;
use crate::support::Game;

#[test]
fn a_leader_tries_variations_and_a_follower_sees_them_after_a_restart() {
    let mut host = Host::start();
    let (mut ada, mut bo) = (host.player("Ada"), host.player("Bo"));
    let room = ada.create(json!({"study": {"moves": ["h8", "a1", "i8", "a3", "j8"]}}));
    bo.obeyed("watch", json!({"room": room}));
    assert_eq!(bo.cannot("place", &room, json!({"at": "a5"})), "not_allowed");
    place(&mut ada, &room, "a5");
    let view = bo.see(&room, |view| view["analysis"]["win_in"] == 3);
    assert_eq!(english(&view["best"][0]["verdict"]), "Black wins in 3");
    assert_eq!(english(&view["commentary"]["sentence"]), "White a5 does not block an open three.");
    assert_eq!(view["commentary"]["threats"][0]["points"], json!(["g8", "k8"]));

    ada.does("undo", &room, json!({}));
    let view = place(&mut ada, &room, "k8 g8");
    assert_eq!(
        (english(&view["variations"][1]["name"]), &view["variation"]),
        ("3… k8 g8", &json!(1))
    );
    ada.does("study", &room, json!({"action": {"seek": {"variation": 0, "shown": 99}}}));
    host.restart();
    let view = host.resume(&bo).look(&room);
    assert_eq!(moves(&view), "h8 a1 i8 a3 j8 a5");

    let mut ada = host.resume(&ada);
    let copy = ada.create(json!({"study": {"moves": view["sgf"]}}));
    assert_eq!(ada.look(&copy)["variations"], view["variations"]);
    ada.does("clear", &copy, json!({}));
    assert_eq!(ada.look(&copy)["line"], json!(["h8", "a1", "i8", "a3", "j8", "k8", "g8"]));
}

#[test]
fn a_record_opens_however_it_was_saved_or_the_refusal_names_the_cause() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let sgf = "(;GM[4]SZ[13]RU[renju]PB[李雷]C[好\\]];B[gg]\r\n(;W[hf])(;W[gg]))(;B[aa])";
    let utf16 = [0xfeff].into_iter().chain(sgf.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [sgf.as_bytes().to_vec(), encoding_rs::GBK.encode(sgf).0.into_owned(), utf16] {
        let room = ada.create(json!({"study": {"file": FileBytes::new(&bytes)}}));
        let view = ada.look(&room);
        assert_eq!(
            (moves(&view).as_str(), &view["size"], &view["rule"]),
            ("g7 h8", &json!(13), &json!("renju"))
        );
        assert!(
            english(&view["notes"][0]).contains("2 games")
                && english(&view["notes"][1]).ends_with("too many: 1")
        );
    }
    for (study, cause) in [
        (json!({"moves": "h8 h8"}), "h8"),
        (json!({"moves": "h8 zz"}), "zz"),
        (json!({"size": 30}), "30"),
        (json!({"file": FileBytes::new(b"")}), "no game"),
        (json!({"file": "*"}), "Base64"),
        (json!({"moves": " ".repeat(12_001)}), "12000 bytes"),
    ] {
        let (_, refusal) = ada.ask("create", json!({"study": study})).unwrap();
        assert!(refusal["message"].as_str().unwrap().contains(cause), "{refusal}");
    }
}

#[test]
fn a_study_obeys_the_rules_on_help() {
    let host = Host::start();
    let (mut ada, mut teacher) = (host.player("Ada"), host.teacher());
    let room = ada.create(json!({"study": {"moves": "h8"}}));
    ada.see(&room, |view| view["analysis"].is_object());
    teacher.obeyed("set_hall", json!({"no_hints": true}));
    assert_eq!(ada.refused("create", json!({"study": {}})), "not_allowed");
    assert_eq!(ada.cannot("place", &room, json!({"at": "i9"})), "not_allowed");
    let view = ada.see(&room, |view| view["analysis"].is_null());
    assert_eq!((&view["best"], &view["commentary"]), (&json!([]), &json!(null)));

    let shown = teacher.create(json!({"study": {"moves": "h8"}}));
    teacher.obeyed("gather", json!({"room": shown}));
    ada.look_until(&shown, |view| view["analysis"].is_object());
    teacher.obeyed("gather", json!({}));
    teacher.obeyed("feature", json!({"room": shown}));
    let mut game = Game::between(ada, host.player("Bo"), json!({}));
    assert!(game.black.look(&shown)["analysis"].is_null());
}

#[test]
fn a_board_with_no_moves_of_its_own_closes_when_it_is_left() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let [untouched, used] = [(); 2].map(|()| ada.create(json!({"study": {"moves": "h8"}})));
    place(&mut ada, &used, "i9");
    for (room, is_closed) in [(untouched, true), (used, false)] {
        ada.obeyed("leave", json!({"room": room}));
        assert_eq!(ada.look(&room)["finished"], is_closed);
    }
}
