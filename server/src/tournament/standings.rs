//! Points and tie-breaks.

use std::cmp::Reverse;
use std::collections::HashMap;

use gridhall_protocol::PlayerId;

use super::{GameResult, System, Tournament};

/// Scores count half points, so that they are whole numbers.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// From 1. Those who are level on every tie-break share one.
    pub rank: u16,
    pub player: PlayerId,
    pub half_points: u16,
    pub buchholz: u32,
    /// Sonneborn-Berger, in quarter points.
    pub berger: u32,
    pub wins: u16,
    pub draws: u16,
    pub losses: u16,
    pub byes: u16,
}

impl Tournament {
    /// Each game that counts, from each side: the player, the opponent and the half points taken.
    fn scores(&self) -> impl Iterator<Item = (PlayerId, PlayerId, u16)> {
        self.pairings().flat_map(|game| {
            let [first, second] = game.players;
            [(first, second), (second, first)].into_iter().filter_map(|(player, opponent)| {
                let halves = match game.result? {
                    GameResult::Won(winner) => 2 * u16::from(winner == player),
                    GameResult::Drawn => 1,
                    GameResult::Void => return None,
                };
                Some((player, opponent, halves))
            })
        })
    }

    /// Best first: by points, then Buchholz (in a Swiss), then Sonneborn-Berger, then wins.
    pub fn standings(&self) -> Vec<Standing> {
        let is_swiss = self.system == System::Swiss;
        let mut table: HashMap<PlayerId, Standing> = HashMap::new();
        for (player, _, halves) in self.scores() {
            let row = table.entry(player).or_default();
            row.half_points += halves;
            *[&mut row.losses, &mut row.draws, &mut row.wins][usize::from(halves)] += 1;
        }
        for &player in self.rounds.iter().flat_map(|round| &round.byes) {
            let row = table.entry(player).or_default();
            row.byes += 1;
            // In a round robin a bye only puts a game off, so it earns nothing.
            row.half_points += if is_swiss { 2 } else { 0 };
        }
        for (player, opponent, halves) in self.scores() {
            let theirs = u32::from(table[&opponent].half_points);
            let row = table.entry(player).or_default();
            row.buchholz += theirs;
            row.berger += theirs * u32::from(halves);
        }
        // A bye counts as a win against a dummy who ends with the player's own points.
        for row in table.values_mut().filter(|_| is_swiss) {
            let dummies = u32::from(row.byes) * u32::from(row.half_points);
            row.buchholz += dummies;
            row.berger += dummies * 2;
        }
        let row = |&player| Standing { player, ..table.remove(&player).unwrap_or_default() };
        let staying = self.entrants.iter().filter(|player| !self.withdrawn.contains(player));
        let mut rows: Vec<_> = staying.map(row).collect();
        let merit = |row: &Standing| {
            Reverse((row.half_points, row.buchholz * u32::from(is_swiss), row.berger, row.wins))
        };
        rows.sort_by_key(merit);
        for index in 0..rows.len() {
            let is_level = index > 0 && merit(&rows[index]) == merit(&rows[index - 1]);
            rows[index].rank = if is_level { rows[index - 1].rank } else { index as u16 + 1 };
        }
        rows
    }
}
