//! The weights in floating point, while they are trained.

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::network::{self, FILE_UNIT, Row, layout};

#[derive(Clone)]
pub struct Weights(pub(super) Vec<Row>);

impl Weights {
    pub fn random(seed: u64) -> Self {
        let mut random = SmallRng::seed_from_u64(seed);
        let row = |index| {
            let spread = if index < layout::HIDDEN_WEIGHTS { 0.03 } else { 0.15 };
            std::array::from_fn(|_| random.random_range(-spread..spread))
        };
        Self((0..layout::ROWS).map(row).collect())
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        network::read_weights(bytes).map(Self)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let fixed = |weight: &f32| (weight * FILE_UNIT).round() as i16;
        self.0.iter().flatten().flat_map(|weight| fixed(weight).to_le_bytes()).collect()
    }
}
