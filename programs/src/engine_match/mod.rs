//! Two Gomocup programs play each opening twice, once with each colour.

mod openings;
mod statistics;

use gridhall_games::gomoku::{BoardResult, Colour, Game};
use gridhall_protocol::{Lang, tr};

use crate::gomocup::{Failure, Player, Program};
pub use openings::Openings;
pub use statistics::{HalfPoints, MatchScore, Sprt};

/// Each can take ten seconds, so a program that no longer starts is not tried in every game.
const MAX_FAILED_STARTS_IN_A_ROW: u32 = 3;

pub struct Match {
    pub players: [Player; 2],
    /// For the first player.
    pub score: MatchScore,
    pub forfeits: [u32; 2],
    openings: Openings,
    failed_starts_in_a_row: [u32; 2],
}

/// A player's failure, which loses one game or ends the match.
pub struct PlayerFailure {
    /// 0 for the first player, and 1 for the second.
    pub player: usize,
    pub failure: Failure,
}

impl Match {
    pub fn new(players: [Player; 2], openings: Openings) -> Self {
        let (score, forfeits, failed_starts_in_a_row) = Default::default();
        Self { players, score, forfeits, openings, failed_starts_in_a_row }
    }

    /// Plays the next game and adds it to the score. It returns the forfeit, if there was one.
    ///
    /// An error means that the game did not count, and that the match cannot go on: it was cancelled,
    /// or a program cannot start. The score of the earlier games stays.
    pub fn play_game(&mut self) -> Result<Option<PlayerFailure>, PlayerFailure> {
        let index = self.score.game_count() as usize;
        let played = match self.begin_game()? {
            Some(forfeit) => Err(forfeit),
            None => self.play_moves(self.openings.get(index / 2), Colour::of_move(index)),
        };
        match played {
            Ok(points) => {
                self.score.add(points);
                Ok(None)
            }
            Err(cancelled @ PlayerFailure { failure: Failure::Cancelled, .. }) => Err(cancelled),
            Err(forfeit) => {
                self.forfeits[forfeit.player] += 1;
                self.score.add([HalfPoints::Loss, HalfPoints::Win][forfeit.player]);
                Ok(Some(forfeit))
            }
        }
    }

    /// A failure to start is a forfeit, unless it suggests a mistyped command or a broken program.
    fn begin_game(&mut self) -> Result<Option<PlayerFailure>, PlayerFailure> {
        let mut forfeit = None;
        for (player, failed_starts) in self.failed_starts_in_a_row.iter_mut().enumerate() {
            let Err(failure) = self.players[player].begin_game() else {
                *failed_starts = 0;
                continue;
            };
            *failed_starts += 1;
            let (is_first_game, both_failed) = (self.score.game_count() == 0, forfeit.is_some());
            if is_first_game || both_failed || *failed_starts > MAX_FAILED_STARTS_IN_A_ROW {
                return Err(PlayerFailure { player, failure });
            }
            forfeit = Some(PlayerFailure { player, failure });
        }
        Ok(forfeit)
    }

    /// The points of the first player, who has `colour`.
    fn play_moves(&mut self, mut game: Game, colour: Colour) -> Result<HalfPoints, PlayerFailure> {
        loop {
            match game.outcome() {
                Some(&BoardResult::Five { winner, .. }) if winner == colour => {
                    return Ok(HalfPoints::Win);
                }
                Some(BoardResult::Five { .. }) => return Ok(HalfPoints::Loss),
                Some(BoardResult::Draw) => return Ok(HalfPoints::Draw),
                None => {}
            }
            let player = usize::from(game.turn() != colour);
            let moved = self.players[player].make_move(&mut game);
            moved.map_err(|failure| PlayerFailure { player, failure })?;
        }
    }

    /// For a forfeit that [`Self::play_game`] returned.
    pub fn forfeit_sentence(&self, forfeit: &PlayerFailure, lang: Lang) -> String {
        let (engine, cause) = (self.program(forfeit).name(), forfeit.failure.sentence(lang));
        tr!(lang, "engine.match.forfeit", engine = engine, cause = cause)
    }

    /// For an error that [`Self::play_game`] returned.
    pub fn error_sentence(&self, error: &PlayerFailure, lang: Lang) -> String {
        match &error.failure {
            Failure::Cancelled => {
                tr!(lang, "engine.match.interrupted", count = self.score.game_count())
            }
            failure => self.program(error).cannot_start_sentence(failure, lang),
        }
    }

    fn program(&self, failed: &PlayerFailure) -> &Program {
        &self.players[failed.player].program
    }
}
