//! Runs the network on a changing board, recomputing only the points that changed.

use fearless_simd::{Level as Instructions, Simd, dispatch};
use gridhall_games::gomoku::Colour;

use super::features::{SHAPE_TABLE, ShapeTable, is_live};
use super::lanes::Lanes;
use super::layout;
use super::row::{CLIP, HIDDEN, LANES, POOLING, PRIOR_UNIT, Row, add, dot};
use super::weights::Network;
use crate::board::{Board, Cell, CellMap, CellSet, Change};
use crate::score::{MAX_EVALUATION, PER_LOG_ODDS};

const CEILING: i16 = (CLIP * Network::ACTIVATION_UNIT) as i16;
const POLICY_UNIT: f32 = 256.0;

/// The state of the network when the board's journal had a certain length.
#[derive(Clone, Copy, Default)]
struct Snapshot {
    journal_length: usize,
    /// The sum of all activations, with Black's half first.
    total: [i32; LANES],
    live: CellSet,
}

/// It catches up with the board only when asked for an evaluation, so the many positions that
/// tactics alone settle cost it nothing.
pub struct Evaluator<'a> {
    network: &'a Network,
    instructions: Instructions,
    shapes: &'static ShapeTable,
    /// With Black's half first.
    activations: CellMap<Lanes>,
    snapshot: Snapshot,
    earlier_snapshots: Vec<Snapshot>,
    /// The activations that were overwritten, at the places of the board's journal. It never shrinks.
    replaced: Vec<Lanes>,
}

/// The network's view of one position.
pub struct Evaluation {
    /// For the side to move.
    pub score: i32,
    hidden: [f32; HIDDEN],
}

impl<'a> Evaluator<'a> {
    /// With the widest vector instructions that this processor has.
    pub fn new(network: &'a Network) -> Self {
        Self::with_instructions(network, Instructions::new())
    }

    pub fn with_instructions(network: &'a Network, instructions: Instructions) -> Self {
        Self {
            network,
            instructions,
            shapes: &SHAPE_TABLE,
            activations: CellMap::filled(Lanes::ZERO),
            snapshot: Snapshot::default(),
            earlier_snapshots: Vec::new(),
            replaced: Vec::new(),
        }
    }

    /// Must come just before the undo of any move that this evaluator may have seen.
    #[inline]
    pub fn before_undo(&mut self, board: &Board) {
        while self.snapshot.journal_length > board.last_stones_first_change() {
            let end = self.snapshot.journal_length;
            self.snapshot =
                self.earlier_snapshots.pop().expect("the first snapshot has an empty journal");
            let first = self.snapshot.journal_length;
            let replaced = board.journal()[first..end].iter().zip(&self.replaced[first..end]);
            for (change, &activation) in replaced.rev() {
                self.activations[change.cell] = activation;
            }
        }
    }

    /// The points worth considering, as of the last evaluation.
    pub fn live(&self) -> CellSet {
        self.snapshot.live
    }

    pub fn evaluate(&mut self, board: &Board) -> Evaluation {
        dispatch!(self.instructions, simd => {
            self.catch_up(simd, board);
            self.forward(simd, board)
        })
    }

    /// Gives `take` each of `cells` with its prior in the position of `evaluation`, in
    /// [`PRIOR_UNIT`]s. Only differences matter.
    #[inline]
    pub fn rate(
        &self,
        board: &Board,
        evaluation: &Evaluation,
        cells: CellSet,
        mut take: impl FnMut(Cell, i32),
    ) {
        const DIVISOR: i32 = (Network::ACTIVATION_UNIT * POLICY_UNIT) as i32 / PRIOR_UNIT;
        let recent = board.recent();
        dispatch!(self.instructions, simd => {
            let policy_vector = self.policy_vector(evaluation).load(simd).seen_by(board.turn());
            for cell in cells {
                let nearness = |age: usize| {
                    let bonuses = &self.network.nearness[age];
                    recent[age].map_or(0, |to| bonuses[Network::offset(to, cell)])
                };
                let suitability = self.activations[cell].load(simd).dot(policy_vector) / DIVISOR;
                take(cell, suitability + nearness(0) + nearness(1));
            }
        });
    }

    /// [`Self::rate`], as a list.
    pub fn priors(
        &self,
        board: &Board,
        evaluation: &Evaluation,
        cells: CellSet,
    ) -> Vec<(i32, Cell)> {
        let mut priors = Vec::new();
        self.rate(board, evaluation, cells, |cell, prior| priors.push((prior, cell)));
        priors
    }

    #[inline(always)]
    fn forward(&self, simd: impl Simd, board: &Board) -> Evaluation {
        let weights = &self.network.weights;
        let total = &self.snapshot.total;
        let pooled = Lanes::from_fn(|lane| (total[lane] as u32 / POOLING as u32) as i16);
        let pooled = pooled.load(simd).seen_by(board.turn());
        let mut hidden = [0.0; HIDDEN];
        for (unit, row) in hidden.iter_mut().zip(&self.network.hidden_rows) {
            *unit = row.load(simd).dot(pooled) as f32;
        }
        for (unit, bias) in hidden.iter_mut().zip(&weights[layout::HIDDEN_BIAS]) {
            *unit = (*unit / (Network::ACTIVATION_UNIT * Network::WEIGHT_UNIT) + bias).max(0.0);
        }
        let score = (dot(&hidden, &weights[layout::VALUE]) * PER_LOG_ODDS) as i32;
        Evaluation { score: score.clamp(-MAX_EVALUATION, MAX_EVALUATION), hidden }
    }

    #[inline(always)]
    fn policy_vector(&self, evaluation: &Evaluation) -> Lanes {
        let weights = &self.network.weights;
        let mut policy_vector: Row = weights[layout::POLICY_BIAS];
        for (&unit, row) in evaluation.hidden.iter().zip(&weights[layout::POLICY_WEIGHTS..]) {
            add(&mut policy_vector, unit, row);
        }
        Lanes::from_fn(|lane| (policy_vector[lane] * POLICY_UNIT) as i16)
    }

    #[inline(always)]
    fn catch_up(&mut self, simd: impl Simd, board: &Board) {
        let first = self.snapshot.journal_length;
        let changes = &board.journal()[first..];
        if changes.is_empty() {
            return;
        }
        self.earlier_snapshots.push(self.snapshot);
        self.snapshot.journal_length = board.journal().len();
        if self.replaced.len() < self.snapshot.journal_length {
            self.replaced.resize(self.snapshot.journal_length, Lanes::ZERO);
        }
        let (rows, zero) = (&*self.network.point_rows, Lanes::ZERO.load(simd));
        // So few activations cannot overflow an `i16`.
        for (changes, replaced) in changes.chunks(60).zip(self.replaced[first..].chunks_mut(60)) {
            let mut gain = zero;
            for (&Change { cell, .. }, replaced) in changes.iter().zip(replaced) {
                let is_live = is_live(board, cell);
                self.snapshot.live.set(cell, is_live);
                let mut sum = zero;
                for colour in Colour::BOTH {
                    for row in self.shapes.rows(board.neighbourhood(cell, colour)) {
                        sum = sum + rows[usize::from(row) % rows.len()].load(simd).seen_by(colour);
                    }
                }
                let before = self.activations[cell].load(simd);
                let after = sum.clipped(i16::from(is_live) * CEILING);
                gain = gain + after - before;
                (*replaced, self.activations[cell]) = (before.store(), after.store());
            }
            gain.add_to(&mut self.snapshot.total);
        }
    }
}
