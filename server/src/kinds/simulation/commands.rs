//! Random commands, and random settings for them.

use gridhall_protocol::{Command, PlayerId};
use rand::prelude::*;
use serde_json::{Value, json};

use super::EVERYONE;

pub fn parsed<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

pub fn pick<const N: usize>(rng: &mut StdRng, options: [Value; N]) -> Value {
    options.choose(rng).unwrap().clone()
}

pub fn seat(rng: &mut StdRng) -> Value {
    pick(rng, [json!("me"), json!("open"), json!({"ai": 1})])
}

pub fn tour_settings(rng: &mut StdRng) -> Value {
    let algorithm = gridhall_games::tour::Algorithm::ALL.choose(rng).unwrap();
    let [rows, cols] = [(); 2].map(|()| rng.random_range(5..=7));
    json!({"rows": rows, "cols": cols, "start": null, "algorithm": algorithm, "budget": 300, "by_hand": rng.random_bool(0.3)})
}

/// One object holds the fields of every command, since each skips those that it does not know.
pub fn random_command(
    name: &str,
    position: u64,
    view: &Value,
    player: PlayerId,
    rng: &mut StdRng,
) -> Command {
    let own_row = view["standings"]
        .as_array()
        .and_then(|rows| rows.iter().find(|row| row["id"] == json!(player)));
    let made = own_row.map_or(&view["moves"], |row| &row["moves"]).as_u64().unwrap_or(0);
    let (step, someone, settings) =
        (rng.random_range(0..60), *EVERYONE.choose(rng).unwrap(), tour_settings(rng));
    let leap = view["progress"]["stack"][0]["candidates"][0]
        .get("square")
        .cloned()
        .unwrap_or(json!([1, 1]));
    let action = match name {
        "tour" => pick(
            rng,
            [
                json!({"set": settings}),
                json!({"seek": step}),
                json!("next_dead_end"),
                json!({"leap": leap}),
                json!({"show": "stuck"}),
            ],
        ),
        "minimax" => {
            let set =
                json!({"depth": step % 4, "no_pruning": step % 3 == 0, "order": "best_first"});
            pick(rng, [json!({"seek": step}), json!({"set": set})])
        }
        "study" => {
            pick(rng, [json!({"seek": {"variation": step % 3, "shown": step % 12}}), json!("next")])
        }
        "question" => {
            let choice = pick(rng, ["a", "b", "e4"].map(Value::from));
            let answer = json!({"answer": {"question": view["question"]["id"].as_u64().unwrap_or(0), "choice": choice}});
            let other = pick(rng, ["ask", "ask", "reveal", "practise", "end"].map(Value::from));
            pick(rng, [answer, other])
        }
        _ => pick(
            rng,
            [
                json!({"bound": step}),
                json!({"replay": someone}),
                json!("restart"),
                json!("solve"),
                json!({"seek": step}),
                json!({"algorithm": "bfs"}),
            ],
        ),
    };
    parsed(json!({name: {
        "room": "r",
        "position": position.saturating_sub(rng.random_bool(0.1).into()),
        "at": format!("{}{}", rng.random_range('b'..='g'), rng.random_range(2..=7)),
        "accept": rng.random_bool(0.6),
        "colour": pick(rng, [json!("black"), json!("white")]),
        "choice": pick(rng, [json!("black"), json!("white"), json!("add_two")]),
        "to": seat(rng),
        "paused": rng.random_bool(0.5),
        "after": made,
        "moves": pick(rng, ["U", "D", "L", "R", "UL"].map(Value::from)),
        "action": action,
        "winner": pick(rng, [json!("black"), json!("white"), json!(null)]),
        "overrule": rng.random_bool(0.5),
    }}))
}
