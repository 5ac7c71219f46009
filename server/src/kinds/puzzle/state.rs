//! One player's puzzle, and the facts that change it.

use gridhall_games::puzzle::{Board, GaveUp, Moves};
use gridhall_protocol::PlayerId;
use serde::{Deserialize, Serialize};

use super::deal::{BoardRequest, Dealer, Dealt};
use crate::room::{Damage, Ms};

const USUAL_STEP_MS: u32 = 400;

/// This is the stored format: it may grow, but never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Opened {
        player: PlayerId,
        order: BoardRequest,
    },
    Dealt(Dealt),
    Slid {
        moves: Moves,
    },
    /// The host played these for the player.
    Shown {
        moves: Moves,
    },
    Undone,
    Restarted,
    HintAsked,
    PaceSet {
        solving: bool,
        step_ms: u32,
    },
    Closed,
}

/// A shortest solution, or why none was found.
pub type Shortest = Result<Moves, GaveUp>;

#[derive(Clone)]
pub struct Solo {
    pub(super) player: PlayerId,
    pub(super) dealer: Dealer,
    pub(super) board: Option<Board>,
    pub(super) moves: Moves,
    /// Grows by one with each move, so that a client can tell which of its slides a view holds.
    pub(super) position: u64,
    pub(super) closed: bool,
    pub(super) from_start: Option<Shortest>,
    pub(super) from_here: Option<Shortest>,
    pub(super) hint_asked: bool,
    pub(super) hints: u32,
    pub(super) shown: u32,
    pub(super) solving: bool,
    pub(super) step_ms: u32,
    /// When the host last moved, or began to wait for its turn to.
    pub(super) stepped_at: Option<Ms>,
}

impl Solo {
    pub(super) fn new(player: PlayerId, order: BoardRequest) -> Self {
        let dealer = Dealer::new(order);
        Self {
            player,
            board: dealer.start(),
            dealer,
            moves: Moves::default(),
            position: 0,
            closed: false,
            from_start: None,
            from_here: None,
            hint_asked: false,
            hints: 0,
            shown: 0,
            solving: false,
            step_ms: USUAL_STEP_MS,
            stepped_at: None,
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        self.board == Some(self.dealer.goal())
    }

    pub(super) fn apply(&mut self, fact: &Fact) -> Result<(), Damage> {
        match fact {
            Fact::Opened { .. } => return Err(Damage::of("opened twice")),
            Fact::Dealt(dealt) => {
                self.dealer.accept(dealt)?;
                self.from_start = Some(Ok(dealt.solution.clone()));
                self.restart();
            }
            Fact::Slid { moves } => {
                self.play(moves)?;
                self.solving = false;
            }
            Fact::Shown { moves } => {
                self.play(moves)?;
                self.shown += moves.len() as u32;
                self.solving &= !self.is_solved();
            }
            Fact::Undone => {
                let last = self.moves.pop().ok_or_else(|| Damage::of("nothing to undo"))?;
                self.arrive(self.board.and_then(|board| board.slide(last.opposite())), None);
                self.solving = false;
            }
            Fact::Restarted => self.restart(),
            Fact::HintAsked => (self.hint_asked, self.hints) = (true, self.hints + 1),
            &Fact::PaceSet { solving, step_ms } => {
                (self.solving, self.step_ms) = (solving, step_ms)
            }
            Fact::Closed => (self.closed, self.solving, self.hint_asked) = (true, false, false),
        }
        Ok(())
    }

    fn restart(&mut self) {
        (self.moves, self.solving) = (Moves::default(), false);
        (self.hints, self.shown) = (0, 0);
        self.arrive(self.dealer.start(), self.from_start.clone());
    }

    fn play(&mut self, moves: &Moves) -> Result<(), Damage> {
        for &step in moves.iter() {
            let board = self.board.and_then(|board| board.slide(step));
            let board = board.ok_or_else(|| Damage::of("a move off the board"))?;
            // What is left of a shortest solution is a shortest solution.
            let way = self.from_here.take().and_then(Result::ok);
            let rest = way.filter(|way| way.first() == Some(&step));
            self.arrive(Some(board), rest.map(|way| Ok(way[1..].iter().copied().collect())));
            self.moves.push(step);
        }
        Ok(())
    }

    fn arrive(&mut self, board: Option<Board>, way: Option<Shortest>) {
        (self.board, self.from_here) = (board, way);
        (self.hint_asked, self.stepped_at) = (false, None);
        self.position += 1;
    }
}
