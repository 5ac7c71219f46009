//! Judging the commands at a study board.

use gridhall_games::gomoku::Variations;
use gridhall_protocol::command::{AtPosition, InRoom};
use gridhall_protocol::gomoku::Place;
use gridhall_protocol::study::{Action, Ask};
use gridhall_protocol::{Command, RoomAction, RoomId, complete};

use super::Study;
use super::exercise::Exercise;
use super::facts::Fact;
use crate::kinds::stones;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Facts};

impl Study {
    pub(super) fn judge(
        &self,
        asker: Asker,
        command: &Command,
        context: &Context<'_>,
    ) -> Facts<Fact> {
        let (shown, line) = (self.game.moves().len(), self.variation);
        let may_work = |position| {
            self.ensure_led_by(asker)?;
            require!(asker.teacher || !context.policy.no_hints, NotAllowed, "class.no_hints");
            context.ensure_no_contest(asker.player)?;
            require!(position == self.position, Stale, "gomoku.refusal.stale");
            let is_checking = self.exercise.as_ref().and_then(Exercise::trying).is_some();
            require!(!self.awaits_mistakes && !is_checking, NotNow, "study.refusal.wait");
            Ok(())
        };
        let fact = match command {
            Command::Join(_) => None,
            Command::Leave(_) => {
                // There is nothing to come back to, and it would fill the lobby.
                let is_last = asker.player == self.setup.leader && context.viewers <= 1;
                (is_last && !self.has_own_moves && !self.closed).then_some(Fact::Closed)
            }
            Command::Close(_) => self.ensure_led_by(asker).map(|()| Some(Fact::Closed))?,
            Command::Place(place) => {
                may_work(place.position).and_then(|()| self.place(place))?.into()
            }
            Command::Undo(at) => {
                may_work(at.position)?;
                require!(shown > 0, NotNow, "gomoku.refusal.nothing_to_undo");
                self.seek(line, shown - 1)?
            }
            Command::Step(_) => {
                may_work(self.position)?;
                require!(shown < self.line().len(), NotNow, "study.refusal.no_later_move");
                self.seek(line, shown + 1)?
            }
            Command::Clear(at) => {
                may_work(at.position)?;
                require!(self.exercise.is_none(), NotNow, "study.refusal.exercise_first");
                require!(shown > 0, NotNow, "gomoku.refusal.already_clear");
                Some(Fact::MoveRemoved)
            }
            &Command::Study(Ask {
                position, action: Action::Seek { variation, shown }, ..
            }) => {
                may_work(position)?;
                self.seek(variation.into(), shown.into())?
            }
            &Command::Study(Ask { position, action: Action::Next, .. }) => {
                may_work(position)?;
                require!(self.exercise.is_some(), NotNow, "study.refusal.no_exercise");
                Some(Fact::ExerciseContinued)
            }
            _ => return Err(refusal!(NotAllowed, "refusal.wrong_room")),
        };
        Ok(Vec::from_iter(fact))
    }

    fn ensure_led_by(&self, asker: Asker) -> Result<(), Refusal> {
        require!(
            asker.teacher || asker.player == self.setup.leader,
            NotAllowed,
            "refusal.creator_only"
        );
        require!(!self.closed, GameOver, "puzzle_room.closed");
        Ok(())
    }

    fn place(&self, place: &Place) -> Result<Fact, Refusal> {
        let at = stones::legal_point(&self.game, &place.at)?;
        if self.is_asking() {
            return Ok(Fact::MoveTried { at });
        }
        let mut more = self.variations.clone();
        more.add(&[self.game.moves(), &[at]].concat());
        let (lines, stones) = (Variations::MOST_LINES, Variations::MOST_STONES);
        let fits = more == self.variations || more.is_within_limits();
        require!(fits, TooMany, "study.refusal.full", lines = lines, stones = stones);
        Ok(Fact::StonePlaced { at })
    }

    fn seek(&self, variation: usize, shown: usize) -> Result<Option<Fact>, Refusal> {
        require!(!self.is_asking(), NotNow, "study.refusal.exercise_first");
        let line = self.variations.lines().get(variation);
        let line = line.ok_or_else(|| refusal!(BadSetting, "study.refusal.no_variation"))?;
        let shown = shown.min(line.len());
        let is_new = (variation, shown) != (self.variation, self.game.moves().len());
        Ok(is_new.then_some(Fact::Moved { variation, shown }))
    }

    pub(super) fn samples(&self, room: &RoomId) -> Vec<(RoomAction, Command)> {
        let position = self.position;
        let at_position = || complete!(AtPosition { room: room.clone(), position });
        let ask = |action| Command::Study(Ask::new(room, position, action));
        let at = stones::any_legal_point(&self.game);
        let other_end = if self.game.moves().is_empty() { u16::MAX } else { 0 };
        vec![
            (
                RoomAction::Place,
                Command::Place(complete!(Place { room: room.clone(), position, at })),
            ),
            (RoomAction::Undo, Command::Undo(at_position())),
            (RoomAction::Step, Command::Step(InRoom::from(room))),
            (RoomAction::Clear, Command::Clear(at_position())),
            (RoomAction::Seek, ask(Action::Seek { variation: 0, shown: other_end })),
            (RoomAction::Next, ask(Action::Next)),
        ]
    }
}
