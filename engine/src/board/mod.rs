//! The engine's own board. For every empty point it knows what a stone of either colour would
//! make there, and a move updates only the points that can see it.

mod cell;
mod line;
mod renju;
#[cfg(test)]
mod tests;
mod threat;

use std::sync::LazyLock;

use gridhall_games::gomoku::{Colour, Game, Point, Rule};

pub use cell::{Cell, CellMap, CellSet, MAX_SIDE};
use line::LineTable;
pub use line::{Pattern, Ray};
pub use threat::{Crossing, Threat};
use threat::{CrossingTable, Patterns};

/// What one colour sees from one empty point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sight {
    /// The two rays of each of the four lines.
    pub rays: [[Ray; 2]; 4],
    pub patterns: Patterns,
    pub crossing: Crossing,
}

/// The tables that a rule gives one colour.
#[derive(Clone, Copy)]
struct Tables {
    lines: &'static LineTable,
    crossings: &'static CrossingTable,
}

impl Tables {
    fn new(rule: Rule, colour: Colour) -> Self {
        static FIVE_OR_MORE: LazyLock<LineTable> = LazyLock::new(|| LineTable::new(true));
        static EXACTLY_FIVE: LazyLock<LineTable> = LazyLock::new(|| LineTable::new(false));
        static FREE: LazyLock<CrossingTable> = LazyLock::new(|| CrossingTable::new(false));
        static RESTRICTED: LazyLock<CrossingTable> = LazyLock::new(|| CrossingTable::new(true));
        let restricted = rule == Rule::Renju && colour == Colour::Black;
        Self {
            lines: if rule.wins(colour, 6) { &FIVE_OR_MORE } else { &EXACTLY_FIVE },
            crossings: if restricted { &RESTRICTED } else { &FREE },
        }
    }

    #[inline]
    fn refresh(self, sight: &mut Sight, line: usize) {
        sight.patterns = sight.patterns.with(line, self.lines.get(sight.rays[line]).pattern);
        sight.crossing = self.crossings.get(sight.patterns);
    }
}

/// A point's sights before a stone changed them.
#[derive(Clone, Copy)]
pub struct Change {
    pub cell: Cell,
    before: [Sight; 2],
}

#[derive(Clone, Copy)]
struct Stone {
    cell: Cell,
    colour: Colour,
    first_change: usize,
}

/// The empty points, filed by what each colour would threaten there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct ThreatIndex {
    cells: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
}

impl ThreatIndex {
    /// Points with no threat are most points, and nobody asks for them, so they are not filed.
    #[inline]
    fn refile(&mut self, cell: Cell, side: usize, from: Threat, to: Threat) {
        if from == to {
            return;
        }
        if from != Threat::None {
            self.cells[side][from as usize].remove(cell);
            self.counts[side][from as usize] -= 1;
        }
        if to != Threat::None {
            self.cells[side][to as usize].insert(cell);
            self.counts[side][to as usize] += 1;
        }
    }
}

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    tables: [Tables; 2],
    turn: Colour,
    empty: CellSet,
    sights: CellMap<[Sight; 2]>,
    threats: ThreatIndex,
    stones: Vec<Stone>,
    journal: Vec<Change>,
    hash: u64,
}

impl Board {
    /// An empty board that consists of these points, with Black to move.
    pub fn new(points: CellSet, rule: Rule) -> Self {
        let tables = Colour::BOTH.map(|colour| Tables::new(rule, colour));
        let mut sights = CellMap::filled([Sight::default(); 2]);
        for cell in points {
            for colour in Colour::BOTH {
                // Where six in a row do not win, the point just past a five matters too.
                let reach = if rule.wins(colour, 6) { 4 } else { 5 };
                let sight = &mut sights[cell][colour.index()];
                for (ray, (columns, rows)) in Cell::RAYS.into_iter().enumerate() {
                    let step = |n| Point::from(cell).shifted(columns * n, rows * n, MAX_SIDE);
                    let open = |&n: &i8| step(n).is_some_and(|point| points.contains(point.into()));
                    let length = (1..=reach).take_while(open).count();
                    sight.rays[ray / 2][ray % 2] = Ray::empty(length as u32);
                }
                (0..4).for_each(|line| tables[colour.index()].refresh(sight, line));
            }
        }
        Self {
            rule,
            tables,
            turn: Colour::Black,
            empty: points,
            sights,
            threats: ThreatIndex::default(),
            stones: Vec::new(),
            journal: Vec::new(),
            hash: 0,
        }
    }

