//! Tournaments. Only the pairings are stored: each result is read from its game, so the two can
//! never disagree.

mod pairing;
mod standings;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use gridhall_protocol::class::{self, Games, NewTournament, System};
use gridhall_protocol::gomoku::{Reason, Sitter};
use gridhall_protocol::{Command, PlayerId, RoomId, View, make};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::Lesson;
use super::games::game;
use crate::hall::Hall;
use crate::kinds::Summary;
use crate::kinds::gomoku::{Gomoku, Seat};
use crate::lock;
use crate::refusal::{Refusal, refusal, require};
use crate::room::Asker;
use crate::store::{Change, reads, wall_ms};

const MOST_ENTRANTS: usize = 500;
const MOST_SWISS_ROUNDS: u16 = 20;

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    id: i64,
    started_ms: i64,
    system: System,
    /// In a round robin, late arrivals and absences can add more.
    planned_rounds: u16,
    games: Games,
    /// In the order that they came, which was drawn by lot among those there at the start.
    entrants: Vec<PlayerId>,
    /// How many were there at the start.
    founders: usize,
    rounds: Vec<Round>,
    /// The teacher has ended it early.
    ended: bool,
    /// It no longer shows in the hall.
    put_away: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Round {
    games: Vec<Pairing>,
    /// Those who were present and had no opponent.
    byes: Vec<PlayerId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Pairing {
    /// The first player, and the second.
    players: [PlayerId; 2],
    room: RoomId,
    #[serde(skip)]
    result: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Won(PlayerId),
    Drawn,
    /// The game was closed, and counts for neither.
    Void,
}

/// A tournament, as the export needs it.
pub struct StoredTournament {
    pub started_ms: i64,
    pub view: class::Tournament,
    /// Each game's round, from 1, and its room.
    pub games: Vec<(u16, RoomId)>,
}

pub fn stored(
    db: &Connection,
    name: &dyn Fn(PlayerId) -> String,
) -> rusqlite::Result<Vec<StoredTournament>> {
    let exported = |json: String| {
        let tournament = Tournament::read(db, &json)?;
        let rounds = tournament.rounds.iter().zip(1..);
        let games = rounds
            .flat_map(|(round, number)| round.games.iter().map(move |g| (number, g.room.clone())));
        Ok(StoredTournament {
            started_ms: tournament.started_ms,
            view: tournament.view(name),
            games: games.collect(),
        })
    };
    reads::tournaments(db)?.into_iter().map(exported).collect()
}

/// The tournament that the hall shows, if there is one.
pub fn current(db: &Connection) -> rusqlite::Result<Option<Tournament>> {
    let newest = reads::newest_tournament(db)?.map(|(_, json)| Tournament::read(db, &json));
    Ok(newest.transpose()?.filter(|tournament| !tournament.put_away))
}

impl Tournament {
    fn read(db: &Connection, json: &str) -> rusqlite::Result<Self> {
        let mut tournament: Self = reads::from_json(json)?;
        tournament.read_results(db)?;
        Ok(tournament)
    }

    fn read_results(&mut self, db: &Connection) -> rusqlite::Result<()> {
        let games = self.rounds.iter_mut().flat_map(|round| &mut round.games);
        for game in games.filter(|game| game.result.is_none()) {
            let record = reads::room(db, &game.room)?;
            game.result =
                match record.and_then(|record| Summary::of(&record, &|_| String::new()).ok()) {
                    Some(Summary { view: View::Gomoku(view), .. }) => {
                        view.result.as_ref().map(|result| {
                            // Swap2 can change the colours over, so the winner is read from the seat.
                            match result.winner.map(|colour| view.sitter(colour)) {
                                Some(Sitter::Person(winner, _)) => Outcome::Won(winner),
                                _ if result.reason == Reason::Closed => Outcome::Void,
                                _ => Outcome::Drawn,
                            }
                        })
                    }
                    _ => Some(Outcome::Void),
                };
        }
        Ok(())
    }

    fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.games)
    }

    fn unfinished_games(&self) -> Vec<RoomId> {
        self.pairings().filter(|game| game.result.is_none()).map(|game| game.room.clone()).collect()
    }

    fn has_rounds_left(&self) -> bool {
        let count = self.entrants.len();
        !self.ended
            && match self.system {
                System::RoundRobin => self.pairings().count() < count * (count - 1) / 2,
                _ => self.rounds.len() < usize::from(self.planned_rounds),
            }
    }

    fn is_finished(&self) -> bool {
        !self.has_rounds_left() && self.unfinished_games().is_empty()
    }

    pub fn view(&self, name: &dyn Fn(PlayerId) -> String) -> class::Tournament {
        let round = self.rounds.len() as u16;
        make!(class::Tournament {
            system: self.system,
            round,
            rounds: if self.has_rounds_left() { self.planned_rounds.max(round + 1) } else { round },
            playing: self.unfinished_games().len() as u16,
            finished: self.is_finished(),
            standings: self.standings(name),
        })
    }

    fn change(&self) -> Change {
        Change::PutTournament {
            id: self.id,
            json: serde_json::to_string(self).expect("plain data"),
        }
    }
}

