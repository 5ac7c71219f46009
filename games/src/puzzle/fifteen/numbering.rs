//! Gives every state of a group of tiles its own place in a table, with no gaps.
//!
//! A state has three parts:
//! - the *cells* that the group covers;
//! - the *region* of the other cells that the blank is in. Other tiles move for free, so only the
//!   group's own tiles can wall the blank in;
//! - the *order* of the tiles, read row by row.
//!
//! Cells and region together are a *layout*, and the place is `layout * orders + order`.

use std::array;
use std::sync::OnceLock;

use crate::puzzle::{Move, Size, permutation};

/// A set of cells, with bit 0 for cell 0.
pub type Cells = u16;

const MAX_TILES: usize = 6;

/// Where a group's tiles are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Placement {
    pub cells: Cells,
    /// The rank of the tiles' order.
    pub order: u16,
}

/// The numbering for groups of one size.
pub struct Numbering {
    pub layouts: usize,
    pub orders: usize,
    /// A set's place among all sets of its size is the sum of a number for each of its two bytes.
    rank_by_high_byte: [u16; 256],
    rank_by_low_byte: [u16; 256],
    /// The number of bits in each byte. Without a newer processor's instruction, this is quickest.
    ones: [u8; 256],
    /// For each set of cells: its first layout in the top 16 bits, and below that 3 bits for each
    /// cell, which number the region that it is in. It is packed so that it stays in the cache.
    regions: Vec<u64>,
    /// For each `from` and `to`, and then each order: the order after the tile in place `from` has
    /// gone to place `to`.
    reordered: Vec<u16>,
}

impl Numbering {
    pub fn for_tiles(tiles: usize) -> &'static Self {
        static BY_TILES: [OnceLock<Numbering>; MAX_TILES + 1] = [const { OnceLock::new() }; _];
        BY_TILES[tiles].get_or_init(|| Self::new(tiles))
    }

    fn new(tiles: usize) -> Self {
        let orders = (1..=tiles).product();
        let mut numbering = Self {
            layouts: 0,
            orders,
            rank_by_high_byte: [0; 256],
            rank_by_low_byte: [0; 256],
            ones: array::from_fn(|byte| byte.count_ones() as u8),
            regions: Vec::new(),
            reordered: reorderings(tiles, orders),
        };
        let mut bytes_by_bits: [Vec<u8>; 9] = Default::default();
        for byte in 0..=u8::MAX {
            let alike = &mut bytes_by_bits[byte.count_ones() as usize];
            numbering.rank_by_low_byte[usize::from(byte)] = alike.len() as u16;
            alike.push(byte);
        }
        for high in 0..=u8::MAX {
            numbering.rank_by_high_byte[usize::from(high)] = numbering.regions.len() as u16;
            let Some(bits) = tiles.checked_sub(high.count_ones() as usize) else { continue };
            for &low in &bytes_by_bits[bits] {
                numbering.add_layouts(Cells::from_be_bytes([high, low]));
            }
        }
        numbering
    }

    fn add_layouts(&mut self, cells: Cells) {
        let mut packed = (self.layouts as u64) << 48;
        for (number, region) in (0..).zip(regions(cells)) {
            if number > 0 {
                each_cell(region).for_each(|cell| packed |= number << (3 * cell));
            }
            self.layouts += 1;
        }
        self.regions.push(packed);
    }

    pub fn layout(&self, cells: Cells, blank: u8) -> usize {
        let [high, low] = cells.to_be_bytes().map(usize::from);
        let rank = self.rank_by_high_byte[high] + self.rank_by_low_byte[low];
        let packed = self.regions[usize::from(rank)];
        ((packed >> 48) + (packed >> (3 * blank) & 0b111)) as usize
    }

    /// How many of `cells` come before `cell`.
    fn count_before(&self, cells: Cells, cell: u8) -> usize {
        let [high, low] = (cells & ((1 << cell) - 1)).to_be_bytes().map(usize::from);
        usize::from(self.ones[high] + self.ones[low])
    }

    pub fn place(&self, placement: Placement, blank: u8) -> usize {
        self.layout(placement.cells, blank) * self.orders + usize::from(placement.order)
    }

    /// What becomes of the cells, and of any order, when the tile in cell `from` slides to `to`.
    #[inline(always)]
    pub fn slide(&self, cells: Cells, from: u8, to: u8) -> (Cells, impl Fn(u16) -> u16) {
        let after = cells ^ (1 << from) ^ (1 << to);
        let (old, new) = (self.count_before(cells, from), self.count_before(after, to));
        // Most slides keep the order. They all share the first list, which thus stays in the cache.
        let start = usize::from(old != new) * (old * MAX_TILES + new) * self.orders;
        (after, move |order| self.reordered[start + usize::from(order)])
    }
}

/// A tile goes from one place in the order to another by swapping with each tile in between.
fn reorderings(tiles: usize, orders: usize) -> Vec<u16> {
    let mut swapped = vec![[0; MAX_TILES]; orders];
    let order = &mut [0; MAX_TILES][..tiles];
    for (rank, swapped) in swapped.iter_mut().enumerate() {
        permutation::unrank(rank, order);
        for (left, swapped) in swapped.iter_mut().enumerate().take(tiles - 1) {
            order.swap(left, left + 1);
            *swapped = permutation::rank(order) as u16;
            order.swap(left, left + 1);
        }
    }
    let mut lists = Vec::with_capacity(MAX_TILES * MAX_TILES * orders);
    for (from, to) in (0..tiles).flat_map(|from| (0..MAX_TILES).map(move |to| (from, to))) {
        let start = lists.len();
        lists.extend(0..orders as u16);
        for left in (from..to).chain((to..from).rev()) {
            lists[start..].iter_mut().for_each(|rank| *rank = swapped[usize::from(*rank)][left]);
        }
    }
    lists
}

pub fn each_cell(mut cells: Cells) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as u8)?;
        cells &= cells - 1;
        Some(lowest)
    })
}

/// The connected parts into which `walls` cuts the rest of the board.
pub fn regions(walls: Cells) -> impl Iterator<Item = Cells> {
    let mut left = !walls;
    std::iter::from_fn(move || {
        let region = region(walls, each_cell(left).next()?);
        left &= !region;
        Some(region)
    })
}

/// The cells that the blank can reach without moving a tile in `walls`.
pub fn region(walls: Cells, blank: u8) -> Cells {
    const LEFT_COLUMN: Cells = 0x1111;
    const RIGHT_COLUMN: Cells = 0x8888;
    let mut region: Cells = 1 << blank;
    loop {
        let sideways = (region & !LEFT_COLUMN) >> 1 | (region & !RIGHT_COLUMN) << 1;
        let grown = (region | sideways | region >> 4 | region << 4) & !walls;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// Each way, as `(from, to)`, for a tile in `cells` to slide into the blank's region.
pub fn slides(cells: Cells, region: Cells) -> impl Iterator<Item = (u8, u8)> {
    let around = |from| Move::ALL.map(|step| Some((from, Size::Four.neighbour(from, step)?)));
    each_cell(cells).flat_map(around).flatten().filter(move |(_, to)| region & (1 << to) != 0)
}
