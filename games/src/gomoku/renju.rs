//! The points that renju forbids to Black (section 9 of the RIF's rules).

use serde::{Deserialize, Serialize};

use super::Colour::Black;
use super::Point;
use super::grid::{DIRECTIONS, Direction, Grid};

/// The rule that a black stone would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Forbidden {
    /// Six or more in a row.
    Overline,
    DoubleFour,
    DoubleThree,
}

/// Judges a black stone on the empty `point`. The grid is scratch space, and ends as it began.
pub(super) fn judge(grid: &mut Grid, point: Point) -> Option<Forbidden> {
    let lengths = DIRECTIONS.map(|direction| grid.run(point, direction, Black).length());
    if lengths.contains(&5) {
        return None;
    }
    if lengths.iter().any(|&length| length > 5) {
        return Some(Forbidden::Overline);
    }
    grid.set(point, Some(Black));
    let fours = DIRECTIONS.map(|direction| count_fours(grid, point, direction));
    let verdict = if fours.iter().sum::<usize>() > 1 {
        Some(Forbidden::DoubleFour)
    } else {
        let lines = DIRECTIONS.into_iter().zip(fours);
        let threes = lines.filter(|&(line, fours)| fours == 0 && is_three(grid, point, line));
        (threes.count() > 1).then_some(Forbidden::DoubleThree)
    };
    grid.set(point, None);
    verdict
}

/// The empty points just past either end of the run through `point`.
fn open_ends(grid: &Grid, point: Point, direction: Direction) -> [Option<Point>; 2] {
    let run = grid.run(point, direction, Black);
    [run.first - 1, run.last + 1]
        .map(|steps| grid.step(point, direction, steps).filter(|&end| grid.stone(end).is_none()))
}

/// How many ends of the run through `point` would complete exactly five.
fn count_completions(grid: &Grid, point: Point, direction: Direction) -> usize {
    let ends = open_ends(grid, point, direction).into_iter().flatten();
    ends.filter(|&end| grid.run(end, direction, Black).length() == 5).count()
}

fn is_straight_four(grid: &Grid, point: Point, direction: Direction) -> bool {
    grid.run(point, direction, Black).length() == 4
        && count_completions(grid, point, direction) == 2
}

/// `.XXXX.` is one four with two ends, but `X.XXX.X` is two fours on one line.
fn count_fours(grid: &Grid, point: Point, direction: Direction) -> usize {
    if is_straight_four(grid, point, direction) {
        1
    } else {
        count_completions(grid, point, direction)
    }
}

/// A three counts only if a stone that is itself allowed turns it into a straight four, and does
/// not make five on another line, which would end the game instead.
fn is_three(grid: &mut Grid, point: Point, direction: Direction) -> bool {
    open_ends(grid, point, direction).into_iter().flatten().any(|end| {
        grid.set(end, Some(Black));
        let straight = is_straight_four(grid, point, direction);
        grid.set(end, None);
        straight
            && DIRECTIONS.iter().all(|&line| grid.run(end, line, Black).length() != 5)
            && judge(grid, end).is_none()
    })
}
