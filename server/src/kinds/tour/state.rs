//! A tour room's state, and what each fact does to it.
//!
//! Facts only say which step the algorithm should stand on. [`Tour::walk`] takes it there, so
//! reading a room back does not repeat every jump that was ever made in it.

use std::sync::Arc;

use gridhall_games::tour::{Hint, ManualTour, Problem, Square, Stepper, Stuck};
use gridhall_protocol::message::Backdrop;
use gridhall_protocol::tour::{NewTour, Run, TourBackdrop, TourView};
use gridhall_protocol::{PlayerId, RoomId, complete};

use super::facts::{Fact, Settings, Showing};
use super::pace::Pace;
use crate::room::Damage;

/// The most steps taken on the room's own task, where they cost about a millisecond. It is enough
/// to cross any constructed tour.
const NEAR: u64 = 10_000;
/// When this much of the path is off the route, a new route is sent.
const LONGEST_TAIL: usize = 128;

#[derive(Clone)]
pub struct Tour {
    pub(super) leader: PlayerId,
    pub(super) settings: NewTour,
    pub(super) problem: Problem,
    pub(super) knight: Knight,
    /// The step that the algorithm should stand on.
    pub(super) target: u64,
    pub(super) pace: Pace,
    pub(super) showing: Showing,
    pub(super) comparison: Vec<Run>,
    pub(super) wants_hint: bool,
    pub(super) hint: Option<Hint>,
    pub(super) backdrop: Arc<Backdrop>,
    /// Counts the stored changes to the board.
    pub(super) position: u64,
    pub(super) is_closed: bool,
    /// The last view, while the room is large and not in use. Its search is then not in memory.
    pub(super) parked: Option<Arc<TourView>>,
}

/// What moves the knight. The room is cloned for every step, so what can be large is shared.
#[derive(Clone)]
pub enum Knight {
    /// The algorithm is not in memory, or it is the construction and there is no tour.
    Standing([Square; 1]),
    Algorithm(Arc<Stepper>),
    Manual(Arc<ManualTour>),
}

impl Tour {
    pub(super) fn new(leader: PlayerId, settings: Settings) -> Result<Self, Damage> {
        let settings = NewTour::from(settings);
        let problem = settings.problem().ok_or_else(|| Damage(format!("{settings:?}")))?;
        let knight = match settings.by_hand {
            true => Knight::Manual(Arc::new(ManualTour::new(problem).map_err(Damage::of)?)),
            false => Knight::Standing([problem.start()]),
        };
        Ok(Self {
            leader,
            settings,
            problem,
            knight,
            target: 0,
            pace: Pace::default(),
            showing: Showing::Board,
            comparison: Vec::new(),
            wants_hint: false,
            hint: None,
            backdrop: backdrop(Vec::new(), None),
            position: 0,
            is_closed: false,
            parked: None,
        })
    }

    pub(super) fn apply(&mut self, fact: &Fact) -> Result<(), Damage> {
        match (fact, &mut self.knight) {
            (&Fact::Reset { settings }, _) => self.reset(settings)?,
            (&Fact::Moved { to }, _) => {
                self.target = to;
                self.pace.stepped(true);
            }
            (&Fact::Ran { to }, _) => {
                (self.target, self.showing) = (to, Showing::Board);
                self.pace.stepped(false);
            }
            (&Fact::PaceSet { paused, step_ms, stride }, _) => {
                self.pace.set(paused, step_ms, stride);
            }
            (&Fact::Leapt { to }, Knight::Manual(manual)) => {
                Arc::make_mut(manual).play(to).map_err(Damage::of)?
            }
            (Fact::LeapUndone, Knight::Manual(manual)) => drop(Arc::make_mut(manual).undo()),
            (Fact::HintAsked, _) => self.wants_hint = true,
            (&Fact::Shown { showing }, _) => self.showing = showing,
            (Fact::Closed, _) => (self.is_closed, self.pace.paused) = (true, true),
            (other, _) => return Err(Damage(format!("{other:?} is out of place"))),
        }
        if let Fact::Reset { .. } | Fact::Moved { .. } | Fact::Leapt { .. } | Fact::LeapUndone =
            fact
        {
            self.position += 1;
            (self.wants_hint, self.hint, self.showing) = (false, None, Showing::Board);
        }
        Ok(())
    }

