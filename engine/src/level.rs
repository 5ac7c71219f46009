//! How each of the eight levels plays.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use gridhall_games::gomoku::Level;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::analysis::{Analysis, Candidate};
use crate::beginner::{self, Oversights};
use crate::board::{Board, Cell, CellSet, Threat};
use crate::network::{Evaluator, Network, PRIOR_UNIT};
use crate::search::{SearchLimits, TranspositionTable, search_together};
use crate::{score, tactics};

/// The first stone of a level that does not search is no further than this from the centre.
const FIRST_STONE_REACH: u8 = 2;
/// Level 4 draws among so many moves. Less likely ones can look senseless.
const LIKELY_MOVES: usize = 5;

pub enum Strategy {
    Beginner { oversights: Oversights, seed: u64 },
    SamplePolicy { seed: u64 },
    Search { limits: SearchLimits, threads: usize },
}

impl Strategy {
    pub fn of(level: Level, seed: u64) -> Self {
        let beginner = |straight, diagonal, elsewhere| Self::Beginner {
            oversights: Oversights { straight, diagonal, elsewhere },
            seed,
        };
        let search = |nodes, noise| Self::Search {
            limits: SearchLimits { noise, seed, ..SearchLimits::nodes(nodes) },
            threads: 1,
        };
        match level.number() {
            1 => beginner(75, 90, 10),
            2 => beginner(8, 40, 20),
            3 => beginner(0, 12, 10),
            4 => Self::SamplePolicy { seed },
            5 => search(100, 200),
            6 => search(2_000, 30),
            7 => search(30_000, 0),
            _ => search(700_000, 0),
        }
    }

    /// The same strategy, against a clock.
    pub fn until(mut self, deadline: Option<Instant>) -> Self {
        if let Self::Search { limits, .. } = &mut self {
            limits.deadline = deadline;
            limits.wants_score = false;
        }
        self
    }

    /// The move of this strategy, or `None` if there is no legal one.
    pub fn play(
        self,
        mut board: Board,
        table: &TranspositionTable,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Analysis> {
        let network = Network::built_in();
        match self {
            _ if board.recent() == [None] => {
                let point = centre(&board).into();
                Some(Analysis::new(vec![point], 0, 1, 1, vec![Candidate { point, score: 0 }]))
            }
            Self::Beginner { oversights, seed } => {
                let (cells, centre) = (choices(&mut board)?, centre(&board));
                let preferences = beginner::preferences(&board, cells, centre, oversights, seed);
                Some(favourite(&board, preferences, Evaluator::new(network).evaluate(&board).score))
            }
            Self::SamplePolicy { seed } => {
                let cells = choices(&mut board)?;
                let cells = minding_threes(&board, cells);
                Some(sample_policy(&board, cells, network, (LIKELY_MOVES, 0.8), seed))
            }
            Self::Search { limits, threads } => {
                return search_together(board, table, limits, threads, stop, progress);
            }
        }
        .inspect(|analysis| progress(analysis))
    }
}

/// On an empty board the network has nothing to look at, and the middle is best.
fn centre(board: &Board) -> Cell {
    let points = board.empty() | board.stones().collect();
    let last = points.into_iter().last().unwrap_or_default();
    let (column, row) = (last.column().div_ceil(2), last.row().div_ceil(2));
    let distance = |cell: &Cell| cell.column().abs_diff(column) + cell.row().abs_diff(row);
    points.into_iter().min_by_key(distance).unwrap_or_default()
}

/// What a level without a search chooses from. Even the lowest makes and blocks fives.
pub fn choices(board: &mut Board) -> Option<CellSet> {
    let (us, them, centre) = (board.turn(), board.turn().other(), centre(board));
    let is_first_stone = board.stones().count() == 1;
    let is_central = |cell: &Cell| is_first_stone && cell.distance(centre) <= FIRST_STONE_REACH;
    let central = board.empty().into_iter().filter(is_central).collect();
    let (wins, blocks) = (board.cells(us, Threat::Five), board.cells(them, Threat::Five));
    let sets = [wins, blocks, central, board.live(), board.empty()];
    sets.into_iter().map(|cells| board.legal(cells)).find(|cells| !cells.is_empty())
}

/// Those of `cells` that make an open four, or else that answer the opponent's open three.
fn minding_threes(board: &Board, cells: CellSet) -> CellSet {
    let open_fours = board.cells_from(board.turn(), Threat::OpenFour);
    let wanted = [open_fours, tactics::answers_to_threes(board).unwrap_or_default()];
    let among_cells = wanted.map(|wanted| cells & wanted);
    among_cells.into_iter().find(|some| !some.is_empty()).unwrap_or(cells)
}

/// Draws from the policy, among so many of the likeliest `cells`. At temperature 1 each is as likely
/// as the policy says, and above that poor ones gain.
pub fn sample_policy(
    board: &Board,
    cells: CellSet,
    network: &Network,
    (likeliest, temperature): (usize, f32),
    seed: u64,
) -> Analysis {
    let mut evaluator = Evaluator::new(network);
    let evaluation = evaluator.evaluate(board);

    // Adding Gumbel noise and taking the greatest draws from the softmax.
    let mut random = SmallRng::seed_from_u64(seed);
    let mut drawn = evaluator.priors(board, &evaluation, cells);
    drawn.sort_by_key(|&(prior, _)| Reverse(prior));
    drawn.truncate(likeliest);
    for (preference, _) in &mut drawn {
        let noise = -(-random.random_range(f32::EPSILON..1.0).ln()).ln();
        *preference += (noise * temperature * PRIOR_UNIT as f32) as i32;
    }
    favourite(board, drawn, evaluation.score)
}

/// The move with the greatest preference. There must be one.
fn favourite(board: &Board, mut preferences: Vec<(i32, Cell)>, evaluation: i32) -> Analysis {
    preferences.sort_by_key(|&(preference, _)| Reverse(preference));
    let (top, best) = preferences[0];
    let wins = board.crossing(best, board.turn()).threat == Threat::Five;
    let score = if wins { score::win_at(1) } else { evaluation };
    let candidate = |&(preference, cell): &(i32, Cell)| Candidate {
        point: cell.into(),
        score: if wins { score } else { score - (top - preference) },
    };
    let candidates = preferences.iter().take(Analysis::MAX_CANDIDATES).map(candidate).collect();
    Analysis::new(vec![best.into()], score, 1, 1, candidates)
}
