//! What each kind of room is simulated with.

use gridhall_games::gomoku::Level;
use gridhall_protocol::PlayerId;
use gridhall_protocol::class::Games;
use rand::prelude::*;
use serde_json::{Value, json};

use super::commands::{parsed, pick, seat, tour_settings};
use super::{CREATOR, EVERYONE, Script, TEACHER, simulate};
use crate::kinds::gomoku::{ClassGames, Gomoku, Seat};
use crate::kinds::minimax::MinimaxRoom;
use crate::kinds::puzzle::Solo;
use crate::kinds::questions::WithQuestions;
use crate::kinds::race::{self, Race};
use crate::kinds::search::SearchRoom;
use crate::kinds::study::Study;
use crate::kinds::tour::Tour;
use crate::room::Kind;

fn fields<'a>(view: &'a Value, keys: &str) -> Vec<&'a Value> {
    keys.split(' ')
        .map(|key| view.get(key).unwrap_or_else(|| panic!("no {key} in {view}")))
        .collect()
}

#[test]
fn gomoku_rooms() {
    simulate::<Gomoku>(&Script {
        open: |rng| {
            let clock = pick(rng, [json!(null), json!({"base_ms": 40_000, "increment_ms": 500})]);
            let rule = gridhall_games::gomoku::Rule::ALL.choose(rng).unwrap();
            let new = json!({"size": 9, "rule": rule, "black": seat(rng), "white": seat(rng), "clock": clock, "swap2": rng.random_bool(0.3)});
            if rng.random_bool(0.7) {
                return Gomoku::create(CREATOR, &parsed(new), rng.random()).unwrap();
            }
            let games = ClassGames::from(parsed::<Games>(new));
            let white =
                *[Seat::Player(PlayerId(2)), Seat::Ai(Level::nearest(1))].choose(rng).unwrap();
            games.first_facts([Seat::Player(CREATOR), white], rng.random(), rng.random()).unwrap()
        },
        commands: &[
            ("place", 150),
            ("join", 20),
            ("undo", 12),
            ("answer", 30),
            ("choose", 20),
            ("seat", 8),
            ("hint", 8),
            ("threats", 4),
            ("clear", 3),
            ("draw", 3),
            ("rematch", 5),
            ("pace", 3),
            ("step", 3),
            ("leave", 1),
            ("resign", 1),
            ("adjudicate", 6),
            ("claim", 8),
        ],
        guarded: &["place", "undo", "clear", "answer"],
        lasting: |view| {
            fields(
                view,
                "moves black black_ai white white_ai turn opening result offer clock pace handovers evaluations overruled undos clears hints",
            )
        },
        hidden: |view, viewer| {
            let is_seated = viewer
                .is_some_and(|viewer| fields(view, "black_id white_id").contains(&&json!(viewer)));
            let has_ai = !view["black_ai"].is_null() || !view["white_ai"].is_null();
            if view["result"].is_null() && (is_seated || !has_ai) {
                assert_eq!(
                    fields(view, "analysis review evaluations"),
                    [&json!(null), &json!(null), &json!([])]
                );
                assert!(has_ai || view["hint"].is_null());
                let may_be_told =
                    if is_seated { has_ai && view["hints"] != 0 } else { viewer.is_some() };
                assert!(may_be_told || view["commentary"].is_null(), "{view}");
            }
        },
        time_is_up: |view| view["result"]["reason"] == "time",
    });
}

#[test]
fn races() {
    simulate::<Race>(&Script {
        open: |rng| {
            let new = parsed(json!({"distance": 3, "limit_ms": 60_000}));
            match rng.random_bool(0.7) {
                true => Race::create(CREATOR, &new, rng.random()).unwrap(),
                false => race::create_for(TEACHER, &EVERYONE[..3], &new, rng.random()).unwrap(),
            }
        },
        commands: &[
            ("slide", 120),
            ("join", 30),
            ("start", 15),
            ("puzzle", 10),
            ("rematch", 4),
            ("leave", 2),
            ("resign", 2),
        ],
        guarded: &["slide"],
        lasting: |view| fields(view, "phase leader goal start board standings optimum elapsed_ms"),
        hidden: |view, viewer| {
            let secrets = match view["phase"].as_str().unwrap() {
                "waiting" | "countdown" => "start board solution attempt",
                "running" => "solution attempt",
                _ => return,
            };
            assert!(fields(view, secrets).iter().all(|secret| secret.is_null()), "{view}");
            let races =
                view["standings"].as_array().unwrap().iter().any(|row| row["id"] == json!(viewer));
            assert!(races || view["board"].is_null());
        },
        time_is_up: |view| view["phase"] == "finished",
    });
}

