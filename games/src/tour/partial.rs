//! A tour that is not yet complete.

use super::exits::Exits;
use super::{Order, Problem, Size, Square};

/// The squares visited so far, and what is left of the board. It always holds the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialTour {
    problem: Problem,
    path: Vec<Square>,
    /// Each square's step number in row order, or 0.
    numbers: Vec<u32>,
    exits: Exits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is too large to search: a side can be up to {max}", max = Size::MAX_SEARCH_SIDE)]
pub struct TooLarge(pub Size);

/// A square that the knight could go to next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub square: Square,
    /// How many free squares it leads on to.
    pub exits: u8,
}

/// Up to eight candidates, kept off the heap because a search makes millions of these lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Candidates {
    slots: [Candidate; 8],
    count: u8,
}

impl TooLarge {
    pub(super) fn check(size: Size) -> Result<(), Self> {
        let fits = size.rows().max(size.columns()) <= Size::MAX_SEARCH_SIDE;
        if fits { Ok(()) } else { Err(Self(size)) }
    }
}

impl Candidates {
    pub fn as_slice(&self) -> &[Candidate] {
        &self.slots[..usize::from(self.count)]
    }

    /// Warnsdorff's rule. The sort is stable, so ties stay in the order of trial.
    pub fn fewest_exits_first(mut self) -> Self {
        self.slots[..usize::from(self.count)].sort_by_key(|candidate| candidate.exits);
        self
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let unused = Candidate { square: Square::new(0, 0), exits: 0 };
        let mut list = Self { slots: [unused; 8], count: 0 };
        for candidate in candidates {
            list.slots[usize::from(list.count)] = candidate;
            list.count += 1;
        }
        list
    }
}

impl PartialTour {
    pub(super) fn new(problem: Problem, order: Order) -> Result<Self, TooLarge> {
        let size = problem.size();
        TooLarge::check(size)?;
        let (numbers, exits) = (vec![0; size.area()], Exits::new(size, order));
        let mut trail = Self { problem, path: Vec::new(), numbers, exits };
        trail.advance(problem.start());
        Ok(trail)
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The squares visited, from the start to the knight.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// Where the knight stands.
    pub fn current(&self) -> Square {
        self.path[self.path.len() - 1]
    }

    /// Where the knight came from.
    pub fn previous(&self) -> Option<Square> {
        self.path.iter().rev().nth(1).copied()
    }

    /// The step number of a visited square, from 1.
    pub fn number(&self, square: Square) -> Option<u32> {
        let size = self.problem.size();
        size.contains(square).then(|| self.numbers[size.index(square)]).filter(|&step| step > 0)
    }

    /// How many free squares a free square leads to.
    pub fn exits(&self, square: Square) -> Option<u8> {
        self.problem.size().contains(square).then(|| self.exits.of(self.exits.cell(square)))?
    }

    /// Whether the path is a whole tour, closed if it has to be.
    pub fn is_tour(&self) -> bool {
        self.free() == 0 && self.problem.may_end_on(self.current())
    }

    pub(super) fn free(&self) -> usize {
        self.numbers.len() - self.path.len()
    }

    pub(super) fn table(&self) -> &Exits {
        &self.exits
    }

    /// The free squares one move away, in the order of trial.
    pub(super) fn candidates(&self) -> Candidates {
        let around = self.exits.around(self.exits.cell(self.current()));
        let candidate = |cell| {
            self.exits.of(cell).map(|exits| Candidate { square: self.exits.square(cell), exits })
        };
        around.into_iter().filter_map(candidate).collect()
    }

    pub(super) fn advance(&mut self, to: Square) {
        self.path.push(to);
        self.numbers[self.problem.size().index(to)] = self.path.len() as u32;
        self.exits.visit(self.exits.cell(to));
    }

    /// Takes the last move back. There must be one.
    pub(super) fn retreat(&mut self) {
        let from = self.current();
        self.path.pop();
        self.numbers[self.problem.size().index(from)] = 0;
        self.exits.leave(self.exits.cell(from));
    }
}
