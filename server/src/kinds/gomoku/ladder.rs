//! Which level a player of the AI should try next.

use gridhall_games::gomoku::{Colour, Level};
use gridhall_protocol::gomoku::{NewGame, SeatChoice, Suggestion, TimeControl};
use gridhall_protocol::{Text, complete, gomoku_text, tr};

use super::state::Gomoku;

/// A rematch exchanges the colours, so this is a loss with each.
const LOSSES_BEFORE_EASIER: u32 = 2;

impl Gomoku {
    /// The AI's level and whether the person won, if one of them won a whole game against the other.
    fn result_against_ai(&self) -> Option<(Level, bool)> {
        let person = Colour::BOTH.into_iter().find(|&colour| self.player(colour).is_some())?;
        let (level, winner) = (self.seat(person.other()).level()?, self.result.as_ref()?.winner?);
        let is_whole = self.setup.start.is_empty() && self.handovers.is_empty();
        is_whole.then_some((level, winner == person))
    }

    /// Counted along the rematches that led here, with this game.
    pub(super) fn losses_in_a_row(&self) -> Option<u32> {
        let (_, has_won) = self.result_against_ai()?;
        (!has_won).then(|| self.setup.losses_before.unwrap_or(0) + 1)
    }

    pub(super) fn suggestion(&self) -> Option<Suggestion> {
        let (played, _) = self.result_against_ai()?;
        let losses = self.losses_in_a_row();
        let number = match losses {
            None => played.number() + 1,
            Some(LOSSES_BEFORE_EASIER..) => played.number() - 1,
            Some(_) => return None,
        };
        let level = Level::try_from(number).ok()?;
        let sentence = Text::new(|lang| match (losses, gomoku_text::level(lang, level)) {
            (None, sees) => {
                tr!(lang, "level.try_harder", beaten = played, level = level, sees = sees)
            }
            (Some(count), sees) => {
                tr!(lang, "level.try_easier", count = count, level = level, sees = sees)
            }
        });
        let clock = self.setup.clock.map(|clock| {
            complete!(TimeControl { base_ms: clock.base_ms, increment_ms: clock.increment_ms })
        });
        let game = complete!(NewGame {
            black: SeatChoice::Me,
            white: SeatChoice::Ai(level),
            rule: self.setup.rule,
            size: self.setup.size,
            clock,
            swap2: self.setup.swap2,
            opponent: None,
            moves: Vec::new(),
        });
        Some(complete!(Suggestion { sentence, level: Some(level), game }))
    }
}
