//! Runs the network on a changing board, recomputing only the points that changed.

use gridhall_games::gomoku::Colour;

use super::features::{SHAPE_TABLE, ShapeTable, is_live};
use super::{CLIP, HALF, HIDDEN, LANES, Lanes, Network, POOLING, Row, layout};
use crate::board::{Board, Cell, CellMap, CellSet};
use crate::score::{MAX_OPINION, PER_LOG_ODDS};

/// A move whose prior is this much higher than another's is e times as likely to be best.
pub const PRIOR_UNIT: i32 = 64;

/// The state of the network when the board's journal had a certain length.
#[derive(Clone, Copy, Default)]
struct Frame {
    journal_length: usize,
    first_replaced: usize,
    /// The sum of all activations, with Black's half first.
    total: [i32; LANES],
    live: CellSet,
}

/// It catches up with the board only when asked for an opinion, so the many positions that
/// tactics alone settle cost it nothing.
pub struct Evaluator<'a> {
    network: &'a Network,
    shapes: &'static ShapeTable,
    /// With Black's half first.
    activations: CellMap<Lanes>,
    frame: Frame,
    earlier_frames: Vec<Frame>,
    /// The activations that were overwritten, for taking moves back.
    replaced_cells: Vec<Cell>,
    replaced: Vec<Lanes>,
}

/// The network's view of one position.
pub struct Opinion {
    /// For the side to move.
    pub score: i32,
    hidden: [f32; HIDDEN],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            shapes: &SHAPE_TABLE,
            activations: CellMap::filled(Lanes::ZERO),
            frame: Frame::default(),
            earlier_frames: Vec::new(),
            replaced_cells: Vec::new(),
            replaced: Vec::new(),
        }
    }

    /// Must follow each undo of a move that this evaluator may have seen.
    #[inline]
    pub fn rewind(&mut self, board: &Board) {
        while self.frame.journal_length > board.journal().len() {
            let first = self.frame.first_replaced;
            let replaced = self.replaced_cells[first..].iter().zip(&self.replaced[first..]);
            for (&cell, &activation) in replaced.rev() {
                self.activations[cell] = activation;
            }
            self.replaced_cells.truncate(first);
            self.replaced.truncate(first);
            self.frame = self.earlier_frames.pop().expect("the first frame has an empty journal");
        }
    }

    /// The points worth considering, as of the last opinion.
    pub fn live(&self) -> CellSet {
        self.frame.live
    }

    pub fn opinion(&mut self, board: &Board) -> Opinion {
        self.catch_up(board);
        let weights = &self.network.weights;
        let pooled = self.frame.total.map(|sum| (sum / POOLING as i32).min(i16::MAX.into()) as i16);
        let pooled = mover_first(Lanes(pooled), board.turn());
        let mut hidden = [0.0; HIDDEN];
        for (unit, row) in hidden.iter_mut().zip(&self.network.hidden_rows) {
            *unit = row.dot(&pooled) as f32;
        }
        let mut score = 0.0;
        let (biases, values) = (&weights[layout::HIDDEN_BIAS], &weights[layout::VALUE]);
        for ((unit, bias), value) in hidden.iter_mut().zip(biases).zip(values) {
            *unit = (*unit / (Network::ACTIVATION_UNIT * Network::WEIGHT_UNIT) + bias).max(0.0);
            score += *unit * value;
        }
        Opinion { score: ((score * PER_LOG_ODDS) as i32).clamp(-MAX_OPINION, MAX_OPINION), hidden }
    }

    /// Rates moves in the position of `opinion`, in [`PRIOR_UNIT`]s. Only differences matter.
    #[inline]
    pub fn policy(&self, board: &Board, opinion: &Opinion) -> impl Fn(Cell) -> i32 + use<'_> {
        const TASTE_UNIT: f32 = 256.0;
        const DIVISOR: i32 = (Network::ACTIVATION_UNIT * TASTE_UNIT) as i32 / PRIOR_UNIT;
        let weights = &self.network.weights;
        let mut taste: Row = weights[layout::TASTE_BIAS];
        for (&unit, row) in opinion.hidden.iter().zip(&weights[layout::TASTE_WEIGHTS..]) {
            taste.iter_mut().zip(row).for_each(|(lane, weight)| *lane += unit * weight);
        }
        let taste = mover_first(Lanes(taste.map(|lane| (lane * TASTE_UNIT) as i16)), board.turn());
        let recent = board.recent();
        move |cell| {
            let nearness = |age: usize| {
                recent[age].map_or(0, |to| self.network.nearness[age][Network::offset(to, cell)])
            };
            self.activations[cell].dot(&taste) / DIVISOR + nearness(0) + nearness(1)
        }
    }

    fn catch_up(&mut self, board: &Board) {
        let changes = &board.journal()[self.frame.journal_length..];
        if changes.is_empty() {
            return;
        }
        self.earlier_frames.push(self.frame);
        self.frame.journal_length = board.journal().len();
        self.frame.first_replaced = self.replaced.len();
        // So few activations cannot overflow an `i16`.
        for chunk in changes.chunks(60) {
            let mut gain = [0_i16; LANES];
            for change in chunk {
                let (cell, before) = (change.cell, self.activations[change.cell]);
                let after = if is_live(board, cell) {
                    self.frame.live.insert(cell);
                    self.activate(board, cell)
                } else {
                    self.frame.live.remove(cell);
                    Lanes::ZERO
                };
                for ((gain, after), before) in gain.iter_mut().zip(after.0).zip(before.0) {
                    *gain = gain.wrapping_add(after.wrapping_sub(before));
                }
                self.activations[cell] = after;
                self.replaced_cells.push(cell);
                self.replaced.push(before);
            }
            self.frame.total.iter_mut().zip(gain).for_each(|(sum, gain)| *sum += i32::from(gain));
        }
    }

    #[inline]
    fn activate(&self, board: &Board, cell: Cell) -> Lanes {
        let mut sum = [0_i16; LANES];
        for colour in Colour::BOTH {
            for row in self.shapes.rows(board.sight(cell, colour)) {
                let rows = &self.network.point_rows;
                let row = mover_first(rows[usize::from(row) % rows.len()], colour);
                sum.iter_mut().zip(row.0).for_each(|(sum, weight)| *sum = sum.wrapping_add(weight));
            }
        }
        Lanes(sum.map(|sum| sum.clamp(0, (CLIP * Network::ACTIVATION_UNIT) as i16)))
    }
}

/// Turns "Black's half first" into "this colour's half first", and back.
#[inline]
fn mover_first(lanes: Lanes, colour: Colour) -> Lanes {
    match colour {
        Colour::Black => lanes,
        Colour::White => Lanes(std::array::from_fn(|lane| lanes.0[lane ^ HALF])),
    }
}
