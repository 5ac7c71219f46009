//! Every kind of room under seeded random commands, retries, drops, pauses and restarts.
//!
//! After each step, the stored facts must give the live state, and nobody may see what is hidden
//! from them. `GRIDHALL_SIMULATIONS=10000 cargo test --release simulation` runs it for longer.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridhall_protocol::{Command, PlayerId};
use rand::prelude::*;
use serde_json::{Value, json};

use super::{Gomoku, Lesson, Race, Solo, Tour, gomoku, puzzle, race, search, tour};
use crate::pool::Tools;
use crate::room::{Asker, Kind, Ms, Policy, Scene, record};
use crate::store::FactRow;
use crate::tables::TableCache;

const STEPS: usize = 120;
const CREATOR: PlayerId = PlayerId(1);
const TEACHER: PlayerId = PlayerId(4);
const EVERYONE: [PlayerId; 4] = [CREATOR, PlayerId(2), PlayerId(3), TEACHER];

#[derive(Clone)]
struct World {
    now: Ms,
    entropy: u64,
    policy: Policy,
    present: Vec<PlayerId>,
}

impl World {
    fn with<T>(&self, act: impl FnOnce(&Scene<'_>) -> T) -> T {
        let Self { now, entropy, policy, .. } = *self;
        let is_present = &|player| self.present.contains(&player);
        act(&Scene {
            now,
            entropy,
            viewers: self.present.len(),
            policy,
            is_present,
            name: &|p| p.to_string(),
        })
    }
}

/// A room as its task runs it, with a list for a store and searches run on the spot.
struct Room<K: Kind> {
    state: K,
    rows: Vec<FactRow>,
}

impl<K: Kind> Room<K> {
    fn restored(rows: &[FactRow]) -> Self {
        let mut state = record::fold::<K>(rows).expect("stored facts fold");
        state.restored();
        Self { state, rows: rows.to_vec() }
    }

    fn commit(&mut self, facts: &[K::Fact], world: &World) {
        for fact in facts {
            self.state.evolve(fact).unwrap_or_else(|damage| panic!("{fact:?}: {damage}"));
        }
        self.rows.extend(record::rows::<K>(facts));
        world.with(|scene| self.state.settle(scene));
    }

    fn catch_up(&mut self, world: &World) {
        self.commit(&[], world);
        for _ in 0..1000 {
            let facts = world.with(|scene| self.state.due(scene));
            if facts.is_empty() {
                let alarm = world.with(|scene| self.state.alarm(scene));
                return assert!(alarm.is_none_or(|time| time > world.now), "the room would spin");
            }
            self.commit(&facts, world);
        }
        panic!("facts fall due without end");
    }

    /// Whether there was a search to run.
    fn search(&mut self, world: &World, tools: &mut Tools) -> bool {
        let Some(job) = world.with(|scene| self.state.job(scene)) else { return false };
        let mut last = None;
        self.state.work(&job).1(tools, &AtomicBool::new(false), &mut |report| last = Some(report));
        self.state.absorb(last.expect("a search reports"));
        self.catch_up(world);
        assert!(
            world.with(|scene| self.state.job(scene)) != Some(job),
            "the same search is wanted again"
        );
        true
    }

    fn obey(&mut self, player: PlayerId, command: &Command, world: &World) -> bool {
        let asker = Asker { player, teacher: player == TEACHER };
        let Ok(decision) = world.with(|scene| self.state.decide(asker, command, scene)) else {
            return false;
        };
        if let Some((_, first_facts)) = &decision.sequel {
            assert!(!Self::restored(&record::rows::<K>(first_facts)).state.is_finished());
        }
        self.commit(&decision.facts, world);
        true
    }

