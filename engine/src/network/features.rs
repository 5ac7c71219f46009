//! What the network is told about a point, as numbers of rows in its table of weights.

use std::sync::LazyLock;

use gridhall_games::gomoku::Colour;

use super::layout;
use crate::board::{Board, Cell, Neighbourhood, Ray};

pub struct ShapeTable([[u16; Ray::LIMIT]; Ray::LIMIT]);

pub static SHAPE_TABLE: LazyLock<ShapeTable> = LazyLock::new(|| {
    let mut table = [[0; Ray::LIMIT]; Ray::LIMIT];
    for ahead in Ray::all() {
        for behind in Ray::all() {
            let [a, b] = [ahead, behind].map(|ray| ray.with_obstacle(4).index() - 1);
            // Lines with no room for a five are all alike.
            if ahead.length() + behind.length() >= 4 {
                table[ahead.index()][behind.index()] = unordered_pair(a, b) as u16;
            }
        }
    }
    ShapeTable(table)
});

impl ShapeTable {
    /// One row for the shape of each line, and one for how the lines combine.
    #[inline]
    pub fn rows(&self, neighbourhood: &Neighbourhood) -> [u16; 5] {
        let shape = |line: usize| {
            let [ahead, behind] = neighbourhood.rays[line];
            self.0[ahead.index()][behind.index()]
        };
        [
            shape(0),
            shape(1),
            shape(2),
            shape(3),
            (layout::CROSSINGS + neighbourhood.crossing.kind()) as u16,
        ]
    }
}

/// Whether the network looks at this point. Leaving out those that are in line with no stone
/// makes its evaluation the same on any size of board.
#[inline]
pub fn is_live(board: &Board, cell: Cell) -> bool {
    let crossing = |colour| board.neighbourhood(cell, colour).crossing;
    crossing(Colour::Black).is_live() | crossing(Colour::White).is_live()
}

/// A number below 28 for how far apart two points are, up to six columns and six rows.
pub fn distance(columns: u8, rows: u8) -> usize {
    unordered_pair(columns.min(6).into(), rows.min(6).into())
}

fn unordered_pair(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}
