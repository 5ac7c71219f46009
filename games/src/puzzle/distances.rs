//! The distance to the goal from each of the 181,440 boards of a 3x3 puzzle.

use std::collections::VecDeque;
use std::sync::OnceLock;

use rand::Rng;

use super::{Board, Move, Moves, Size, permutation};

/// 9!, of which half are unreachable.
const ARRANGEMENTS: usize = 362_880;
const UNREACHABLE: u8 = u8::MAX;

/// The distances to one 3x3 goal.
///
/// Renaming tiles changes no distance, so goals with the blank in the same cell share a table. It
/// is filled when first needed, and kept.
#[derive(Clone, Copy)]
pub struct Distances {
    goal: Board,
    /// A tile's name in the table is the cell that it belongs in.
    names: [u8; 16],
    table: &'static DistanceTable,
}

struct DistanceTable {
    by_rank: Vec<u8>,
    /// How many boards lie at each distance.
    counts: Vec<u32>,
}

impl Distances {
    /// `None` unless the goal is 3x3.
    pub fn to(goal: Board) -> Option<Self> {
        static BY_BLANK: [OnceLock<DistanceTable>; 9] = [const { OnceLock::new() }; 9];
        (goal.size() == Size::Three).then(|| {
            let table =
                BY_BLANK[usize::from(goal.blank())].get_or_init(|| DistanceTable::fill(goal));
            Self { goal, names: goal.cells_by_tile(), table }
        })
    }

    /// The length of a shortest solution, or `None` if `board` cannot reach the goal.
    pub fn of(&self, board: Board) -> Option<u8> {
        (board.size() == Size::Three)
            .then(|| self.table.by_rank[rank(board, &self.names)])
            .filter(|&distance| distance != UNREACHABLE)
    }

    /// 30 when the goal's blank is in the centre, and otherwise 31.
    pub fn greatest(&self) -> u8 {
        self.table.counts.len() as u8 - 1
    }

    /// How many boards lie at this distance.
    pub fn count_at(&self, distance: u8) -> u32 {
        self.table.counts.get(usize::from(distance)).copied().unwrap_or(0)
    }

    /// The first move of a shortest solution. `None` at the goal, or with no way there.
    pub fn next_move(&self, board: Board) -> Option<Move> {
        let closer = self.of(board)?.checked_sub(1)?;
        board.successors().find(|&(_, next)| self.of(next) == Some(closer)).map(|(step, _)| step)
    }

    /// Walks downhill from a board that can reach the goal.
    pub(super) fn solve(&self, mut board: Board) -> Moves {
        let step = || {
            let step = self.next_move(board)?;
            board = board.slide(step)?;
            Some(step)
        };
        std::iter::from_fn(step).collect()
    }

    /// One of the boards at this distance, all equally likely.
    pub(super) fn pick(&self, distance: u8, rng: &mut impl Rng) -> Option<Board> {
        let chosen = rng.random_range(0..self.count_at(distance).max(1));
        let mut ranks = (0..ARRANGEMENTS).filter(|&rank| self.table.by_rank[rank] == distance);
        let mut names = [0; 9];
        permutation::unrank(ranks.nth(chosen as usize)?, &mut names);
        Some(Board::pack(Size::Three, names.map(|name| self.goal.tile(name))))
    }
}

impl DistanceTable {
    /// Moves can be undone, so one breadth-first search *from* the goal finds every distance to it.
    fn fill(goal: Board) -> Self {
        let names = goal.cells_by_tile();
        let mut table = Self { by_rank: vec![UNREACHABLE; ARRANGEMENTS], counts: Vec::new() };
        table.by_rank[rank(goal, &names)] = 0;
        let mut queue = VecDeque::from([(goal, 0)]);
        while let Some((board, distance)) = queue.pop_front() {
            table.counts.resize(usize::from(distance) + 1, 0);
            table.counts[usize::from(distance)] += 1;
            for (_, next) in board.successors() {
                let entry = &mut table.by_rank[rank(next, &names)];
                if *entry == UNREACHABLE {
                    *entry = distance + 1;
                    queue.push_back((next, distance + 1));
                }
            }
        }
        table
    }
}

fn rank(board: Board, names: &[u8; 16]) -> usize {
    let renamed: [u8; 9] = std::array::from_fn(|cell| names[usize::from(board.tile(cell as u8))]);
    permutation::rank(&renamed)
}