    fn view(&self, viewer: Option<PlayerId>, world: &World) -> Value {
        let view = world.with(|scene| self.state.view(self.state.audience(viewer), scene));
        json!(view)[K::NAME].take()
    }
}

/// What one kind of room is tested with.
struct Script<K: Kind> {
    open: fn(&mut StdRng) -> Vec<K::Fact>,
    /// Commands by name, with how likely each is.
    commands: &'static [(&'static str, u32)],
    /// The commands that name their position, and so must never act twice.
    guarded: &'static [&'static str],
    /// The parts of a view that must survive a restart.
    lasting: fn(&Value) -> Vec<&Value>,
    /// Checks one viewer's view for what they must not see.
    hidden: fn(&Value, Option<PlayerId>),
}

fn parsed<T: serde::de::DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn pick<const N: usize>(rng: &mut StdRng, options: [Value; N]) -> Value {
    options.choose(rng).unwrap().clone()
}

fn fields<'a>(view: &'a Value, keys: &str) -> Vec<&'a Value> {
    keys.split(' ')
        .map(|key| view.get(key).unwrap_or_else(|| panic!("no {key} in {view}")))
        .collect()
}

fn seat(rng: &mut StdRng) -> Value {
    pick(rng, [json!("me"), json!("open"), json!({"ai": 1})])
}

fn tour_settings(rng: &mut StdRng) -> Value {
    let algorithm = gridhall_games::tour::Algorithm::ALL.choose(rng).unwrap();
    let [rows, cols] = [(); 2].map(|()| rng.random_range(5..=7));
    json!({"rows": rows, "cols": cols, "start": null, "algorithm": algorithm, "budget": 300, "by_hand": rng.random_bool(0.3)})
}

/// One object holds the fields of every command, since each skips those that it does not know.
fn random_command(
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
        _ => pick(
            rng,
            [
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
    }}))
}

fn simulate<K: Kind>(script: &Script<K>) {
    let runs = std::env::var("GRIDHALL_SIMULATIONS").map_or(20, |count| count.parse().unwrap());
    let mut tools = Tools::new(Arc::new(TableCache::new(None)));
    let obeyed: usize = (0..runs).map(|seed| run(script, seed, &mut tools)).sum();
    assert!(obeyed > runs as usize * 5, "too few commands were obeyed to test anything: {obeyed}");
}

fn run<K: Kind>(script: &Script<K>, seed: u64, tools: &mut Tools) -> usize {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut world =
        World { now: 0, entropy: 0, policy: Policy::default(), present: EVERYONE.into() };
    let mut room = Room::<K>::restored(&record::rows::<K>(&(script.open)(rng)));
    let mut obeyed = 0;
    for step in 0..STEPS {
        (world.now, world.entropy) = (world.now + rng.random_range(0..1500), rng.random());
        let (position, was_finished) = (room.state.position(), room.state.is_finished());
        room.catch_up(&world);
        match rng.random_range(0..40) {
            0 => (room, world.present) = (Room::restored(&room.rows), Vec::new()),
            1 | 2 => world.present.retain(|_| rng.random_bool(0.5)),
            3..=5 => world.policy.paused = rng.random_bool(0.3),
            6..=13 => _ = room.search(&world, tools),
            _ => {
                let player =
                    if rng.random_bool(0.4) { CREATOR } else { *EVERYONE.choose(rng).unwrap() };
                world.present.extend((!world.present.contains(&player)).then_some(player));
                room.catch_up(&world);
                let (name, _) =
                    script.commands.choose_weighted(rng, |&(_, weight)| weight).unwrap();
                let command = random_command(
                    name,
                    room.state.position(),
                    &room.view(Some(player), &world),
                    player,
                    rng,
                );
                let before = room.state.position();
                obeyed += usize::from(room.obey(player, &command, &world));
                if script.guarded.contains(name) && room.state.position() > before {
                    assert!(
                        !room.obey(player, &command, &world),
                        "seed {seed}: {command:?} acted twice"
                    );
                }
            }
        }
        room.catch_up(&world);
        let at = format!("{} seed {seed} step {step}", K::NAME);
        assert!(room.state.position() >= position, "{at}: a position came again");
        assert!(room.state.is_finished() || !was_finished, "{at}: a finished room went on");
        check(script, &room, &world, tools, &at);
    }
    obeyed
}

