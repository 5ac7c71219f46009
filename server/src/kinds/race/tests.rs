//! The race as a pure state machine, on a clock that the tests set.

use gridhall_games::puzzle::{Budget, Move, Moves, Solver};
use gridhall_protocol::Code;
use gridhall_protocol::puzzle::RaceView;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::*;
use crate::room::{Hold, Policy, TestWorld, record};

const TEACHER: PlayerId = PlayerId(0);

/// Does what a room's task does, less the sockets and the pool.
struct Track {
    race: Race,
    facts: Vec<Fact>,
    solution: Moves,
    now: Ms,
    policy: Policy,
    is_anyone_here: bool,
}

impl Track {
    /// The teacher's race for `p1` and on, dealt and counting down.
    fn new(racers: u32, settings: Value) -> Self {
        let racers: Vec<_> = (1..=racers).map(PlayerId).collect();
        let new = serde_json::from_value(settings).unwrap();
        let facts = create_for(TEACHER, &racers, &new, 7).unwrap();
        let mut race: Race = record::fold(&record::rows::<Race>(&facts)).unwrap();
        let (solver, budget) = (Solver::eight(race.setup.goal).unwrap(), &mut Budget::nodes(0));
        let start =
            solver.deal(race.setup.distance, &mut StdRng::seed_from_u64(7), budget).unwrap();
        let solution = solver.solve(start, budget).unwrap();
        race.absorb(Report::Dealt(Some(Dealt { start, solution: solution.clone() })));
        let policy = Policy::default();
        let mut track = Self { race, facts, solution, now: 0, policy, is_anyone_here: true };
        track.wait(0);
        track
    }

    fn running(racers: u32, settings: Value) -> Self {
        let mut track = Self::new(racers, settings);
        track.wait(COUNTDOWN_MS);
        track
    }

