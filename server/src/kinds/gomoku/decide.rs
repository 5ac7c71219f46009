//! Judging the commands that play the game.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::command::Pace;
use gridhall_protocol::gomoku::{Adjudicate, Place};
use gridhall_protocol::{Command, printable};

use super::facts::{Fact, OfferKind, Reason, Seat};
use super::state::{GameEnd, Gomoku};
use crate::kinds::stones;
use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Decided, Facts};

const LONGEST_CAUSE: usize = 200;

impl Gomoku {
    pub(super) fn judge(
        &self,
        asker: Asker,
        command: &Command,
        context: &Context<'_>,
    ) -> Decided<Fact> {
        let facts = match command {
            Command::Place(place) => self.place(asker, place, context),
            Command::Join(_) => self.join(asker, context),
            Command::Leave(_) => Ok(self.leave(asker)),
            Command::Close(_) => self.close(asker),
            Command::Seat(change) => self.reseat(asker, change, context),
            Command::Claim(_) => self.claim(asker),
            Command::Resign(_) => self.resign(asker, None),
            Command::Forfeit(forfeit) => self.resign(asker, Some(&forfeit.cause)),
            Command::Hint(_) => self.hint(asker),
            Command::Threats(_) => self.show_threats(asker),
            Command::Pace(pace) => self.set_pace(asker, pace),
            Command::Step(_) => self.step(asker),
            Command::Choose(choose) => self.choose(asker, choose, context),
            Command::Review(_) => self.review(asker, context),
            Command::Adjudicate(ruling) => self.adjudicate(asker, ruling),
            Command::Undo(at) => return self.ask(asker, OfferKind::Undo, at.position, context),
            Command::Clear(at) => return self.ask(asker, OfferKind::Clear, at.position, context),
            Command::Draw(at) => return self.ask(asker, OfferKind::Draw, at.position, context),
            Command::Rematch(_) => {
                return self.ask(asker, OfferKind::Rematch, self.position, context);
            }
            Command::Answer(answer) => return self.answer(asker, answer, context),
            _ => Err(refusal!(NotAllowed, "refusal.wrong_room")),
        };
        facts.map(Into::into)
    }

    pub(super) fn is_run_by(&self, asker: Asker) -> bool {
        asker.teacher || self.setup.creator == Some(asker.player)
    }

    pub(super) fn ensure_live(&self) -> Result<(), Refusal> {
        require!(self.result.is_none(), GameOver, "gomoku.illegal.game_over");
        Ok(())
    }

    pub(super) fn ensure_at(&self, position: u64) -> Result<(), Refusal> {
        require!(position == self.position, Stale, "gomoku.refusal.stale");
        Ok(())
    }

    pub(super) fn ensure_may_use_ai(
        &self,
        asker: Asker,
        context: &Context<'_>,
    ) -> Result<(), Refusal> {
        if self.gives_help() { context.ensure_no_contest(asker.player) } else { Ok(()) }
    }

    fn ensure_turn(&self, colour: Colour) -> Result<(), Refusal> {
        require!(colour == self.to_act(), NotYourTurn, "gomoku.refusal.not_your_turn");
        require!(!self.awaits_choice(), NotNow, "gomoku.refusal.choose_first");
        Ok(())
    }

    fn place(&self, asker: Asker, place: &Place, context: &Context<'_>) -> Facts<Fact> {
        let colour = self.seated(asker)?;
        self.ensure_live()?;
        self.ensure_at(place.position)?;
        self.ensure_turn(colour)?;
        self.ensure_may_use_ai(asker, context)?;
        let at = stones::legal_point(&self.game, &place.at)?;
        let player = asker.player;
        let is_new_program = context.is_program(player) && !self.programs.contains(&player);
        let program = is_new_program.then_some(Fact::ProgramPlayed { player });
        Ok(program.into_iter().chain([Fact::StonePlaced { at, black_chance: None }]).collect())
    }

