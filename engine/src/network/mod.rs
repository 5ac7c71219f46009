//! The learned part of the engine: a small network that says who is ahead (the value) and which
//! moves are worth searching (the policy).
//!
//! 1. Each live point adds up ten rows of weights, picked by what the two colours see there, and
//!    clips the sum. That is the point's *activation*.
//! 2. The activations of all points are added up, and feed one hidden layer.
//! 3. The hidden layer gives the value, and a *policy vector*. The prior of a move is the dot
//!    product of that vector and the activation of its point.

mod evaluator;
pub mod features;
mod lanes;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use evaluator::{Evaluation, Evaluator, PRIOR_UNIT};

use lanes::Lanes;

use crate::board::{Cell, MAX_SIDE};

/// The numbers that describe a point from one colour's side.
pub const HALF: usize = 16;
/// Those from the mover's side, and then those from the opponent's.
pub const LANES: usize = 2 * HALF;
pub const HIDDEN: usize = 32;
/// An activation lies between 0 and this.
pub const CLIP: f32 = 4.0;
/// The sum of the activations is divided by this.
pub const POOLING: f32 = 8.0;

pub type Row = [f32; LANES];

#[inline(always)]
pub fn add(sum: &mut Row, factor: f32, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, lane)| *sum += factor * lane);
}

/// Eight running sums, since the compiler may not reorder one into vector instructions.
#[inline(always)]
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum()
}

/// All the weights are rows of one table. These are the first rows of its parts.
pub mod layout {
    use super::HIDDEN;
    use crate::board::Crossing;

    pub const CROSSINGS: usize = super::features::SHAPES;
    pub const HIDDEN_WEIGHTS: usize = CROSSINGS + Crossing::KINDS;
    pub const HIDDEN_BIAS: usize = HIDDEN_WEIGHTS + HIDDEN;
    pub const VALUE: usize = HIDDEN_BIAS + 1;
    pub const POLICY_WEIGHTS: usize = VALUE + 1;
    pub const POLICY_BIAS: usize = POLICY_WEIGHTS + HIDDEN;
    /// Two rows: a move's bonus by its distance from the last stone, and from the one before.
    pub const NEARNESS: usize = POLICY_BIAS + 1;
    pub const ROWS: usize = NEARNESS + 2;
}

/// A file of weights holds the table row by row, as little-endian `i16` in these fractions of 1.
pub const FILE_UNIT: f32 = 2048.0;

pub fn read_weights(bytes: &[u8]) -> Option<Vec<Row>> {
    let weight = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / FILE_UNIT;
    let row = |bytes: &[u8]| std::array::from_fn(|lane| weight(&bytes[2 * lane..]));
    (bytes.len() == layout::ROWS * LANES * 2).then(|| bytes.chunks(2 * LANES).map(row).collect())
}

/// The weights, laid out for speed.
pub struct Network {
    /// Padded to a power of two, so that indexing needs no check.
    point_rows: Box<[Lanes; 1024]>,
    hidden_rows: [Lanes; HIDDEN],
    /// For the last stone and the one before, indexed by [`Network::offset`].
    nearness: [Vec<i32>; 2],
    weights: Vec<Row>,
}

impl Network {
    const ACTIVATION_UNIT: f32 = 128.0;
    const WEIGHT_UNIT: f32 = 1024.0;
    /// The width of a grid that holds every difference between two points.
    const SPAN: usize = 2 * MAX_SIDE as usize - 1;

    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let weights = read_weights(include_bytes!("weights.bin"));
            Network::new(weights.expect("weights of this network's shape"))
        });
        &NETWORK
    }

    pub fn new(weights: Vec<Row>) -> Self {
        let mut point_rows = Box::new([Lanes::ZERO; 1024]);
        for (lanes, row) in point_rows.iter_mut().zip(&weights[..layout::HIDDEN_WEIGHTS]) {
            *lanes = Lanes::rounded(row, Self::ACTIVATION_UNIT);
        }
        let hidden_rows = std::array::from_fn(|unit| {
            Lanes::rounded(&weights[layout::HIDDEN_WEIGHTS + unit], Self::WEIGHT_UNIT)
        });
        let nearness = [0, 1].map(|age| {
            let bonus = |offset: usize| {
                let [columns, rows] = [offset % Self::SPAN, offset / Self::SPAN]
                    .map(|coordinate| (coordinate as u8).abs_diff(MAX_SIDE - 1));
                let weight = weights[layout::NEARNESS + age][features::distance(columns, rows)];
                (weight * PRIOR_UNIT as f32) as i32
            };
            (0..Self::SPAN * Self::SPAN).map(bonus).collect()
        });
        Self { point_rows, hidden_rows, nearness, weights }
    }

    /// Where the difference between two cells lies in a grid [`Self::SPAN`] wide.
    #[inline]
    fn offset(from: Cell, to: Cell) -> usize {
        let widened = |cell: Cell| {
            cell.index() + usize::from(cell.row()) * (Self::SPAN - usize::from(MAX_SIDE))
        };
        widened(to) + Self::SPAN * Self::SPAN / 2 - widened(from)
    }
}
