//! A tour's settings: checked on their way in, and converted between the wire and the store.

use gridhall_games::tour::{NoTour, Problem, Size, Square};
use gridhall_protocol::tour::{self as wire, MAX_BUDGET, NewTour};
use gridhall_protocol::{Code, complete, tour_text};

use super::facts::{Settings, Showing};
use crate::refusal::{Refusal, refusal, require};

impl Settings {
    /// Picks a start if `new` has none.
    pub fn checked(new: NewTour, entropy: u64) -> Result<Self, Refusal> {
        let most = Size::MAX_SEARCH_SIDE;
        let size =
            new.size().ok_or_else(|| refusal!(BadSetting, "tour.size_out_of_range", max = most))?;
        let budget_fits = (1..=MAX_BUDGET).contains(&new.budget);
        require!(budget_fits, BadSetting, "tour.bad_budget", max = MAX_BUDGET);
        let start = new.start.unwrap_or_else(|| {
            let good = new.good_starts();
            good.get(entropy as usize % good.len().max(1)).copied().unwrap_or(Square::new(1, 1))
        });
        let problem = Problem::new(size, start).map_err(|error| {
            Refusal::new(Code::OffBoard, |lang| tour_text::off_board(lang, error))
        })?;
        match problem.closed(new.closed).obstacle().filter(|_| !new.anyway) {
            Some(reason) => Err(no_tour(reason)),
            None => Ok(Self::starting_at(start, new)),
        }
    }

    pub fn starting_at(start: Square, new: NewTour) -> Self {
        let NewTour { rows, cols, closed, algorithm, order, budget, by_hand, anyway, .. } = new;
        Self { rows, cols, start, closed, algorithm, order, budget, by_hand, anyway }
    }
}

pub fn no_tour(reason: NoTour) -> Refusal {
    Refusal::new(Code::NoTour, |lang| tour_text::no_tour(lang, reason))
}

impl From<Settings> for NewTour {
    fn from(settings: Settings) -> Self {
        let Settings { rows, cols, closed, algorithm, order, budget, by_hand, anyway, .. } =
            settings;
        let start = Some(settings.start);
        complete!(NewTour { rows, cols, start, closed, algorithm, order, budget, by_hand, anyway })
    }
}

impl From<wire::Showing> for Showing {
    fn from(showing: wire::Showing) -> Self {
        match showing {
            wire::Showing::Comparison => Self::Comparison,
            wire::Showing::Stuck => Self::Stuck,
            _ => Self::Board,
        }
    }
}

impl From<Showing> for wire::Showing {
    fn from(showing: Showing) -> Self {
        match showing {
            Showing::Board => Self::Board,
            Showing::Comparison => Self::Comparison,
            Showing::Stuck => Self::Stuck,
        }
    }
}
