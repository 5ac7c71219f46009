//! One game: its stones in order, what may be played next, and who has won.

use std::ops::RangeInclusive;

use super::grid::{DIRECTIONS, Grid};
use super::{Colour, Forbidden, Point, Rule, renju};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule: Rule,
    pub(super) grid: Grid,
    moves: Vec<Point>,
    outcome: Option<BoardResult>,
}

/// How the stones alone ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardResult {
    /// `line` holds every stone of each winning line through the last move.
    Five { winner: Colour, line: Vec<Point> },
    /// The side to move has no legal point.
    Draw,
}

/// Why a stone cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("{point} is not on this {size}x{size} board")]
    OffBoard { point: Point, size: u8 },
    #[error("{point} already holds a stone")]
    Occupied { point: Point, by: Colour },
    #[error("{point} is forbidden to Black: {rule:?}")]
    Forbidden { point: Point, rule: Forbidden },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 9 to 20 lines, not {0}")]
pub struct BadSize(pub u8);

impl Game {
    pub const SIZES: RangeInclusive<u8> = 9..=20;
    pub const DEFAULT_SIZE: u8 = 15;

    pub fn new(size: u8, rule: Rule) -> Result<Self, BadSize> {
        if !Self::SIZES.contains(&size) {
            return Err(BadSize(size));
        }
        Ok(Self { rule, grid: Grid::new(size), moves: Vec::new(), outcome: None })
    }

    /// `None` if the size or one of the moves is not allowed.
    pub fn of_moves(size: u8, rule: Rule, moves: &[Point]) -> Option<Self> {
        let mut game = Self::new(size, rule).ok()?;
        moves.iter().try_for_each(|&point| game.play(point)).ok()?;
        Some(game)
    }

    pub fn size(&self) -> u8 {
        self.grid.size()
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn turn(&self) -> Colour {
        Colour::of_move(self.moves.len())
    }

    pub fn outcome(&self) -> Option<&BoardResult> {
        self.outcome.as_ref()
    }

    /// The stone on `point`, or `None` if it is empty or off the board.
    pub fn stone(&self, point: Point) -> Option<Colour> {
        self.grid.stone(point)
    }

    /// Every point of the board, row by row from `a1`.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.grid.points()
    }

    /// Whether the side to move may play `point`.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        if !point.is_on(self.size()) {
            return Err(Illegal::OffBoard { point, size: self.size() });
        }
        if let Some(by) = self.stone(point) {
            return Err(Illegal::Occupied { point, by });
        }
        if self.mover_is_restricted()
            && let Some(rule) = renju::judge(&mut self.grid.clone(), point)
        {
            return Err(Illegal::Forbidden { point, rule });
        }
        Ok(())
    }

    /// Plays a stone for the side to move. A refused stone changes nothing.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        let mover = self.turn();
        self.grid.set(point, Some(mover));
        self.moves.push(point);
        let line = self.winning_stones(point, mover);
        if !line.is_empty() {
            self.outcome = Some(BoardResult::Five { winner: mover, line });
        } else if self.points().all(|point| self.check(point).is_err()) {
            self.outcome = Some(BoardResult::Draw);
        }
        Ok(())
    }

    /// Takes stones back until only the first `count` are left.
    pub fn truncate(&mut self, count: usize) {
        if count < self.moves.len() {
            self.outcome = None;
            for point in self.moves.drain(count..) {
                self.grid.set(point, None);
            }
        }
    }

    /// The empty points that the side to move may not play: none, unless it is Black in renju.
    pub fn forbidden_points(&self) -> Vec<Point> {
        if !self.mover_is_restricted() || self.outcome.is_some() {
            return Vec::new();
        }
        let mut scratch = self.grid.clone();
        let empty = self.points().filter(|&point| self.stone(point).is_none());
        empty.filter(|&point| renju::judge(&mut scratch, point).is_some()).collect()
    }

    fn mover_is_restricted(&self) -> bool {
        self.rule == Rule::Renju && self.turn() == Colour::Black
    }

    fn winning_stones(&self, last: Point, mover: Colour) -> Vec<Point> {
        let mut stones = Vec::new();
        for direction in DIRECTIONS {
            let run = self.grid.run(last, direction, mover);
            if self.rule.wins(mover, run.length()) {
                let steps = run.first..=run.last;
                stones.extend(steps.filter_map(|steps| self.grid.step(last, direction, steps)));
            }
        }
        stones.sort();
        stones.dedup();
        stones
    }
}
