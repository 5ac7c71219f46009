//! How a simulated student plays: like a beginner, and cheaply, since a rehearsal often shares
//! its computer with the hall that it measures.

use std::sync::OnceLock;

use gridhall_games::gomoku::{Colour, Game, Point};
use gridhall_games::puzzle::{Board, Budget, Move, Size, Solver};
use rand::Rng;
use rand::seq::IteratorRandom;

const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const CHANCE_OF_A_MISTAKE: f64 = 0.15;

/// Lengthens or blocks the longest line, more or less.
pub fn stone(game: &Game) -> Option<Point> {
    let size = game.size();
    let longest = |point: Point, colour: Colour| {
        let reach = |(x, y): (i8, i8)| {
            let stone =
                |steps| point.shifted(x * steps, y * steps, size).and_then(|p| game.stone(p));
            (1..5).take_while(|&steps| stone(steps) == Some(colour)).count()
        };
        DIRECTIONS.map(|(x, y)| reach((x, y)) + reach((-x, -y))).into_iter().max().unwrap_or(0)
    };
    let worth = |&point: &Point| {
        let (own, other) = (longest(point, game.turn()), longest(point, game.turn().other()));
        (5 * own).max(4 * other) + rand::rng().random_range(0..4)
    };
    let Some(last) = game.moves().last() else { return Some(Point::new(size / 2, size / 2)) };
    let is_near = |point: &Point| {
        point.column().abs_diff(last.column()).max(point.row().abs_diff(last.row())) <= 4
    };
    let legal = || game.points().filter(|&point| game.check(point).is_ok());
    legal().filter(is_near).max_by_key(worth).or_else(|| legal().next())
}

/// All students share one, since its solver holds a large table.
#[derive(Default)]
pub struct SlideChooser {
    eight: OnceLock<Option<Solver>>,
}

impl SlideChooser {
    /// Mostly the right move on the usual 3x3 puzzle. On any other, a random move.
    pub fn slide(&self, board: Board, goal: Board) -> Option<Move> {
        let solver = self.eight.get_or_init(|| Solver::eight(Board::default_goal(Size::Three)));
        let knows = |s: &&Solver| s.goal() == goal && !rand::random_bool(CHANCE_OF_A_MISTAKE);
        let solver = solver.as_ref().filter(knows);
        let right =
            solver.and_then(|solver| solver.hint(board, &mut Budget::nodes(u64::MAX)).ok()?);
        right.or_else(|| board.successors().map(|(step, _)| step).choose(&mut rand::rng()))
    }
}
