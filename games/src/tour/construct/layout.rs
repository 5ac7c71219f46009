//! Cuts a board into a core, which holds the start, and blocks of one length on each side of it.

use crate::tour::{Problem, Size, Square};

/// The squares that the core keeps between the start and a block, so no block joins at the start.
const CLEARANCE: u16 = 1;

/// How one side of the board is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    /// The length of a block.
    pub block: u16,
    /// How many blocks lie before the core, and after it.
    pub before: u16,
    pub after: u16,
    /// The length of the core.
    pub core: u16,
    /// The start's line within the core, from 1.
    pub start: u16,
}

impl Cut {
    /// Cuts `length` lines of a board whose shorter side is `breadth`, with the start on `line`.
    fn new(length: u16, line: u16, breadth: u16) -> Self {
        // Shorter cores lack a path from some starts. Except on four rows, where colour bars no
        // start, blocks have even lengths: the core then has the board's colours, and the odd
        // square if there is one.
        let (block, least_core) = match breadth {
            3 => (4, 9),
            4 => (3, 6),
            _ => (6, 6),
        };
        let mut before = (line - 1).saturating_sub(CLEARANCE) / block;
        let mut after = (length - line).saturating_sub(CLEARANCE) / block;
        let core = |before, after| length - (before + after) * block;
        while core(before, after) < least_core && before + after > 0 {
            *(if before > after { &mut before } else { &mut after }) -= 1;
        }
        Self { block, before, after, core: core(before, after), start: line - before * block }
    }

    /// How many lines lie before the core.
    pub fn offset(self) -> u16 {
        self.before * self.block
    }
}

/// How a board with no more rows than columns is cut.
pub(super) struct Layout {
    pub rows: Cut,
    pub columns: Cut,
}

impl Layout {
    pub fn new(size: Size, start: Square) -> Self {
        Self {
            rows: Cut::new(size.rows(), start.row, size.rows()),
            columns: Cut::new(size.columns(), start.column, size.rows()),
        }
    }

    pub fn core(&self) -> Problem {
        let size = Size::new(self.rows.core, self.columns.core).expect("part of a board");
        Problem::new(size, Square::new(self.rows.start, self.columns.start))
            .expect("the core holds the start")
    }

    /// Whether a block joins this square of the core, so that the core's path must not end here.
    pub fn is_joining_corner(&self, square: Square) -> bool {
        let Self { rows, columns } = self;
        let (top, bottom) = (square.row == 1, square.row == rows.core);
        let (left, right) = (square.column == 1, square.column == columns.core);
        let beside = (left && columns.before > 0) || (right && columns.after > 0);
        let above_or_below = (top && rows.before > 0) || (bottom && rows.after > 0);
        (beside && (top || (bottom && rows.core == 4))) || (above_or_below && left)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::tour::{Numbering, construct, mark};

    /// For each different way to cut a side, the shortest `(length, line)` that is cut so.
    /// More blocks on a side only repeat a patch, so cuts differ by whether they have any.
    fn ways_to_cut(breadth: u16, longest: u16) -> Vec<(u16, u16)> {
        let mut ways = BTreeMap::new();
        for length in breadth..=longest {
            for line in 1..=length {
                let cut = Cut::new(length, line, breadth);
                let way = (cut.core, cut.start, cut.before > 0, cut.after > 0);
                ways.entry(way).or_insert((length, line));
            }
        }
        ways.into_values().collect()
    }

    #[test]
    fn long_sides_are_cut_in_no_new_way() {
        for breadth in 3..=5 {
            assert_eq!(ways_to_cut(breadth, 40), ways_to_cut(breadth, 400));
        }
    }

    /// The pieces are found by search, so this is the proof that the construction never stalls.
    #[test]
    fn every_core_and_block_has_its_path() {
        let mut tours = 0;
        for breadth in 3..=5 {
            let across: Vec<_> = match breadth {
                5 => ways_to_cut(breadth, 40),
                _ => (1..=breadth).map(|row| (breadth, row)).collect(),
            };
            for (columns, column) in ways_to_cut(breadth, 40) {
                for &(rows, row) in &across {
                    // A board is laid down before it is cut. Blocks added on a side that has some
                    // make it long enough to stay as it is, and leave the core the same.
                    let cut = Cut::new(columns, column, breadth);
                    let more = rows.saturating_sub(columns).next_multiple_of(cut.block);
                    let (columns, column) = match (cut.before, cut.after) {
                        (0, 0) => (columns, column),
                        (0, _) => (columns + more, column),
                        _ => (columns + more, column + more),
                    };
                    let size = Size::new(rows, columns).unwrap();
                    let open = Problem::new(size, Square::new(row, column)).unwrap();
                    for problem in [open, open.closed(true)] {
                        let Ok(tour) = construct(problem) else { continue };
                        let pass = mark(size, &tour.numbers(), Numbering::FromOne);
                        let pass = pass.unwrap_or_else(|fault| panic!("{problem:?}: {fault:?}"));
                        assert_eq!(pass.start, problem.start());
                        assert!(pass.closed || !problem.is_closed(), "{problem:?}");
                        tours += 1;
                    }
                }
            }
        }
        assert!(tours > 10_000, "only {tours} cases");
    }
}
