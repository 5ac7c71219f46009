//! Builds a tour of any board in linear time.
//!
//! A small core round the start gets a path by search. The rest of the board is blocks, and each
//! block becomes a detour in the path of its neighbour. A corner has only two moves, so a path that
//! passes through it is sure to use both. The move `A`-`B` gives way to `A`-`p` … `q`-`B`, where
//! `p` … `q` covers the next block:
//!
//! ```text
//!   . . . A | . . . .
//!   . . . . | q . . .
//!   . . B . | p . . .
//! ```
//!
//! That path passes through the block's own corners, so the next block can be joined to it in turn. A
//! spine of blocks grows up and down from the core, and ribs grow left and right from the spine.

mod layout;

use self::layout::{Cut, Layout};
use super::exits::Exits;
use super::links::Patch;
use super::{Budget, NoTour, Order, Problem, Size, Square, Tour, rotation};

/// No piece needs this many steps: a test finds them all.
const PIECE_BUDGET: u64 = 1_000_000;

/// A row and a column of a piece, from 1. Unlike a square, it may lie to the left of the piece.
type Point = (isize, isize);

/// `A`, `B`, `p` and `q` of the picture, as rows and columns of the block on the right.
const A: Point = (1, 0);
const B: Point = (3, -1);
const P: Square = Square::new(3, 1);
const Q: Square = Square::new(2, 1);

/// On four rows a tour has two halves that it crosses between only once (see
/// [`NoTour::FourLines`]), so a 4x3 block takes two detours: this one, and its mirror image.
const HALF_OF_4X3: [Point; 8] = [A, (2, 2), (4, 3), (3, 1), (1, 2), (3, 3), (4, 1), B];

/// A tour, or the reason that there is none. The same problem always gives the same tour.
pub fn construct(problem: Problem) -> Result<Tour, NoTour> {
    if let Some(reason) = problem.obstacle() {
        return Err(reason);
    }
    let wide = problem.with_fewer_rows();
    let layout = Layout::new(wide.size(), wide.start());
    let Layout { rows, columns } = layout;

    let upright = Placement { origin: 0, down: problem.size().columns() as isize, right: 1 };
    let board = if wide == problem { upright } else { upright.transposed() };
    let core = board.moved(rows.offset(), columns.offset());

    let mut tour = Tour::unlinked(problem.size(), problem.start());
    let wanted = layout.core().closed(problem.is_closed());
    let path = piece(wanted, |end| wanted.may_end_on(end) && !layout.is_joining_corner(end));
    let mut patch = Patch::default();
    patch.join(path.into_iter().map(|point| core.place(point)));
    tour.apply(&patch, core.origin);

    // The spine, then the ribs of the core, then the ribs of the spine.
    attach_blocks(&mut tour, core.transposed(), columns.core, rows, [0]);
    attach_blocks(&mut tour, core, rows.core, columns, [0]);
    let top = board.moved(0, columns.offset());
    let above = (0..rows.before).map(|block| block * rows.block);
    let below = (0..rows.after).map(|block| rows.offset() + rows.core + block * rows.block);
    if rows.before + rows.after > 0 {
        attach_blocks(&mut tour, top, rows.block, columns, above.chain(below));
    }
    Ok(tour)
}

/// Attaches a chain of blocks, `height` rows high, on each side of the core's columns. It does so once
/// for each of `bands`, which says how many rows below `placement` the chains lie.
fn attach_blocks(
    tour: &mut Tour,
    placement: Placement,
    height: u16,
    cut: Cut,
    bands: impl IntoIterator<Item = u16>,
) {
    if cut.before + cut.after == 0 {
        return;
    }
    let detours = detours(height, cut.block);
    let leftwards = placement.mirrored().moved(0, 1);
    let rightwards = placement.moved(0, cut.core);
    let chains = [(leftwards, cut.before), (rightwards, cut.after)]
        .map(|(first, blocks)| (first, blocks, first.patch(&detours)));
    for band in bands {
        for (first, blocks, patch) in &chains {
            for block in 0..*blocks {
                tour.apply(patch, first.moved(band, block * cut.block).origin);
            }
        }
    }
}

/// The detours that cover a block, each from `A` to `B`.
fn detours(height: u16, length: u16) -> Vec<Vec<Point>> {
    if height == 4 {
        let upside_down = HALF_OF_4X3.map(|(row, column)| (5 - row, column));
        return vec![HALF_OF_4X3.into(), upside_down.into()];
    }
    let size = Size::new(height, length).expect("part of a board");
    let block = Problem::new(size, P).expect("a block has at least three rows");
    vec![[vec![A], piece(block, |end| end == Q), vec![B]].concat()]
}

/// A path over a core or a block. There are only so many of these, whatever the board's size.
fn piece(piece: Problem, may_end_on: impl Fn(Square) -> bool) -> Vec<Point> {
    let mut exits = Exits::new(piece.size(), Order::default());
    exits.visit(exits.cell(piece.start()));
    let free = piece.size().area() - 1;
    rotation::finish(&exits, piece.start(), free, may_end_on, Budget::steps(PIECE_BUDGET))
        .unwrap_or_else(|_| panic!("every piece has its path, but not {piece:?}"))
        .into_iter()
        .map(|square| (square.row as isize, square.column as isize))
        .collect()
}

/// Where a piece lies on the board and which way it faces, as distances in row order.
#[derive(Clone, Copy)]
struct Placement {
    /// Where the piece's square 1,1 is.
    origin: isize,
    down: isize,
    right: isize,
}

impl Placement {
    fn moved(self, rows: u16, columns: u16) -> Self {
        let shift = rows as isize * self.down + columns as isize * self.right;
        Self { origin: self.origin + shift, ..self }
    }

    fn transposed(self) -> Self {
        Self { down: self.right, right: self.down, ..self }
    }

    fn mirrored(self) -> Self {
        Self { right: -self.right, ..self }
    }

    /// How far a row and column of the piece lie from its origin.
    fn place(self, (row, column): Point) -> isize {
        (row - 1) * self.down + (column - 1) * self.right
    }

    /// Makes each detour, and cuts the move that it replaces.
    fn patch(self, detours: &[Vec<Point>]) -> Patch {
        let mut patch = Patch::default();
        for detour in detours {
            patch.join(detour.iter().map(|&point| self.place(point)));
            patch.cut(self.place(detour[0]), self.place(detour[detour.len() - 1]));
        }
        patch
    }
}