    fn with<T>(&mut self, act: impl FnOnce(&mut Race, &Context<'_>) -> T) -> T {
        let (now, policy, is_here) = (self.now, self.policy, self.is_anyone_here);
        let present = self.race.racers.keys().copied().filter(|_| is_here).collect();
        act(&mut self.race, &TestWorld { now, policy, present, ..TestWorld::default() }.context())
    }

    fn commit(&mut self, facts: Vec<Fact>) {
        facts.iter().for_each(|fact| self.race.evolve(fact).unwrap());
        self.facts.extend(facts);
        self.with(Race::settle);
    }

    fn wait(&mut self, ms: Ms) {
        self.now += ms;
        self.with(Race::settle);
        while let facts = self.with(|race, context| race.due(context))
            && !facts.is_empty()
        {
            self.commit(facts);
        }
    }

    fn restart(&mut self) {
        self.race = record::fold(&record::rows::<Race>(&self.facts)).unwrap();
        self.race.resume();
        self.now = 0;
    }

    fn slide(&mut self, racer: u32, moves: &[Move]) -> Result<(), Code> {
        let player = PlayerId(racer);
        let (after, moves) =
            (self.race.racers[&player].moves.len(), Moves::from_iter(moves.to_vec()));
        let slide = json!({"slide": {"room": "r", "after": after, "moves": moves}});
        let (asker, command) = (Asker { player, teacher: false }, serde_json::from_value(slide));
        let decision = self.with(|race, context| race.decide(asker, &command.unwrap(), context));
        self.commit(decision.map_err(|refusal| refusal.code)?.facts);
        Ok(())
    }

    /// Solves it, after going to and fro this many times.
    fn solve(&mut self, racer: u32, detours: usize) {
        let solution = self.solution.clone();
        let detour = [solution[0], solution[0].opposite()].repeat(detours);
        self.slide(racer, &[&detour[..], &solution].concat()).unwrap();
    }

    fn view(&mut self, viewer: Option<u32>) -> RaceView {
        self.with(|race, context| race.race_view(race.audience_of(viewer.map(PlayerId)), context))
    }

    /// Each racer's number and rank, best first.
    fn ranks(&mut self) -> Vec<(u32, Option<u32>)> {
        self.view(None).standings.iter().map(|row| (row.id.0, row.rank)).collect()
    }
}

#[test]
fn no_view_depends_on_the_board_until_the_countdown_ends() {
    let mut track = Track::new(2, json!({}));
    track.wait(COUNTDOWN_MS - 1);
    let mut undealt = Track::new(2, json!({}));
    undealt.facts.retain(|fact| !matches!(fact, Fact::Dealt(_)));
    undealt.restart();
    for viewer in [None, Some(0), Some(1), Some(9)] {
        let mut view = track.view(viewer);
        assert_eq!(view.countdown_ms.take(), Some(1));
        assert_eq!(view, undealt.view(viewer));
    }
    track.wait(1);
    assert!(track.view(Some(1)).board.is_some() && track.race.status().assigned);
    assert!(track.race.members().contains(&Member { player: TEACHER, part: Part::Created }));
}

#[test]
fn the_ranking_decides_between_the_quick_and_the_careful_and_equals_share_a_rank() {
    for (ranking, expected) in [
        ("time", [(3, Some(1)), (1, Some(2)), (2, Some(2)), (4, None)]),
        ("moves", [(1, Some(1)), (2, Some(1)), (3, Some(3)), (4, None)]),
    ] {
        let mut track = Track::running(4, json!({"ranking": ranking}));
        track.solve(3, 1);
        track.wait(500);
        track.solve(2, 0);
        track.solve(1, 0);
        assert_eq!(track.ranks(), expected);
    }
}

#[test]
fn a_pause_stops_the_countdown_and_the_race_time() {
    let mut track = Track::new(2, json!({"limit_ms": 10_000}));
    let pause = |track: &mut Track| {
        for (paused, ms) in [(true, 0), (true, 60_000), (false, 0)] {
            track.policy.hold = paused.then_some(Hold::Paused);
            track.wait(ms);
        }
    };
    pause(&mut track);
    assert_eq!(track.view(None).countdown_ms, Some(COUNTDOWN_MS));
    track.wait(COUNTDOWN_MS);
    track.wait(4000);
    pause(&mut track);
    track.wait(1000);
    track.solve(1, 0);
    assert_eq!(track.view(None).standings[0].time_ms, Some(5000));
    track.wait(4999);
    assert!(!track.race.status().finished);
    track.wait(1);
    assert_eq!(track.slide(2, &[Move::Up]), Err(Code::GameOver));
    assert_eq!(track.view(None).elapsed_ms, 10_000);
}

#[test]
fn after_a_restart_the_time_goes_on_from_the_last_slide_once_a_racer_is_back() {
    let mut track = Track::running(2, json!({}));
    track.wait(2000);
    track.solve(1, 0);
    track.restart();
    track.is_anyone_here = false;
    track.wait(3_600_000);
    track.is_anyone_here = true;
    track.wait(0);
    track.wait(700);
    track.solve(2, 0);
    let times: Vec<_> = track.view(None).standings.iter().map(|row| row.time_ms).collect();
    assert_eq!(times, [Some(2000), Some(2700)]);
    assert!(track.race.status().finished);
}

#[test]
fn a_racer_in_the_largest_race_gets_the_leading_rows_and_their_own() {
    let mut track = Track::running(200, json!({}));
    (1..200).for_each(|racer| track.solve(racer, racer as usize));
    let rows = track.view(Some(200)).standings;
    assert_eq!((rows.len(), rows[63].id.0, rows[64].id.0), (65, 64, 200));
    assert_eq!(track.view(None).standings.len(), 200);
    track.solve(200, 0);
    assert_eq!(track.view(Some(200)).standings.len(), 200);

    let crowd: Vec<_> = (1..=201).map(PlayerId).collect();
    let refusal = create_for(TEACHER, &crowd, &NewRace::default(), 7).unwrap_err();
    assert_eq!(refusal.code, Code::RoomFull);
}

#[test]
fn an_attempt_stops_at_the_goal_and_at_the_longest_list_of_moves() {
    let mut track = Track::running(2, json!({"distance": 10}));
    let solution = track.solution.clone();
    track.slide(1, &[&solution[..], &[Move::Up]].concat()).unwrap();
    assert_eq!(track.view(None).standings[0].moves, 10);
    track.slide(2, &[solution[0], solution[0].opposite()].repeat(Moves::MAX / 2)).unwrap();
    assert_eq!(track.slide(2, &solution[..1]), Err(Code::TooMany));
}
