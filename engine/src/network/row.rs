//! The network's sizes, and a row of its weights in floating point.

/// The numbers that describe a point from one colour's side.
pub const HALF: usize = 16;
/// Those from the mover's side, and then those from the opponent's.
pub const LANES: usize = 2 * HALF;
pub const HIDDEN: usize = 32;
/// An activation lies between 0 and this.
pub const CLIP: f32 = 4.0;
/// The sum of the activations is divided by this.
pub const POOLING: f32 = 8.0;
/// A move whose prior is this much higher than another's is e times as likely to be best.
pub const PRIOR_UNIT: i32 = 64;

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
