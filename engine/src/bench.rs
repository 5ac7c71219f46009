//! A fixed piece of work, for timing the engine and for noticing any change in its play.

use std::sync::atomic::AtomicBool;

use gridhall_games::gomoku::{Game, Rule};

use crate::board::Board;
use crate::network::Network;
use crate::search::{Search, SearchLimits, TranspositionTable};

const DEPTH: i32 = 14;

const POSITIONS: [(Rule, u8, &str); 8] = [
    (Rule::Freestyle, 15, "h8 i9 k6"),
    (Rule::Freestyle, 15, "d4 f5 e6 g7 c9"),
    (Rule::Freestyle, 15, "h8 h9 j10 i9 g9 i7 i8 j8 k7 g8"),
    (Rule::Freestyle, 15, "l12 j11 k10 j10 j9 i8 k12 k11 l11 m12 i11 l10"),
    (Rule::Freestyle, 20, "c3 e4 d6 f6 g3"),
    (Rule::Standard, 15, "g7 h8 j7 h7 h6 i8"),
    (Rule::Renju, 15, "h8 i9 f6 g9 h9 h10"),
    (Rule::Freestyle, 9, "e5 d4 g3 e4"),
];

/// Searches a fixed set of positions to a fixed depth, and gives the number of nodes. It is the
/// same on every run and every computer, until the search or the network changes.
pub fn bench() -> u64 {
    let (mut table, stop) = (TranspositionTable::new(8 << 20), AtomicBool::new(false));
    let nodes = |(rule, size, moves): (Rule, u8, &str)| {
        let mut game = Game::new(size, rule).expect("a legal size");
        for point in moves.split(' ') {
            game.play(point.parse().expect("a point")).expect("a legal move");
        }
        table.clear();
        let limits = SearchLimits { depth: DEPTH, ..SearchLimits::nodes(u64::MAX) };
        let mut search =
            Search::new(Board::of_game(&game), Network::built_in(), &table, limits, &stop);
        search.run(&mut |_| {}).expect("a game in progress").nodes
    };
    POSITIONS.into_iter().map(nodes).sum()
}
