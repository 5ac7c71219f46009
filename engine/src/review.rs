//! Where a game was won, missed and lost.

use std::sync::atomic::{AtomicBool, Ordering};

use gridhall_games::gomoku::{Game, Outcome, Point};

use crate::analysis::Analysis;
use crate::board::Board;
use crate::network::Network;
use crate::search::{Effort, Search, Table};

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

/// For a first look at all the positions of a game, and again for all the second looks.
const NODES_IN_ALL: u64 = 450_000;
const MAX_FIRST_LOOK: u64 = 12_000;
/// A second look gets this many times the nodes of a first.
const SECOND_LOOK: u64 = 4;

struct Reviewer<'a> {
    table: &'a Table,
    stop: &'a AtomicBool,
    first_look: u64,
    spare_nodes: u64,
}

/// Goes from the last move to the first, so that each proof is in the table for the one before.
pub fn review(game: &Game, table: &Table, stop: &AtomicBool) -> Vec<Remark> {
    let first_look = (NODES_IN_ALL / (game.moves().len() as u64 + 1)).min(MAX_FIRST_LOOK);
    let mut reviewer = Reviewer { table, stop, first_look, spare_nodes: NODES_IN_ALL };
    let mut board = Board::of_game(game);
    let mut after = match game.outcome() {
        Some(Outcome::Five { .. }) => Standing::Lost,
        Some(Outcome::Draw) => Standing::Open,
        None => reviewer.look(&board, first_look).as_ref().map_or(Standing::Open, Standing::of),
    };
    let mut remarks = Vec::new();
    for (index, &played) in game.moves().iter().enumerate().skip(1).rev() {
        board.undo();
        let Some(before) = reviewer.look(&board, first_look) else { break };
        let (standing, remark) = reviewer.judge(&mut board, &before, played, after);
        remarks.extend(remark.map(|kind| Remark { index, kind, better: before.best }));
        after = standing;
    }
    remarks.reverse();
    remarks
}

/// What is proven for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Won,
    Lost,
    Open,
}

impl Standing {
    fn of(analysis: &Analysis) -> Self {
        match (analysis.win_in, analysis.loss_in) {
            (Some(_), _) => Self::Won,
            (_, Some(_)) => Self::Lost,
            _ => Self::Open,
        }
    }
}

impl Reviewer<'_> {
    /// The mover's standing and mistake, given the opponent's standing after the move.
    fn judge(
        &mut self,
        board: &mut Board,
        before: &Analysis,
        played: Point,
        after: Standing,
    ) -> (Standing, Option<RemarkKind>) {
        let mut survives = |point: Point, fate| {
            self.second_look(board, point).is_some_and(|opponent| opponent != fate)
        };
        let standing = if after == Standing::Lost { Standing::Won } else { Standing::of(before) };
        let mistake = match (standing, after) {
            _ if before.best == played => None,
            (Standing::Won, Standing::Won) => Some(RemarkKind::MissedWin),
            (Standing::Won, Standing::Open) => {
                survives(played, Standing::Lost).then_some(RemarkKind::MissedWin)
            }
            (Standing::Open, Standing::Won) => {
                survives(before.best, Standing::Won).then_some(RemarkKind::LosingMove)
            }
            _ => None,
        };
        (standing, mistake)
    }

    /// The opponent's standing after `point`, unless the nodes for such looks are used up.
    fn second_look(&mut self, board: &mut Board, point: Point) -> Option<Standing> {
        let nodes = SECOND_LOOK * self.first_look;
        self.spare_nodes = self.spare_nodes.checked_sub(nodes)?;
        board.play(point.into());
        let analysis = self.look(board, nodes);
        board.undo();
        let analysis = analysis?;
        self.spare_nodes += nodes.saturating_sub(analysis.nodes);
        Some(Standing::of(&analysis))
    }

    fn look(&self, board: &Board, nodes: u64) -> Option<Analysis> {
        let (network, effort) = (Network::built_in(), Effort::nodes(nodes));
        let analysis =
            Search::new(board.clone(), network, self.table, effort, self.stop).run(&mut |_| {});
        analysis.filter(|_| !self.stop.load(Ordering::Relaxed))
    }
}
