//! The lowest levels, which play as people do who have just learned the game.
//!
//! They do not look ahead. They take the point that builds or blocks the most, among the rows that
//! they notice. So their mistakes are rows that they overlooked, and never senseless points.

use gridhall_games::gomoku::Colour;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::board::{Board, Cell, CellSet, Pattern, mix_bits};

/// The chance, in percent, of overlooking the opponent's stones on one line of the board.
#[derive(Clone, Copy)]
pub struct Oversights {
    pub straight: u64,
    pub diagonal: u64,
    /// Added for a line that the last stone is not on.
    pub elsewhere: u64,
}

/// Enough to vary the play among points that do about the same.
const NOISE: i32 = 6;

/// How much the beginner likes each of `cells`.
pub fn preferences(
    board: &Board,
    cells: CellSet,
    centre: Cell,
    oversights: Oversights,
    seed: u64,
) -> Vec<(i32, Cell)> {
    let (us, mut random) = (board.turn(), SmallRng::seed_from_u64(seed));
    let preference = |cell: Cell| {
        let noticed = (0..4).filter(|&line| !oversights.overlooks(board, cell, line, seed));
        let [built, blocked] =
            [worth(board, cell, us, 0..4), worth(board, cell, us.other(), noticed)];
        let noise = random.random_range(0..NOISE);
        (built + blocked * 3 / 4 - 2 * i32::from(cell.distance(centre)) + noise, cell)
    };
    cells.into_iter().map(preference).collect()
}

/// What a stone of `colour` would make of these lines.
fn worth(board: &Board, cell: Cell, colour: Colour, lines: impl Iterator<Item = usize>) -> i32 {
    let of_line = |line| match board.pattern(cell, line, colour) {
        Pattern::Dead | Pattern::Overline => 0,
        Pattern::One => 1,
        Pattern::Two => 5,
        Pattern::OpenTwo => 16,
        Pattern::Three => 22,
        Pattern::Four => 70,
        Pattern::OpenThree => 80,
        Pattern::OpenFour | Pattern::TwoFours | Pattern::Five => 1000,
    };
    lines.map(of_line).sum()
}

impl Oversights {
    /// The same for every point of a line, so that both ends of a row are overlooked together.
    fn overlooks(self, board: &Board, cell: Cell, line: usize, seed: u64) -> bool {
        let (columns, rows) = Cell::RAYS[2 * line];
        let offset = |cell: Cell| {
            i64::from(cell.column()) * i64::from(rows) - i64::from(cell.row()) * i64::from(columns)
        };
        let [last] = board.recent();
        let has_last_stone = last.is_some_and(|last| offset(last) == offset(cell));
        let chance = if columns == 0 || rows == 0 { self.straight } else { self.diagonal }
            + if has_last_stone { 0 } else { self.elsewhere };
        mix_bits(seed ^ mix_bits((4 * offset(cell) + line as i64) as u64)) % 100 < chance
    }
}
