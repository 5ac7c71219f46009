//! Every kind of room under seeded random commands, retries, drops, restarts and all that the
//! teacher can do to a room.
//!
//! After each step, the stored facts must give the live state, nobody may see what is hidden from
//! them, and no time may run out while the room is held.
//! `GRIDHALL_SIMULATIONS=10000 cargo test --release simulation` runs it for longer.

mod commands;
mod scripts;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridhall_protocol::{Command, PlayerId, View};
use rand::prelude::*;
use serde_json::{Value, json};

use crate::clock::HallClock;
use crate::pool::Tools;
use crate::room::{self, Asker, Hold, Kind, TestWorld as World, record};
use crate::store::FactRow;
use crate::tables::TableCache;
use commands::{parsed, random_command};

const STEPS: usize = 120;
const CREATOR: PlayerId = PlayerId(1);
const TEACHER: PlayerId = PlayerId(4);
const EVERYONE: [PlayerId; 4] = [CREATOR, PlayerId(2), PlayerId(3), TEACHER];

/// The commands that a view lists as actions of the same name.
const LISTED: [&str; 12] = [
    "join", "rematch", "resign", "place", "clear", "draw", "choose", "claim", "review", "start",
    "close", "slide",
];
const HOLDS: [Hold; 3] = [Hold::Paused, Hold::GatheredElsewhere, Hold::StoreFailed];

fn asker(player: PlayerId) -> Asker {
    Asker { player, teacher: player == TEACHER }
}

/// A room as its task runs it, with a list for a store and searches run on the spot.
#[derive(Clone)]
struct Room<K: Kind> {
    state: K,
    rows: Vec<FactRow>,
}

impl<K: Kind> Room<K> {
    fn restored(rows: &[FactRow]) -> Self {
        let mut state = record::fold::<K>(rows).expect("stored facts fold");
        state.resume();
        Self { state, rows: rows.to_vec() }
    }

    fn commit(&mut self, facts: &[K::Fact], world: &World) {
        for fact in facts {
            self.state.evolve(fact).unwrap_or_else(|damage| panic!("{fact:?}: {damage}"));
        }
        self.rows.extend(record::rows::<K>(facts));
        self.state.settle(&world.context());
    }

    fn catch_up(&mut self, world: &World) {
        self.commit(&[], world);
        for _ in 0..1000 {
            let facts = self.state.due(&world.context());
            if facts.is_empty() {
                let alarm = self.state.alarm(&world.context());
                return assert!(alarm.is_none_or(|time| time > world.now), "the room would spin");
            }
            self.commit(&facts, world);
        }
        panic!("facts fall due without end");
    }

    /// Whether there was a search to run.
    fn search(&mut self, world: &World, tools: &mut Tools) -> bool {
        let Some(job) = self.state.job(&world.context()) else { return false };
        let mut last = None;
        (self.state.work(&job).run)(tools, &AtomicBool::new(false), &mut |report| {
            last = Some(report)
        });
        self.state.absorb(last.expect("a search reports"));
        self.catch_up(world);
        assert!(self.state.job(&world.context()) != Some(job), "the same search is wanted again");
        true
    }

    fn obey(&mut self, player: PlayerId, command: &Command, world: &World) -> bool {
        let context = &world.context();
        let Ok(decision) = room::decide(&self.state, asker(player), command, context) else {
            return false;
        };
        let name = json!(command).as_object().unwrap().keys().next().unwrap().clone();
        if LISTED.contains(&name.as_str()) && !decision.facts.is_empty() {
            let offered = room::allowed_actions(&self.state, &"r".into(), asker(player), context);
            assert!(offered.contains(&parsed(json!(name))), "{name} acts, but is not offered");
        }
        if let Some((_, first_facts)) = &decision.sequel {
            assert!(!Self::restored(&record::rows::<K>(first_facts)).state.status().finished);
        }
        self.commit(&decision.facts, world);
        true
    }

