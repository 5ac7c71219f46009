//! What one player has done in many finished rooms, for the gradebook and their own record.

use gridhall_games::gomoku::{Colour, Level};
use gridhall_protocol::PlayerId;

use super::gomoku::Gomoku;
use super::race::{Race, RacerResult};
use crate::room::{Kind, record};
use crate::store::reads::Record;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Totals {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The highest that they have beaten without help.
    pub best_level: Option<u8>,
    pub races: u32,
    pub races_solved: u32,
}

impl Totals {
    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// A room that is damaged, or of another kind, counts for nothing.
    pub fn add_room(&mut self, room: &Record, player: PlayerId) {
        if room.kind == Gomoku::NAME
            && let Ok(game) = record::fold::<Gomoku>(&room.facts)
        {
            let own = Colour::BOTH.into_iter().filter(|&side| game.player(side) == Some(player));
            own.for_each(|colour| self.add_game(&game, colour));
        } else if room.kind == Race::NAME
            && let Ok(race) = record::fold::<Race>(&room.facts)
        {
            race.results().iter().filter(|it| it.player == player).for_each(|it| self.add_race(it));
        }
    }

    /// A game that was closed early, or that one person played alone, counts for nothing.
    pub fn add_game(&mut self, game: &Gomoku, colour: Colour) {
        let is_alone = game.player(colour) == game.player(colour.other());
        let Some(ending) = game.ending().filter(|_| !is_alone) else { return };
        match ending.winner() {
            None => self.draws += 1,
            Some(winner) if winner == colour => self.wins += 1,
            Some(_) => self.losses += 1,
        }
        self.best_level = self.best_level.max(game.level_beaten_by(colour).map(Level::number));
    }

    pub fn add_race(&mut self, racer: &RacerResult) {
        self.races += 1;
        self.races_solved += u32::from(racer.time_ms.is_some());
    }
}
