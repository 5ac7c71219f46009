//! A room in which a group races on one sliding puzzle, and then goes through the debrief.

mod clock;
mod decide;
mod facts;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use gridhall_games::puzzle::{Board, Mark};
use gridhall_protocol::puzzle::{NewRace, Phase};
use gridhall_protocol::{Command, Lang, PlayerId, RoomId, View};

pub use decide::create_for;
use facts::Fact;
pub use state::Race;

use super::puzzle::deal::{self, Dealt, Order};
use crate::pool::Priority;
use crate::refusal::Refusal;
use crate::room::{Asker, Damage, Decision, Description, Kind, Ms, Scene, Work};

const COUNTDOWN_MS: Ms = 3000;

/// The first facts of the race that `creator` asks for, and races in.
pub fn create(creator: PlayerId, new: &NewRace, seed: u64) -> Result<Vec<Fact>, Refusal> {
    create_for(creator, &[creator], new, seed)
}

#[derive(PartialEq)]
pub enum Job {
    Deal(Order),
    Mark { racer: PlayerId, start: Board },
}

#[derive(Clone)]
pub enum Report {
    Dealt(Option<Dealt>),
    Marked(PlayerId, Arc<[Mark]>),
}

impl Race {
    /// An attempt that is on someone's screen with no marks. Those that were asked for go first.
    fn next_to_mark(&self, scene: &Scene<'_>) -> Option<PlayerId> {
        let asked = self.replays.values().copied();
        let best = self.best_first().first().map(|&(id, _)| id);
        let own = self.racers.keys().copied().filter(|&id| (scene.is_present)(id));
        asked.chain(best).chain(own).find(|id| self.racers[id].marks.is_none())
    }
}

impl Kind for Race {
    const NAME: &'static str = "race";
    /// Each racer has a view of their own, with everyone's standing in it.
    const MICROS_PER_VIEWER: u64 = 4000;

    type Fact = Fact;
    type Audience = view::Audience;
    type Job = Job;
    type Report = Report;

    fn open(first: &Fact) -> Result<Self, Damage> {
        match first {
            Fact::Opened { setup, racers } => Ok(Self::new(*setup, racers)),
            other => Err(Damage(format!("{other:?} came first"))),
        }
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn is_stored(fact: &Fact) -> bool {
        !matches!(fact, Fact::ReplayAsked { .. })
    }

    fn restored(&mut self) {
        self.awaiting_return = true;
    }

    fn decide(
        &self,
        asker: Asker,
        command: &Command,
        scene: &Scene<'_>,
    ) -> Result<Decision<Fact>, Refusal> {
        self.judge(asker, command, scene)
    }

    fn due(&self, scene: &Scene<'_>) -> Vec<Fact> {
        let (has_rung, at_ms) =
            (self.alarm(scene).is_some_and(|time| time <= scene.now), self.elapsed(scene));
        Vec::from_iter(match self.phase {
            Phase::Countdown if has_rung => Some(Fact::Began),
            Phase::Waiting | Phase::Countdown => self.dealer.due().map(Fact::Dealt),
            Phase::Running if has_rung => Some(Fact::Ended { at_ms }),
            _ => (scene.policy.paused && self.clock.is_running())
                .then_some(Fact::ClockStopped { at_ms }),
        })
    }

    fn settle(&mut self, scene: &Scene<'_>) {
        // One racer is enough: waiting for all would let one who never returns hold the race up.
        self.awaiting_return =
            self.awaiting_return && !self.racers.keys().any(|&id| (scene.is_present)(id));
        let may_run = !self.awaiting_return && !scene.policy.paused;
        let counts_down =
            may_run && self.phase == Phase::Countdown && self.dealer.start().is_some();
        self.countdown_ends =
            counts_down.then(|| self.countdown_ends.unwrap_or(scene.now + COUNTDOWN_MS));
        if may_run && self.phase == Phase::Running {
            self.clock.start(scene.now);
        }
        if self.has_debrief() && self.marking.is_none() && scene.viewers > 0 {
            self.marking = self.next_to_mark(scene);
        }
    }

    fn alarm(&self, _: &Scene<'_>) -> Option<Ms> {
        self.countdown_ends.or(self.clock.time_of(self.setup.limit_ms))
    }

    fn job(&self, _: &Scene<'_>) -> Option<Job> {
        if self.is_gathering() {
            return self.dealer.job().map(Job::Deal);
        }
        Some(Job::Mark { racer: self.marking?, start: self.revealed? })
    }

    fn work(&self, job: &Job) -> (Priority, Work<Report>) {
        match *job {
            Job::Deal(order) => order.work(Report::Dealt),
            Job::Mark { racer, start } => {
                let moves = self.racers[&racer].moves.clone();
                deal::with_solver(self.setup.goal, move |solver, budget| {
                    let review = solver.review(start, &moves, budget).expect("a deal is solvable");
                    Report::Marked(racer, review.marks.into())
                })
            }
        }
    }

    fn absorb(&mut self, report: Report) {
        match report {
            Report::Dealt(found) => self.dealer.absorb(found),
            Report::Marked(id, marks) => {
                self.racers.entry(id).and_modify(|racer| racer.marks = Some(marks));
                self.marking = None;
            }
        }
    }

    fn audience(&self, viewer: Option<PlayerId>) -> view::Audience {
        self.audience_of(viewer)
    }

    fn view(&self, audience: view::Audience, scene: &Scene<'_>) -> View {
        View::Race(Box::new(self.race_view(audience, scene)))
    }

    fn describe(view: &View, lang: Lang) -> Option<Description> {
        let View::Race(race) = view else { return None };
        Some(view::describe(race, lang))
    }

    fn position(&self) -> u64 {
        self.position
    }

    fn members(&self) -> Vec<PlayerId> {
        let leader = Some(self.setup.leader).filter(|leader| !self.racers.contains_key(leader));
        self.racers.keys().copied().chain(leader).collect()
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        self.racers.contains_key(&player)
    }

    fn is_assigned(&self) -> bool {
        self.setup.assigned
    }

    fn is_joinable(&self) -> bool {
        self.has_place()
    }

    fn is_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    fn is_worth_listing(&self) -> bool {
        self.revealed.is_some()
    }

    fn next_room(&self) -> Option<RoomId> {
        self.rematch.clone()
    }
}
