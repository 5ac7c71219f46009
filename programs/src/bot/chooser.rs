//! Gets the moves of one game from the student's program. Everything here blocks.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_engine::Engine;
use gridhall_games::gomoku::{Game, Level, Point};
use gridhall_protocol::{Command, Lang, tr};

use crate::gomocup::{Failure, Player};
use crate::hall_client::Seat;

/// With a clock, a move gets at most this share of what is left, and half of the increment.
const MOVES_TO_PLAN_FOR: u64 = 20;
/// Judges Swap2 openings, which few programs know.
const SWAP2_LEVEL: Level = Level::nearest(6);

/// Dropping it ends the program's process.
pub struct MoveChooser {
    player: Player,
    max_time: Duration,
    /// The moves that the process knows of, if it is running.
    known: Option<Vec<Point>>,
    opening: Option<[Point; 3]>,
}

impl MoveChooser {
    pub fn new(player: Player, max_time: Duration) -> Self {
        Self { player, max_time, known: None, opening: None }
    }

    /// What to send for a seat that is to act, or why the program has lost the game.
    pub fn decide(&mut self, seat: Seat<'_>, lang: Lang) -> Result<Command, String> {
        let game = seat.game().ok_or_else(|| tr!(lang, "bot.strange_game"))?;
        if seat.must_choose() {
            let colour = Engine::new().swap2_colour(&game, SWAP2_LEVEL, &AtomicBool::new(false));
            return Ok(seat.choose(colour));
        }
        let planned = seat.view.opening.and_then(|_| self.opening_stone(&game));
        let point = planned.map_or_else(|| self.ask(game, seat), Ok);
        Ok(seat.place(point.map_err(|failure| failure.sentence(lang))?))
    }

    fn opening_stone(&mut self, game: &Game) -> Option<Point> {
        let plan = || gridhall_engine::swap2_opening(game.size(), game.rule(), rand::random());
        let stones = self.opening.get_or_insert_with(plan);
        // After a restart, some of the stones on the board came from another plan.
        stones.iter().copied().find(|&point| game.check(point).is_ok())
    }

    fn ask(&mut self, mut game: Game, seat: Seat<'_>) -> Result<Point, Failure> {
        let before_last = game.moves().split_last().map(|(_, before)| before);
        if self.known.is_none() || self.known.as_deref() != before_last {
            self.player.begin_game()?;
        }
        if let Some(clock) = seat.view.clock {
            let left = [clock.black_ms, clock.white_ms][seat.colour.index()];
            let share = left / MOVES_TO_PLAN_FOR + clock.control.increment_ms.min(left) / 2;
            self.player.set_time(self.max_time.min(Duration::from_millis(share)));
        }
        self.player.make_move(&mut game)?;
        self.known = Some(game.moves().to_vec());
        Ok(game.moves()[game.moves().len() - 1])
    }
}
