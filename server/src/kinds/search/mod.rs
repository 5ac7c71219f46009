//! A room in which a leader steps through a search of a sliding puzzle on everyone's screen.

mod snapshots;
mod state;

use gridhall_games::puzzle::Puzzle;
use gridhall_protocol::command::{InRoom, Pace};
use gridhall_protocol::puzzle::{Action, Ask, ComparisonRow, NewSearch, SearchView};
use gridhall_protocol::{Command, Lang, PlayerId, RoomAction, RoomId, complete, puzzle_text, tr};

use snapshots::{Section, Snapshots};
use state::Fact;
pub use state::SearchRoom;

use super::puzzle::deal::{BoardRequest, Dealt};
use crate::room::{Asker, Context, Damage, Decided, Description, Facts, Kind, Ms, Status, Work};

/// A search that runs by itself is stored this often. A restart loses no more.
const STORE_EVERY_MS: u32 = 1000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Audience {
    sees_search: bool,
}

#[derive(PartialEq)]
pub enum Job {
    Deal(BoardRequest),
    Compare(Puzzle),
    Record(Puzzle, Section),
}

#[derive(Clone)]
pub enum Report {
    Dealt(Option<Dealt>),
    Compared(Vec<ComparisonRow>),
    Recorded(Snapshots),
}

impl Kind for SearchRoom {
    const NAME: &'static str = "search";

    type Settings = NewSearch;
    type Fact = Fact;
    type Audience = Audience;
    type View = SearchView;
    type Job = Job;
    type Report = Report;

    fn create(leader: PlayerId, new: &NewSearch, seed: u64) -> Facts<Fact> {
        let order = BoardRequest::new(&new.puzzle, seed)?;
        Ok(vec![Fact::Opened { leader, order, algorithm: new.algorithm }])
    }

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

    fn decide(&self, asker: Asker, command: &Command, context: &Context<'_>) -> Decided<Fact> {
        Ok(self.judge(asker, command, context)?.into())
    }

    fn sample_commands(&self, room: &RoomId, _: PlayerId) -> Vec<(RoomAction, Command)> {
        let mut samples =
            vec![(RoomAction::Seek, Command::Puzzle(Ask::new(room, Action::Seek(0))))];
        if !self.is_at_end() {
            let pace =
                complete!(Pace { room: room.clone(), paused: Some(!self.paused), step_ms: None });
            samples.push((RoomAction::Pace, Command::Pace(pace)));
            samples.push((RoomAction::Step, Command::Step(InRoom::from(room))));
        }
        samples
    }

    fn due(&self, context: &Context<'_>) -> Vec<Fact> {
        if let Some(pause) = self.pause().filter(|_| self.is_at_end()) {
            return vec![self.move_to(self.step()), pause];
        }
        if self.alarm(context).is_none_or(|time| time > context.now) {
            return Vec::from_iter(self.dealer.due().filter(|_| !self.closed).map(Fact::Dealt));
        }
        let step = self.step() + 1;
        let is_kept = step.is_multiple_of((STORE_EVERY_MS / self.step_ms.max(1)).max(1).into());
        vec![if is_kept { self.move_to(step) } else { Fact::Ran { step } }]
    }

    fn settle(&mut self, context: &Context<'_>) {
        let snapshot = self.snapshot().cloned();
        let runs = snapshot.is_some()
            && !self.paused
            && !context.policy.is_paused()
            && context.viewers > 0;
        self.stepped_at = runs.then(|| self.stepped_at.unwrap_or(context.now));
        self.last_shown = snapshot.or(self.last_shown.take());
    }

    fn alarm(&self, _: &Context<'_>) -> Option<Ms> {
        self.stepped_at.map(|time| time + Ms::from(self.step_ms))
    }

    fn job(&self, _: &Context<'_>) -> Option<Job> {
        match self.puzzle() {
            None => self.dealer.job().filter(|_| !self.closed).map(Job::Deal),
            Some(puzzle) if self.comparison.is_empty() => Some(Job::Compare(puzzle)),
            Some(_) if self.snapshot().is_some() => None,
            Some(puzzle) => Some(Job::Record(puzzle, Section::of(self.algorithm, self.step()))),
        }
    }

    fn work(&self, job: &Job) -> Work<Report> {
        match *job {
            Job::Deal(request) => request.work(Report::Dealt),
            Job::Compare(puzzle) => snapshots::compare(puzzle),
            Job::Record(puzzle, section) => snapshots::record(puzzle, section),
        }
    }

    fn absorb(&mut self, report: Report) {
        match report {
            Report::Dealt(found) => self.dealer.absorb(found),
            Report::Compared(comparison) => self.comparison = comparison,
            Report::Recorded(snapshots) => self.snapshots = Some(snapshots),
        }
    }

    fn audience(&self, viewer: Option<Asker>, context: &Context<'_>) -> Audience {
        // What a wall or a classmate is shown, the leader can read too.
        let is_denied = context.is_in_contest(self.leader)
            || viewer.is_some_and(|viewer| context.is_in_contest(viewer.player));
        Audience { sees_search: !is_denied || viewer.is_some_and(|viewer| viewer.teacher) }
    }

    fn view(&self, Audience { sees_search }: Audience, context: &Context<'_>) -> SearchView {
        complete!(SearchView {
            leader: self.leader,
            name: context.name(self.leader),
            goal: self.dealer.goal(),
            start: self.dealer.start(),
            algorithm: self.algorithm,
            paused: self.paused,
            step_ms: self.step_ms,
            step: self.step(),
            last_step: self.last_step().filter(|_| sees_search),
            snapshot: self.snapshot().or(self.last_shown.as_ref()).filter(|_| sees_search).cloned(),
            comparison: if sees_search { self.comparison.clone() } else { Vec::new() },
        })
    }

    fn describe(view: &SearchView, lang: Lang) -> Description {
        Description {
            title: view.name.clone(),
            detail: puzzle_text::search_settings(lang, view),
            status: tr!(lang, "search.step", step = view.step),
        }
    }

    fn status(&self) -> Status {
        Status {
            gives_help: true,
            stepping: self.stepped_at.is_some(),
            ..Status::led_by(self.leader, self.number(), self.closed)
        }
    }
}
