//! Undo, clearing, draws and rematches: at once against the AI, by consent between people.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::Answer;

use super::facts::{Fact, OfferKind, Reason, Seat, Setup};
use super::state::Gomoku;
use super::swap2::Stage;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Decided, Decision, new_room_id};

/// For each side, between one change of the board and the next. More would be pestering.
const MOST_OFFERS: u8 = 5;
/// The AI takes a draw only from this many stones on, and only if it is not ahead.
const STONES_BEFORE_AI_DRAWS: usize = 30;

impl Gomoku {
    pub(super) fn ask(
        &self,
        asker: Asker,
        kind: OfferKind,
        position: u64,
        context: &Context<'_>,
    ) -> Decided<Fact> {
        let leads = self.is_exhibition() && self.is_run_by(asker) && kind != OfferKind::Draw;
        let by = if leads { self.game.turn().other() } else { self.seated(asker)? };
        // Of two people at one keyboard, it is the one who just moved who wants an undo.
        let shared = self.seat(by) == self.seat(by.other());
        let by = if shared && kind == OfferKind::Undo { self.game.turn().other() } else { by };
        self.ensure_possible(kind, by, position)?;
        if self.has_ai() {
            self.ensure_no_unfair_help(asker, kind, context)?;
        }
        match self.seat(by.other()) {
            Seat::Player(opponent) if opponent != asker.player => {
                self.offer_to_person(kind, by, context)
            }
            Seat::Open if kind == OfferKind::Draw => {
                Err(refusal!(NotNow, "gomoku.refusal.no_opponent"))
            }
            Seat::Ai(_) if kind == OfferKind::Draw && !self.ai_takes_draw(by.other()) => {
                // If a draw were listed only when the AI would take it, the list would be a hint.
                let mut refusal = refusal!(NotNow, "gomoku.refusal.ai_plays_on");
                refusal.is_an_answer = self.game.moves().len() >= STONES_BEFORE_AI_DRAWS;
                Err(refusal)
            }
            _ => Ok(self.grant(kind, by, context)),
        }
    }

    pub(super) fn answer(
        &self,
        asker: Asker,
        answer: &Answer,
        context: &Context<'_>,
    ) -> Decided<Fact> {
        if self.invited == Some(asker.player) {
            let declined = || Ok(vec![Fact::InvitationDeclined]);
            return if answer.accept { self.join(asker, context) } else { declined() }
                .map(Into::into);
        }
        let colour = self.seated(asker)?;
        self.ensure_at(answer.position)?;
        let offer = self.offer.filter(|offer| answer.offer.is_none_or(|id| id == offer.id));
        let offer = offer.ok_or_else(|| refusal!(Stale, "gomoku.refusal.offer_gone"))?;
        // Saying no to your own offer withdraws it.
        if !answer.accept {
            let declined = (offer.by != colour).then_some(Fact::OfferDeclined);
            return Ok(Vec::from_iter(declined.into_iter().chain([Fact::OfferClosed])).into());
        }
        require!(offer.by != colour, NotAllowed, "gomoku.refusal.own_offer");
        Ok(self.grant(offer.kind, offer.by, context))
    }

    fn ensure_possible(&self, kind: OfferKind, by: Colour, position: u64) -> Result<(), Refusal> {
        if kind == OfferKind::Rematch {
            require!(self.result.is_some(), NotNow, "gomoku.refusal.not_over");
            require!(self.rematch.is_none(), Stale, "gomoku.refusal.rematch_begun");
            return Ok(());
        }
        self.ensure_live()?;
        self.ensure_at(position)?;
        let (has_stone, is_empty) =
            (self.last_stone(by).is_some(), self.game.moves() == self.setup.start);
        require!(kind != OfferKind::Undo || has_stone, NotNow, "gomoku.refusal.nothing_to_undo");
        require!(kind != OfferKind::Clear || !is_empty, NotNow, "gomoku.refusal.already_clear");
        Ok(())
    }

    fn ensure_no_unfair_help(
        &self,
        asker: Asker,
        kind: OfferKind,
        context: &Context<'_>,
    ) -> Result<(), Refusal> {
        let is_test = self.is_set_by_teacher() && context.policy.no_hints;
        let takes_back = matches!(kind, OfferKind::Undo | OfferKind::Clear);
        require!(!(is_test && takes_back), NotAllowed, "gomoku.refusal.no_taking_back");
        if kind == OfferKind::Rematch { context.ensure_no_contest(asker.player) } else { Ok(()) }
    }

    fn offer_to_person(&self, kind: OfferKind, by: Colour, context: &Context<'_>) -> Decided<Fact> {
        match self.offer {
            Some(open) if (open.by, open.kind) == (by, kind) => Ok(Vec::new().into()),
            // Both want the same. Not so with two undos, which take back different stones.
            Some(open) if open.kind == kind && kind != OfferKind::Undo => {
                Ok(self.grant(kind, by, context))
            }
            Some(open) if open.by != by => Err(refusal!(NotNow, "gomoku.refusal.answer_first")),
            _ if self.recent_offers[by.index()] >= MOST_OFFERS => {
                Err(refusal!(TooFast, "gomoku.refusal.offered_enough"))
            }
            _ => Ok(vec![Fact::Offered { kind, by }].into()),
        }
    }

    fn grant(&self, kind: OfferKind, by: Colour, context: &Context<'_>) -> Decision<Fact> {
        match kind {
            OfferKind::Undo => vec![Fact::Undone { keep: self.last_stone(by).unwrap_or(0) }].into(),
            OfferKind::Clear => vec![Fact::Cleared].into(),
            OfferKind::Draw => vec![Fact::Ended { winner: None, reason: Reason::Agreement }].into(),
            OfferKind::Rematch => self.begin_rematch(by, context.entropy),
        }
    }

    fn begin_rematch(&self, by: Colour, entropy: u64) -> Decision<Fact> {
        let room = new_room_id(entropy);
        let [black, white] = self.seats;
        // A rematch is the players' own, even of a game that the teacher made.
        let creator = self.setup.creator.or(self.seat(by).player());
        let (seats, seed, in_tournament, invited) = ([white, black], entropy, false, None);
        let losses_before = self.losses_in_a_row();
        let setup = Setup {
            seats,
            creator,
            seed,
            in_tournament,
            invited,
            losses_before,
            ..self.setup.clone()
        };
        let mut first_facts = vec![Fact::Opened(setup)];
        if self.is_exhibition() {
            first_facts.push(Fact::PaceSet { paused: false, step_ms: self.step_ms });
        }
        let facts = vec![Fact::RematchBegun { room: room.clone() }];
        Decision { facts, sequel: Some((room, first_facts)) }
    }

    /// Where this colour's last stone is in the move list, if it can be taken back.
    fn last_stone(&self, colour: Colour) -> Option<usize> {
        let Stage::Settled(fixed) = self.stage else { return None };
        (fixed..self.game.moves().len()).rev().find(|&index| Colour::of_move(index) == colour)
    }

    fn ai_takes_draw(&self, ai: Colour) -> bool {
        let black_chance = self.evaluations.iter().rev().find_map(|&chance| chance).unwrap_or(50);
        let own_chance = if ai == Colour::Black { black_chance } else { 100 - black_chance };
        self.game.moves().len() >= STONES_BEFORE_AI_DRAWS && own_chance <= 50
    }
}
