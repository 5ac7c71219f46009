//! Who sits at the board, and the commands that change it.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::PlayerId;
use gridhall_protocol::gomoku::{ChangeSeat, SeatChoice};

use super::ai::Thinking;
use super::facts::{Fact, Reason, Seat};
use super::state::Gomoku;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Facts};

#[derive(Clone, Copy, Debug)]
pub struct Handover {
    pub after: usize,
    pub colour: Colour,
    pub from: Seat,
    pub to: Seat,
}

/// One of two people gave up the seat during the game, so the other may claim the win.
#[derive(Clone, Copy, Debug)]
pub struct GivenUp {
    by: PlayerId,
    against: PlayerId,
}

pub fn seat_for(choice: SeatChoice, asker: PlayerId) -> Seat {
    match choice {
        SeatChoice::Me => Seat::Player(asker),
        SeatChoice::Ai(level) => Seat::Ai(level),
        _ => Seat::Open,
    }
}

impl Gomoku {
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

    pub(super) fn is_between_two_people(&self) -> bool {
        matches!(self.seats, [Seat::Player(black), Seat::Player(white)] if black != white)
    }

    /// The teacher made the game, and its players stay where they were put.
    pub(super) fn is_set_by_teacher(&self) -> bool {
        self.setup.creator.is_none()
    }

    /// The AI's replies would show what to play in a copied position.
    pub(super) fn gives_help(&self) -> bool {
        self.has_ai() && !self.is_set_by_teacher()
    }

    pub(super) fn is_full(&self) -> bool {
        !self.seats.contains(&Seat::Open)
    }

    fn has_played(&self, colour: Colour) -> bool {
        self.game.moves().len() > colour.index()
    }

    pub(super) fn seated(&self, asker: Asker) -> Result<Colour, Refusal> {
        let colour = self.colour_of(asker.player);
        colour.ok_or_else(|| refusal!(NotAllowed, "gomoku.refusal.not_seated"))
    }

    pub(super) fn join(&self, asker: Asker, context: &Context<'_>) -> Facts<Fact> {
        // A repeated join must not take the other seat as well.
        if self.colour_of(asker.player).is_some() {
            return Ok(Vec::new());
        }
        let free = Colour::BOTH.into_iter().find(|&colour| self.seat(colour) == Seat::Open);
        let colour = free.ok_or_else(|| refusal!(RoomFull, "gomoku.refusal.full"))?;
        self.ensure_live()?;
        if let Some(invited) = self.invited.filter(|&invited| invited != asker.player) {
            return Err(refusal!(
                RoomFull,
                "gomoku.refusal.kept_for",
                name = context.name(invited)
            ));
        }
        self.ensure_may_use_ai(asker, context)?;
        Ok(self.seating(colour, Seat::Player(asker.player)))
    }

    /// Before the first stone, leaving gives a seat up, and the last to leave closes the room.
    pub(super) fn leave(&self, asker: Asker) -> Vec<Fact> {
        let colour = self.colour_of(asker.player);
        let is_creator = self.setup.creator == Some(asker.player);
        let is_fixed =
            self.result.is_some() || !self.game.moves().is_empty() || self.is_set_by_teacher();
        if is_fixed || !(colour.is_some() || is_creator) {
            Vec::new()
        } else if self.players().all(|player| player == asker.player) {
            vec![Fact::Ended { winner: None, reason: Reason::Closed }]
        } else {
            colour.map(|colour| self.seating(colour, Seat::Open)).unwrap_or_default()
        }
    }

    pub(super) fn reseat(
        &self,
        asker: Asker,
        change: &ChangeSeat,
        context: &Context<'_>,
    ) -> Facts<Fact> {
        require!(!self.is_set_by_teacher(), NotAllowed, "gomoku.refusal.set_by_teacher");
        let (colour, to) = (change.colour, seat_for(change.to, asker.player));
        let allowed = match self.seat(colour) {
            Seat::Player(holder) => holder == asker.player,
            Seat::Open | Seat::Ai(_) => self.is_run_by(asker),
        };
        require!(allowed, NotAllowed, "gomoku.refusal.not_your_seat");
        self.ensure_live()?;
        if to.level().is_some() {
            context.ensure_no_contest(asker.player)?;
        }
        Ok(if to == self.seat(colour) { Vec::new() } else { self.seating(colour, to) })
    }

    fn seating(&self, colour: Colour, to: Seat) -> Vec<Fact> {
        let resets = self.clock.is_some() && !self.has_played(colour);
        let reset = resets.then_some(Fact::ClockReset { colour });
        [Fact::SeatChanged { colour, to }].into_iter().chain(reset).collect()
    }

    /// The one who left is seated again, so that the loss is recorded as theirs.
    pub(super) fn claim(&self, asker: Asker) -> Facts<Fact> {
        let winner = self.seated(asker)?;
        self.ensure_live()?;
        let given_up = self.given_up.filter(|given_up| given_up.against == asker.player);
        let given_up = given_up.ok_or_else(|| refusal!(NotNow, "gomoku.refusal.no_claim"))?;
        Ok(vec![
            Fact::SeatChanged { colour: winner.other(), to: Seat::Player(given_up.by) },
            Fact::Ended { winner: Some(winner), reason: Reason::Abandoned },
        ])
    }

    pub(super) fn change_seat(&mut self, colour: Colour, to: Seat) {
        let (after, was_between_two) = (self.game.moves().len(), self.is_between_two_people());
        let from = std::mem::replace(&mut self.seats[colour.index()], to);
        // Filling a seat that nobody has played from yet is no handover.
        if self.has_played(colour) {
            let earlier =
                self.handovers.iter().position(|h| (h.after, h.colour) == (after, colour));
            let from = earlier.map_or(from, |index| self.handovers.remove(index).from);
            self.handovers.extend((from != to).then_some(Handover { after, colour, from, to }));
        }
        let leaver = from.player().filter(|_| after > 0);
        self.former_players.extend(leaver.filter(|player| !self.former_players.contains(player)));
        self.given_up = match self.given_up {
            Some(earlier) if to != Seat::Player(earlier.by) && leaver != Some(earlier.against) => {
                Some(earlier)
            }
            _ => (leaver.zip(self.seat(colour.other()).player()))
                .filter(|_| was_between_two)
                .map(|(by, against)| GivenUp { by, against }),
        };
        self.invited = self.invited.filter(|_| !self.is_full() && to != self.invited_seat());
        self.offer = None;
        self.hint_asked = false;
        self.thinking = Thinking::default();
    }

    fn invited_seat(&self) -> Seat {
        self.invited.map_or(Seat::Open, Seat::Player)
    }

    /// Whoever plays on against a new opponent has accepted them, and can no longer claim.
    pub(super) fn note_play_by(&mut self, mover: Colour) {
        let (mover, is_full) = (self.seat(mover).player(), self.is_full());
        self.given_up.take_if(|given_up| is_full && mover == Some(given_up.against));
    }

    /// A game that ends against an empty seat is recorded against the one who left it.
    pub(super) fn reseat_leaver(&mut self) {
        let open = Colour::BOTH.into_iter().find(|&colour| self.seat(colour) == Seat::Open);
        if let Some((GivenUp { by, .. }, colour)) = self.given_up.take().zip(open) {
            self.change_seat(colour, Seat::Player(by));
        }
    }
}
