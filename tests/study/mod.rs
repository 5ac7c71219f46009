//! Study boards, exercises on mistakes, commentary, and the ladder of levels.

mod board;
mod exercises;
mod games;
mod terminal;

use serde_json::{Value, json};

use crate::support::{Host, Player};

/// White's o1 leaves the open three alone, and loses.
pub const LOST_BY_WHITE: &str = "h8 i9 i8 i10 j8 o1 k8 g8 l8";

fn place(player: &mut Player, room: &str, points: &str) -> Value {
    points.split(' ').for_each(|at| _ = player.does("place", room, json!({"at": at})));
    player.look(room)
}

fn moves(view: &Value) -> String {
    Vec::from_iter(view["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()))
        .join(" ")
}

fn english(text: &Value) -> &str {
    text["en"].as_str().unwrap_or_default()
}