impl Lesson {
    pub(super) fn tournament_games(&self) -> Vec<RoomId> {
        lock(&self.tournament).as_ref().map(Tournament::unfinished_games).unwrap_or_default()
    }
}

impl Hall {
    /// Never returns.
    pub async fn keep_standings_fresh(&self) {
        loop {
            self.lesson.game_ended.notified().await;
            let _turn = self.lesson.turn.lock().await;
            // A failure has been logged, and the teacher's next command reads the results again.
            self.tournament().await.ok();
        }
    }

    /// The hall's tournament, with every result that is in by now.
    async fn tournament(&self) -> Result<Option<Tournament>, Refusal> {
        let Some(mut tournament) = lock(&self.lesson.tournament).clone() else { return Ok(None) };
        let fresh =
            self.store.read(move |db| tournament.read_results(db).map(|()| tournament)).await?;
        self.show_tournament(fresh.clone());
        Ok(Some(fresh))
    }

    fn show_tournament(&self, tournament: Tournament) {
        *lock(&self.lesson.tournament) = Some(tournament).filter(|tournament| !tournament.put_away);
        self.tell_everyone();
    }

    pub(super) async fn start_tournament(
        self: &Arc<Self>,
        asker: Asker,
        new: NewTournament,
    ) -> Result<(), Refusal> {
        let earlier = self.tournament().await?;
        require!(
            earlier.is_none_or(|earlier| earlier.is_finished()),
            NotNow,
            "class.tournament_running"
        );
        let most = MOST_SWISS_ROUNDS;
        require!(
            new.rounds.is_none_or(|n| (1..=most).contains(&n)),
            BadSetting,
            "class.bad_rounds",
            most = most
        );
        let founders = self.free_students()?.len();
        let planned_rounds = match new.system {
            System::RoundRobin => founders.next_multiple_of(2) as u16 - 1,
            _ => new.rounds.unwrap_or(founders.next_power_of_two().ilog2() as u16),
        };
        let newest = self.store.read(reads::newest_tournament).await?;
        let tournament = Tournament {
            id: newest.map_or(1, |(id, _)| id + 1),
            started_ms: wall_ms(),
            system: new.system,
            planned_rounds,
            games: new.games,
            entrants: Vec::new(),
            founders,
            rounds: Vec::new(),
            ended: false,
            put_away: false,
        };
        self.begin_round(asker, tournament).await
    }

    pub(super) async fn next_round(
        self: &Arc<Self>,
        asker: Asker,
        after: u16,
    ) -> Result<(), Refusal> {
        let tournament = self.tournament().await?.filter(Tournament::has_rounds_left);
        let tournament = tournament.ok_or_else(|| refusal!(NotNow, "class.no_round_left"))?;
        require!(usize::from(after) == tournament.rounds.len(), Stale, "class.round_begun");
        self.begin_round(asker, tournament).await
    }

    /// Whoever is connected plays. Latecomers enter with no points, and the absent sit it out.
    async fn begin_round(
        self: &Arc<Self>,
        asker: Asker,
        mut tournament: Tournament,
    ) -> Result<(), Refusal> {
        let present = self.free_students()?;
        let newcomers: Vec<_> =
            present.iter().filter(|player| !tournament.entrants.contains(player)).collect();
        tournament.entrants.extend(newcomers);
        let most = MOST_ENTRANTS;
        require!(
            tournament.entrants.len() <= most,
            TooMany,
            "class.too_many_entrants",
            most = most
        );
        let (pairs, byes) = tournament.pair(&present);
        require!(!pairs.is_empty(), NotNow, "class.nobody_to_pair");
        let (mut rooms, mut games) = (Vec::new(), Vec::new());
        for players in pairs {
            let (room, facts) = game(players.map(Seat::Player), &tournament.games)?;
            games.push(Pairing { players, room: room.clone(), result: None });
            rooms.push((room, facts));
        }
        tournament.rounds.push(Round { games, byes });
        self.assign::<Gomoku>(asker, rooms, vec![tournament.change()]).await?;
        self.show_tournament(tournament);
        Ok(())
    }

    /// Ends a tournament where it stands. One that has finished is put away.
    pub(super) async fn end_tournament(self: &Arc<Self>, asker: Asker) -> Result<(), Refusal> {
        let tournament =
            self.tournament().await?.ok_or_else(|| refusal!(NotNow, "class.no_tournament"))?;
        let unfinished = tournament.unfinished_games();
        self.ask_each(&unfinished, asker, Command::Close).await?;
        let put_away = tournament.ended || tournament.is_finished();
        let tournament = Tournament { put_away, ended: true, ..tournament };
        self.store.write(vec![tournament.change()]).await?;
        self.show_tournament(tournament);
        self.tournament().await.map(drop)
    }
}