    pub fn of_game(game: &Game) -> Self {
        let mut board = Self::new(game.points().map(Cell::from).collect(), game.rule());
        game.moves().iter().for_each(|&point| board.play(point.into()));
        board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn turn(&self) -> Colour {
        self.turn
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// The same for the same stones and side to move, in whatever order they came (Zobrist).
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The last stone and the one before it.
    pub fn recent(&self) -> [Option<Cell>; 2] {
        let mut latest = self.stones.iter().rev().map(|stone| stone.cell);
        [latest.next(), latest.next()]
    }

    /// Every point that the stones on the board have changed, oldest first.
    pub fn journal(&self) -> &[Change] {
        &self.journal
    }

    #[inline]
    pub fn sight(&self, cell: Cell, colour: Colour) -> &Sight {
        &self.sights[cell][colour.index()]
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.empty.contains(cell)
    }

    pub fn count(&self, colour: Colour, threat: Threat) -> u16 {
        self.threats.counts[colour.index()][threat as usize]
    }

    pub fn has(&self, colour: Colour, threat: Threat) -> bool {
        self.count(colour, threat) > 0
    }

    /// The points where `colour` would make exactly this threat, forbidden ones included.
    pub fn cells(&self, colour: Colour, threat: Threat) -> &CellSet {
        &self.threats.cells[colour.index()][threat as usize]
    }

    /// The points where `colour` would make this threat or a greater one.
    #[inline]
    pub fn cells_from(&self, colour: Colour, threat: Threat) -> CellSet {
        let sets = &self.threats.cells[colour.index()][threat as usize..];
        sets.iter().fold(CellSet::default(), |all, &set| all | set)
    }

    /// The points that would complete a five after `colour` played the empty `cell`.
    pub fn completions(&self, cell: Cell, colour: Colour) -> impl Iterator<Item = Cell> + use<> {
        let lines = self.tables[colour.index()].lines;
        let each_line = self.sight(cell, colour).rays.map(|rays| lines.get(rays).completions);
        points_on_rays(each_line).map(move |(ray, at)| cell.along(ray, at + 1))
    }

    /// Those of `cells` where the side to move may play.
    pub fn legal(&mut self, cells: CellSet) -> CellSet {
        if self.rule != Rule::Renju || self.turn == Colour::White {
            return cells;
        }
        cells.into_iter().filter(|&cell| self.allows(Colour::Black, cell)).collect()
    }

    pub fn can_move(&mut self) -> bool {
        self.empty.into_iter().any(|cell| self.allows(self.turn, cell))
    }

    #[inline]
    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.turn);
        self.pass();
    }

    #[inline]
    pub fn undo(&mut self) {
        self.lift();
        self.pass();
    }

    /// Hands the turn over. A second pass takes it back.
    pub fn pass(&mut self) {
        self.turn = self.turn.other();
        self.hash ^= scramble(u64::MAX);
    }

    /// Puts a stone down without changing the turn.
    pub fn place(&mut self, cell: Cell, colour: Colour) {
        debug_assert!(self.is_empty(cell));
        self.stones.push(Stone { cell, colour, first_change: self.journal.len() });
        self.hash ^= stone_key(cell, colour);
        self.empty.remove(cell);
        let (own, enemy) = (colour.index(), colour.other().index());
        let centre = self.sights[cell];
        self.journal.push(Change { cell, before: centre });
        for (side, sight) in centre.iter().enumerate() {
            self.threats.refile(cell, side, sight.crossing.threat(), Threat::None);
        }
        self.sights[cell].iter_mut().for_each(|sight| sight.crossing = Crossing::default());

        // Sight is mutual: the points that see the new stone are the gaps that it sees.
        let gaps = std::array::from_fn(|line| {
            [0, 1].map(|end| centre[0].rays[line][end].gaps() | centre[1].rays[line][end].gaps())
        });
        for (ray, at) in points_on_rays(gaps) {
            let neighbour = cell.along(ray, at + 1);
            let (line, back) = (ray / 2 % 4, 1 - ray % 2);
            let sights = &mut self.sights[neighbour];
            self.journal.push(Change { cell: neighbour, before: *sights });
            sights[own].rays[line][back] = sights[own].rays[line][back].with_stone(at);
            sights[enemy].rays[line][back] = sights[enemy].rays[line][back].with_obstacle(at);
            for (side, sight) in sights.iter_mut().enumerate() {
                let before = sight.crossing.threat();
                self.tables[side].refresh(sight, line);
                self.threats.refile(neighbour, side, before, sight.crossing.threat());
            }
        }
    }

    /// Takes the last stone up without changing the turn.
    fn lift(&mut self) {
        let stone = self.stones.pop().expect("a stone to take back");
        self.hash ^= stone_key(stone.cell, stone.colour);
        self.empty.insert(stone.cell);
        for &Change { cell, before } in &self.journal[stone.first_change..] {
            for (side, (now, then)) in self.sights[cell].iter().zip(&before).enumerate() {
                self.threats.refile(cell, side, now.crossing.threat(), then.crossing.threat());
            }
            self.sights[cell] = before;
        }
        self.journal.truncate(stone.first_change);
    }
}

/// The ray and the place on it of each set bit. One loop over all eight rays mispredicts once,
/// where a loop for each would do so eight times.
#[inline]
fn points_on_rays(bits: [[u8; 2]; 4]) -> impl Iterator<Item = (usize, u32)> {
    let mut bits = u64::from_le_bytes(std::array::from_fn(|ray| bits[ray / 2][ray % 2]));
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some((bit as usize / 8, bit % 8))
    })
}

fn stone_key(cell: Cell, colour: Colour) -> u64 {
    scramble((2 * cell.index() + colour.index() + 1) as u64)
}

/// Turns a number into one that looks random (the SplitMix64 mixing steps).
pub fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
