//! The engine's own board. For every empty point it knows what a stone of either colour would
//! make there, and a move updates only the points that can see it.

mod cell;
mod line;
mod neighbourhood;
#[cfg(test)]
pub mod random_games;
mod renju;
mod sight;
#[cfg(test)]
mod tests;
mod threat;
mod threat_map;

use fearless_simd::{Level as Instructions, dispatch};
use gridhall_games::gomoku::{Colour, Game, Point, Rule};

pub use cell::{Cell, CellMap, CellSet, MAX_SIDE};
pub use line::{Pattern, Ray};
pub use neighbourhood::Neighbourhood;
use neighbourhood::RuleTables;
pub use sight::{Sight, SightTable};
pub use threat::{Crossing, Threat};
use threat_map::ThreatMap;

/// A point's neighbourhood before a stone changed it.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub cell: Cell,
    before: Neighbourhood,
}

#[derive(Clone, Copy)]
struct Stone {
    cell: Cell,
    colour: Colour,
    first_change: usize,
    threats_before: [u8; 2],
}

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    tables: &'static RuleTables,
    /// The widest vector instructions that this processor has.
    pub instructions: Instructions,
    turn: Colour,
    empty: CellSet,
    neighbourhoods: CellMap<Neighbourhood>,
    threat_maps: [ThreatMap; 2],
    /// For each colour, the set of the threats that some point has.
    threats: [u8; 2],
    stones: Vec<Stone>,
    journal: Vec<Change>,
    hash: u64,
}

