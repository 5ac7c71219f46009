//! Points as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut};

use gridhall_games::gomoku::Point;

/// Every board lies in the corner of a grid this wide.
pub const MAX_SIDE: u8 = 20;

/// A point of the grid, counted row by row from `a1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    pub const BITS: u32 = 9;
    pub const COUNT: usize = MAX_SIDE as usize * MAX_SIDE as usize;
    const SLOTS: usize = 1 << Self::BITS;

    /// Columns and rows of one step along each ray. Rays `2n` and `2n + 1` form line `n`.
    pub const RAYS: [(i8, i8); 8] =
        [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

    pub fn from_index(index: usize) -> Self {
        Self((index % Self::SLOTS) as u16)
    }

    /// The remainder changes nothing, but lets the compiler drop bounds checks.
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    pub fn column(self) -> u8 {
        (self.0 % u16::from(MAX_SIDE)) as u8
    }

    /// In steps of a chess king.
    pub fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    pub fn row(self) -> u8 {
        (self.0 / u16::from(MAX_SIDE)) as u8
    }

    /// The cell so many steps along a ray. The caller knows that it is on the board.
    #[inline]
    pub fn along(self, ray: usize, steps: u32) -> Self {
        const SIDE: i16 = MAX_SIDE as i16;
        const STRIDES: [i16; 8] = [1, -1, SIDE, -SIDE, SIDE + 1, -SIDE - 1, SIDE - 1, 1 - SIDE];
        Self(self.0.wrapping_add_signed(STRIDES[ray % 8] * steps as i16))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(u16::from(point.row()) * u16::from(MAX_SIDE) + u16::from(point.column()))
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column(), cell.row())
    }
}

/// One value for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellMap<T>([T; Cell::SLOTS]);

impl<T: Copy> CellMap<T> {
    pub fn filled(value: T) -> Self {
        Self([value; Cell::SLOTS])
    }
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(pub(super) [u64; Self::WORDS]);

impl CellSet {
    pub(super) const WORDS: usize = Cell::SLOTS / 64;

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(mut self, other: Self) -> Self {
        self &= other;
        self
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for CellSet {
    fn bitand_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] & other.0[word]);
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        let filled = self.0.iter().enumerate().map(|(word, &bits)| u8::from(bits != 0) << word);
        Cells { words_left: filled.sum(), set: self, word: 0, bits: 0 }
    }
}

/// The members of a [`CellSet`], in order.
pub struct Cells {
    set: CellSet,
    /// A bit for each word that has members and is not yet begun, so that empty ones cost nothing.
    words_left: u8,
    word: usize,
    bits: u64,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.bits == 0 {
            if self.words_left == 0 {
                return None;
            }
            self.word = self.words_left.trailing_zeros() as usize;
            self.words_left &= self.words_left - 1;
            self.bits = self.set.0[self.word];
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(Cell::from_index(self.word * 64 + bit))
    }
}
