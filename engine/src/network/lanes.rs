//! A row of the network in fixed point, in memory and in vector registers.
//!
//! Whole numbers add up to the same in any order, so every processor gets the same results.
//! What is generic over `Simd` is compiled once for each set of vector instructions, and must be
//! inlined into the `dispatch!` that picks the set.

use std::ops::{Add, Sub};

use fearless_simd::{i16x16, prelude::*};
use gridhall_games::gomoku::Colour;

use super::row::{HALF, LANES, Row};

/// The two halves, on a cache line of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Lanes([[i16; HALF]; 2]);

impl Lanes {
    pub const ZERO: Self = Self([[0; HALF]; 2]);

    #[inline(always)]
    pub fn from_fn(lane: impl Fn(usize) -> i16) -> Self {
        let mut lanes = Self::ZERO;
        for (index, slot) in lanes.0.as_flattened_mut().iter_mut().enumerate() {
            *slot = lane(index);
        }
        lanes
    }

    pub fn rounded(row: &Row, unit: f32) -> Self {
        Self::from_fn(|lane| (row[lane] * unit).round() as i16)
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector([i16x16::load_array_ref(simd, &self.0[0]), i16x16::load_array_ref(simd, &self.0[1])])
    }
}

/// [`Lanes`] in registers.
#[derive(Clone, Copy)]
pub struct Vector<S: Simd>([i16x16<S>; 2]);

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub fn store(self) -> Lanes {
        Lanes([self.0[0].to_array(), self.0[1].to_array()])
    }

    #[inline(always)]
    pub fn add_to(self, sums: &mut [i32; LANES]) {
        for (sum, &lane) in sums.iter_mut().zip(self.store().0.as_flattened()) {
            *sum += i32::from(lane);
        }
    }

    /// Turns "Black's half first" into "this colour's half first", and back.
    #[inline(always)]
    pub fn seen_by(self, colour: Colour) -> Self {
        match colour {
            Colour::Black => self,
            Colour::White => Self([self.0[1], self.0[0]]),
        }
    }

    #[inline(always)]
    pub fn clipped(self, ceiling: i16) -> Self {
        Self([self.0[0].max(0).min(ceiling), self.0[1].max(0).min(ceiling)])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> i32 {
        let simd = self.0[0].simd;
        let first = simd.pairwise_dot_product_i16x16(self.0[0], other.0[0]);
        (first + simd.pairwise_dot_product_i16x16(self.0[1], other.0[1])).reduce_sum()
    }
}

impl<S: Simd> Add for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl<S: Simd> Sub for Vector<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}
