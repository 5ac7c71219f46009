//! Runs the network on a changing board, recomputing only the points that changed.

use gridhall_games::gomoku::Colour;

use super::features::{SHAPE_TABLE, ShapeTable, is_live};
use super::{CLIP, HIDDEN, LANES, Lanes, Network, POOLING, Row, add, dot, layout};
use crate::board::{Board, Cell, CellMap, CellSet, Change};
use crate::score::{MAX_OPINION, PER_LOG_ODDS};

/// A move whose prior is this much higher than another's is e times as likely to be best.
pub const PRIOR_UNIT: i32 = 64;
const CEILING: i16 = (CLIP * Network::ACTIVATION_UNIT) as i16;

/// The state of the network when the board's journal had a certain length.
#[derive(Clone, Copy, Default)]
struct Frame {
    journal_length: usize,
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
    /// The activations that were overwritten, one for each entry of the board's journal.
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
            replaced: Vec::new(),
        }
    }

    /// Must come just before the undo of any move that this evaluator may have seen.
    #[inline]
    pub fn before_undo(&mut self, board: &Board) {
        while self.frame.journal_length > board.last_stones_first_change() {
            self.frame = self.earlier_frames.pop().expect("the first frame has an empty journal");
            let first = self.frame.journal_length;
            let replaced = board.journal()[first..].iter().zip(&self.replaced[first..]);
            for (change, &activation) in replaced.rev() {
                self.activations[change.cell] = activation;
            }
            self.replaced.truncate(first);
        }
    }

    /// The points worth considering, as of the last opinion.
    pub fn live(&self) -> CellSet {
        self.frame.live
    }

    pub fn opinion(&mut self, board: &Board) -> Opinion {
        self.catch_up(board);
        let weights = &self.network.weights;
        let total = &self.frame.total;
        let pooled = Lanes::from_fn(|lane| (total[lane] as u32 / POOLING as u32) as i16);
        let pooled = pooled.seen_by(board.turn());
        let mut hidden = [0.0; HIDDEN];
        for (unit, row) in hidden.iter_mut().zip(&self.network.hidden_rows) {
            *unit = row.dot(pooled) as f32;
        }
        for (unit, bias) in hidden.iter_mut().zip(&weights[layout::HIDDEN_BIAS]) {
            *unit = (*unit / (Network::ACTIVATION_UNIT * Network::WEIGHT_UNIT) + bias).max(0.0);
        }
        let score = (dot(&hidden, &weights[layout::VALUE]) * PER_LOG_ODDS) as i32;
        Opinion { score: score.clamp(-MAX_OPINION, MAX_OPINION), hidden }
    }

    /// Rates moves in the position of `opinion`, in [`PRIOR_UNIT`]s. Only differences matter.
    #[inline]
    pub fn policy(&self, board: &Board, opinion: &Opinion) -> impl Fn(Cell) -> i32 + use<'_> {
        const TASTE_UNIT: f32 = 256.0;
        const DIVISOR: i32 = (Network::ACTIVATION_UNIT * TASTE_UNIT) as i32 / PRIOR_UNIT;
        let weights = &self.network.weights;
        let mut taste: Row = weights[layout::TASTE_BIAS];
        for (&unit, row) in opinion.hidden.iter().zip(&weights[layout::TASTE_WEIGHTS..]) {
            add(&mut taste, unit, row);
        }
        let taste = Lanes::from_fn(|lane| (taste[lane] * TASTE_UNIT) as i16).seen_by(board.turn());
        let recent = board.recent();
        move |cell| {
            let nearness = |age: usize| {
                recent[age].map_or(0, |to| self.network.nearness[age][Network::offset(to, cell)])
            };
            self.activations[cell].dot(taste) / DIVISOR + nearness(0) + nearness(1)
        }
    }

    fn catch_up(&mut self, board: &Board) {
        let changes = &board.journal()[self.frame.journal_length..];
        if changes.is_empty() {
            return;
        }
        self.earlier_frames.push(self.frame);
        self.frame.journal_length = board.journal().len();
        // So few activations cannot overflow an `i16`.
        for chunk in changes.chunks(60) {
            let (mut gain, live) = (Lanes::ZERO, &mut self.frame.live);
            let (activations, rows) = (&mut self.activations, &*self.network.point_rows);
            self.replaced.extend(chunk.iter().map(|&Change { cell, .. }| {
                let is_live = is_live(board, cell);
                live.set(cell, is_live);
                let mut sum = Lanes::ZERO;
                for colour in Colour::BOTH {
                    for row in self.shapes.rows(board.sight(cell, colour)) {
                        sum = sum + rows[usize::from(row) % rows.len()].seen_by(colour);
                    }
                }
                let after = sum.clipped(i16::from(is_live) * CEILING);
                gain = gain + after - activations[cell];
                std::mem::replace(&mut activations[cell], after)
            }));
            gain.add_to(&mut self.frame.total);
        }
    }
}
