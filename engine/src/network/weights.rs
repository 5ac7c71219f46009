//! The weights: their file, and their form in memory.

use std::sync::LazyLock;

use super::lanes::Lanes;
use super::row::{HIDDEN, LANES, PRIOR_UNIT, Row};
use super::{features, layout};
use crate::board::{Cell, MAX_SIDE};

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
    pub(super) point_rows: Box<[Lanes; 1024]>,
    pub(super) hidden_rows: [Lanes; HIDDEN],
    /// For the last stone and the one before, indexed by [`Network::offset`].
    pub(super) nearness: [Vec<i32>; 2],
    pub(super) weights: Vec<Row>,
}

impl Network {
    pub(super) const ACTIVATION_UNIT: f32 = 128.0;
    pub(super) const WEIGHT_UNIT: f32 = 1024.0;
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
    pub(super) fn offset(from: Cell, to: Cell) -> usize {
        let widened = |cell: Cell| {
            cell.index() + usize::from(cell.row()) * (Self::SPAN - usize::from(MAX_SIDE))
        };
        widened(to) + Self::SPAN * Self::SPAN / 2 - widened(from)
    }
}
