//! The threats on a board, and what the last move did to them, in the terms that players use.

use super::grid::{DIRECTIONS, Direction, Grid};
use super::{Colour, Game, Point, Rule, renju};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub colour: Colour,
    /// A four, or an open three. They are in order along their line.
    pub stones: Vec<Point>,
    /// Where one more stone turns a four into five, or a three into an open four.
    pub points: Vec<Point>,
}

/// From the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    OpenTwo,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    DoubleFour,
    OpenFour,
}

/// What a stone did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    pub made: Option<Shape>,
    /// What the opponent had, if the stone spoiled it or a part of it.
    pub blocked: Option<Shape>,
    /// What the opponent still has, if that wins before the mover's own threats can.
    pub left: Option<Shape>,
}

impl Threat {
    fn is_four(&self) -> bool {
        self.stones.len() == 4
    }
}

/// Both colours'. A game that is over has none.
pub fn on_board(game: &Game) -> Vec<Threat> {
    let colours = Colour::BOTH.into_iter().filter(|_| game.outcome().is_none());
    colours.flat_map(|colour| threats(&game.grid, game.rule(), colour)).collect()
}

/// `None` on an empty board, and when the game is over.
pub fn of_last_move(game: &Game) -> Option<Effect> {
    let &last = game.moves().last().filter(|_| game.outcome().is_none())?;
    let (them, us, mut before) = (game.turn(), game.turn().other(), game.grid.clone());
    before.set(last, None);
    let [had, has] = [&before, &game.grid].map(|grid| threats(grid, game.rule(), them));
    let mut own = threats(&game.grid, game.rule(), us);
    let has_four = own.iter().any(Threat::is_four);
    own.retain(|threat| threat.stones.contains(&last));

    let is_spoiled = |old: &Threat| {
        let same = has.iter().find(|new| new.stones == old.stones);
        same.is_none_or(|new| old.is_four() && new.points != old.points)
    };
    let spoiled = Vec::from_iter(had.into_iter().filter(is_spoiled));
    let open_two = |grid, colour| has_open_two(grid, last, colour).then_some(Shape::OpenTwo);
    Some(Effect {
        made: shape(&own).or_else(|| open_two(&game.grid, us)),
        blocked: shape(&spoiled).or_else(|| open_two(&before, them)),
        left: shape(&has).filter(|&left| left >= Shape::Four || !has_four),
    })
}

fn shape(threats: &[Threat]) -> Option<Shape> {
    let fours = threats.iter().filter(|threat| threat.is_four()).count();
    match (fours, threats.len() - fours) {
        _ if threats.iter().any(|it| it.is_four() && it.points.len() > 1) => Some(Shape::OpenFour),
        (2.., _) => Some(Shape::DoubleFour),
        (1, 1..) => Some(Shape::FourThree),
        (1, 0) => Some(Shape::Four),
        (0, 2..) => Some(Shape::DoubleThree),
        (0, 1) => Some(Shape::OpenThree),
        (0, 0) => None,
    }
}

fn threats(grid: &Grid, rule: Rule, colour: Colour) -> Vec<Threat> {
    let (mut found, mut scratch) = (Vec::<Threat>::new(), grid.clone());
    let is_restricted = rule == Rule::Renju && colour == Colour::Black;
    for point in grid.points().filter(|&point| grid.stone(point).is_none()) {
        for direction in DIRECTIONS {
            let run = grid.run(point, direction, colour);
            let completes_five = rule.wins(colour, run.length());
            let opens_four = run.length() == 4
                && opens_four(&mut scratch, rule, point, direction, colour)
                && !(is_restricted && renju::judge(&mut scratch, point).is_some());
            if !completes_five && !opens_four {
                continue;
            }
            // Of a row that would be longer than five, the four stones nearest the point.
            let first = run.first.max(-4);
            let steps = (first..=run.last.min(first + 4)).filter(|&steps| steps != 0);
            let stones = Vec::from_iter(steps.filter_map(|it| grid.step(point, direction, it)));
            match found.iter_mut().find(|threat| threat.stones == stones) {
                Some(threat) => threat.points.push(point),
                None => found.push(Threat { colour, stones, points: vec![point] }),
            }
        }
    }
    let fours = Vec::from_iter(found.iter().filter(|threat| threat.is_four()).cloned());
    let is_in =
        |three: &Threat, four: &Threat| three.stones.iter().all(|it| four.stones.contains(it));
    found.retain(|threat| threat.is_four() || !fours.iter().any(|four| is_in(threat, four)));
    found
}

/// Whether the row that a stone on `point` joins could then be made a five at either end.
fn opens_four(
    grid: &mut Grid,
    rule: Rule,
    point: Point,
    direction: Direction,
    colour: Colour,
) -> bool {
    let run = grid.run(point, direction, colour);
    grid.set(point, Some(colour));
    let wins_at = |steps| {
        let end = grid.step(point, direction, steps).filter(|&end| grid.stone(end).is_none());
        end.is_some_and(|end| rule.wins(colour, grid.run(end, direction, colour).length()))
    };
    let is_open = wins_at(run.first - 1) && wins_at(run.last + 1);
    grid.set(point, None);
    is_open
}

/// Whether `point` is one of four in a row that hold two such stones and two gaps, with a gap at
/// each end.
fn has_open_two(grid: &Grid, point: Point, colour: Colour) -> bool {
    let is_open_two = |direction, first: i8| {
        let stone = |steps| grid.step(point, direction, first + steps).map(|it| grid.stone(it));
        let count = |wanted| (0..4).filter(|&steps| stone(steps) == Some(wanted)).count();
        [stone(-1), stone(4)] == [Some(None); 2] && count(Some(colour)) == 2 && count(None) == 2
    };
    DIRECTIONS.into_iter().any(|direction| (-3..=0).any(|first| is_open_two(direction, first)))
}
