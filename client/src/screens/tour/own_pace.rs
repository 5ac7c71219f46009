//! A watcher who has left the leader's pace. The same algorithm runs here, so the host is not asked.

use std::cell::Cell;
use std::rc::Rc;

use gridhall_games::tour::{Hand, Square, Stepper};
use gridhall_protocol::tour::{NewTour, Progress};

use super::faces::Picture;

/// The most steps between two frames, so that a far jump does not hold up the keys.
const STRETCH: u64 = 200_000;

/// The step that the watcher wants to see, or `None` to follow. A dialog can hold it too.
pub type Wish = Rc<Cell<Option<u64>>>;

#[derive(Default)]
pub struct OwnPace {
    pub wish: Wish,
    /// What the wish was made of. When the leader begins another tour, everyone goes along.
    settings: Option<NewTour>,
    stepper: Option<Stepper>,
}

impl OwnPace {
    /// Goes some way towards the wish. By hand, the leader's `played` moves are all there is to see.
    pub fn update(&mut self, settings: NewTour, played: u64) {
        if self.settings.replace(settings) != Some(settings) {
            self.wish.set(None);
            self.stepper = None;
        }
        let Some(wish) = self.wish.get().map(|wish| wish.min(settings.last_step())) else { return };
        if settings.by_hand {
            return self.wish.set(Some(wish).filter(|&wish| wish < played));
        }
        let here = self.stepper.as_ref().map(Stepper::position);
        if here.is_none_or(|here| here > wish + STRETCH && wish < here / 2) {
            let new = |problem| Stepper::new(problem, settings.algorithm, settings.order).ok();
            self.stepper = settings.problem().and_then(new);
        }
        let Some(stepper) = &mut self.stepper else { return self.wish.set(None) };
        let here = stepper.position();
        stepper.seek(wish.clamp(here.saturating_sub(STRETCH), here + STRETCH));
        self.wish.set(Some(if stepper.is_over() { wish.min(stepper.position()) } else { wish }));
    }

    pub fn is_on_its_way(&self) -> bool {
        self.wish.get().zip(self.stepper.as_ref()).is_some_and(|(wish, s)| s.position() != wish)
    }

    /// What the watcher sees in place of the leader's `path`, unless they follow.
    pub fn picture(&self, path: &[Square]) -> Option<Picture> {
        let (wish, settings) = (self.wish.get()?, self.settings?);
        let problem = settings.problem()?;
        let (trail, progress) = match &self.stepper {
            Some(stepper) => {
                (stepper.trail().path().to_vec(), Progress::of_search(stepper, &settings))
            }
            None => {
                let mut hand = Hand::new(problem).ok()?;
                path.iter().skip(1).take(wish as usize).try_for_each(|&to| hand.play(to)).ok()?;
                (hand.trail().path().to_vec(), Progress::of_hand(&hand))
            }
        };
        Some(Picture::new(problem.size(), trail, progress, None))
    }
}
