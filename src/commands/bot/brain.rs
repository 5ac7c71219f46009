//! The student's program, in a process of its own for each game. Everything here blocks.

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_engine::Engine;
use gridhall_games::gomoku::{Game, Level, Point, Rule};
use gridhall_protocol::{Command, Lang, tr};

use crate::commands::engine_match::player::{Player, Terms};
use crate::guest::seat::Seat;

/// With a clock, a move gets at most this share of what is left, and half of the increment.
const MOVES_TO_PLAN_FOR: u64 = 20;
/// Judges Swap2 openings, of which few programs know.
const SWAP2_LEVEL: Level = Level::nearest(4);

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    pub time: Duration,
    pub grace: Duration,
    pub lang: Lang,
}

impl Program {
    pub fn try_out(&self, size: u8, rule: Rule) -> anyhow::Result<()> {
        self.player(size, rule).begin_game()
    }

    fn player(&self, size: u8, rule: Rule) -> Player {
        let terms = Terms { size, rule, time: self.time, grace: self.grace };
        Player::of_words(self.command.clone(), &[], terms, self.lang)
    }
}

/// Dropping it ends the process.
pub struct Brain {
    program: Program,
    player: Player,
    /// The moves that the process knows of, if it is running.
    known: Option<Vec<Point>>,
    opening: Option<[Point; 3]>,
}

impl Brain {
    pub fn new(program: &Program, seat: Seat<'_>) -> Self {
        let player = program.player(seat.view.size, seat.view.rule);
        Self { program: program.clone(), player, known: None, opening: None }
    }

    /// What to send for a seat that is to act, or why the program has lost the game.
    pub fn decide(&mut self, seat: Seat<'_>) -> Result<Command, String> {
        let game = seat.game().ok_or_else(|| tr!(self.program.lang, "bot.strange_game"))?;
        if seat.must_choose() {
            let colour = Engine::new().swap2_colour(&game, SWAP2_LEVEL, &AtomicBool::new(false));
            return Ok(seat.choose(colour));
        }
        let planned = seat.view.opening.and_then(|_| self.opening_stone(&game));
        Ok(seat.place(planned.map_or_else(|| self.ask(game, seat), Ok)?))
    }

    fn opening_stone(&mut self, game: &Game) -> Option<Point> {
        let plan = || gridhall_engine::swap2_opening(game.size(), game.rule(), rand::random());
        let stones = self.opening.get_or_insert_with(plan);
        // After a restart, some of the stones that are down came from another plan.
        stones.iter().copied().find(|&point| game.check(point).is_ok())
    }

    fn ask(&mut self, mut game: Game, seat: Seat<'_>) -> Result<Point, String> {
        let before_last = game.moves().split_last().map(|(_, before)| before);
        if self.known.is_none() || self.known.as_deref() != before_last {
            self.player.begin_game().map_err(|error| error.to_string())?;
        }
        if let Some(clock) = seat.view.clock {
            let left = [clock.black_ms, clock.white_ms][seat.colour.index()];
            let share = left / MOVES_TO_PLAN_FOR + clock.control.increment_ms.min(left) / 2;
            self.player.set_time(self.program.time.min(Duration::from_millis(share)));
        }
        self.player.make_move(&mut game)?;
        self.known = Some(game.moves().to_vec());
        Ok(game.moves()[game.moves().len() - 1])
    }
}
