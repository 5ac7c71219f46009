//! Which groups the tiles are split into, and all their tables as one run of bytes.

use std::ops::ControlFlow;

use super::numbering::Cells;
use super::pattern::{Group, Pattern};
use crate::puzzle::{Board, GaveUp, Size};

/// Where a 4x4 goal has its blank. Turning the board and renaming its tiles changes no distance,
/// so this is all that the tables depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BlankPosition {
    Corner,
    Edge,
    Centre,
}

/// The goal's cells, each with the letter of its group.
type Split = [&'static str; 4];

impl BlankPosition {
    /// `None` unless the goal is 4x4.
    pub fn of(goal: Board) -> Option<Self> {
        (goal.size() == Size::Four).then(|| match goal.blank() {
            0 | 3 | 12 | 15 => Self::Corner,
            5 | 6 | 9 | 10 => Self::Centre,
            _ => Self::Edge,
        })
    }

    /// A search looks at each board in two ways and believes the greater estimate. With the blank
    /// on a diagonal, the second way is the mirror image, and one split serves for both.
    ///
    /// These did best, of those tried on random boards. A poor split costs five times the nodes.
    fn splits(self) -> Vec<Split> {
        match self {
            Self::Corner => vec![["_abb", "aabb", "aabb", "accc"]],
            Self::Edge => vec![["a_bb", "aabb", "aabb", "accc"], ["a_aa", "aaac", "bbbc", "bbbc"]],
            Self::Centre => vec![["aabb", "a_bb", "aabb", "accc"]],
        }
    }

    fn groups(self) -> Vec<Group> {
        let groups_of = |split: Split| {
            let cells_of = |letter| -> Cells {
                let cells = split.iter().flat_map(|row| row.chars()).enumerate();
                cells.filter(|&(_, c)| c == letter).map(|(cell, _)| 1 << cell).sum()
            };
            let blank = cells_of('_').trailing_zeros() as u8;
            ['a', 'b', 'c'].map(|letter| Group { home: cells_of(letter), blank })
        };
        self.splits().into_iter().flat_map(groups_of).collect()
    }
}

/// The pattern tables for every 4x4 goal with one [`BlankPosition`].
pub struct PatternTables {
    home: BlankPosition,
    bytes: Box<dyn AsRef<[u8]> + Send + Sync>,
}

impl PatternTables {
    /// Goes up whenever the bytes change meaning, so that stored tables are not misread.
    pub const FORMAT: u32 = 1;

    /// Builds the tables, which takes a few seconds.
    ///
    /// `progress` hears how much is done and how much there is to do, and may cancel.
    pub fn build(
        home: BlankPosition,
        mut progress: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<Self, GaveUp> {
        let groups = home.groups();
        let total = groups.iter().map(|group| group.states() as u64).sum();
        let mut done = 0;
        let mut found = |states| {
            done += states as u64;
            progress(done, total)
        };
        let mut bytes = Vec::new();
        for group in groups {
            bytes.extend(group.build(&mut found).continue_value().ok_or(GaveUp::Cancelled)?);
        }
        Ok(Self { home, bytes: Box::new(bytes) })
    }

    /// How long [`as_bytes`](Self::as_bytes) is.
    pub fn byte_count(home: BlankPosition) -> usize {
        home.groups().into_iter().map(Group::bytes).sum()
    }

    /// Takes back what [`as_bytes`](Self::as_bytes) gave. `None` if the length is wrong.
    ///
    /// Other damage goes unseen here and spoils the answers, so keep a checksum with the bytes.
    pub fn from_bytes(
        home: BlankPosition,
        bytes: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Option<Self> {
        (bytes.as_ref().len() == Self::byte_count(home))
            .then(|| Self { home, bytes: Box::new(bytes) })
    }

    pub fn as_bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub fn home(&self) -> BlankPosition {
        self.home
    }

    /// The three patterns of each split.
    pub(super) fn patterns(&self) -> Vec<Pattern<'_>> {
        let mut rest = self.as_bytes();
        let pattern = |group: Group| {
            let bits;
            (bits, rest) = rest.split_at(group.bytes());
            Pattern::new(group, bits)
        };
        self.home.groups().into_iter().map(pattern).collect()
    }
}