    fn view(&self, viewer: Option<PlayerId>, world: &World) -> Value {
        let context = &world.context();
        let audience = self.state.audience(viewer.map(asker), context);
        let view: View = self.state.view(audience, context).into();
        let mut view = json!(view)[K::NAME].take();
        view["question"] = json!(self.state.question(audience));
        view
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
    time_is_up: fn(&Value) -> bool,
}

fn simulate<K: Kind>(script: &Script<K>) {
    let runs = std::env::var("GRIDHALL_SIMULATIONS").map_or(20, |count| count.parse().unwrap());
    let mut tools = Tools::new(Arc::new(TableCache::new(None)), Arc::new(HallClock::new()));
    let obeyed: usize = (0..runs).map(|seed| run(script, seed, &mut tools)).sum();
    assert!(obeyed > runs as usize * 5, "too few commands were obeyed to test anything: {obeyed}");
}

fn run<K: Kind>(script: &Script<K>, seed: u64, tools: &mut Tools) -> usize {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut world = World { present: EVERYONE.into(), ..World::default() };
    let mut room = Room::<K>::restored(&record::rows::<K>(&(script.open)(rng)));
    let mut obeyed = 0;
    for step in 0..STEPS {
        (world.now, world.entropy) = (world.now + rng.random_range(0..1500), rng.random());
        let (position, was_finished) = (room.state.status().position, room.state.status().finished);
        room.catch_up(&world);
        match rng.random_range(0..40) {
            0 => (room, world.present) = (Room::restored(&room.rows), Vec::new()),
            1 | 2 => world.present.retain(|_| rng.random_bool(0.5)),
            3..=5 => change_rules(&mut world, rng),
            6 if rng.random_bool(0.1) => {
                let removed = *EVERYONE[..3].choose(rng).unwrap();
                let status = room.state.status();
                if status.current_members().iter().any(|member| member.player == removed) {
                    room.commit(&room.state.on_removal(removed, &world.context()), &world);
                }
            }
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
                    room.state.status().position,
                    &room.view(Some(player), &world),
                    player,
                    rng,
                );
                let before = room.state.status().position;
                obeyed += usize::from(room.obey(player, &command, &world));
                if script.guarded.contains(name) && room.state.status().position > before {
                    assert!(
                        !room.obey(player, &command, &world),
                        "seed {seed}: {command:?} acted twice"
                    );
                }
            }
        }
        room.catch_up(&world);
        let at = format!("{} seed {seed} step {step}", K::NAME);
        assert!(room.state.status().position >= position, "{at}: a position came again");
        assert!(room.state.status().finished || !was_finished, "{at}: a finished room went on");
        check(script, &room, &world, tools, &at);
    }
    obeyed
}

fn change_rules(world: &mut World, rng: &mut StdRng) {
    let policy = &mut world.policy;
    policy.hold = HOLDS.choose(rng).copied().filter(|_| rng.random_bool(0.3));
    [policy.no_hints, policy.no_free_play, policy.featured] =
        [(); 3].map(|()| rng.random_bool(0.2));
    world.in_contest = EVERYONE[..3].iter().copied().filter(|_| rng.random_bool(0.1)).collect();
}

fn check<K: Kind>(script: &Script<K>, room: &Room<K>, world: &World, tools: &mut Tools, at: &str) {
    let viewers = || EVERYONE.map(Some).into_iter().chain([None]);
    viewers().for_each(|viewer| (script.hidden)(&room.view(viewer, world), viewer));

    for hold in HOLDS {
        let (mut held, mut world) = (room.clone(), world.clone());
        world.policy.hold = Some(hold);
        held.catch_up(&world);
        let before = (script.time_is_up)(&held.view(None, &world));
        world.now += 3_600_000;
        held.catch_up(&world);
        assert_eq!((script.time_is_up)(&held.view(None, &world)), before, "{at}: {hold:?}");
    }

    let mut closed = room.clone();
    closed.obey(TEACHER, &parsed(json!({"close": {"room": "r"}})), world);
    assert!(closed.state.status().finished, "{at}: the teacher cannot close it");

    // A pause stops what runs by itself, so that both copies come to rest and can be compared.
    let mut still = World { present: EVERYONE.into(), ..world.clone() };
    still.policy.hold = Some(Hold::Paused);
    let mut live = room.clone();
    let mut rest = |room: &mut Room<K>| {
        room.catch_up(&still);
        while room.search(&still, tools) {}
    };
    rest(&mut live);
    assert_eq!(live.state.alarm(&still.context()), None, "{at}: it runs on in a pause");
    let mut restarted = Room::<K>::restored(&live.rows);
    rest(&mut restarted);
    assert_eq!(live.state.status().position, restarted.state.status().position, "{at}");
    assert_eq!(live.state.status().members, restarted.state.status().members, "{at}");
    for viewer in viewers() {
        let [live, restarted] = [&live, &restarted].map(|room| room.view(viewer, &still));
        assert_eq!((script.lasting)(&live), (script.lasting)(&restarted), "{at}");
    }
}
