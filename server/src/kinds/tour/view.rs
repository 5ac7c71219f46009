//! What the viewers of a tour room are shown.

use gridhall_protocol::tour::{Event, Progress, TourView};
use gridhall_protocol::{Lang, complete, tour_text, tr};

use super::facts::Showing;
use super::state::{Knight, Tour};
use crate::room::{Context, Description};

impl Tour {
    pub(super) fn tour_view(&self, context: &Context<'_>) -> TourView {
        let (current, step, kept, tail) = match &self.parked {
            Some(last) => (last.current, last.step, last.kept, last.tail.clone()),
            None => {
                let (path, kept) = (self.path(), self.kept());
                (path[path.len() - 1], path.len() as u32, kept as u32, path[kept..].to_vec())
            }
        };
        let compares = self.showing == Showing::Comparison;
        complete!(TourView {
            rows: self.settings.rows,
            cols: self.settings.cols,
            start: self.problem.start(),
            current,
            step,
            kept,
            tail,
            settings: self.settings,
            leader: context.name(self.leader),
            leader_id: Some(self.leader),
            progress: self.progress(),
            paused: self.pace.paused,
            step_ms: self.pace.step_ms,
            stride: self.pace.stride,
            seeking: self.is_seeking().then_some(self.target),
            no_tour: self.problem.obstacle(),
            hint: self.hint,
            showing: self.showing.into(),
            comparison: if compares { self.comparison.clone() } else { Vec::new() },
        })
    }

    fn progress(&self) -> Progress {
        match (&self.parked, &self.knight) {
            (Some(last), _) => last.progress.clone(),
            (_, Knight::Algorithm(stepper)) => Progress::of_search(stepper, &self.settings),
            (_, Knight::Manual(manual)) => Progress::of_hand(manual),
            (_, Knight::Standing(_)) => {
                let mut progress = Progress::default();
                if self.problem.obstacle().is_some() {
                    progress.event = Event::Exhausted;
                }
                progress
            }
        }
    }
}

pub fn describe(view: &TourView, lang: Lang) -> Description {
    let area = u32::from(view.rows) * u32::from(view.cols);
    Description {
        title: tr!(lang, "tour.led_by", name = view.leader),
        detail: tour_text::settings(lang, &view.settings),
        status: format!("{}/{area}", view.step),
    }
}
