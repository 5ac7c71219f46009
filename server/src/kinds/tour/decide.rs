//! What each command leads to in a tour room.

use gridhall_games::tour::{Event, Illegal, Square, Stepper};
use gridhall_protocol::command::Pace;
use gridhall_protocol::tour::{Action, MAX_STRIDE};
use gridhall_protocol::{Code, Command, tour_text};

use super::facts::{Fact, Settings};
use super::settings::no_tour;
use super::state::Tour;
use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Facts};

impl Tour {
    pub(super) fn judge(
        &self,
        asker: Asker,
        command: &Command,
        context: &Context<'_>,
    ) -> Facts<Fact> {
        match command {
            // Watchers should not find that the tour runs on with nobody to stop it.
            Command::Leave(_) if asker.player == self.leader => return Ok(self.pausing()),
            Command::Leave(_) | Command::Join(_) => return Ok(Vec::new()),
            _ => {}
        }
        require!(!self.is_closed, GameOver, "tour.room_closed");
        let leads = asker.player == self.leader || asker.teacher;
        require!(leads, NotAllowed, "tour.leader_only", name = context.name(self.leader));
        match command {
            Command::Close(_) => Ok(self.saving().into_iter().chain([Fact::Closed]).collect()),
            Command::Step(_) | Command::Undo(_) | Command::Pace(_) | Command::Tour(_)
                if self.parked.is_some() =>
            {
                let mut woken = self.clone();
                woken.walk();
                woken.judge(asker, command, context)
            }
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
            Command::Tour(ask) => self.act(ask.action, context),
            _ => Err(refusal!(BadMessage, "refusal.wrong_room")),
        }
    }

    fn act(&self, action: Action, context: &Context<'_>) -> Facts<Fact> {
        match action {
            Action::Set(new) => {
                Ok(vec![Fact::Reset { settings: Settings::checked(new, context.entropy)? }])
            }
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
            Action::Show(showing) => Ok(self
                .pausing()
                .into_iter()
                .chain([Fact::Shown { showing: showing.into() }])
                .collect()),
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

    fn step_back(&self, position: u64) -> Facts<Fact> {
        if let Some(manual) = self.manual() {
            require!(position == self.position, Stale, "tour.stale");
            require!(manual.trail().previous().is_some(), NotNow, "tour.at_start");
            return Ok(vec![Fact::LeapUndone]);
        }
        // An algorithm's step can always be taken again, so the position is not held against it.
        require!(!self.is_seeking(), NotNow, "tour.still_seeking");
        require!(self.target > 0, NotNow, "tour.at_start");
        Ok(self.stop_at(self.target - 1))
    }

    fn set_pace(&self, asked: &Pace) -> Facts<Fact> {
        if asked.paused == Some(false) && !self.is_seeking() {
            self.ensure_next_step()?;
        }
        let mut pace = self.pace;
        pace.paused = asked.paused.unwrap_or(pace.paused);
        pace.step_ms = limits::checked_step(asked.step_ms.unwrap_or(pace.step_ms))?;
        Ok(self.saving().into_iter().chain([pace.fact()]).collect())
    }

    fn new_start(&self) -> Facts<Fact> {
        let Some(next) = self.problem.next_start() else {
            return Err(refusal!(NoTour, "tour.no_start"));
        };
        Ok(vec![Fact::Reset { settings: Settings::starting_at(next.start(), self.settings) }])
    }

    fn leap(&self, to: Square) -> Facts<Fact> {
        let mut manual = self.manual().ok_or_else(|| refusal!(NotNow, "tour.not_by_hand"))?.clone();
        manual.play(to).map_err(|error| {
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