    fn reset(&mut self, settings: Settings) -> Result<(), Damage> {
        let mut next = Self::new(self.leader, settings)?;
        next.position = self.position;
        next.pace.set(true, self.pace.step_ms, self.pace.stride);
        // The map takes seconds to complete, and its starts are opened one after another.
        if (next.problem.size(), settings.order) == (self.problem.size(), self.settings.order) {
            next.backdrop = backdrop(Vec::new(), self.stuck().cloned());
        }
        *self = next;
        Ok(())
    }

    /// Takes the algorithm to its target if that is near, and keeps the route close to the path.
    pub(super) fn walk(&mut self) {
        let NewTour { algorithm, order, .. } = self.settings;
        self.parked = None;
        if let Knight::Standing(_) = self.knight
            && let Ok(stepper) = Stepper::new(self.problem, algorithm, order)
        {
            self.knight = Knight::Algorithm(Arc::new(stepper));
            self.renew_route();
        }
        if let Knight::Algorithm(stepper) = &mut self.knight {
            if (1..=NEAR).contains(&stepper.position().abs_diff(self.target)) {
                Arc::make_mut(stepper).seek(self.target);
            }
            if stepper.is_over() {
                self.target = self.target.min(stepper.position());
            }
        }
        if self.path().len() - self.kept() > LONGEST_TAIL {
            self.renew_route();
        }
    }

    /// The new route is the path, and on from there to the first move that will be taken back.
    fn renew_route(&mut self) {
        let route = match self.stepper().cloned() {
            Some(mut ahead) => {
                while ahead.top().tried() < ahead.top().candidates().len() && ahead.step() {}
                ahead.trail().path().to_vec()
            }
            None => self.path().to_vec(),
        };
        self.backdrop = backdrop(route, self.stuck().cloned());
    }

    pub(super) fn set_stuck(&mut self, stuck: Vec<Stuck>) {
        self.backdrop = backdrop(self.route().to_vec(), Some(stuck));
    }

    pub(super) fn stuck(&self) -> Option<&Vec<Stuck>> {
        self.backdrop.tour.as_ref()?.stuck.as_ref()
    }

    fn route(&self) -> &[Square] {
        self.backdrop.tour.as_ref().map_or(&[], |backdrop| &backdrop.route)
    }

    /// How many squares the path and the route begin with in common.
    pub(super) fn kept(&self) -> usize {
        self.path().iter().zip(self.route()).take_while(|(a, b)| a == b).count()
    }

    pub(super) fn path(&self) -> &[Square] {
        match &self.knight {
            Knight::Standing(start) => start,
            Knight::Algorithm(stepper) => stepper.trail().path(),
            Knight::Manual(manual) => manual.trail().path(),
        }
    }

    pub(super) fn stepper(&self) -> Option<&Stepper> {
        if let Knight::Algorithm(stepper) = &self.knight { Some(stepper) } else { None }
    }

    pub(super) fn manual(&self) -> Option<&ManualTour> {
        if let Knight::Manual(manual) = &self.knight { Some(manual) } else { None }
    }

    /// Whether the target is so far off that the pool must go there.
    pub(super) fn is_seeking(&self) -> bool {
        self.stepper().is_some_and(|stepper| stepper.position() != self.target)
    }

    pub(super) fn is_at_end(&self) -> bool {
        let is_last = |s: &Stepper| s.is_over() || s.position() >= self.settings.last_step();
        !self.is_seeking() && self.parked.is_none() && self.stepper().is_none_or(is_last)
    }
}

fn backdrop(route: Vec<Square>, stuck: Option<Vec<Stuck>>) -> Arc<Backdrop> {
    let tour = Some(complete!(TourBackdrop { route, stuck }));
    Arc::new(complete!(Backdrop { room: RoomId::default(), tour }))
}
