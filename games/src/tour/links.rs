//! A tour, stored as a doubly linked list in two bytes a square.
//!
//! Number the squares in row order. Each square stores one sum: the distance to the square before
//! it plus the distance to the square after it. A walker knows where it came from, so the sum tells
//! it where to go. Links have no direction, and making or cutting one is two additions.

use super::{Size, Square};

// A sum of two moves must fit.
const _: () = assert!(2 * (2 * Size::MAX_SIDE as i32 + 1) <= i16::MAX as i32);

/// A knight's tour of a whole board.
#[derive(Clone, PartialEq, Eq)]
pub struct Tour {
    size: Size,
    start: Square,
    sums: Vec<i16>,
}

/// Links to make and to cut, worked out once and then applied anywhere on the board.
///
/// Its places are distances in row order from wherever it is applied.
#[derive(Default)]
pub(super) struct Patch(Vec<(isize, i16)>);

impl Patch {
    /// Links each place to the next.
    pub fn join(&mut self, places: impl IntoIterator<Item = isize>) {
        let mut before = None;
        for place in places {
            let gap = before.map_or(0, |before| place - before) as i16;
            if let Some((_, sum)) = self.0.last_mut() {
                *sum += gap;
            }
            self.0.push((place, -gap));
            before = Some(place);
        }
    }

    pub fn cut(&mut self, a: isize, b: isize) {
        self.0.extend([(a, (a - b) as i16), (b, (b - a) as i16)]);
    }
}

impl Tour {
    /// A board without links. It is a tour only once patches have made it one.
    pub(super) fn unlinked(size: Size, start: Square) -> Self {
        Self { size, start, sums: vec![0; size.area()] }
    }

    pub(super) fn along(size: Size, path: &[Square]) -> Self {
        let mut patch = Patch::default();
        patch.join(path.iter().map(|&square| size.index(square) as isize));
        let mut tour = Self::unlinked(size, path[0]);
        tour.apply(&patch, 0);
        tour
    }

    pub(super) fn apply(&mut self, patch: &Patch, origin: isize) {
        let sums = self.sums.as_mut_slice();
        for &(place, change) in &patch.0 {
            let sum = &mut sums[(origin + place) as usize];
            // Between a join and its cut a square has three links, and their sum may overflow.
            *sum = sum.wrapping_add(change);
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The squares in the order of their visits.
    pub fn squares(&self) -> impl ExactSizeIterator<Item = Square> {
        self.walk().map(|index| self.size.square(index))
    }

    /// Each square's step number, from 1, in row order.
    pub fn numbers(&self) -> Vec<u32> {
        let mut numbers = vec![0; self.size.area()];
        for (index, step) in self.walk().zip(1..) {
            numbers[index] = step;
        }
        numbers
    }

    fn walk(&self) -> impl ExactSizeIterator<Item = usize> {
        let (mut at, mut leap) = (self.size.index(self.start), 0);
        let sums = self.sums.as_slice();
        (0..sums.len()).map(move |_| {
            at = at.wrapping_add_signed(leap);
            // The way back is `-leap`, so the way on is the sum less that.
            leap += isize::from(sums[at]);
            at
        })
    }
}

impl std::fmt::Debug for Tour {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a tour of {} from {}", self.size, self.start)
    }
}
