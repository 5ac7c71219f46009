//! The Swap2 opening: one player sets a position up, and the other picks a side in it.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::complete;
use gridhall_protocol::gomoku::{Choice, Choose, Opening};

use super::facts::{Fact, Setup};
use super::state::Gomoku;
use crate::refusal::{refusal, require};
use crate::room::{Asker, Context, Facts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The first player puts three stones down, and the second chooses.
    Three,
    /// The second player adds two, and the first chooses.
    Five,
    /// The colours were settled with this many stones down, and no undo reaches those.
    Settled(usize),
}

impl Stage {
    pub fn first(setup: &Setup) -> Self {
        if setup.swap2 { Self::Three } else { Self::Settled(setup.start.len()) }
    }
}

impl Gomoku {
    pub(super) fn opening(&self) -> Option<Opening> {
        let (wanted, placer) = match self.stage {
            Stage::Three => (3usize, Colour::Black),
            Stage::Five => (5, Colour::White),
            Stage::Settled(_) => return None,
        };
        let stones = wanted.saturating_sub(self.game.moves().len()) as u8;
        let by = if stones > 0 { placer } else { placer.other() };
        let opening =
            complete!(Opening { by, stones, may_add: stones == 0 && self.stage == Stage::Three });
        self.result.is_none().then_some(opening)
    }

    /// The seat that the game is waiting for.
    pub(super) fn to_act(&self) -> Colour {
        self.opening().map_or(self.game.turn(), |opening| opening.by)
    }

    pub(super) fn awaits_choice(&self) -> bool {
        self.opening().is_some_and(|opening| opening.stones == 0)
    }

    pub(super) fn choose(
        &self,
        asker: Asker,
        choose: &Choose,
        context: &Context<'_>,
    ) -> Facts<Fact> {
        let colour = self.seated(asker)?;
        self.ensure_live()?;
        self.ensure_at(choose.position)?;
        require!(self.awaits_choice(), NotNow, "gomoku.refusal.nothing_to_choose");
        require!(colour == self.to_act(), NotYourTurn, "gomoku.refusal.not_your_turn");
        self.ensure_may_use_ai(asker, context)?;
        match choose.choice {
            Choice::Black => Ok(vec![Fact::ColourTaken { colour: Colour::Black }]),
            Choice::White => Ok(vec![Fact::ColourTaken { colour: Colour::White }]),
            _ if self.stage == Stage::Three => Ok(vec![Fact::ChoicePassed]),
            _ => Err(refusal!(NotNow, "gomoku.refusal.choose_first")),
        }
    }

    /// The chooser takes `colour`. If the players change seats, their clocks go with them.
    pub(super) fn settle_colours(&mut self, colour: Colour) {
        if colour != self.to_act() {
            self.seats.reverse();
            self.clock.iter_mut().for_each(|clock| clock.swap());
        }
        self.stage = Stage::Settled(self.game.moves().len());
    }
}
