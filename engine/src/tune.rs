//! The search's adjustable numbers.

/// The value of setting `_index`.
#[inline]
pub fn p(_index: usize, default: i32) -> i32 {
    default
}
