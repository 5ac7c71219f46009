//! The table for one group of tiles, at one bit for each state.
//!
//! A slide changes the group's distance by exactly one, and `d - 1` and `d + 1` always differ in
//! their second bit. A search that knows `d` therefore needs only that bit of the next distance.
//! The tables shrink to an eighth, and fit in the processor's cache.

use std::ops::ControlFlow;

use super::numbering::{self, Cells, Numbering, Placement};

/// The white squares, if the board were a chessboard. Every slide changes a tile's colour.
const WHITE: Cells = 0xa5a5;
/// No 4x4 board is farther from its goal than this, so no group is either.
pub const MAX_DISTANCE: u8 = 80;

/// A group of tiles, named by the cells that they belong in, and the cell that the blank belongs in.
#[derive(Clone, Copy)]
pub struct Group {
    pub home: Cells,
    pub blank: u8,
}

impl Group {
    fn numbering(self) -> &'static Numbering {
        Numbering::for_tiles(self.home.count_ones() as usize)
    }

    pub fn states(self) -> usize {
        self.numbering().layouts * self.numbering().orders
    }

    pub fn bytes(self) -> usize {
        self.states().div_ceil(8)
    }

    /// Builds the table. After each distance, `found` hears how many states lay there.
    pub fn build(
        self,
        found: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<(), Vec<u8>> {
        let pack = |eight: &[u8]| eight.iter().rev().fold(0, |byte, &d| byte << 1 | second_bit(d));
        ControlFlow::Continue(self.distances(found)?.chunks(8).map(pack).collect())
    }

    /// Breadth-first search from the goal. All orders of one layout have the same slides, so it
    /// takes them together, which keeps its reads and writes close to each other.
    fn distances(
        self,
        found: &mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> ControlFlow<(), Vec<u8>> {
        let numbering = self.numbering();
        let orders = numbering.orders;
        let mut distances = vec![u8::MAX; self.states()];
        let goal = numbering.layout(self.home, self.blank);
        distances[goal * orders] = 0;

        // The layouts that may have states at the current distance, as cells and a blank.
        let mut frontier = vec![None; numbering.layouts];
        frontier[goal] = Some((self.home, self.blank));
        let mut reached = vec![0; orders];
        for distance in 0..MAX_DISTANCE {
            let mut next_frontier = vec![None; numbering.layouts];
            let mut states = 0;
            for (cells, blank) in frontier.into_iter().flatten() {
                let block = &distances[numbering.layout(cells, blank) * orders..][..orders];
                let reached = orders_at(distance, block, &mut reached);
                if reached.is_empty() {
                    continue;
                }
                states += reached.len();
                for (from, to) in numbering::slides(cells, numbering::region(cells, blank)) {
                    let (after, reorder) = numbering.slide(cells, from, to);
                    let layout = numbering.layout(after, from);
                    next_frontier[layout] = Some((after, from));
                    let block = &mut distances[layout * orders..][..orders];
                    for &order in reached {
                        let known = &mut block[usize::from(reorder(order))];
                        *known = (*known).min(distance + 1);
                    }
                }
            }
            found(states)?;
            frontier = next_frontier;
        }
        ControlFlow::Continue(distances)
    }
}

/// Lists the orders that lie at `distance`, with no branch for the processor to guess wrong.
fn orders_at<'a>(distance: u8, block: &[u8], list: &'a mut [u16]) -> &'a [u16] {
    let mut length = 0;
    if block.contains(&distance) {
        for (order, &known) in (0..).zip(block) {
            list[length] = order;
            length += usize::from(known == distance);
        }
    }
    &list[..length]
}

fn second_bit(distance: u8) -> u8 {
    distance >> 1 & 1
}

/// A group's table, ready to be read.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    group: Group,
    numbering: &'static Numbering,
    bits: &'a [u8],
}

/// Where a group's tiles are, and how many of their moves that is from the goal.
#[derive(Clone, Copy)]
pub struct GroupState {
    placement: Placement,
    pub distance: u8,
}

/// A bit of a table, found but not yet read.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    byte: &'a u8,
    shift: u8,
}

