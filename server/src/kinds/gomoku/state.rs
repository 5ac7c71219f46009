//! A gomoku room's state, and how each fact changes it.

use gridhall_games::gomoku::{Colour, Game, Outcome};
use gridhall_protocol::gomoku::{GameResult, Offer, OfferKind, PaceView, Reason};
use gridhall_protocol::{PlayerId, RoomId, make};

use super::ai::Thinking;
use super::clock::Clock;
use super::facts::{Fact, Seat, Setup};
use super::swap2::Stage;
use crate::room::{Damage, Ms};

/// Slow enough to read the candidates before the stone falls.
const DEFAULT_STEP_MS: u32 = 1500;

#[derive(Clone, Debug)]
pub struct Gomoku {
    pub(super) setup: Setup,
    pub(super) game: Game,
    pub(super) position: u64,
    pub(super) seats: [Seat; 2],
    pub(super) stage: Stage,
    pub(super) clock: Option<Clock>,
    pub(super) result: Option<GameResult>,
    pub(super) offer: Option<Offer>,
    /// Offers made in this room so far, which is the last one's id.
    pub(super) offers: u32,
    /// By each colour, since the board last changed.
    pub(super) recent_offers: [u8; 2],
    pub(super) pace: PaceView,
    /// For each move, Black's chance as the AI saw it.
    pub(super) evaluations: Vec<Option<u8>>,
    pub(super) handovers: Vec<Handover>,
    pub(super) rematch: Option<RoomId>,
    pub(super) hint_asked: bool,

    // The rest is not stored.
    pub(super) thinking: Thinking,
    /// After a restart, the clocks stand until both players are back.
    pub(super) awaiting_return: bool,
    /// When the present position was first shown.
    pub(super) shown_at: Option<Ms>,
    pub(super) may_step: bool,
    pub(super) review_asked: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Handover {
    pub after: usize,
    pub colour: Colour,
    pub from: Seat,
    pub to: Seat,
}

impl Gomoku {
    pub(super) fn new(setup: &Setup) -> Result<Self, Damage> {
        Ok(Self {
            setup: setup.clone(),
            game: Game::new(setup.size, setup.rule).map_err(Damage::of)?,
            position: 0,
            seats: setup.seats,
            stage: Stage::first(setup.swap2),
            clock: setup.clock.map(Clock::new),
            result: None,
            offer: None,
            offers: 0,
            recent_offers: [0; 2],
            pace: make!(PaceView { step_ms: DEFAULT_STEP_MS }),
            evaluations: Vec::new(),
            handovers: Vec::new(),
            rematch: None,
            hint_asked: false,
            thinking: Thinking::default(),
            awaiting_return: false,
            shown_at: None,
            may_step: false,
            review_asked: false,
        })
    }

    pub(super) fn seat(&self, colour: Colour) -> Seat {
        self.seats[colour.index()]
    }

    /// The colour that `player` speaks for. With both seats, that is the one to move.
    pub(super) fn colour_of(&self, player: PlayerId) -> Option<Colour> {
        let turn = self.to_act();
        [turn, turn.other()].into_iter().find(|&colour| self.seat(colour) == Seat::Player(player))
    }

    pub(super) fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.seats.into_iter().filter_map(Seat::player)
    }

    pub(super) fn has_ai(&self) -> bool {
        self.seats.iter().any(|seat| seat.level().is_some())
    }

    /// Two AIs are playing, for people to watch.
    pub(super) fn is_exhibition(&self) -> bool {
        self.seats.iter().all(|seat| seat.level().is_some())
    }

    /// The teacher made the game, and its players stay where they were put.
    pub(super) fn is_set_by_teacher(&self) -> bool {
        self.setup.creator.is_none()
    }

    pub(super) fn is_full(&self) -> bool {
        !self.seats.contains(&Seat::Open)
    }

    pub(super) fn apply(&mut self, fact: &Fact) -> Result<(), Damage> {
        match *fact {
            Fact::Opened(_) => return Err(Damage::of("opened twice")),
            Fact::SeatChanged { colour, to } => self.change_seat(colour, to),
            Fact::StonePlaced { at, black_chance } => {
                let mover = self.to_act();
                self.game.play(at).map_err(Damage::of)?;
                self.evaluations.push(black_chance);
                if let Some(clock) = &mut self.clock {
                    clock.add_increment(mover);
                }
                // As over the board, a draw is offered and then the offerer moves.
                let standing = self.offer.filter(|o| o.kind == OfferKind::Draw && o.by == mover);
                self.board_changed();
                self.result = self.game.outcome().map(result_of);
                self.offer = standing.filter(|_| self.result.is_none());
            }
            Fact::Undone { keep } => self.take_back(keep),
            Fact::Cleared => {
                self.take_back(0);
                self.stage = Stage::first(self.setup.swap2);
                self.handovers.clear();
                self.clock.iter_mut().for_each(Clock::reset);
            }
            Fact::ColourTaken { colour } => {
                self.settle_colours(colour);
                self.turn_changed();
            }
            Fact::ChoicePassed => {
                self.stage = Stage::Five;
                self.turn_changed();
            }
            Fact::TimeSpent { colour, ms } => {
                self.clock.iter_mut().for_each(|clock| clock.charge(colour, ms));
            }
            Fact::Offered { kind, by } => {
                self.offers += 1;
                self.recent_offers[by.index()] += 1;
                self.offer = Some(make!(Offer { id: self.offers, kind, by }));
            }
            Fact::OfferClosed => self.offer = None,
            Fact::Ended { winner, reason } => {
                self.result = Some(make!(GameResult { winner, reason }));
                self.offer = None;
                self.recent_offers = [0; 2];
            }
            Fact::RematchBegun { ref room } => {
                self.rematch = Some(room.clone());
                self.offer = None;
            }
            Fact::HintAsked => self.hint_asked = true,
            Fact::PaceSet { paused, step_ms } => self.pace = make!(PaceView { paused, step_ms }),
            Fact::Stepped => self.may_step = true,
            Fact::ReviewAsked => self.review_asked = true,
        }
        Ok(())
    }

    fn change_seat(&mut self, colour: Colour, to: Seat) {
        let from = std::mem::replace(&mut self.seats[colour.index()], to);
        let after = self.game.moves().len();
        // Filling a seat that nobody has played from yet is no handover.
        if after > colour.index() {
            let earlier =
                self.handovers.iter().position(|h| (h.after, h.colour) == (after, colour));
            let from = earlier.map_or(from, |index| self.handovers.remove(index).from);
            self.handovers.extend((from != to).then_some(Handover { after, colour, from, to }));
        }
        self.offer = None;
        self.hint_asked = false;
        self.thinking = Thinking::default();
    }

    fn take_back(&mut self, keep: usize) {
        self.game.truncate(keep);
        self.evaluations.truncate(keep);
        self.board_changed();
        self.thinking = Thinking::default();
    }

    fn board_changed(&mut self) {
        self.position += 1;
        self.turn_changed();
    }

    fn turn_changed(&mut self) {
        self.offer = None;
        self.recent_offers = [0; 2];
        self.hint_asked = false;
        self.thinking.forget_plans();
        self.shown_at = None;
        self.may_step = false;
    }
}

fn result_of(outcome: &Outcome) -> GameResult {
    match outcome {
        Outcome::Five { winner, line } => {
            make!(GameResult { winner: Some(*winner), reason: Reason::Five, line: line.clone() })
        }
        Outcome::Draw => make!(GameResult { reason: Reason::FullBoard }),
    }
}
