//! Stones on a square grid, and the lines that they form.

use super::{Colour, Point};

/// A step along a line, as columns right and rows up.
pub(super) type Direction = (i8, i8);

pub(super) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    size: u8,
    cells: Box<[Option<Colour>]>,
}

/// The unbroken stones of one colour through a point, as steps from it: `first..=last`.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub first: i8,
    pub last: i8,
}

impl Run {
    pub fn length(self) -> usize {
        (self.last - self.first + 1) as usize
    }
}

impl Grid {
    pub fn new(size: u8) -> Self {
        Self { size, cells: vec![None; usize::from(size).pow(2)].into() }
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Point::new(column, row)))
    }

    pub fn stone(&self, point: Point) -> Option<Colour> {
        point.is_on(self.size).then(|| self.cells[self.index(point)]).flatten()
    }

    pub fn set(&mut self, point: Point, stone: Option<Colour>) {
        self.cells[self.index(point)] = stone;
    }

    pub fn step(&self, from: Point, (columns, rows): Direction, steps: i8) -> Option<Point> {
        from.shifted(columns * steps, rows * steps, self.size)
    }

    /// The run through `point`, which counts as a stone of `colour` whatever stands on it.
    pub fn run(&self, point: Point, direction: Direction, colour: Colour) -> Run {
        let own = |steps| self.step(point, direction, steps).and_then(|p| self.stone(p));
        let reach = |sign: i8| (1..).take_while(|n| own(sign * n) == Some(colour)).count() as i8;
        Run { first: -reach(-1), last: reach(1) }
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * usize::from(self.size) + usize::from(point.column())
    }
}
