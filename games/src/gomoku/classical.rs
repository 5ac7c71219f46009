//! The 26 classical openings: Black in the centre, White beside it, and Black within two lines.

use super::{Game, Point};

/// Columns right and rows up from the centre.
type Offset = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClassicalOpening {
    /// White's stone shares a row or a column with the first, and not a diagonal.
    pub is_direct: bool,
    /// From 1 to 13, as renju players count them.
    pub number: u8,
    third: Offset,
}

impl ClassicalOpening {
    /// The ways to turn and mirror a board.
    pub const SYMMETRIES: u8 = 8;
    pub const ALL: [Self; 26] = [
        Self::direct(1, (0, 2)),
        Self::direct(2, (1, 2)),
        Self::direct(3, (2, 2)),
        Self::direct(4, (1, 1)),
        Self::direct(5, (2, 1)),
        Self::direct(6, (1, 0)),
        Self::direct(7, (2, 0)),
        Self::direct(8, (0, -1)),
        Self::direct(9, (1, -1)),
        Self::direct(10, (2, -1)),
        Self::direct(11, (0, -2)),
        Self::direct(12, (1, -2)),
        Self::direct(13, (2, -2)),
        Self::indirect(1, (2, 2)),
        Self::indirect(2, (2, 1)),
        Self::indirect(3, (2, 0)),
        Self::indirect(4, (2, -1)),
        Self::indirect(5, (2, -2)),
        Self::indirect(6, (1, 0)),
        Self::indirect(7, (1, -1)),
        Self::indirect(8, (1, -2)),
        Self::indirect(9, (0, -1)),
        Self::indirect(10, (0, -2)),
        Self::indirect(11, (-1, -1)),
        Self::indirect(12, (-1, -2)),
        Self::indirect(13, (-2, -2)),
    ];

    const fn direct(number: u8, third: Offset) -> Self {
        Self { is_direct: true, number, third }
    }

    const fn indirect(number: u8, third: Offset) -> Self {
        Self { is_direct: false, number, third }
    }

    /// The opening that this game began with, however it is turned.
    pub fn of(game: &Game) -> Option<Self> {
        let first = game.moves().get(..3)?;
        let matches = |opening: &Self| {
            (0..Self::SYMMETRIES).any(|symmetry| opening.stones(game.size(), symmetry) == first)
        };
        Self::ALL.into_iter().find(matches)
    }

    /// # Panics
    /// If `size` is not in [`Game::SIZES`].
    pub fn stones(self, size: u8, symmetry: u8) -> [Point; 3] {
        let centre = Point::new(size / 2, size / 2);
        [(0, 0), (i8::from(!self.is_direct), 1), self.third].map(|(right, up)| {
            let (right, up) = if symmetry & 4 == 0 { (right, up) } else { (up, right) };
            let sign = |bit: u8| if symmetry & bit == 0 { 1 } else { -1 };
            centre.shifted(sign(1) * right, sign(2) * up, size).expect("a point near the centre")
        })
    }
}
