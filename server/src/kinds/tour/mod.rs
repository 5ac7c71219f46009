//! A room in which one person leads a knight's tour, and the others follow.

mod decide;
mod facts;
mod jobs;
mod pace;
mod state;

use std::sync::Arc;

use gridhall_protocol::message::Backdrop;
use gridhall_protocol::tour::{Event, Progress, Showing, TourView};
use gridhall_protocol::{Command, Lang, PlayerId, RoomId, View, make, tour_text, tr};

pub use decide::create;
use facts::Fact;
use state::Knight;
pub use state::Tour;

use crate::pool::Priority;
use crate::refusal::Refusal;
use crate::room::{Asker, Damage, Decision, Description, Kind, Ms, Scene, Work};

impl Kind for Tour {
    const NAME: &'static str = "tour";

    type Fact = Fact;
    type Audience = ();
    type Job = jobs::Job;
    type Report = jobs::Report;

    fn open(first: &Fact) -> Result<Self, Damage> {
        let &Fact::Opened { leader, settings } = first else {
            return Err(Damage(format!("{first:?} came first")));
        };
        Self::new(leader, settings)
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn is_stored(fact: &Fact) -> bool {
        !matches!(fact, Fact::Ran { .. } | Fact::HintAsked)
    }

    /// A class comes back one by one, and should not find that the tour went on without it.
    fn restored(&mut self) {
        self.pace.paused = true;
    }

    fn decide(
        &self,
        asker: Asker,
        command: &Command,
        scene: &Scene<'_>,
    ) -> Result<Decision<Fact>, Refusal> {
        self.judge(asker, command, scene).map(Decision::from)
    }

    fn due(&self, scene: &Scene<'_>) -> Vec<Fact> {
        self.beat(scene)
    }

    fn settle(&mut self, scene: &Scene<'_>) {
        self.walk();
        self.keep_time(scene);
    }

    fn alarm(&self, _: &Scene<'_>) -> Option<Ms> {
        self.pace.next_beat()
    }

    fn job(&self, scene: &Scene<'_>) -> Option<jobs::Job> {
        self.needed_job().filter(|_| scene.viewers > 0)
    }

    fn work(&self, job: &jobs::Job) -> (Priority, Work<jobs::Report>) {
        self.work_for(*job)
    }

    fn absorb(&mut self, report: jobs::Report) {
        self.take_report(report);
    }

    fn audience(&self, _: Option<PlayerId>) {}

    fn view(&self, (): (), scene: &Scene<'_>) -> View {
        let (path, kept) = (self.path(), self.kept());
        let progress = match &self.knight {
            Knight::Standing(_) if self.problem.obstacle().is_none() => Progress::default(),
            Knight::Standing(_) => make!(Progress { event: Event::Exhausted }),
            Knight::Algorithm(stepper) => Progress::of_search(stepper, &self.settings),
            Knight::Hand(hand) => Progress::of_hand(hand),
        };
        let compares = self.showing == Showing::Comparison;
        View::Tour(Box::new(make!(TourView {
            rows: self.settings.rows,
            cols: self.settings.cols,
            start: self.problem.start(),
            current: path[path.len() - 1],
            step: path.len() as u32,
            kept: kept as u32,
            tail: path[kept..].to_vec(),
            settings: self.settings,
            leader: (scene.name)(self.leader),
            leader_id: Some(self.leader),
            progress,
            paused: self.pace.paused,
            step_ms: self.pace.step_ms,
            stride: self.pace.stride,
            seeking: self.is_seeking().then_some(self.target),
            no_tour: self.problem.obstacle(),
            hint: self.hint,
            showing: self.showing,
            comparison: if compares { self.comparison.clone() } else { Vec::new() },
        })))
    }

    fn backdrop(&self) -> Option<&Arc<Backdrop>> {
        Some(&self.backdrop)
    }

    fn describe(view: &View, lang: Lang) -> Option<Description> {
        let View::Tour(view) = view else { return None };
        let area = u32::from(view.rows) * u32::from(view.cols);
        Some(Description {
            title: tr!(lang, "tour.led_by", name = view.leader),
            detail: tour_text::settings(lang, &view.settings),
            status: format!("{}/{area}", view.step),
        })
    }

    fn position(&self) -> u64 {
        self.position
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
        self.is_closed
    }

    fn is_worth_listing(&self) -> bool {
        false
    }

    fn next_room(&self) -> Option<RoomId> {
        None
    }
}
