//! A room with one game of gomoku in it.

mod ai;
mod clock;
mod decide;
mod facts;
mod offers;
mod state;
mod swap2;

mod view;

use gridhall_protocol::gomoku::Reason;
use gridhall_protocol::{Command, Lang, PlayerId, RoomId, View};

pub use decide::{assign, create};
use facts::Fact;
pub use facts::Seat;
pub use state::Gomoku;

use crate::pool::Priority;
use crate::refusal::Refusal;
use crate::room::{Asker, Damage, Decision, Description, Kind, Ms, Scene, Work};

type Verdict = Result<Decision<Fact>, Refusal>;

impl Gomoku {
    /// Whether a person's time is passing. The AI is charged by its search instead.
    fn clock_should_run(&self, scene: &Scene<'_>) -> bool {
        let is_a_persons_turn = self.seat(self.to_act()).player().is_some();
        let is_held = self.awaiting_return || scene.policy.paused;
        is_a_persons_turn && self.is_full() && self.result.is_none() && !is_held
    }

    fn time_spent(&self, now: Ms) -> Option<Fact> {
        let (colour, ms) = self.clock.as_ref()?.spent(now)?;
        Some(Fact::TimeSpent { colour, ms })
    }
}

impl Kind for Gomoku {
    const NAME: &'static str = "gomoku";

    type Fact = Fact;
    type Audience = view::Audience;
    type Job = ai::Job;
    type Report = ai::Report;

    fn open(first: &Fact) -> Result<Self, Damage> {
        match first {
            Fact::Opened(setup) => Self::new(setup),
            other => Err(Damage(format!("{other:?} came first"))),
        }
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn is_stored(fact: &Fact) -> bool {
        !matches!(fact, Fact::Stepped | Fact::ReviewAsked)
    }

    fn restored(&mut self) {
        self.awaiting_return = true;
    }

    fn decide(&self, asker: Asker, command: &Command, scene: &Scene<'_>) -> Verdict {
        let mut decision = self.judge(asker, command, scene)?;
        // Whatever changes the turn, the time up to now belongs to the one whose turn it was.
        if decision.facts.iter().any(Self::is_stored) {
            decision.facts.splice(..0, self.time_spent(scene.now));
        }
        Ok(decision)
    }

    fn due(&self, scene: &Scene<'_>) -> Vec<Fact> {
        let flag_time = self.clock.as_ref().and_then(clock::Clock::flag_time);
        if flag_time.is_some_and(|time| time <= scene.now) {
            let flag = Fact::Ended { winner: Some(self.to_act().other()), reason: Reason::Time };
            return self.time_spent(scene.now).into_iter().chain([flag]).collect();
        }
        if scene.policy.paused {
            return Vec::from_iter(self.time_spent(scene.now));
        }
        self.ai_move(scene)
    }

    fn settle(&mut self, scene: &Scene<'_>) {
        self.awaiting_return &= !self.players().all(scene.is_present);
        self.shown_at.get_or_insert(scene.now);
        let to_act = self.to_act();
        if self.clock_should_run(scene)
            && let Some(clock) = &mut self.clock
        {
            clock.start(to_act, scene.now);
        }
    }

    fn alarm(&self, scene: &Scene<'_>) -> Option<Ms> {
        self.clock.as_ref().and_then(clock::Clock::flag_time).or_else(|| self.ai_move_time(scene))
    }

    fn job(&self, scene: &Scene<'_>) -> Option<ai::Job> {
        self.needed_search(scene)
    }

    fn work(&self, job: &ai::Job) -> (Priority, Work<ai::Report>) {
        self.search(*job)
    }

    fn absorb(&mut self, report: ai::Report) {
        self.take_report(report);
    }

    fn audience(&self, viewer: Option<PlayerId>) -> view::Audience {
        self.audience_of(viewer)
    }

    fn view(&self, audience: view::Audience, scene: &Scene<'_>) -> View {
        View::Gomoku(Box::new(self.game_view(audience, scene)))
    }

    fn describe(view: &View, lang: Lang) -> Option<Description> {
        let View::Gomoku(game) = view else { return None };
        Some(view::describe(game, lang))
    }

    fn position(&self) -> u64 {
        self.position
    }

    fn members(&self) -> Vec<PlayerId> {
        let mut members: Vec<_> = self.players().chain(self.setup.creator).collect();
        members.sort();
        members.dedup();
        members
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        self.colour_of(player).is_some()
    }

    fn is_assigned(&self) -> bool {
        self.is_set_by_teacher()
    }

    fn is_joinable(&self) -> bool {
        !self.is_full() && self.result.is_none()
    }

    fn is_finished(&self) -> bool {
        self.result.is_some()
    }

    fn is_worth_listing(&self) -> bool {
        let closed = self.result.as_ref().is_some_and(|result| result.reason == Reason::Closed);
        !closed || !self.game.moves().is_empty()
    }

    fn next_room(&self) -> Option<RoomId> {
        self.rematch.clone()
    }
}