    fn close(&self, asker: Asker) -> Facts<Fact> {
        let is_own = self.is_run_by(asker) || self.colour_of(asker.player).is_some();
        require!(is_own, NotAllowed, "refusal.creator_only");
        let may_close = asker.teacher || !self.is_set_by_teacher();
        require!(may_close, NotAllowed, "gomoku.refusal.set_by_teacher");
        self.ensure_live()?;
        let alone = self.players().all(|player| player == asker.player);
        require!(alone || asker.teacher, NotAllowed, "gomoku.refusal.others_playing");
        Ok(vec![Fact::Ended { winner: None, reason: Reason::Closed }])
    }

    /// With a cause, it is a forfeit.
    fn resign(&self, asker: Asker, cause: Option<&str>) -> Facts<Fact> {
        let colour = self.seated(asker)?;
        self.ensure_live()?;
        Ok(vec![match (self.seat(colour.other()), cause) {
            (Seat::Open, _) => Fact::Ended { winner: None, reason: Reason::Closed },
            (_, Some(cause)) => Fact::Forfeited { colour, cause: printable(cause, LONGEST_CAUSE) },
            (_, None) => Fact::Ended { winner: Some(colour.other()), reason: Reason::Resign },
        }])
    }

    fn adjudicate(&self, asker: Asker, ruling: &Adjudicate) -> Facts<Fact> {
        require!(asker.teacher, NotAllowed, "refusal.teacher_only");
        let (winner, reason) = (ruling.winner, Reason::Adjudication);
        let Some(result) = self.result.as_ref().filter(|_| ruling.overrule) else {
            self.ensure_live()?;
            return Ok(vec![Fact::Ended { winner, reason }]);
        };
        require!(self.is_set_by_teacher(), NotAllowed, "gomoku.refusal.overrule_set_games");
        let is_repeated = *result == GameEnd { winner, reason, cause: None };
        Ok(Vec::from_iter((!is_repeated).then_some(Fact::Overruled { winner })))
    }

    fn review(&self, asker: Asker, context: &Context<'_>) -> Facts<Fact> {
        require!(self.result.is_some(), NotNow, "gomoku.refusal.not_over");
        context.ensure_no_contest(asker.player)?;
        Ok(Vec::from_iter((!self.review_asked).then_some(Fact::ReviewAsked)))
    }

    fn hint(&self, asker: Asker) -> Facts<Fact> {
        let colour = self.seated(asker)?;
        self.ensure_live()?;
        require!(self.has_ai(), NotAllowed, "gomoku.refusal.no_hint");
        self.ensure_turn(colour)?;
        Ok(Vec::from_iter((!self.hint_asked).then_some(Fact::HintAsked)))
    }

    fn show_threats(&self, asker: Asker) -> Facts<Fact> {
        self.seated(asker)?;
        self.ensure_live()?;
        require!(self.has_ai(), NotAllowed, "gomoku.refusal.no_hint");
        Ok(Vec::from_iter((!self.threats_asked).then_some(Fact::ThreatsAsked)))
    }

    fn set_pace(&self, asker: Asker, pace: &Pace) -> Facts<Fact> {
        self.ensure_leads_exhibition(asker)?;
        let step_ms = limits::checked_step(pace.step_ms.unwrap_or(self.step_ms))?;
        Ok(vec![Fact::PaceSet { paused: pace.paused.unwrap_or(self.paused), step_ms }])
    }

    fn step(&self, asker: Asker) -> Facts<Fact> {
        self.ensure_leads_exhibition(asker)?;
        let pause = Fact::PaceSet { paused: true, step_ms: self.step_ms };
        Ok((!self.paused).then_some(pause).into_iter().chain([Fact::Stepped]).collect())
    }

    fn ensure_leads_exhibition(&self, asker: Asker) -> Result<(), Refusal> {
        require!(self.is_run_by(asker), NotAllowed, "refusal.creator_only");
        require!(self.is_exhibition(), NotNow, "gomoku.refusal.not_exhibition");
        self.ensure_live()
    }
}
