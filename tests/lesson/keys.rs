//! Keys and limits hold.

use gridhall_protocol::Encoding;
use serde_json::json;

use crate::support::{CODE, Host, TEACHER_KEY, gridhall};

#[test]
fn a_new_key_signs_out_every_teacher_and_no_student() {
    let mut host = Host::start();
    let (teacher, ada) = (host.teacher(), host.player("Ada"));
    let console = json!({"name": "Console", "teacher_key": TEACHER_KEY, "role": "console"});
    assert_eq!(host.connect(Encoding::Json).hello(console.clone()).token, "");
    host.restart();
    assert_eq!(host.resume(&teacher).latest["welcome"]["teacher"], true);

    host.kill();
    let mut program = gridhall();
    program.env("GRIDHALL_TEACHER_KEY", "the-next-key");
    let folder = std::mem::replace(&mut host.folder, tempfile::tempdir().unwrap());
    let host = Host::of(program, "127.0.0.1:0", folder, &["--code", CODE]);
    for (hello, code) in [
        (json!({"token": teacher.token}), "bad_code"),
        (json!({"token": format!("{TEACHER_KEY:-<32}")}), "bad_code"),
        (console, "bad_key"),
    ] {
        assert_eq!(host.connect(Encoding::Json).refused("hello", hello), code);
    }
    assert_eq!(host.resume(&ada).id, ada.id);
    let again = json!({"name": "Teacher", "teacher_key": "the-next-key"});
    assert_eq!(host.connect(Encoding::Json).hello(again).id, teacher.id);
}

#[test]
fn a_rematch_counts_towards_the_limit_on_rooms() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let rooms = [json!({"gomoku": {"white": {"ai": 1}}}), json!({"race": {}})];
    let finished = rooms.map(|room| {
        let room = ada.create(room);
        ada.does("close", &room, json!({}));
        room
    });
    let open: Vec<_> = (0..16).map(|_| ada.create(json!({"gomoku": {}}))).collect();
    for room in &finished {
        assert_eq!(ada.cannot("rematch", room, json!({})), "too_many");
    }
    ada.does("close", &open[0], json!({}));
    ada.does("rematch", &finished[0], json!({}));
}
