//! A player's seat in a gomoku room.

use gridhall_games::gomoku::{Colour, Game, Point};
use gridhall_protocol::gomoku::{Answer, Choice, Choose, GameView, Occupant, OfferKind, Place};
use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::{Command, PlayerId, View, complete};

#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub update: &'a RoomUpdate,
    pub view: &'a GameView,
    pub colour: Colour,
}

impl<'a> Seat<'a> {
    pub fn of(update: &'a RoomUpdate, player: PlayerId) -> Option<Self> {
        let View::Gomoku(view) = &update.view else { return None };
        let colour = Colour::BOTH.into_iter().find(|&colour| view.seats(player, colour))?;
        Some(Self { update, view, colour })
    }

    pub fn opponent(self) -> Occupant<'a> {
        self.view.sitter(self.colour.other())
    }

    pub fn is_waiting_for_opponent(self) -> bool {
        !self.update.finished && self.opponent() == Occupant::Open
    }

    pub fn is_playing(self) -> bool {
        !self.update.finished && self.opponent() != Occupant::Open
    }

    pub fn is_to_act(self) -> bool {
        self.is_playing() && self.view.to_act() == self.colour
    }

    /// In Swap2, the stones are down and a colour is to be picked.
    pub fn must_choose(self) -> bool {
        self.view.opening.is_some_and(|opening| opening.stones == 0)
    }

    /// `None` if the host shows a game that our rules do not allow.
    pub fn game(self) -> Option<Game> {
        let mut game = Game::new(self.view.size, self.view.rule).ok()?;
        self.view.moves.iter().try_for_each(|&point| game.play(point)).ok()?;
        Some(game)
    }

    /// The answer to the opponent's offer, if there is one: yes to a rematch, and no to the rest.
    pub fn answer(self) -> Option<Command> {
        let offer = self.view.offer.filter(|offer| offer.by != self.colour)?;
        let (room, position) = (self.update.room.clone(), self.update.position);
        let accept = offer.kind == OfferKind::Rematch;
        Some(Command::Answer(complete!(Answer { room, position, accept, offer: Some(offer.id) })))
    }

    pub fn place(self, point: Point) -> Command {
        let (room, position) = (self.update.room.clone(), self.update.position);
        Command::Place(complete!(Place { room, position, at: point.to_string() }))
    }

    pub fn choose(self, colour: Colour) -> Command {
        let (room, position) = (self.update.room.clone(), self.update.position);
        let choice = if colour == Colour::Black { Choice::Black } else { Choice::White };
        Command::Choose(complete!(Choose { room, position, choice }))
    }

    /// Ends the game: with no result if no person is at the other side, or else by losing it.
    pub fn give_up(self) -> Command {
        let room = (&self.update.room).into();
        let is_own = !self.update.assigned && !matches!(self.opponent(), Occupant::Person(..));
        if is_own { Command::Close(room) } else { Command::Resign(room) }
    }
}
