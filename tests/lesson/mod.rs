//! The host is fair in a real lesson: about work, time, help, keys and the teacher's commands.

mod clocks;
mod commands;
mod help;
mod keys;
mod seats;
mod work;

use serde_json::{Value, json};

use crate::support::{Host, Player, gridhall};

/// The students with the black and the white stones in a game that the teacher made, and its room.
fn paired(class: &mut [Player]) -> (&mut Player, &mut Player, String) {
    let [first, second] = class else { panic!("a class of two") };
    let room = first.assigned_room();
    let first_is_black = first.look(&room)["black_id"] == first.id.as_str();
    if first_is_black { (first, second, room) } else { (second, first, room) }
}

fn offers(view: &Value, action: &str) -> bool {
    view["actions"].as_array().unwrap().contains(&json!(action))
}

/// The text of `results.csv`, and of every game's record.
fn exported(host: &Host) -> (String, String) {
    let out = tempfile::tempdir().unwrap();
    let mut export = gridhall();
    export.args(["export", "--data"]).arg(host.data()).arg("--out").arg(out.path());
    assert!(export.output().unwrap().status.success());
    let games = crate::support::files_under(&out.path().join("games"));
    (
        std::fs::read_to_string(out.path().join("results.csv")).unwrap(),
        String::from_utf8(games.into_values().flatten().collect()).unwrap(),
    )
}
