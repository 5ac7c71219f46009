//! A room in which a leader steps through a search of a sliding puzzle on everyone's screen.

mod reel;
mod state;

use gridhall_games::puzzle::Puzzle;
use gridhall_protocol::puzzle::{Outcome, SearchView};
use gridhall_protocol::{Command, Lang, PlayerId, RoomId, View, make, puzzle_text, tr};

use reel::{Label, Reel};
use state::Fact;
pub use state::{Lesson, create};

use super::puzzle::deal::{Dealt, Order};
use crate::pool::Priority;
use crate::refusal::Refusal;
use crate::room::{Asker, Damage, Decision, Description, Kind, Ms, Scene, Work};

/// A search that runs by itself is stored this often. A restart loses no more.
const STORE_EVERY_MS: u32 = 1000;

#[derive(PartialEq)]
pub enum Job {
    Deal(Order),
    Compare(Puzzle),
    Record(Puzzle, Label),
}

#[derive(Clone)]
pub enum Report {
    Dealt(Option<Dealt>),
    Compared(Vec<Outcome>),
    Recorded(Reel),
}

impl Kind for Lesson {
    const NAME: &'static str = "search";

    type Fact = Fact;
    type Audience = ();
    type Job = Job;
    type Report = Report;

    fn open(first: &Fact) -> Result<Self, Damage> {
        match *first {
            Fact::Opened { leader, order, algorithm } => Ok(Self::new(leader, order, algorithm)),
            _ => Err(Damage(format!("{first:?} came first"))),
        }
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn is_stored(fact: &Fact) -> bool {
        !matches!(fact, Fact::Ran { .. })
    }

    fn decide(
        &self,
        asker: Asker,
        command: &Command,
        scene: &Scene<'_>,
    ) -> Result<Decision<Fact>, Refusal> {
        Ok(self.judge(asker, command, scene)?.into())
    }

    fn due(&self, scene: &Scene<'_>) -> Vec<Fact> {
        if let Some(pause) = self.pause().filter(|_| self.is_at_end()) {
            return vec![self.move_to(self.step()), pause];
        }
        if self.alarm(scene).is_none_or(|time| time > scene.now) {
            return Vec::from_iter(self.dealer.due().filter(|_| !self.closed).map(Fact::Dealt));
        }
        let step = self.step() + 1;
        let is_kept = step.is_multiple_of((STORE_EVERY_MS / self.step_ms.max(1)).max(1).into());
        vec![if is_kept { self.move_to(step) } else { Fact::Ran { step } }]
    }

    fn settle(&mut self, scene: &Scene<'_>) {
        let snapshot = self.snapshot().cloned();
        let runs = snapshot.is_some() && !self.paused && !scene.policy.paused && scene.viewers > 0;
        self.stepped_at = runs.then(|| self.stepped_at.unwrap_or(scene.now));
        self.last_shown = snapshot.or(self.last_shown.take());
    }

    fn alarm(&self, _: &Scene<'_>) -> Option<Ms> {
        self.stepped_at.map(|time| time + Ms::from(self.step_ms))
    }

    fn job(&self, scene: &Scene<'_>) -> Option<Job> {
        match self.puzzle() {
            _ if scene.viewers == 0 => None,
            None => self.dealer.job().filter(|_| !self.closed).map(Job::Deal),
            Some(puzzle) if self.comparison.is_empty() => Some(Job::Compare(puzzle)),
            Some(_) if self.snapshot().is_some() => None,
            Some(puzzle) => Some(Job::Record(puzzle, Label::of(self.algorithm, self.step()))),
        }
    }

    fn work(&self, job: &Job) -> (Priority, Work<Report>) {
        match *job {
            Job::Deal(order) => order.work(Report::Dealt),
            Job::Compare(puzzle) => (Priority::Waiting, reel::compare(puzzle)),
            Job::Record(puzzle, label) => (Priority::Waiting, reel::record(puzzle, label)),
        }
    }

    fn absorb(&mut self, report: Report) {
        match report {
            Report::Dealt(found) => self.dealer.absorb(found),
            Report::Compared(comparison) => self.comparison = comparison,
            Report::Recorded(reel) => self.reel = Some(reel),
        }
    }

    fn audience(&self, _: Option<PlayerId>) {}

    fn view(&self, (): (), scene: &Scene<'_>) -> View {
        View::Search(Box::new(make!(SearchView {
            leader: self.leader,
            name: (scene.name)(self.leader),
            goal: self.dealer.goal(),
            start: self.dealer.start(),
            algorithm: self.algorithm,
            paused: self.paused,
            step_ms: self.step_ms,
            step: self.step(),
            last_step: self.last_step(),
            snapshot: self.snapshot().or(self.last_shown.as_ref()).cloned(),
            comparison: self.comparison.clone(),
        })))
    }

    fn describe(view: &View, lang: Lang) -> Option<Description> {
        let View::Search(view) = view else { return None };
        Some(Description {
            title: view.name.clone(),
            detail: puzzle_text::search_settings(lang, view),
            status: tr!(lang, "search.step", step = view.step),
        })
    }

    fn position(&self) -> u64 {
        self.number()
    }

    fn members(&self) -> Vec<PlayerId> {
        vec![self.leader]
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        player == self.leader
    }

    fn is_joinable(&self) -> bool {
        false
    }

    fn is_finished(&self) -> bool {
        self.closed
    }

    /// A search has no result of anyone's.
    fn is_worth_listing(&self) -> bool {
        false
    }

    fn next_room(&self) -> Option<RoomId> {
        None
    }
}
