//! What an export learns of a race.

use gridhall_protocol::PlayerId;

use super::state::{Race, Racer};
use crate::room::Ms;

pub struct RacerResult {
    pub player: PlayerId,
    pub moves: u32,
    /// This and the time are `None` unless they solved the board.
    pub rank: Option<u32>,
    pub time_ms: Option<Ms>,
    pub resigned: bool,
}

impl Race {
    /// Best first.
    pub fn results(&self) -> Vec<RacerResult> {
        let racers = self.best_first();
        let result = |(index, &(player, racer)): (usize, &(PlayerId, &Racer))| RacerResult {
            player,
            moves: racer.moves.len() as u32,
            rank: self.rank(&racers, index),
            time_ms: racer.time_ms,
            resigned: racer.resigned,
        };
        racers.iter().enumerate().map(result).collect()
    }

    pub fn fewest_moves(&self) -> u8 {
        self.setup.distance
    }
}
