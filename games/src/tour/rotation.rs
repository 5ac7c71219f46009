//! Finishes a path by Warnsdorff's rule, and gets out of dead ends by Pósa's rotation.
//!
//! If the end of `a b c d e` is a move from `b`, then `a b e d c` is a path over the same squares
//! with a new end. Unlike backtracking, that mends an early mistake without undoing what came
//! after it. It can never show that there is no tour.

use super::exits::{Cell, Exits};
use super::{Budget, GaveUp, Square};

/// How many rotations a try gets for each square before the search starts afresh.
const ROTATIONS_PER_SQUARE: usize = 4;
/// About how many moves of a try ignore the rule. Some tours of small boards break it.
const RANDOM_MOVES_PER_TRY: usize = 3;
/// Reversing this many squares takes about as long as one step of a search.
const SQUARES_PER_STEP: usize = 32;

/// A path from `from`, which `board` has as visited, over all `free` squares of `board`.
pub(super) fn finish(
    board: &Exits,
    from: Square,
    free: usize,
    may_end_on: impl Fn(Square) -> bool,
    mut budget: Budget,
) -> Result<Vec<Square>, GaveUp> {
    let mut random = SeededRandom(0);
    loop {
        let mut exits = board.clone();
        let mut path = vec![board.cell(from)];
        for _ in 0..=free * (1 + ROTATIONS_PER_SQUARE) {
            let end = path[path.len() - 1];
            if path.len() > free && may_end_on(board.square(end)) {
                return Ok(path.into_iter().map(|cell| board.square(cell)).collect());
            }
            let around = random.shuffled(board.around(end));
            let ways_on = around.iter().filter_map(|&next| Some((next, exits.of(next)?)));
            let at_random = random.below(free + 1) < RANDOM_MOVES_PER_TRY;
            if let Some((next, _)) =
                ways_on.min_by_key(|&(_, exits)| if at_random { 0 } else { exits })
            {
                budget.spend(1)?;
                exits.visit(next);
                path.push(next);
            } else {
                budget.spend((1 + path.len() / SQUARES_PER_STEP) as u64)?;
                // Only what was free at the outset can be on the path; the edge never is.
                let on_path = |&cell: &Cell| cell == path[0] || board.of(cell).is_some();
                let earlier = &path[..path.len().saturating_sub(2)];
                let place = |pivot| earlier.iter().rposition(|&cell| cell == pivot);
                let Some(pivot) = around.into_iter().filter(on_path).find_map(place) else { break };
                path[pivot + 1..].reverse();
            }
        }
    }
}

/// A linear congruential generator. It is not `rand`'s, whose sequences may change from version to
/// version: a stored room has to find the same tour again.
struct SeededRandom(u64);

impl SeededRandom {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    fn shuffled(&mut self, mut cells: [Cell; 8]) -> [Cell; 8] {
        for last in 1..cells.len() {
            cells.swap(last, self.below(last + 1));
        }
        cells
    }
}
