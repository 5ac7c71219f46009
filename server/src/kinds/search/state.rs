//! Where a shared search stands, and the commands and facts that move it.

use gridhall_games::puzzle::{Algorithm, Puzzle, Snapshot};
use gridhall_protocol::puzzle::{Action, Ask, ComparisonRow};
use gridhall_protocol::{Command, PlayerId};
use serde::{Deserialize, Serialize};

use super::snapshots::{MOST_STEPS, Snapshots};
use crate::kinds::puzzle::deal::{BoardRequest, Dealer, Dealt};
use crate::kinds::puzzle::ensure_help_allowed;
use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Damage, Facts, Ms};

const USUAL_STEP_MS: u32 = 700;

/// This is the stored format: it may grow, but never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Opened {
        leader: PlayerId,
        order: BoardRequest,
        algorithm: Algorithm,
    },
    Dealt(Dealt),
    Moved {
        algorithm: Algorithm,
        step: u64,
    },
    /// A step of a search that runs by itself. Not stored: a `Moved` comes every second or so.
    Ran {
        step: u64,
    },
    PaceSet {
        paused: bool,
        step_ms: u32,
    },
    Closed,
}

#[derive(Clone)]
pub struct SearchRoom {
    pub(super) leader: PlayerId,
    pub(super) dealer: Dealer,
    pub(super) algorithm: Algorithm,
    /// It may lie past the search's end, which is not known at first. See [`SearchRoom::step`].
    asked_step: u64,
    /// How many `Moved` facts there have been.
    jumps: u64,
    pub(super) paused: bool,
    pub(super) step_ms: u32,
    pub(super) stepped_at: Option<Ms>,
    pub(super) closed: bool,
    pub(super) comparison: Vec<ComparisonRow>,
    pub(super) snapshots: Option<Snapshots>,
    /// Stays on the screens while the pool records the next section.
    pub(super) last_shown: Option<Snapshot>,
}

impl SearchRoom {
    pub(super) fn new(leader: PlayerId, order: BoardRequest, algorithm: Algorithm) -> Self {
        Self {
            leader,
            dealer: Dealer::new(order),
            algorithm,
            asked_step: 0,
            jumps: 0,
            paused: true,
            step_ms: USUAL_STEP_MS,
            stepped_at: None,
            closed: false,
            comparison: Vec::new(),
            snapshots: None,
            last_shown: None,
        }
    }

    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.dealer.start()?, self.dealer.goal()).ok()
    }

    pub(super) fn last_step(&self) -> Option<u64> {
        let outcome = self.comparison.iter().find(|outcome| outcome.algorithm == self.algorithm)?;
        Some(outcome.cost.expanded)
    }

    pub(super) fn step(&self) -> u64 {
        self.within(self.asked_step)
    }

    fn within(&self, step: u64) -> u64 {
        step.min(self.last_step().unwrap_or(MOST_STEPS))
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.last_step() == Some(self.step())
    }

    pub(super) fn snapshot(&self) -> Option<&Snapshot> {
        self.snapshots.as_ref()?.at(self.algorithm, self.step())
    }

    /// Between two jumps the step only grows, so no number stands for two different searches.
    pub(super) fn number(&self) -> u64 {
        self.jumps * (MOST_STEPS + 1) + self.asked_step
    }

    pub(super) fn apply(&mut self, fact: &Fact) -> Result<(), Damage> {
        match *fact {
            Fact::Opened { .. } => return Err(Damage::of("opened twice")),
            Fact::Dealt(ref dealt) => self.dealer.accept(dealt)?,
            Fact::Moved { algorithm, step } => {
                (self.algorithm, self.asked_step) = (algorithm, step.min(MOST_STEPS));
                (self.jumps, self.stepped_at) = (self.jumps + 1, None);
            }
            Fact::Ran { step } => (self.asked_step, self.stepped_at) = (step, None),
            Fact::PaceSet { paused, step_ms } => (self.paused, self.step_ms) = (paused, step_ms),
            Fact::Closed => (self.closed, self.paused) = (true, true),
        }
        Ok(())
    }

    pub(super) fn judge(
        &self,
        asker: Asker,
        command: &Command,
        context: &Context<'_>,
    ) -> Facts<Fact> {
        let (algorithm, step) = match command {
            Command::Join(_) => return Ok(Vec::new()),
            Command::Leave(_) => {
                let is_last = asker.player == self.leader && context.viewers <= 1;
                let pause = self.pause().filter(|_| is_last);
                return Ok(pause.map_or(Vec::new(), |pause| vec![self.move_to(self.step()), pause]));
            }
            Command::Close(_) => return self.ensure_led_by(asker).map(|()| vec![Fact::Closed]),
            Command::Pace(pace) => {
                self.ensure_led_by(asker)?;
                if pace.paused == Some(false) {
                    ensure_help_allowed(asker, context)?;
                }
                let step_ms = limits::checked_step(pace.step_ms.unwrap_or(self.step_ms))?;
                let paused = pace.paused.unwrap_or(self.paused);
                return Ok(vec![self.move_to(self.step()), Fact::PaceSet { paused, step_ms }]);
            }
            Command::Step(_) => (self.algorithm, self.within(self.step() + 1)),
            Command::Puzzle(Ask { action: Action::Seek(step), .. }) => {
                (self.algorithm, self.within(*step))
            }
            Command::Puzzle(Ask { action: Action::Algorithm(algorithm), .. }) => (*algorithm, 0),
            _ => return Err(refusal!(NotAllowed, "refusal.wrong_room")),
        };
        self.ensure_led_by(asker)?;
        ensure_help_allowed(asker, context)?;
        Ok(self.pause().into_iter().chain([Fact::Moved { algorithm, step }]).collect())
    }

    pub(super) fn move_to(&self, step: u64) -> Fact {
        Fact::Moved { algorithm: self.algorithm, step }
    }

    pub(super) fn pause(&self) -> Option<Fact> {
        (!self.paused).then_some(Fact::PaceSet { paused: true, step_ms: self.step_ms })
    }

    fn ensure_led_by(&self, asker: Asker) -> Result<(), Refusal> {
        require!(asker.teacher || asker.player == self.leader, NotAllowed, "refusal.creator_only");
        require!(!self.closed, GameOver, "puzzle_room.closed");
        Ok(())
    }
}
