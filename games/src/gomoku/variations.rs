//! The lines of play on a study board.

use super::Point;

/// Each line is whole, from the first stone. The first is the main line, and there is always one.
/// No line is the beginning of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variations {
    lines: Vec<Vec<Point>>,
}

impl Variations {
    pub const MOST_LINES: usize = 50;
    /// A stone that several lines share counts once.
    pub const MOST_STONES: usize = 1000;

    pub fn new(main_line: Vec<Point>) -> Self {
        Self { lines: vec![main_line] }
    }

    pub fn lines(&self) -> &[Vec<Point>] {
        &self.lines
    }

    /// How many of this line's first moves an earlier line has too.
    pub fn fork(&self, line: usize) -> usize {
        let shared = |earlier: &Vec<Point>| {
            earlier.iter().zip(&self.lines[line]).take_while(|(one, other)| one == other).count()
        };
        self.lines[..line].iter().map(shared).max().unwrap_or(0)
    }

    pub fn is_within_limits(&self) -> bool {
        let own_stones = |line: usize| self.lines[line].len() - self.fork(line);
        self.lines.len() <= Self::MOST_LINES
            && (0..self.lines.len()).map(own_stones).sum::<usize>() <= Self::MOST_STONES
    }

    /// The first line that begins with these moves. If there is none, one is made or made longer.
    pub fn add(&mut self, moves: &[Point]) -> usize {
        if let Some(known) = self.lines.iter().position(|line| line.starts_with(moves)) {
            return known;
        }
        let shorter = self.lines.iter().position(|line| moves.starts_with(line));
        let line = shorter.unwrap_or_else(|| {
            self.lines.push(Vec::new());
            self.lines.len() - 1
        });
        self.lines[line] = moves.to_vec();
        line
    }

    /// Removes the last of these moves, with all that follows it.
    pub fn remove(&mut self, moves: &[Point]) {
        let Some((_, before)) = moves.split_last() else { return };
        let Some(first) = self.lines.iter().position(|line| line.starts_with(moves)) else {
            return;
        };
        self.lines.retain(|line| !line.starts_with(moves));
        if !self.lines.iter().any(|line| line.starts_with(before)) {
            self.lines.insert(first, before.to_vec());
        }
    }
}
