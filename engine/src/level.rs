//! How each of the eight levels plays.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use gridhall_games::gomoku::Level;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::analysis::{Analysis, Candidate};
use crate::board::{Board, Cell, Threat};
use crate::network::{Evaluator, Network, PRIOR_UNIT};
use crate::score;
use crate::search::{Effort, Table, search_together};

pub enum Style {
    /// No search: see [`glance`].
    Glance {
        temperature: f32,
        seed: u64,
    },
    Search {
        effort: Effort,
        threads: usize,
    },
}

impl Style {
    pub fn of(level: Level, seed: u64) -> Self {
        let (nodes, noise) = match level.number() {
            1 => return Self::Glance { temperature: 2.5, seed },
            2 => return Self::Glance { temperature: 1.0, seed },
            3 => (60, 300),
            4 => (500, 120),
            5 => (3_000, 30),
            6 => (15_000, 10),
            7 => (80_000, 0),
            _ => (700_000, 0),
        };
        let effort = Effort { noise, seed, careful: level.number() >= 5, ..Effort::nodes(nodes) };
        Self::Search { effort, threads: 1 }
    }

    /// The same style, against a clock.
    pub fn until(mut self, deadline: Option<Instant>) -> Self {
        if let Self::Search { effort, .. } = &mut self {
            effort.deadline = deadline;
            effort.wants_score = false;
        }
        self
    }

    /// The move of this style, or `None` if there is no legal one.
    pub fn play(
        self,
        mut board: Board,
        table: &Table,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        match self {
            _ if board.recent()[0].is_none() => centre(&board),
            Self::Glance { temperature, seed } => {
                glance(&mut board, Network::built_in(), temperature, seed)
            }
            Self::Search { effort, threads } => {
                return search_together(board, table, effort, threads, stop, progress);
            }
        }
        .inspect(|analysis| progress(analysis))
    }
}

/// On an empty board the network has nothing to look at, and the middle is best.
fn centre(board: &Board) -> Option<Analysis> {
    let last = board.empty().into_iter().last()?;
    let (column, row) = (last.column().div_ceil(2), last.row().div_ceil(2));
    let distance = |cell: &Cell| cell.column().abs_diff(column) + cell.row().abs_diff(row);
    let point = board.empty().into_iter().min_by_key(distance)?.into();
    Some(Analysis::new(vec![point], 0, 1, 1, vec![Candidate { point, score: 0 }]))
}

/// Plays by eye, as a beginner does: it sees fives, and otherwise draws a move from the policy.
/// At temperature 1 each move is as likely as the policy says, and above that poor ones gain.
pub fn glance(
    board: &mut Board,
    network: &Network,
    temperature: f32,
    seed: u64,
) -> Option<Analysis> {
    let mut evaluator = Evaluator::new(network);
    let opinion = evaluator.opinion(board);
    let (us, them) = (board.turn(), board.turn().other());
    let (wins, blocks) = (*board.cells(us, Threat::Five), *board.cells(them, Threat::Five));
    let choices = [wins, blocks, evaluator.live(), board.empty()];
    let cells = choices.map(|cells| board.legal(cells)).into_iter().find(|set| !set.is_empty())?;

    // Adding Gumbel noise and taking the greatest draws from the softmax.
    let mut random = SmallRng::seed_from_u64(seed);
    let mut drawn = evaluator.priors(board, &opinion, cells);
    for (appeal, _) in &mut drawn {
        let noise = -(-random.random_range(f32::EPSILON..1.0).ln()).ln();
        *appeal += (noise * temperature * PRIOR_UNIT as f32) as i32;
    }
    drawn.sort_by_key(|&(appeal, _)| Reverse(appeal));

    let score = if wins.is_empty() { opinion.score } else { score::win_at(1) };
    let (top, best) = drawn[0];
    let candidate = |&(appeal, cell): &(i32, Cell)| Candidate {
        point: cell.into(),
        score: if wins.is_empty() { score - (top - appeal) } else { score },
    };
    let candidates = drawn.iter().take(Analysis::MAX_CANDIDATES).map(candidate).collect();
    Some(Analysis::new(vec![best.into()], score, 1, 1, candidates))
}
