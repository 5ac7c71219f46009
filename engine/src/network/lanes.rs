//! A row of the network in fixed point, held in vector registers.
//!
//! Whole numbers add up to the same in any order, so every processor gets the same results.

use std::ops::{Add, Sub};

use gridhall_games::gomoku::Colour;
use wide::i16x16;

use super::{HALF, LANES, Row};

/// The two halves, on a cache line of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Lanes([i16x16; 2]);

impl Lanes {
    pub const ZERO: Self = Self([i16x16::ZERO; 2]);

    #[inline(always)]
    pub fn from_fn(lane: impl Fn(usize) -> i16) -> Self {
        let half = |first| i16x16::from_array(std::array::from_fn(|index| lane(first + index)));
        Self([half(0), half(HALF)])
    }

    pub fn rounded(row: &Row, unit: f32) -> Self {
        Self::from_fn(|lane| (row[lane] * unit).round() as i16)
    }

    #[inline(always)]
    pub fn add_to(self, sums: &mut [i32; LANES]) {
        for (sums, half) in sums.chunks_exact_mut(HALF).zip(self.0) {
            sums.iter_mut().zip(half.to_array()).for_each(|(sum, lane)| *sum += i32::from(lane));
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
        let clip = |half: i16x16| half.max(i16x16::ZERO).min(i16x16::splat(ceiling));
        Self([clip(self.0[0]), clip(self.0[1])])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> i32 {
        (self.0[0].dot(other.0[0]) + self.0[1].dot(other.0[1])).reduce_add()
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl Sub for Lanes {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}
