//! Lets a watcher step through a tour alone. The same algorithm runs here, so the host is not asked.

use std::cell::Cell;
use std::rc::Rc;

use gridhall_games::tour::{Hand, Square, Stepper};
use gridhall_protocol::tour::{NewTour, Progress};

use super::squares::PathView;

/// The most steps between two frames, so that a far jump does not delay the keys.
const MOST_STEPS_PER_FRAME: u64 = 200_000;

/// The step that the watcher wants to see, or `None` to follow. A dialog can hold it too.
pub type TargetStep = Rc<Cell<Option<u64>>>;

#[derive(Default)]
pub struct LocalReplay {
    pub target: TargetStep,
    /// The tour that the target belongs to. When the leader begins another, every watcher follows.
    settings: Option<NewTour>,
    stepper: Option<Stepper>,
}

impl LocalReplay {
    /// Takes some of the steps to the target. By hand, the leader's `played` moves are all there is to see.
    pub fn update(&mut self, settings: NewTour, played: u64) {
        if self.settings.replace(settings) != Some(settings) {
            self.target.set(None);
            self.stepper = None;
        }
        let Some(target) = self.target.get().map(|target| target.min(settings.last_step())) else {
            return;
        };
        if settings.by_hand {
            return self.target.set(Some(target).filter(|&target| target < played));
        }
        let here = self.stepper.as_ref().map(Stepper::position);
        if here.is_none_or(|here| here > target + MOST_STEPS_PER_FRAME && target < here / 2) {
            let new = |problem| Stepper::new(problem, settings.algorithm, settings.order).ok();
            self.stepper = settings.problem().and_then(new);
        }
        let Some(stepper) = &mut self.stepper else { return self.target.set(None) };
        let here = stepper.position();
        stepper.seek(
            target.clamp(here.saturating_sub(MOST_STEPS_PER_FRAME), here + MOST_STEPS_PER_FRAME),
        );
        self.target.set(Some(if stepper.is_over() {
            target.min(stepper.position())
        } else {
            target
        }));
    }

    pub fn is_seeking(&self) -> bool {
        self.target
            .get()
            .zip(self.stepper.as_ref())
            .is_some_and(|(target, s)| s.position() != target)
    }

    /// What the watcher sees in place of the leader's `path`, unless they follow.
    pub fn path_view(&self, path: &[Square]) -> Option<PathView> {
        let (target, settings) = (self.target.get()?, self.settings?);
        let problem = settings.problem()?;
        let (trail, progress) = match &self.stepper {
            Some(stepper) => {
                (stepper.trail().path().to_vec(), Progress::of_search(stepper, &settings))
            }
            None => {
                let mut hand = Hand::new(problem).ok()?;
                path.iter().skip(1).take(target as usize).try_for_each(|&to| hand.play(to)).ok()?;
                (hand.trail().path().to_vec(), Progress::of_hand(&hand))
            }
        };
        Some(PathView::new(problem.size(), trail, progress, None))
    }
}