impl Entry<'_> {
    fn read(self) -> u8 {
        self.byte >> self.shift & 1
    }

    /// By how much the distance from [`Pattern::slide`] is too great: 0 or 2.
    pub fn excess(self, assumed: GroupState) -> u8 {
        2 * (self.read() ^ second_bit(assumed.distance))
    }
}

impl<'a> Pattern<'a> {
    pub fn new(group: Group, bits: &'a [u8]) -> Self {
        Self { group, numbering: group.numbering(), bits }
    }

    pub fn home(&self) -> Cells {
        self.group.home
    }

    fn entry(&self, placement: Placement, blank: u8) -> Entry<'a> {
        let place = self.numbering.place(placement, blank);
        Entry { byte: &self.bits[place / 8], shift: (place % 8) as u8 }
    }

    /// Slides the group's tile in cell `from` to `to`. Gives the state as if that led away from
    /// the goal, and the entry that knows whether it did.
    #[inline(always)]
    pub fn slide(&self, before: GroupState, from: u8, to: u8) -> (GroupState, Entry<'a>) {
        let (cells, reorder) = self.numbering.slide(before.placement.cells, from, to);
        let placement = Placement { cells, order: reorder(before.placement.order) };
        (GroupState { placement, distance: before.distance + 1 }, self.entry(placement, from))
    }

    /// Finds a whole distance, by walking downhill and counting the steps.
    pub fn state(&self, placement: Placement, mut blank: u8) -> GroupState {
        // The colours give the distance's lowest bit and the table gives the next. That is all
        // that a slide looks at, so the walk can start from any big number that ends in them.
        let odd = ((placement.cells ^ self.group.home) & WHITE).count_ones() as u8 % 2;
        let top = MAX_DISTANCE + 2 * self.entry(placement, blank).read() + odd;
        let mut here = GroupState { placement, distance: top };
        while here.distance > 0 {
            let cells = here.placement.cells;
            let downhill = numbering::slides(cells, numbering::region(cells, blank))
                .map(|(from, to)| (self.slide(here, from, to), from))
                .find(|&((next, entry), _)| entry.excess(next) > 0);
            let Some(((next, _), from)) = downhill else { break };
            here = GroupState { distance: here.distance - 1, ..next };
            blank = from;
        }
        GroupState { placement, distance: top - here.distance }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use super::*;
    use crate::puzzle::{Move, Size, permutation};

    /// A plain search over the cells of the tiles and the blank, in which other tiles cost nothing.
    fn plain_distances(tiles: [u8; 3], blank: u8) -> HashMap<([u8; 3], u8), u8> {
        let mut known = HashMap::new();
        let mut queue = VecDeque::from([(tiles, blank, 0)]);
        while let Some((tiles, blank, distance)) = queue.pop_front() {
            if known.contains_key(&(tiles, blank)) {
                continue;
            }
            known.insert((tiles, blank), distance);
            for from in Move::ALL.into_iter().filter_map(|step| Size::Four.neighbour(blank, step)) {
                if tiles.contains(&from) {
                    let after = tiles.map(|cell| if cell == from { blank } else { cell });
                    queue.push_back((after, from, distance + 1));
                } else {
                    queue.push_front((tiles, from, distance));
                }
            }
        }
        known
    }

    #[test]
    fn one_bit_a_state_gives_back_every_distance() {
        // These tiles wall the blank in, so regions matter.
        let group = Group { home: 1 << 1 | 1 << 4 | 1 << 5, blank: 0 };
        let bits = group.build(&mut |_| ControlFlow::Continue(())).continue_value().unwrap();
        let pattern = Pattern::new(group, &bits);
        let expected = plain_distances([1, 4, 5], 0);
        assert_eq!(expected.len(), 16 * 15 * 14 * 13);
        for ((tiles, blank), distance) in expected {
            let mut order = [0, 1, 2];
            order.sort_by_key(|&tile| tiles[usize::from(tile)]);
            let cells = tiles.iter().map(|cell| 1 << cell).sum();
            let placement = Placement { cells, order: permutation::rank(&order) as u16 };
            assert_eq!(pattern.state(placement, blank).distance, distance, "{tiles:?} {blank}");
        }
    }
}
