//! Where the search saves its effort. The numbers were tuned by self-play.

use super::limits::PLY;
use super::window::Node;
use crate::network::PRIOR_UNIT;
use crate::score;

/// The depth that an answer to an open three costs. There are few, so the line can go deeper.
pub const COST_UNDER_THREE: i32 = 3;
/// The same for an answer to a threatened chain of fours.
pub const COST_UNDER_FOURS: i32 = 5;
/// How far past the end of the depth an open three is still answered.
pub const THREE_EXTENSION: i32 = PLY / 2;

/// So far ahead that the little depth left is unlikely to change it.
pub fn is_futile(node: Node, score: i32) -> bool {
    !node.is_principal()
        && !score::is_proven(node.beta)
        && score - 55 - 50 * node.depth / PLY >= node.beta
}

/// So far behind that the little depth left is unlikely to change it (razoring).
pub fn is_razored(node: Node, score: i32) -> bool {
    !node.is_principal()
        && !score::is_proven(node.alpha)
        && score + 200 + 140 * node.depth / PLY <= node.alpha
}

/// Late-move reduction: the lower the prior of a move, the less depth it gets.
/// `prior_gap` is how far its prior lies below the best one.
pub fn reduction(node: Node, earlier_moves: i32, prior_gap: i32) -> i32 {
    if earlier_moves == 0 {
        return 0;
    }
    let lateness = (earlier_moves * earlier_moves).ilog2() as i32 * 5 / 2;
    let reduction = 3 + lateness + prior_gap * 13 / (2 * PRIOR_UNIT);
    let reduction = reduction * (60 + 3 * node.depth / PLY) / 64;
    if node.is_principal() { reduction * 3 / 4 } else { reduction }
}

/// More reduction for the late moves of a side that is short of `alpha`, or under a threat.
pub fn reduction_when_behind(node: Node, score: i32, is_threatened: bool) -> i32 {
    (node.alpha - score).clamp(0, 300) / 64 + 2 * i32::from(is_threatened)
}

/// Move-count pruning: whether this move, and so every later one, is skipped.
pub fn is_pruned_by_move_count(node: Node, earlier_moves: i32, reduction: i32) -> bool {
    let (always_tried, slack) = if node.ply == 0 { (5, 2 * PLY) } else { (2, 3) };
    earlier_moves >= always_tried && reduction > node.depth + slack
}
