//! Where tours exist, and why not where they don't.

use serde::{Deserialize, Serialize};

use super::{Size, Square};

/// A tour to look for: a board, a start on it, and whether the tour must be closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    size: Size,
    start: Square,
    closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{square} is not on the {size} board")]
pub struct OffBoard {
    pub square: Square,
    pub size: Size,
}

/// The argument that rules a tour out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum NoTour {
    /// The board is one square wide.
    #[error("a knight cannot move on one line")]
    OneLine,
    /// Each move goes two squares along the board, so every other cross line is out of reach.
    #[error("on two lines, a knight never reaches the square next along")]
    TwoLines,
    /// The board is 3x3.
    #[error("no move reaches or leaves the centre")]
    LonelyCentre,
    /// Colours alternate, so a tour of an odd area starts and ends on the more common one: light.
    #[error("the start is dark, with {dark} dark squares and {light} light ones")]
    Colouring { light: u32, dark: u32 },
    /// Colours alternate, so a closed tour has as many squares of one as of the other.
    #[error("a closed tour cannot alternate {light} light squares and {dark} dark ones")]
    OddArea { light: u32, dark: u32 },
    /// Of four lines, the outer two are reached only from the inner two. If every outer square has
    /// a square before it, outer and inner alternate all the way. Colours alternate too, so every
    /// outer square would have one colour.
    #[error("on four lines, a tour has both its ends on the outer two, and cannot close")]
    FourLines,
    /// 3x5, 3x6 and 4x4, where trying every path finds no tour from any start.
    #[error("no path on this board is a tour")]
    SmallBoard,
    /// The centre of 3x7, two starts on 3x8, and closed tours of 3x8, found out in the same way.
    #[error("no path from this start is such a tour")]
    SmallCase,
}

impl Problem {
    /// A tour from `start` that may end anywhere.
    pub fn new(size: Size, start: Square) -> Result<Self, OffBoard> {
        if size.contains(start) {
            Ok(Self { size, start, closed: false })
        } else {
            Err(OffBoard { square: start, size })
        }
    }

    /// Says whether the tour must end one move from its start.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn start(self) -> Square {
        self.start
    }

    pub fn is_closed(self) -> bool {
        self.closed
    }

    /// Why there is no such tour, or `None` if there is one. Takes constant time.
    pub fn obstacle(self) -> Option<NoTour> {
        let Self { size, start, closed } = self.with_fewer_rows();
        let area = size.area() as u32;
        let (light, dark) = (area.div_ceil(2), area / 2);
        let inner = |line| closed || line == 2 || line == 3;
        match (size.rows(), size.columns()) {
            (1, 1) if !closed => None,
            (1, _) => Some(NoTour::OneLine),
            (2, _) => Some(NoTour::TwoLines),
            (3, 3) => Some(NoTour::LonelyCentre),
            (3, 5 | 6) | (4, 4) => Some(NoTour::SmallBoard),
            (3, 4) if inner(start.column) => Some(NoTour::FourLines),
            (4, _) if inner(start.row) => Some(NoTour::FourLines),
            _ if light > dark && closed => Some(NoTour::OddArea { light, dark }),
            _ if light > dark && !start.is_light() => Some(NoTour::Colouring { light, dark }),
            (3, 7) if start == Square::new(2, 4) => Some(NoTour::SmallCase),
            (3, 8) if closed || matches!(start.into(), (2, 3 | 6)) => Some(NoTour::SmallCase),
            _ => None,
        }
    }

    /// The same problem from the next start in row order that has a tour, wrapping round.
    pub fn next_start(self) -> Option<Self> {
        let (here, area) = (self.size.index(self.start), self.size.area());
        let mut others =
            (1..=area).map(|ahead| Self { start: self.size.square((here + ahead) % area), ..self });
        if self.closed {
            // A closed tour starts anywhere or nowhere, so one look decides.
            others.next().filter(|next| next.obstacle().is_none())
        } else {
            others.find(|next| next.obstacle().is_none())
        }
    }

    /// The same problem, transposed if need be so that it has no more rows than columns.
    pub(super) fn with_fewer_rows(self) -> Self {
        if self.size.rows() <= self.size.columns() {
            return self;
        }
        Self { size: self.size.transposed(), start: self.start.transposed(), ..self }
    }

    pub(super) fn may_end_on(self, square: Square) -> bool {
        !self.closed || square.leaps_to(self.start)
    }
}
