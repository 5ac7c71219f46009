//! A gomoku room's state, and how each fact changes it.

use gridhall_games::gomoku::{Colour, Game, Outcome};
use gridhall_protocol::{PlayerId, RoomId};

use super::ai::Thinking;
use super::clock::Clock;
use super::facts::{Fact, OfferKind, Reason, Seat, Setup};
use super::seats::{GivenUp, Handover};
use super::swap2::Stage;
use crate::room::{Damage, Ms};

/// Slow enough to read the candidates before the stone falls.
const DEFAULT_STEP_MS: u32 = 1500;
const MOST_WAITING_STEPS: u8 = 20;

#[derive(Clone, Debug)]
pub struct Gomoku {
    pub(super) setup: Setup,
    pub(super) game: Game,
    pub(super) position: u64,
    pub(super) seats: [Seat; 2],
    pub(super) invited: Option<PlayerId>,
    pub(super) invitation_declined: bool,
    pub(super) handovers: Vec<Handover>,
    pub(super) given_up: Option<GivenUp>,
    /// Those who gave up a seat after the first stone. The game stays in their history.
    pub(super) former_players: Vec<PlayerId>,
    pub(super) stage: Stage,
    pub(super) clock: Option<Clock>,
    pub(super) result: Option<GameEnd>,
    /// The result before the teacher first corrected it.
    pub(super) overruled: Option<GameEnd>,
    pub(super) offer: Option<Offer>,
    /// Offers made in this room so far, which is the last one's id.
    pub(super) offers: u32,
    /// By each colour, since the board last changed.
    pub(super) recent_offers: [u8; 2],
    pub(super) paused: bool,
    pub(super) step_ms: u32,
    /// For each move, Black's chance as the AI saw it.
    pub(super) evaluations: Vec<Option<u8>>,
    pub(super) rematch: Option<RoomId>,
    pub(super) hint_asked: bool,
    pub(super) threats_asked: bool,
    pub(super) undos: u32,
    pub(super) clears: u32,
    pub(super) hints: u32,
    /// Those for whom a program has placed a stone.
    pub(super) programs: Vec<PlayerId>,

    // The rest is not stored.
    pub(super) thinking: Thinking,
    pub(super) declined: Option<Offer>,
    /// After a restart or a gap, the clocks stand until both players are back.
    pub(super) awaiting_return: bool,
    /// When the present position was first shown.
    pub(super) shown_at: Option<Ms>,
    /// Presses of Step that the AI has not yet answered.
    pub(super) waiting_steps: u8,
    pub(super) review_asked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameEnd {
    pub winner: Option<Colour>,
    pub reason: Reason,
    /// Of a forfeit.
    pub cause: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub id: u32,
    pub kind: OfferKind,
    pub by: Colour,
}

impl Gomoku {
    pub(super) fn new(setup: &Setup) -> Result<Self, Damage> {
        let game = Game::of_moves(setup.size, setup.rule, &setup.start);
        Ok(Self {
            setup: setup.clone(),
            game: game.ok_or_else(|| Damage::of("an impossible board"))?,
            position: setup.start.len() as u64,
            seats: setup.seats,
            invited: setup.invited,
            invitation_declined: false,
            handovers: Vec::new(),
            given_up: None,
            former_players: Vec::new(),
            stage: Stage::first(setup),
            clock: setup.clock.map(Clock::new),
            result: None,
            overruled: None,
            offer: None,
            offers: 0,
            recent_offers: [0; 2],
            paused: false,
            step_ms: DEFAULT_STEP_MS,
            evaluations: vec![None; setup.start.len()],
            rematch: None,
            hint_asked: false,
            threats_asked: false,
            undos: 0,
            clears: 0,
            hints: 0,
            programs: Vec::new(),
            thinking: Thinking::default(),
            declined: None,
            awaiting_return: false,
            shown_at: None,
            waiting_steps: 0,
            review_asked: false,
        })
    }

