//! Seating the whole class at once.

use std::sync::Arc;

use gridhall_protocol::class::Games;
use gridhall_protocol::puzzle::NewRace;
use gridhall_protocol::{Command, PlayerId, RoomId};
use rand::seq::SliceRandom;

use crate::hall::Hall;
use crate::kinds::gomoku::{self, Gomoku, Seat};
use crate::kinds::race::{self, Race};
use crate::refusal::{Refusal, require};
use crate::room::{Asker, Kind, new_room_id};
use crate::store::Change;

/// A room's id and its first facts.
pub(super) type NewRoom<K> = (RoomId, Vec<<K as Kind>::Fact>);

pub(super) fn game(seats: [Seat; 2], games: &Games) -> Result<NewRoom<Gomoku>, Refusal> {
    Ok((new_room_id(rand::random()), gomoku::assign(seats, games, rand::random())?))
}

impl Hall {
    pub(super) async fn pair_all(
        self: &Arc<Self>,
        asker: Asker,
        games: Games,
    ) -> Result<(), Refusal> {
        let seats = |pair: &[PlayerId]| {
            [
                Seat::Player(pair[0]),
                pair.get(1).map_or(Seat::Ai(games.level), |&white| Seat::Player(white)),
            ]
        };
        let students = self.free_students()?;
        let rooms = students.chunks(2).map(|pair| game(seats(pair), &games));
        self.assign::<Gomoku>(asker, rooms.collect::<Result<_, _>>()?, Vec::new()).await
    }

    pub(super) async fn ai_for_all(
        self: &Arc<Self>,
        asker: Asker,
        games: Games,
    ) -> Result<(), Refusal> {
        let students = self.free_students()?.into_iter();
        let rooms =
            students.map(|student| game([Seat::Player(student), Seat::Ai(games.level)], &games));
        self.assign::<Gomoku>(asker, rooms.collect::<Result<_, _>>()?, Vec::new()).await
    }

    pub(super) async fn race_for_all(
        self: &Arc<Self>,
        asker: Asker,
        race: &NewRace,
    ) -> Result<(), Refusal> {
        let facts = race::create_for(asker.player, &self.free_students()?, race, rand::random())?;
        self.assign::<Race>(asker, vec![(new_room_id(rand::random()), facts)], Vec::new()).await
    }

    /// The connected students in a random order, unless a tournament's round has them.
    pub(super) fn free_students(&self) -> Result<Vec<PlayerId>, Refusal> {
        require!(self.lesson.tournament_games().is_empty(), NotNow, "class.round_running");
        let mut students = self.people().connected_students();
        require!(!students.is_empty(), NotNow, "class.nobody_here");
        students.shuffle(&mut rand::rng());
        Ok(students)
    }

    /// Opens all of the rooms or none, in one write with `changes`. They take the place of the
    /// rooms that the teacher made before, and of a gathering.
    pub(super) async fn assign<K: Kind>(
        self: &Arc<Self>,
        asker: Asker,
        rooms: Vec<NewRoom<K>>,
        changes: Vec<Change>,
    ) -> Result<(), Refusal> {
        let cards = self.rooms.cards().into_iter();
        let earlier: Vec<_> =
            cards.filter(|(_, card)| card.assigned).map(|(room, _)| room).collect();
        self.open_all::<K>(&rooms, changes).await?;
        // The class is seated whatever comes of these, and a failure has been logged.
        self.ask_each(&earlier, asker, Command::Close).await.ok();
        self.rule(|rules| rules.gathered = None).await.ok();
        Ok(())
    }
}
