//! Classes that last a term, through the built binary.

mod classes;
mod gradebook;
mod migration;
mod pins;
mod rosters;
mod tournaments;

use std::path::Path;

use serde_json::{Value, json};

use crate::support::{Game, Host, Player, gridhall};

/// From a list like `1=Ann; Abe`.
fn listed(list: &str) -> Value {
    let student = |text: &str| match text.split_once('=') {
        Some((number, name)) => json!({"number": number, "name": name}),
        None => json!({"name": text}),
    };
    json!({"students": Vec::from_iter(list.split("; ").map(student))})
}

fn lesson(teacher: &mut Player, class: &str) {
    teacher.obeyed("begin_lesson", json!({"class": class}));
}

/// A host in the first lesson of class A, and its teacher.
fn class_a() -> (Host, Player) {
    let host = Host::start();
    let mut teacher = host.teacher();
    lesson(&mut teacher, "A");
    teacher.obeyed("set_roster", listed("1=Ann; 2=Abe; 3=Amy"));
    (host, teacher)
}

fn won_by_black(black: Player, white: Player) -> Game {
    let mut game = Game::between(black, white, json!({}));
    game.play("h8");
    game.white.obeyed("resign", json!({"room": game.room}));
    game
}

/// The first `class` message that is made after this call.
fn class_view(teacher: &mut Player) -> Value {
    teacher.obeyed("look", json!({}));
    teacher.obeyed("ping", json!({}));
    teacher.latest.remove("class");
    teacher.obeyed("look", json!({"at": "class"}));
    teacher.hear("class", |_| true)
}

fn student(teacher: &mut Player, name: &str) -> Value {
    let class = class_view(teacher);
    class["students"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
}

fn history(player: &mut Player, mine: bool) -> Vec<String> {
    player.obeyed("history", json!({"mine": mine}));
    let rooms = player.latest["history"]["rooms"].as_array().unwrap();
    rooms.iter().map(|listing| listing["room"].as_str().unwrap().to_owned()).collect()
}

/// Exports into the host's `out`, and returns the lines of one of the files.
fn exported(host: &Host, options: &[&str], file: &str) -> Vec<String> {
    let (out, mut export) = (host.folder.path().join("out"), gridhall());
    export.args(["export", "--data"]).arg(host.data()).arg("--out").arg(&out).env("TZ", "UTC");
    let done = export.args(options).output().unwrap();
    assert!(done.status.success(), "{done:?}");
    lines(&out.join(file))
}

fn lines(file: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(file).unwrap();
    text.trim_start_matches('\u{feff}').lines().map(String::from).collect()
}