    pub(super) fn apply(&mut self, fact: &Fact) -> Result<(), Damage> {
        match *fact {
            Fact::Opened(_) => return Err(Damage::of("opened twice")),
            Fact::SeatChanged { colour, to } => self.change_seat(colour, to),
            Fact::StonePlaced { at, black_chance } => {
                let mover = self.to_act();
                self.game.play(at).map_err(Damage::of)?;
                self.evaluations.push(black_chance);
                self.thinking.note_move(self.game.moves().len() - 1);
                self.stone_placed(mover);
            }
            Fact::Undone { keep } => {
                self.take_back(keep);
                self.undos += 1;
            }
            Fact::Cleared => {
                self.take_back(self.setup.start.len());
                self.stage = Stage::first(&self.setup);
                self.handovers.clear();
                self.clock = self.setup.clock.map(Clock::new);
                self.clears += 1;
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
            Fact::ClockReset { colour } => {
                self.clock.iter_mut().for_each(|clock| clock.reset(colour));
            }
            Fact::Offered { kind, by } => {
                self.offers += 1;
                self.recent_offers[by.index()] += 1;
                (self.offer, self.declined) = (Some(Offer { id: self.offers, kind, by }), None);
            }
            Fact::OfferDeclined => self.declined = self.offer,
            Fact::OfferClosed => self.offer = None,
            Fact::InvitationDeclined => {
                self.invitation_declined = true;
                self.end(None, Reason::Closed, None);
            }
            Fact::Ended { winner, reason } => self.end(winner, reason, None),
            Fact::Forfeited { colour, ref cause } => {
                self.end(Some(colour.other()), Reason::Forfeit, Some(cause.clone()));
            }
            Fact::Overruled { winner } => {
                self.overruled = self.overruled.take().or(self.result.take());
                self.end(winner, Reason::Adjudication, None);
            }
            Fact::RematchBegun { ref room } => {
                self.rematch = Some(room.clone());
                self.offer = None;
            }
            Fact::HintAsked => (self.hint_asked, self.hints) = (true, self.hints + 1),
            Fact::ThreatsAsked => (self.threats_asked, self.hints) = (true, self.hints + 1),
            Fact::ProgramPlayed { player } => self.programs.push(player),
            Fact::PaceSet { paused, step_ms } => {
                (self.paused, self.step_ms, self.waiting_steps) = (paused, step_ms, 0);
            }
            Fact::Stepped => self.waiting_steps = (self.waiting_steps + 1).min(MOST_WAITING_STEPS),
            Fact::ReviewAsked => self.review_asked = true,
        }
        Ok(())
    }

    fn stone_placed(&mut self, mover: Colour) {
        self.clock.iter_mut().for_each(|clock| clock.add_increment(mover));
        // As over the board, a draw is offered and then the offerer moves.
        let standing = self.offer.filter(|o| o.kind == OfferKind::Draw && o.by == mover);
        self.position += 1;
        self.turn_changed();
        self.offer = standing;
        self.note_play_by(mover);
        match self.game.outcome() {
            Some(&Outcome::Five { winner, .. }) => self.end(Some(winner), Reason::Five, None),
            Some(Outcome::Draw) => self.end(None, Reason::FullBoard, None),
            None => {}
        }
    }

    fn end(&mut self, winner: Option<Colour>, reason: Reason, cause: Option<String>) {
        self.reseat_leaver();
        self.result = Some(GameEnd { winner, reason, cause });
        (self.offer, self.declined, self.invited) = (None, None, None);
        self.recent_offers = [0; 2];
    }

    fn take_back(&mut self, keep: usize) {
        self.game.truncate(keep);
        self.evaluations.truncate(keep);
        self.position += 1;
        self.turn_changed();
        (self.thinking, self.waiting_steps, self.given_up) = (Thinking::default(), 0, None);
    }

    fn turn_changed(&mut self) {
        (self.offer, self.declined) = (None, None);
        self.recent_offers = [0; 2];
        self.hint_asked = false;
        self.thinking.forget_plans();
        self.shown_at = None;
        self.waiting_steps = self.waiting_steps.saturating_sub(1);
    }
}