fn check<K: Kind>(script: &Script<K>, room: &Room<K>, world: &World, tools: &mut Tools, at: &str) {
    let viewers = || EVERYONE.map(Some).into_iter().chain([None]);
    viewers().for_each(|viewer| (script.hidden)(&room.view(viewer, world), viewer));

    // A pause stops what runs by itself, so that both copies come to rest and can be compared.
    let mut still = World { present: EVERYONE.into(), ..world.clone() };
    still.policy.paused = true;
    let mut live = Room { state: room.state.clone(), rows: room.rows.clone() };
    let mut rest = |room: &mut Room<K>| {
        room.catch_up(&still);
        while room.search(&still, tools) {}
    };
    rest(&mut live);
    let mut restarted = Room::<K>::restored(&live.rows);
    rest(&mut restarted);
    assert_eq!(live.state.position(), restarted.state.position(), "{at}");
    assert_eq!(live.state.members(), restarted.state.members(), "{at}");
    for viewer in viewers() {
        let [live, restarted] = [&live, &restarted].map(|room| room.view(viewer, &still));
        assert_eq!((script.lasting)(&live), (script.lasting)(&restarted), "{at}");
    }
}

#[test]
fn gomoku_rooms() {
    simulate::<Gomoku>(&Script {
        open: |rng| {
            let clock = pick(rng, [json!(null), json!({"base_ms": 40_000, "increment_ms": 500})]);
            let rule = gridhall_games::gomoku::Rule::ALL.choose(rng).unwrap();
            let new = json!({"size": 9, "rule": rule, "black": seat(rng), "white": seat(rng), "clock": clock, "swap2": rng.random_bool(0.3)});
            gomoku::create(CREATOR, &parsed(new), rng.random()).unwrap()
        },
        commands: &[
            ("place", 150),
            ("join", 20),
            ("undo", 12),
            ("answer", 30),
            ("choose", 20),
            ("seat", 8),
            ("hint", 8),
            ("clear", 3),
            ("draw", 3),
            ("rematch", 5),
            ("pace", 3),
            ("step", 3),
            ("leave", 1),
            ("resign", 1),
            ("adjudicate", 1),
        ],
        guarded: &["place", "undo", "clear", "answer"],
        lasting: |view| {
            fields(
                view,
                "moves black black_ai white white_ai turn opening result offer clock pace handovers evaluations",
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
            }
        },
    });
}

#[test]
fn races() {
    simulate::<Race>(&Script {
        open: |rng| {
            race::create(CREATOR, &parsed(json!({"distance": 3, "limit_ms": 60_000})), rng.random())
                .unwrap()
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
    });
}

#[test]
fn puzzles() {
    simulate::<Solo>(&Script {
        open: |rng| {
            puzzle::create(CREATOR, &parsed(json!({"distance": 12})), rng.random()).unwrap()
        },
        commands: &[("slide", 60), ("undo", 15), ("hint", 10), ("puzzle", 10), ("rematch", 2)],
        guarded: &["slide", "undo"],
        lasting: |view| fields(view, "start board moves solved hints shown"),
        hidden: |_, _| {},
    });
}

#[test]
fn searches() {
    simulate::<Lesson>(&Script {
        open: |rng| {
            search::create(CREATOR, &parsed(json!({"puzzle": {"distance": 6}})), rng.random())
                .unwrap()
        },
        commands: &[("step", 30), ("undo", 10), ("pace", 10), ("puzzle", 20), ("rematch", 1)],
        guarded: &[],
        lasting: |view| fields(view, "start algorithm step snapshot"),
        hidden: |_, _| {},
    });
}

#[test]
fn tours() {
    simulate::<Tour>(&Script {
        open: |rng| tour::create(CREATOR, &parsed(tour_settings(rng)), rng.random()).unwrap(),
        commands: &[
            ("step", 30),
            ("undo", 10),
            ("pace", 10),
            ("tour", 30),
            ("new_start", 3),
            ("hint", 3),
        ],
        guarded: &[],
        lasting: |view| fields(view, "settings start current step progress"),
        hidden: |_, _| {},
    });
}
