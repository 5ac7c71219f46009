//! The engine's own board. For every empty point it knows what a stone of either colour would
//! make there, and a move updates only the points that can see it.

mod cell;
mod line;
#[cfg(test)]
pub mod random_games;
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
pub struct Neighbourhood {
    /// The two rays of each of the four lines.
    pub rays: [[Ray; 2]; 4],
    pub patterns: Patterns,
    pub crossing: Crossing,
}

/// The tables that a rule gives one colour.
#[derive(Clone, Copy)]
struct RuleTables {
    lines: &'static LineTable,
    crossings: &'static CrossingTable,
}

impl RuleTables {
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

    /// Changes one ray of `neighbourhood` and all that follows from it. Says whether the threat changed.
    #[inline(always)]
    fn update_ray(
        self,
        neighbourhood: &mut Neighbourhood,
        line: usize,
        end: usize,
        change: impl Fn(Ray) -> Ray,
    ) -> bool {
        let (changed, opposite) =
            (change(neighbourhood.rays[line][end]), neighbourhood.rays[line][1 - end]);
        // A line makes the same pattern from either end.
        let patterns =
            neighbourhood.patterns.with(line, self.lines.get([changed, opposite]).pattern);
        let (before, crossing) = (neighbourhood.crossing, self.crossings.get(patterns));
        neighbourhood.rays[line][end] = changed;
        (neighbourhood.patterns, neighbourhood.crossing) = (patterns, crossing);
        crossing.threat_differs(before)
    }
}

/// A point's neighbourhoods before a stone changed them.
#[derive(Clone, Copy)]
pub struct Change {
    pub cell: Cell,
    before: [Neighbourhood; 2],
}

#[derive(Clone, Copy)]
struct Stone {
    cell: Cell,
    colour: Colour,
    first_change: usize,
    /// A bit for each of its changes that altered a threat.
    new_threats: u64,
}

/// The empty points, filed by what each colour would threaten there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct ThreatIndex {
    cells: [[CellSet; Threat::COUNT]; 2],
    counts: [[u16; Threat::COUNT]; 2],
}

impl ThreatIndex {
    /// Points with no threat are most points, and nobody asks for them, so they are not in the index.
    #[inline]
    fn update(&mut self, cell: Cell, old: &[Neighbourhood; 2], new: &[Neighbourhood; 2]) {
        for side in 0..2 {
            let (from, to) = (old[side].crossing.threat(), new[side].crossing.threat());
            let (was_filed, is_filed) = (from != Threat::None, to != Threat::None);
            self.cells[side][from as usize].remove(cell);
            self.counts[side][from as usize] -= u16::from(was_filed);
            self.cells[side][to as usize].set(cell, is_filed);
            self.counts[side][to as usize] += u16::from(is_filed);
        }
    }
}

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    tables: [RuleTables; 2],
    turn: Colour,
    empty: CellSet,
    neighbourhoods: CellMap<[Neighbourhood; 2]>,
    threats: ThreatIndex,
    stones: Vec<Stone>,
    journal: Vec<Change>,
    hash: u64,
}

impl Board {
    /// An empty board that consists of these points, with Black to move.
    pub fn new(points: CellSet, rule: Rule) -> Self {
        let tables = Colour::BOTH.map(|colour| RuleTables::new(rule, colour));
        let mut neighbourhoods = CellMap::filled([Neighbourhood::default(); 2]);
        for cell in points {
            for colour in Colour::BOTH {
                // Where six in a row do not win, the point just past a five matters too.
                let reach = if rule.wins(colour, 6) { 4 } else { 5 };
                let neighbourhood = &mut neighbourhoods[cell][colour.index()];
                for (ray, (columns, rows)) in Cell::RAYS.into_iter().enumerate() {
                    let step = |n| Point::from(cell).shifted(columns * n, rows * n, MAX_SIDE);
                    let open = |&n: &i8| step(n).is_some_and(|point| points.contains(point.into()));
                    let length = (1..=reach).take_while(open).count();
                    let seen = Ray::empty(length as u32);
                    tables[colour.index()].update_ray(neighbourhood, ray / 2, ray % 2, |_| seen);
                }
            }
        }
        Self {
            rule,
            tables,
            turn: Colour::Black,
            empty: points,
            neighbourhoods,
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

    /// How long the journal will be after an undo.
    #[inline]
    pub fn last_stones_first_change(&self) -> usize {
        self.stones.last().map_or(0, |stone| stone.first_change)
    }

    #[inline]
    pub fn neighbourhood(&self, cell: Cell, colour: Colour) -> &Neighbourhood {
        &self.neighbourhoods[cell][colour.index()]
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
        let rays = self.neighbourhood(cell, colour).rays;
        let bits = u64::from_le_bytes(std::array::from_fn(|ray| {
            lines.get(rays[ray / 2]).completions[ray % 2]
        }));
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
        let (first_change, centre) = (self.journal.len(), self.neighbourhoods[cell]);
        self.journal.push(Change { cell, before: centre });
        self.neighbourhoods[cell]
            .iter_mut()
            .for_each(|neighbourhood| neighbourhood.crossing = Crossing::default());

        // The points whose rays reach the new stone are the gaps in its own rays.
        let gaps = Ray::gaps_of_all(centre[0].rays) | Ray::gaps_of_all(centre[1].rays);
        let (own, enemy) = (colour.index(), colour.other().index());
        let (own_tables, enemy_tables) = (self.tables[own], self.tables[enemy]);
        // Few threats change. Noting which, for later, keeps this loop free of branches.
        let (mut new_threats, mut this_change) = (1, 1);
        let all_neighbourhoods = &mut self.neighbourhoods;
        self.journal.extend(set_bits(gaps).map(|bit| {
            let (ray, at) = (bit as usize / 8, bit % 8);
            let neighbour = cell.along(ray, at + 1);
            let (line, back) = (ray / 2 % 4, 1 - ray % 2);
            let neighbourhoods = &mut all_neighbourhoods[neighbour];
            let change = Change { cell: neighbour, before: *neighbourhoods };
            let gained = own_tables
                .update_ray(&mut neighbourhoods[own], line, back, |ray| ray.with_stone(at));
            let lost = enemy_tables
                .update_ray(&mut neighbourhoods[enemy], line, back, |ray| ray.with_obstacle(at));
            this_change <<= 1;
            new_threats |= this_change * u64::from(gained | lost);
            change
        }));
        for index in set_bits(new_threats) {
            let Change { cell, before } = &self.journal[first_change + index as usize];
            self.threats.update(*cell, before, &self.neighbourhoods[*cell]);
        }
        self.stones.push(Stone { cell, colour, first_change, new_threats });
    }

    /// Removes the last stone without changing the turn.
    fn remove_last_stone(&mut self) {
        let stone = self.stones.pop().expect("a stone to take back");
        self.hash ^= stone_key(stone.cell, stone.colour);
        self.empty.insert(stone.cell);
        let changes = &self.journal[stone.first_change..];
        for index in set_bits(stone.new_threats) {
            let Change { cell, before } = &changes[index as usize];
            self.threats.update(*cell, &self.neighbourhoods[*cell], before);
        }
        let neighbourhoods = &mut self.neighbourhoods;
        changes.iter().for_each(|change| neighbourhoods[change.cell] = change.before);
        self.journal.truncate(stone.first_change);
    }
}

/// The places of the set bits, lowest first. Its length is known, so a `Vec` makes room only once.
#[inline]
fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros();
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