#[test]
fn puzzles() {
    simulate::<Solo>(&Script {
        open: |rng| Solo::create(CREATOR, &parsed(json!({"distance": 12})), rng.random()).unwrap(),
        commands: &[("slide", 60), ("undo", 15), ("hint", 10), ("puzzle", 10), ("rematch", 2)],
        guarded: &["slide", "undo"],
        lasting: |view| fields(view, "start board moves solved hints shown"),
        hidden: |_, _| {},
        time_is_up: |_| false,
    });
}

#[test]
fn searches() {
    simulate::<WithQuestions<SearchRoom>>(&Script {
        open: |rng| {
            WithQuestions::<SearchRoom>::create(
                CREATOR,
                &parsed(json!({"puzzle": {"distance": 6}})),
                rng.random(),
            )
            .unwrap()
        },
        commands: &[
            ("step", 30),
            ("undo", 10),
            ("pace", 10),
            ("puzzle", 20),
            ("question", 60),
            ("rematch", 1),
        ],
        guarded: &[],
        lasting: |view| fields(view, "start algorithm step snapshot bound diagram closed question"),
        hidden: hides_the_answer,
        time_is_up: |_| false,
    });
}

#[test]
fn tours() {
    simulate::<WithQuestions<Tour>>(&Script {
        open: |rng| {
            WithQuestions::<Tour>::create(CREATOR, &parsed(tour_settings(rng)), rng.random())
                .unwrap()
        },
        commands: &[
            ("step", 30),
            ("undo", 10),
            ("pace", 10),
            ("tour", 30),
            ("question", 60),
            ("new_start", 3),
            ("hint", 3),
        ],
        guarded: &[],
        lasting: |view| fields(view, "settings start current step progress question"),
        hidden: hides_the_answer,
        time_is_up: |_| false,
    });
}

#[test]
fn minimax_rooms() {
    simulate::<WithQuestions<MinimaxRoom>>(&Script {
        open: |rng| {
            // Black can make five, so the engine answers at once.
            let position = json!({"moves": "a1 b2 a2 c2 a3 d3 a4 e5", "size": 9, "depth": 2});
            let new = pick(rng, [json!({}), json!({"values": [[3, 12], [2, [4, 6]]]}), position]);
            WithQuestions::<MinimaxRoom>::create(CREATOR, &parsed(new), rng.random()).unwrap()
        },
        commands: &[("step", 30), ("pace", 10), ("minimax", 15), ("question", 60)],
        guarded: &[],
        lasting: |view| fields(view, "step depth order value diagram sentence table question"),
        hidden: hides_the_answer,
        time_is_up: |_| false,
    });
}

#[test]
fn study_boards() {
    simulate::<Study>(&Script {
        open: |rng| {
            // Every position near this one is proven at once, so the searches are short.
            let lost = "b8 a1 c8 a9 d8 i1 e8 i9";
            let new = pick(rng, [json!([]), json!(["white"])]);
            Study::create(
                CREATOR,
                &parsed(json!({"moves": lost, "size": 9, "mistakes_of": new})),
                0,
            )
            .unwrap()
        },
        commands: &[
            ("place", 40),
            ("undo", 10),
            ("step", 20),
            ("clear", 3),
            ("study", 20),
            ("leave", 1),
        ],
        guarded: &["place", "undo", "clear", "study"],
        lasting: |view| fields(view, "moves line variation variations sentence exercise sgf"),
        hidden: |view, _| {
            if view["exercise"]["wrong"].as_array().is_some_and(|wrong| !wrong.is_empty()) {
                assert_eq!(
                    fields(view, "analysis commentary best"),
                    [&json!(null), &json!(null), &json!([])]
                );
            }
        },
        time_is_up: |_| false,
    });
}

fn hides_the_answer(view: &Value, _: Option<PlayerId>) {
    let question = &view["question"];
    let choices = question["choices"].as_array().into_iter().flatten();
    let verdicts = Vec::from_iter(choices.filter_map(|choice| choice["is_right"].as_bool()));
    match question["revealed"].as_bool() {
        Some(true) => assert!(verdicts.contains(&true), "{question}"),
        Some(false) => assert!(verdicts.is_empty() && question["reason"].is_null(), "{question}"),
        None => {}
    }
}
