//! Where a game was won, missed and lost.

use std::sync::atomic::{AtomicBool, Ordering};

use gridhall_games::gomoku::{BoardResult, Game, Point};

use crate::analysis::Analysis;
use crate::board::Board;
use crate::network::Network;
use crate::search::{Search, SearchLimits, TranspositionTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The move's place in the move list, from 0.
    pub index: usize,
    pub kind: RemarkKind,
    pub better: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RemarkKind {
    /// `better` is proven to win. After the move played, a longer search proves no win.
    MissedWin,
    /// The move played is proven to lose. After `better`, a longer search proves no loss.
    LosingMove,
}

/// For a first search of all the positions of a game, and again for all the second searches.
const NODES_IN_ALL: u64 = 450_000;
const MAX_FIRST_SEARCH_NODES: u64 = 12_000;
/// A second search gets this many times the nodes of a first.
const SECOND_SEARCH_FACTOR: u64 = 4;

struct Reviewer<'a> {
    table: &'a TranspositionTable,
    stop: &'a AtomicBool,
    first_search_nodes: u64,
    spare_nodes: u64,
}

/// Goes from the last move to the first, so that each proof is in the table for the one before.
pub fn review(game: &Game, table: &TranspositionTable, stop: &AtomicBool) -> Vec<Remark> {
    let first_search_nodes =
        (NODES_IN_ALL / (game.moves().len() as u64 + 1)).min(MAX_FIRST_SEARCH_NODES);
    let mut reviewer = Reviewer { table, stop, first_search_nodes, spare_nodes: NODES_IN_ALL };
    let mut board = Board::of_game(game);
    let mut after = match game.outcome() {
        Some(BoardResult::Five { .. }) => ProvenResult::Lost,
        Some(BoardResult::Draw) => ProvenResult::Open,
        None => reviewer
            .search(&board, first_search_nodes)
            .as_ref()
            .map_or(ProvenResult::Open, ProvenResult::of),
    };
    let mut remarks = Vec::new();
    for (index, &played) in game.moves().iter().enumerate().skip(1).rev() {
        board.undo();
        let Some(before) = reviewer.search(&board, first_search_nodes) else { break };
        let (result, remark) = reviewer.judge(&mut board, &before, played, after);
        remarks.extend(remark.map(|kind| Remark { index, kind, better: before.best }));
        after = result;
    }
    remarks.reverse();
    remarks
}

/// What is proven for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ProvenResult {
    Won,
    Lost,
    Open,
}

impl ProvenResult {
    fn of(analysis: &Analysis) -> Self {
        match (analysis.win_in, analysis.loss_in) {
            (Some(_), _) => Self::Won,
            (_, Some(_)) => Self::Lost,
            _ => Self::Open,
        }
    }
}

impl Reviewer<'_> {
    /// The mover's result and mistake, given the opponent's result after the move.
    fn judge(
        &mut self,
        board: &mut Board,
        before: &Analysis,
        played: Point,
        after: ProvenResult,
    ) -> (ProvenResult, Option<RemarkKind>) {
        let mut survives = |point: Point, expected| {
            self.second_search(board, point).is_some_and(|opponent| opponent != expected)
        };
        let result =
            if after == ProvenResult::Lost { ProvenResult::Won } else { ProvenResult::of(before) };
        let mistake = match (result, after) {
            _ if before.best == played => None,
            (ProvenResult::Won, ProvenResult::Won) => Some(RemarkKind::MissedWin),
            (ProvenResult::Won, ProvenResult::Open) => {
                survives(played, ProvenResult::Lost).then_some(RemarkKind::MissedWin)
            }
            (ProvenResult::Open, ProvenResult::Won) => {
                survives(before.best, ProvenResult::Won).then_some(RemarkKind::LosingMove)
            }
            _ => None,
        };
        (result, mistake)
    }

    /// The opponent's result after `point`, unless the nodes for such searches are used up.
    fn second_search(&mut self, board: &mut Board, point: Point) -> Option<ProvenResult> {
        let nodes = SECOND_SEARCH_FACTOR * self.first_search_nodes;
        self.spare_nodes = self.spare_nodes.checked_sub(nodes)?;
        board.play(point.into());
        let analysis = self.search(board, nodes);
        board.undo();
        let analysis = analysis?;
        self.spare_nodes += nodes.saturating_sub(analysis.nodes);
        Some(ProvenResult::of(&analysis))
    }

    fn search(&self, board: &Board, nodes: u64) -> Option<Analysis> {
        let (network, limits) = (Network::built_in(), SearchLimits::nodes(nodes));
        let analysis =
            Search::new(board.clone(), network, self.table, limits, self.stop).run(&mut |_| {});
        analysis.filter(|_| !self.stop.load(Ordering::Relaxed))
    }
}
