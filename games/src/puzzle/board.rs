//! The board, and how its tiles slide.

use std::fmt;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::Move;

/// How many cells a board has on each side. In messages it is the number 3 or 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Size {
    Three = 3,
    Four = 4,
}

impl Size {
    pub fn side(self) -> u8 {
        self as u8
    }

    pub fn cells(self) -> u8 {
        self.side() * self.side()
    }

    /// The cell one step from `cell`, unless that is off the board.
    pub(super) fn neighbour(self, cell: u8, direction: Move) -> Option<u8> {
        let side = self.side();
        match direction {
            Move::Up => cell.checked_sub(side),
            Move::Down => (cell + side < self.cells()).then(|| cell + side),
            Move::Left => (!cell.is_multiple_of(side)).then(|| cell - 1),
            Move::Right => (!(cell + 1).is_multiple_of(side)).then(|| cell + 1),
        }
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(side: u8) -> Result<Self, Self::Error> {
        match side {
            3 => Ok(Self::Three),
            4 => Ok(Self::Four),
            _ => Err("a puzzle's size is 3 or 4"),
        }
    }
}

/// Every tile once, with 0 for the blank. Cells count from 0, row by row.
///
/// In messages it is an array of numbers. [`str::parse`] reads it as people type it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number[]"))]
pub struct Board {
    /// Four bits for each cell, with cell 0 lowest.
    packed: u64,
    size: Size,
    blank: u8,
}

/// How a list of numbers differs from the tiles of the board that is nearest to it in size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{found} tiles make no board: repeated {repeated:?}, missing {missing:?}, too big {too_big:?}"
)]
#[non_exhaustive]
pub struct WrongTiles {
    pub found: usize,
    pub size: Size,
    pub repeated: Vec<u32>,
    pub missing: Vec<u32>,
    pub too_big: Vec<u32>,
}

/// A move would take the blank off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} takes the blank off the board", index + 1)]
#[non_exhaustive]
pub struct OffBoard {
    /// Which move, counted from 0.
    pub index: usize,
    /// The board just before that move.
    pub board: Board,
}

impl Board {
    /// The board with these 9 or 16 tiles, row by row.
    pub fn new(tiles: &[u8]) -> Result<Self, WrongTiles> {
        Self::from_numbers(&tiles.iter().map(|&tile| u32::from(tile)).collect::<Vec<_>>())
    }

    pub(super) fn from_numbers(numbers: &[u32]) -> Result<Self, WrongTiles> {
        let found = numbers.len();
        let size = if found <= 12 { Size::Three } else { Size::Four };
        let cells = u32::from(size.cells());
        let count = |tile| numbers.iter().filter(|&&number| number == tile).count();
        let missing: Vec<u32> = (0..cells).filter(|&tile| count(tile) == 0).collect();
        if missing.is_empty() && found == usize::from(size.cells()) {
            return Ok(Self::pack(size, numbers.iter().map(|&number| number as u8)));
        }
        let repeated = (0..cells).filter(|&tile| count(tile) > 1).collect();
        let mut too_big: Vec<u32> = numbers.iter().copied().filter(|&n| n >= cells).collect();
        too_big.sort_unstable();
        too_big.dedup();
        Err(WrongTiles { found, size, repeated, missing, too_big })
    }

    /// The caller vouches that `tiles` holds every tile once.
    pub(super) fn pack(size: Size, tiles: impl IntoIterator<Item = u8>) -> Self {
        let mut board = Self { packed: 0, size, blank: 0 };
        for (cell, tile) in (0..).zip(tiles) {
            board.packed |= u64::from(tile) << (4 * cell);
            if tile == 0 {
                board.blank = cell;
            }
        }
        board
    }

    /// `1 2 3 / 8 _ 4 / 7 6 5`, or 1 to 15 and then the blank.
    pub fn default_goal(size: Size) -> Self {
        match size {
            Size::Three => Self::pack(size, [1, 2, 3, 8, 0, 4, 7, 6, 5]),
            Size::Four => Self::pack(size, (1..16).chain([0])),
        }
    }

    /// Any arrangement, all equally likely. Half of them cannot reach a given goal.
    pub fn shuffled(size: Size, rng: &mut impl Rng) -> Self {
        let mut tiles: Vec<u8> = (0..size.cells()).collect();
        tiles.shuffle(rng);
        Self::pack(size, tiles)
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// The cell that the blank is in.
    pub fn blank(self) -> u8 {
        self.blank
    }

    /// The tiles, row by row.
    pub fn tiles(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.size.cells()).map(move |cell| self.tile(cell))
    }

    pub(super) fn tile(self, cell: u8) -> u8 {
        (self.packed >> (4 * cell)) as u8 & 0xf
    }

    /// The cell of each tile, indexed by tile.
    pub(super) fn cells_by_tile(self) -> [u8; 16] {
        let mut cells = [0; 16];
        for (cell, tile) in (0..).zip(self.tiles()) {
            cells[usize::from(tile)] = cell;
        }
        cells
    }

    /// A number that no other board of this size has.
    pub(super) fn key(self) -> u64 {
        self.packed
    }

    /// The board after the blank has gone one step, unless it would leave the board.
    pub fn slide(self, direction: Move) -> Option<Self> {
        self.size.neighbour(self.blank, direction).map(|cell| self.slide_from(cell))
    }

    /// Slides the tile in `cell`, which must be beside the blank.
    pub(super) fn slide_from(self, cell: u8) -> Self {
        let tile = u64::from(self.tile(cell));
        let packed = self.packed ^ (tile << (4 * cell)) ^ (tile << (4 * self.blank));
        Self { packed, blank: cell, ..self }
    }

    /// The move that a click on `cell` means: none unless that cell is beside the blank.
    pub fn click(self, cell: u8) -> Option<Move> {
        Move::ALL.into_iter().find(|&step| self.size.neighbour(self.blank, step) == Some(cell))
    }

    /// The board after all of `moves`.
    pub fn play(self, moves: &[Move]) -> Result<Self, OffBoard> {
        let mut moves = moves.iter().enumerate();
        moves.try_fold(self, |board, (index, &step)| {
            board.slide(step).ok_or(OffBoard { index, board })
        })
    }

    /// How many tiles are where `goal` has them. The blank is no tile.
    pub fn placed(self, goal: Self) -> u8 {
        self.tiles().zip(goal.tiles()).filter(|&(tile, wanted)| tile == wanted && tile != 0).count()
            as u8
    }

    /// Each legal move, with the board that it leads to.
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        Move::ALL.into_iter().filter_map(move |step| Some((step, self.slide(step)?)))
    }
}

/// The default 3x3 goal.
impl Default for Board {
    fn default() -> Self {
        Self::default_goal(Size::Three)
    }
}

/// One line that can be typed back in: `283164705`, or with commas on 4x4.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles: Vec<String> = self.tiles().map(|tile| tile.to_string()).collect();
        f.pad(&tiles.join(if self.size == Size::Three { "" } else { "," }))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl From<Board> for Vec<u8> {
    fn from(board: Board) -> Self {
        board.tiles().collect()
    }
}

impl TryFrom<Vec<u8>> for Board {
    type Error = WrongTiles;

    fn try_from(tiles: Vec<u8>) -> Result<Self, WrongTiles> {
        Self::new(&tiles)
    }
}
