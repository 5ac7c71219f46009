//! What each command leads to in a tour room.

use gridhall_games::tour::{Event, Illegal, NoTour, Problem, Size, Square, Stepper};
use gridhall_protocol::command::Pace;
use gridhall_protocol::tour::{Action, MAX_BUDGET, MAX_STRIDE, NewTour};
use gridhall_protocol::{Code, Command, PlayerId, tour_text};

use super::Tour;
use super::facts::Fact;
use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Scene};

type Verdict = Result<Vec<Fact>, Refusal>;

pub fn create(leader: PlayerId, new: &NewTour, entropy: u64) -> Verdict {
    Ok(vec![Fact::Opened { leader, settings: checked(*new, entropy)? }])
}

/// The settings, with a start picked if they have none.
fn checked(mut new: NewTour, entropy: u64) -> Result<NewTour, Refusal> {
    let most = Size::MAX_SEARCH_SIDE;
    let size =
        new.size().ok_or_else(|| refusal!(BadSetting, "tour.size_out_of_range", max = most))?;
    require!(
        (1..=MAX_BUDGET).contains(&new.budget),
        BadSetting,
        "tour.bad_budget",
        max = MAX_BUDGET
    );
    let start = new.start.unwrap_or_else(|| {
        let good = new.good_starts();
        good.get(entropy as usize % good.len().max(1)).copied().unwrap_or(Square::new(1, 1))
    });
    let problem = Problem::new(size, start)
        .map_err(|error| Refusal::new(Code::OffBoard, |lang| tour_text::off_board(lang, error)))?;
    if let Some(reason) = problem.closed(new.closed).obstacle().filter(|_| !new.anyway) {
        return Err(no_tour(reason));
    }
    new.start = Some(start);
    Ok(new)
}

fn no_tour(reason: NoTour) -> Refusal {
    Refusal::new(Code::NoTour, |lang| tour_text::no_tour(lang, reason))
}

impl Tour {
    pub(super) fn judge(&self, asker: Asker, command: &Command, scene: &Scene<'_>) -> Verdict {
        match command {
            // A leader stays a member, so the tour would otherwise run on in an empty room.
            Command::Leave(_) if asker.player == self.leader => return Ok(self.pausing()),
            Command::Leave(_) | Command::Join(_) => return Ok(Vec::new()),
            _ => {}
        }
        require!(!self.is_closed, GameOver, "tour.room_closed");
        let leader = (scene.name)(self.leader);
        let leads = asker.player == self.leader || asker.teacher;
        require!(leads, NotAllowed, "tour.leader_only", name = leader);
        match command {
            Command::Close(_) => Ok(self.saving().into_iter().chain([Fact::Closed]).collect()),
            Command::Step(_) => {
                self.ensure_next_step()?;
                Ok(self.stop_at(self.target + 1))
            }
            Command::Undo(undo) => self.step_back(undo.position),
            Command::Pace(pace) => self.set_pace(pace),
            Command::NewStart(_) => self.new_start(),
            Command::Hint(_) => {
                require!(self.settings.by_hand, NotNow, "tour.not_by_hand");
                Ok(Vec::from_iter(self.hint.is_none().then_some(Fact::HintAsked)))
            }
            Command::Tour(ask) => self.act(ask.action, scene),
            _ => Err(refusal!(BadMessage, "refusal.wrong_room")),
        }
    }

    fn act(&self, action: Action, scene: &Scene<'_>) -> Verdict {
        match action {
            Action::Set(new) => Ok(vec![Fact::Reset { settings: checked(new, scene.entropy)? }]),
            Action::Seek(to) => {
                self.algorithm()?;
                Ok(self.stop_at(to.min(self.settings.last_step())))
            }
            Action::NextDeadEnd => {
                // A search only unwinds and then goes down again, so this is under twice the area.
                let mut ahead = self.ensure_next_step()?.clone();
                while ahead.step() && ahead.event() != Event::DeadEnd {}
                Ok(self.stop_at(ahead.position().min(self.settings.last_step())))
            }
            Action::Stride(stride) => {
                let fits = (1..=MAX_STRIDE).contains(&stride);
                require!(fits, BadSetting, "tour.bad_stride", max = MAX_STRIDE);
                let mut pace = self.pace;
                pace.stride = stride;
                Ok(vec![pace.fact()])
            }
            Action::Leap(to) => self.leap(to),
            Action::Show(showing) => {
                Ok(self.pausing().into_iter().chain([Fact::Shown { showing }]).collect())
            }
            _ => Err(refusal!(BadMessage, "refusal.wrong_room")),
        }
    }

    fn algorithm(&self) -> Result<&Stepper, Refusal> {
        self.stepper().ok_or_else(|| match self.problem.obstacle() {
            Some(reason) if !self.settings.by_hand => no_tour(reason),
            _ => refusal!(NotNow, "tour.is_by_hand"),
        })
    }

    fn ensure_next_step(&self) -> Result<&Stepper, Refusal> {
        let stepper = self.algorithm()?;
        require!(!self.is_seeking(), NotNow, "tour.still_seeking");
        require!(!stepper.trail().is_tour(), NotNow, "tour.hint.finished");
        require!(!stepper.is_over(), NoTour, "tour.event.exhausted");
        require!(!self.is_at_end(), NotNow, "tour.budget_spent", steps = self.target);
        Ok(stepper)
    }

    fn stop_at(&self, to: u64) -> Vec<Fact> {
        self.pausing().into_iter().chain([Fact::Moved { to }]).collect()
    }

    fn step_back(&self, position: u64) -> Verdict {
        if let Some(hand) = self.hand() {
            require!(position == self.position, Stale, "tour.stale");
            require!(hand.trail().previous().is_some(), NotNow, "tour.at_start");
            return Ok(vec![Fact::LeapUndone]);
        }
        // An algorithm's step can always be taken again, so the position is not held against it.
        require!(!self.is_seeking(), NotNow, "tour.still_seeking");
        require!(self.target > 0, NotNow, "tour.at_start");
        Ok(self.stop_at(self.target - 1))
    }

    fn set_pace(&self, asked: &Pace) -> Verdict {
        if asked.paused == Some(false) && !self.is_seeking() {
            self.ensure_next_step()?;
        }
        let mut pace = self.pace;
        pace.paused = asked.paused.unwrap_or(pace.paused);
        pace.step_ms = limits::checked_step(asked.step_ms.unwrap_or(pace.step_ms))?;
        Ok(self.saving().into_iter().chain([pace.fact()]).collect())
    }

    fn new_start(&self) -> Verdict {
        let Some(next) = self.problem.next_start() else {
            return Err(refusal!(NoTour, "tour.no_start"));
        };
        let mut settings = self.settings;
        settings.start = Some(next.start());
        Ok(vec![Fact::Reset { settings }])
    }

    fn leap(&self, to: Square) -> Verdict {
        let mut hand = self.hand().ok_or_else(|| refusal!(NotNow, "tour.not_by_hand"))?.clone();
        hand.play(to).map_err(|error| {
            let code = match error {
                Illegal::OffBoard(_) => Code::OffBoard,
                Illegal::Visited { .. } => Code::Occupied,
                _ => Code::Forbidden,
            };
            Refusal::new(code, |lang| tour_text::illegal(lang, error))
        })?;
        Ok(vec![Fact::Leapt { to }])
    }
}
