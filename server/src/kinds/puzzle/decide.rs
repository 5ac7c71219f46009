//! Judging the commands of a puzzle for one.

use gridhall_games::puzzle::Board;
use gridhall_protocol::Command;
use gridhall_protocol::puzzle::{Action, Ask};

use super::slide;
use super::state::{Fact, Solo};
use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Facts};

/// Refuses a student anything that shows a solution, while they may get no help.
pub fn ensure_help_allowed(asker: Asker, context: &Context<'_>) -> Result<(), Refusal> {
    require!(asker.teacher || !context.policy.no_hints, NotAllowed, "puzzle_room.refusal.no_help");
    context.ensure_no_contest(asker.player)
}

impl Solo {
    pub(super) fn judge(
        &self,
        asker: Asker,
        command: &Command,
        context: &Context<'_>,
    ) -> Facts<Fact> {
        let is_player = asker.player == self.player;
        let fact = match command {
            Command::Join(_) => {
                require!(is_player, RoomFull, "puzzle_room.refusal.for_one");
                None
            }
            // A dealt puzzle that is untouched is not worth coming back to.
            Command::Leave(_) => {
                let is_untouched = self.moves.is_empty() && !self.dealer.is_typed();
                (is_player && is_untouched && !self.closed).then_some(Fact::Closed)
            }
            Command::Close(_) => {
                self.ensure_led_by(asker)?;
                Some(Fact::Closed)
            }
            Command::Slide(asked) => {
                require!(is_player, NotAllowed, "puzzle_room.refusal.for_one");
                let board = self.board_for(asker)?;
                let moves = slide::judge(asked, self.moves.len(), board, self.dealer.goal())?;
                (!moves.is_empty()).then_some(Fact::Slid { moves })
            }
            Command::Undo(at) => {
                self.board_for(asker)?;
                require!(at.position == self.position, Stale, "puzzle_room.refusal.stale");
                require!(!self.moves.is_empty(), NotNow, "puzzle_room.refusal.nothing_to_undo");
                Some(Fact::Undone)
            }
            Command::Hint(_) => {
                self.board_for(asker)?;
                (!self.hint_asked).then_some(Fact::HintAsked)
            }
            Command::Pace(pace) => {
                self.set_pace(asker, pace.paused.map(|paused| !paused), pace.step_ms, context)?
            }
            Command::Puzzle(Ask { action: Action::Solve, .. }) => {
                self.set_pace(asker, Some(true), None, context)?
            }
            Command::Puzzle(Ask { action: Action::Restart, .. }) => {
                self.board_for(asker)?;
                (!self.moves.is_empty()).then_some(Fact::Restarted)
            }
            _ => return Err(refusal!(NotAllowed, "refusal.wrong_room")),
        };
        Ok(Vec::from_iter(fact))
    }

    fn ensure_led_by(&self, asker: Asker) -> Result<(), Refusal> {
        require!(asker.teacher || asker.player == self.player, NotAllowed, "refusal.creator_only");
        require!(!self.closed && !self.is_solved(), GameOver, "puzzle_room.refusal.over");
        Ok(())
    }

    fn board_for(&self, asker: Asker) -> Result<Board, Refusal> {
        self.ensure_led_by(asker)?;
        self.board.ok_or_else(|| refusal!(NotNow, "puzzle_room.dealing"))
    }

    fn set_pace(
        &self,
        asker: Asker,
        solving: Option<bool>,
        step_ms: Option<u32>,
        context: &Context<'_>,
    ) -> Result<Option<Fact>, Refusal> {
        self.board_for(asker)?;
        if solving == Some(true) {
            ensure_help_allowed(asker, context)?;
        }
        let solving = solving.unwrap_or(self.solving);
        let step_ms = limits::checked_step(step_ms.unwrap_or(self.step_ms))?;
        let changes = (solving, step_ms) != (self.solving, self.step_ms);
        Ok(changes.then_some(Fact::PaceSet { solving, step_ms }))
    }
}