impl Board {
    /// An empty board that consists of these points, with Black to move.
    pub fn new(points: CellSet, rule: Rule) -> Self {
        let tables = RuleTables::of(rule);
        let mut neighbourhoods = CellMap::filled(Neighbourhood::default());
        for cell in points {
            for (direction, (columns, rows)) in Cell::RAYS.into_iter().enumerate() {
                let step = |n| Point::from(cell).shifted(columns * n, rows * n, MAX_SIDE);
                let open = |&n: &i8| step(n).is_some_and(|point| points.contains(point.into()));
                let ray = Ray::empty((1..=tables.reach).take_while(open).count() as u32);
                tables.set_sight(&mut neighbourhoods[cell], direction, Sight::new([ray; 2]));
            }
        }
        Self {
            rule,
            tables,
            instructions: Instructions::new(),
            turn: Colour::Black,
            empty: points,
            neighbourhoods,
            threat_maps: [ThreatMap::EMPTY; 2],
            threats: [0; 2],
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

    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        self.stones.iter().map(|stone| stone.cell)
    }

    /// The last stones, the newest first.
    #[inline]
    pub fn recent<const COUNT: usize>(&self) -> [Option<Cell>; COUNT] {
        let mut latest = self.stones.iter().rev().map(|stone| stone.cell);
        [(); COUNT].map(|()| latest.next())
    }

    /// Every point that the stones on the board have changed, oldest first.
    pub fn journal(&self) -> &[Change] {
        &self.journal
    }

    /// How long the journal will be after an undo.
    #[inline]
    pub fn last_stones_first_change(&self) -> usize {
        self.stones.last().map_or(0, |stone| stone.first_change)
    }

    #[inline]
    pub fn neighbourhood(&self, cell: Cell) -> &Neighbourhood {
        &self.neighbourhoods[cell]
    }

    #[inline]
    pub fn crossing(&self, cell: Cell, colour: Colour) -> Crossing {
        self.neighbourhoods[cell].crossing(colour)
    }

    /// What a stone on the empty `cell` would make of one of its four lines.
    #[inline]
    pub fn pattern(&self, cell: Cell, line: usize, colour: Colour) -> Pattern {
        self.tables.line(&self.neighbourhoods[cell], line, colour).pattern
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.empty.contains(cell)
    }

    #[inline]
    pub fn has(&self, colour: Colour, threat: Threat) -> bool {
        self.threats[colour.index()] & threat as u8 != 0
    }

    /// The points where `colour` would make exactly this threat, forbidden ones included.
    #[inline]
    pub fn cells(&self, colour: Colour, threat: Threat) -> CellSet {
        self.cells_among(colour, threat as u8)
    }

    /// The points where `colour` would make this threat or a greater one.
    #[inline]
    pub fn cells_from(&self, colour: Colour, threat: Threat) -> CellSet {
        self.cells_among(colour, !(threat as u8 - 1))
    }

    /// The points that are in line with a stone, with room for a five.
    pub fn live(&self) -> CellSet {
        self.cells_from(Colour::Black, Threat::Quiet)
            | self.cells_from(Colour::White, Threat::Quiet)
    }

    #[inline]
    fn cells_among(&self, colour: Colour, threats: u8) -> CellSet {
        if self.threats[colour.index()] & threats == 0 {
            return CellSet::default();
        }
        let map = &self.threat_maps[colour.index()];
        dispatch!(self.instructions, simd => map.cells(simd, threats))
    }

    /// The points that would complete a five after `colour` played the empty `cell`.
    pub fn completions(&self, cell: Cell, colour: Colour) -> impl Iterator<Item = Cell> + use<> {
        let of_line = |line| self.tables.line(&self.neighbourhoods[cell], line, colour).completions;
        let lines = [0, 1, 2, 3].map(of_line);
        let bits = u64::from_le_bytes(std::array::from_fn(|ray| lines[ray / 2][ray % 2]));
        set_bits(bits).map(move |bit| cell.along(bit as usize / 8, bit % 8 + 1))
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
        self.remove_last_stone();
        self.pass();
    }

    /// Hands the turn over. A second pass takes it back.
    pub fn pass(&mut self) {
        self.turn = self.turn.other();
        self.hash ^= mix_bits(u64::MAX);
    }

    /// Puts a stone down without changing the turn.
    pub fn place(&mut self, cell: Cell, colour: Colour) {
        debug_assert!(self.is_empty(cell));
        self.hash ^= stone_key(cell, colour);
        self.empty.remove(cell);
        let (first_change, threats_before) = (self.journal.len(), self.threats);
        self.stones.push(Stone { cell, colour, first_change, threats_before });
        dispatch!(self.instructions, simd => {
            self.update_points(cell, colour);
            self.threats = [self.threat_maps[0].present(simd), self.threat_maps[1].present(simd)];
        });
    }

    #[inline(always)]
    fn update_points(&mut self, stone: Cell, colour: Colour) {
        let Self { tables, neighbourhoods, threat_maps, journal, .. } = self;
        let tables: &RuleTables = tables;
        let centre = std::mem::take(&mut neighbourhoods[stone]);
        journal.push(Change { cell: stone, before: centre });
        note_threats(threat_maps, stone, &Neighbourhood::default());

        // The points that see the new stone are the empty points that it sees.
        for bit in set_bits(Sight::gaps_of_all(centre.sights)) {
            let (direction, at) = (bit as usize / 8 % 8, bit % 8);
            let (cell, back) = (stone.along(direction, at + 1), direction ^ 1);
            let point = &mut neighbourhoods[cell];
            journal.push(Change { cell, before: *point });
            tables.set_sight(point, back, tables.with_stone(point.sights[back], at, colour));
            note_threats(threat_maps, cell, point);
        }
    }

    /// Removes the last stone without changing the turn.
    fn remove_last_stone(&mut self) {
        let stone = self.stones.pop().expect("a stone to take back");
        self.hash ^= stone_key(stone.cell, stone.colour);
        self.empty.insert(stone.cell);
        self.threats = stone.threats_before;
        for Change { cell, before } in &self.journal[stone.first_change..] {
            self.neighbourhoods[*cell] = *before;
            note_threats(&mut self.threat_maps, *cell, before);
        }
        self.journal.truncate(stone.first_change);
    }
}

#[inline(always)]
fn note_threats(maps: &mut [ThreatMap; 2], cell: Cell, point: &Neighbourhood) {
    maps[0].set(cell, point.crossings[0].threat);
    maps[1].set(cell, point.crossings[1].threat);
}

/// The places of the set bits, lowest first.
#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        place
    })
}

fn stone_key(cell: Cell, colour: Colour) -> u64 {
    mix_bits((2 * cell.index() + colour.index() + 1) as u64)
}

/// Turns a number into one that looks random (the SplitMix64 mixing steps).
pub fn mix_bits(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
