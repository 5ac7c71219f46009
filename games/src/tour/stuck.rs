//! Where Warnsdorff's rule fails when it may not backtrack.

use serde::{Deserialize, Serialize};

use super::exits::Exits;
use super::{Order, Problem, Size, Square, TooLarge};

/// A start that has a tour, from which the rule alone does not find one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stuck {
    pub start: Square,
    /// How many squares the knight had visited. A [`Stepper`](super::Stepper) that uses the rule
    /// meets its first dead end at position `visited - 1`.
    pub visited: u32,
}

/// Every such start in row order, or `None` if `cancelled` returned true first.
///
/// It walks from every start, so the time grows with the square of the area.
pub fn stuck_starts(
    size: Size,
    order: Order,
    cancelled: impl Fn() -> bool,
) -> Result<Option<Vec<Stuck>>, TooLarge> {
    TooLarge::check(size)?;
    let empty = Exits::new(size, order);
    let has_tour =
        |&start: &Square| Problem::new(size, start).is_ok_and(|p| p.obstacle().is_none());
    let mut stuck = Vec::new();
    for start in size.squares().filter(has_tour) {
        if cancelled() {
            return Ok(None);
        }
        let visited = follow_the_rule(empty.clone(), start);
        if (visited as usize) < size.area() {
            stuck.push(Stuck { start, visited });
        }
    }
    Ok(Some(stuck))
}

/// How many squares the knight visits before it has no move.
fn follow_the_rule(mut exits: Exits, start: Square) -> u32 {
    let (mut next, mut visited) = (Some(exits.cell(start)), 0);
    while let Some(cell) = next {
        exits.visit(cell);
        visited += 1;
        next = exits.fewest(cell);
    }
    visited
}
