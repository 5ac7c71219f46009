//! Several threads on one position ("lazy SMP"). They share nothing but the table: each helper
//! runs the same search in a slightly different order, and the leader finds their results there.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::{Search, SearchLimits, TranspositionTable};
use crate::analysis::Analysis;
use crate::board::Board;
use crate::network::Network;

pub const MAX_THREADS: usize = 64;

/// The leader's answer, with the nodes of all.
pub fn search_together(
    board: Board,
    table: &TranspositionTable,
    limits: SearchLimits,
    threads: usize,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(&Analysis),
) -> Option<Analysis> {
    const HELPER_NOISE: i32 = 30;
    let (network, leader_is_done) = (Network::built_in(), &AtomicBool::new(false));
    thread::scope(|scope| {
        let start_helper = |number| {
            let (board, seed) = (board.clone(), number as u64);
            let limits =
                SearchLimits { seed, noise: HELPER_NOISE, checks_short_wins: false, ..limits };
            let help = move || {
                let mut search = Search::new(board, network, table, limits, leader_is_done);
                search.run(&mut |_| {});
                search.nodes
            };
            // If the system has no thread to give, the others manage without.
            thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> = (1..threads.min(MAX_THREADS)).filter_map(start_helper).collect();
        let analysis = Search::new(board, network, table, limits, stop).run(progress);
        leader_is_done.store(true, Ordering::Relaxed);
        let helped: u64 = helpers.into_iter().map(|h| h.join().expect("a helper's count")).sum();
        analysis.map(|analysis| Analysis { nodes: analysis.nodes + helped, ..analysis })
    })
}
