//! Tournaments. Only the pairings are stored: each result is read from its game, so the two can
//! never disagree.

mod pairing;
mod standings;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use gridhall_protocol::class::{self, NewTournament};
use gridhall_protocol::{PlayerId, RoomId, complete};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

pub use standings::Standing;

use crate::kinds::gomoku::{ClassGames, Gomoku, Seat};
use crate::refusal::{Refusal, require};
use crate::room::{Ms, Opening, record};
use crate::store::{Change, ClassId, reads, wall_ms};

const MOST_ENTRANTS: usize = 500;
const MOST_SWISS_ROUNDS: u16 = 20;
const LONGEST_BREAK_SECONDS: u16 = 3600;

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    id: i64,
    #[serde(default)]
    pub class: ClassId,
    pub started_ms: i64,
    pub system: System,
    /// In a round robin, late arrivals and absences can add more.
    planned_rounds: u16,
    games: ClassGames,
    /// In the order that they came, which was drawn by lot among those there at the start.
    entrants: Vec<PlayerId>,
    /// How many were there at the start.
    founders: usize,
    /// Entrants whom the teacher has removed. Their games still count for their opponents.
    #[serde(default)]
    withdrawn: Vec<PlayerId>,
    rounds: Vec<Round>,
    /// The teacher has ended it early.
    ended: bool,
    /// It no longer shows in the hall.
    put_away: bool,
    /// With it, each round begins by itself, so long after the one before has ended.
    #[serde(default)]
    break_seconds: Option<u16>,
    /// When the next round begins by itself. After a restart, the teacher begins it.
    #[serde(skip)]
    pub break_ends: Option<Ms>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    Swiss,
    RoundRobin,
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
    result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum GameResult {
    Won(PlayerId),
    Drawn,
    /// The game was closed, and counts for neither.
    Void,
}

/// The tournaments of one class or of all, oldest first.
pub fn all(db: &Connection, class: Option<ClassId>) -> rusqlite::Result<Vec<Tournament>> {
    reads::tournaments(db, class)?.iter().map(|json| Tournament::read(db, json)).collect()
}

/// The tournament that the hall shows in the class's lessons, if there is one.
pub fn current(db: &Connection, class: ClassId) -> rusqlite::Result<Option<Tournament>> {
    let newest = reads::tournaments(db, Some(class))?.pop().map(|json| Tournament::read(db, &json));
    Ok(newest.transpose()?.filter(Tournament::is_shown))
}

fn result_of(db: &Connection, room: &RoomId) -> rusqlite::Result<Option<GameResult>> {
    let game = reads::room(db, room)?.and_then(|room| record::fold::<Gomoku>(&room.facts).ok());
    let Some(game) = game else { return Ok(Some(GameResult::Void)) };
    Ok(match game.ending() {
        None => game.is_finished().then_some(GameResult::Void),
        Some(ending) => {
            let winner = ending.winner().and_then(|colour| game.player(colour));
            Some(winner.map_or(GameResult::Drawn, GameResult::Won))
        }
    })
}

impl Tournament {
    /// It has no round yet.
    pub fn new(
        id: i64,
        class: ClassId,
        new: &NewTournament,
        founders: usize,
    ) -> Result<Self, Refusal> {
        let most = MOST_SWISS_ROUNDS;
        let rounds_fit = new.rounds.is_none_or(|rounds| (1..=most).contains(&rounds));
        require!(rounds_fit, BadSetting, "class.bad_rounds", most = most);
        let (system, planned_rounds) = match new.system {
            class::System::RoundRobin => {
                (System::RoundRobin, founders.next_multiple_of(2) as u16 - 1)
            }
            _ => (System::Swiss, new.rounds.unwrap_or(founders.next_power_of_two().ilog2() as u16)),
        };
        let mut tournament = Self {
            id,
            class,
            started_ms: wall_ms(),
            system,
            planned_rounds,
            games: new.games.into(),
            entrants: Vec::new(),
            founders,
            withdrawn: Vec::new(),
            rounds: Vec::new(),
            ended: false,
            put_away: false,
            break_seconds: None,
            break_ends: None,
        };
        tournament.set_break(new.break_seconds)?;
        Ok(tournament)
    }

    pub fn set_break(&mut self, seconds: Option<u16>) -> Result<(), Refusal> {
        let most = LONGEST_BREAK_SECONDS;
        require!(seconds <= Some(most), BadSetting, "class.bad_break", most = most);
        self.break_seconds = seconds;
        Ok(())
    }

    /// It does nothing unless a round is over, and the next is to begin by itself.
    pub fn begin_break(&mut self, now: Ms) {
        let is_between_rounds = self.has_rounds_left() && self.unfinished_games().is_empty();
        let seconds = self.break_seconds.filter(|_| is_between_rounds);
        self.break_ends = seconds.map(|seconds| now + Ms::from(seconds) * 1000);
    }

    fn read(db: &Connection, json: &str) -> rusqlite::Result<Self> {
        let mut tournament: Self = reads::from_json(json)?;
        tournament.read_results(db, &tournament.games().map(|(_, room)| room.clone()).collect())?;
        Ok(tournament)
    }

    /// Reads again those of `rooms` that are its games.
    pub fn read_results(
        &mut self,
        db: &Connection,
        rooms: &HashSet<RoomId>,
    ) -> rusqlite::Result<()> {
        let games = self.rounds.iter_mut().flat_map(|round| &mut round.games);
        for game in games.filter(|game| rooms.contains(&game.room)) {
            game.result = result_of(db, &game.room)?;
        }
        Ok(())
    }

    pub fn change(&self) -> Change {
        let json = serde_json::to_string(self).expect("a tournament is plain data");
        Change::PutTournament { id: self.id, class: self.class, json }
    }

    /// Returns the round's games. Latecomers enter with no points, and the absent sit it out.
    pub fn begin_round(&mut self, present: &[PlayerId]) -> Result<Vec<Opening>, Refusal> {
        let newcomers: Vec<_> = present.iter().filter(|p| !self.entrants.contains(p)).collect();
        self.entrants.extend(newcomers);
        let most = MOST_ENTRANTS;
        require!(self.entrants.len() <= most, TooMany, "class.too_many_entrants", most = most);
        let (pairs, byes) = self.pair(present);
        require!(!pairs.is_empty(), NotNow, "class.nobody_to_pair");
        let (mut openings, mut games) = (Vec::new(), Vec::new());
        for players in pairs {
            let opening = self.games.open(players.map(Seat::Player), true)?;
            games.push(Pairing { players, room: opening.id.clone(), result: None });
            openings.push(opening);
        }
        self.rounds.push(Round { games, byes });
        self.break_ends = None;
        Ok(openings)
    }

    /// Ends it where it stands. One that has finished is put away.
    pub fn end(&mut self) {
        (self.put_away, self.ended) = (self.ended || self.is_finished(), true);
        self.break_ends = None;
    }

    pub fn put_away(&mut self) {
        (self.put_away, self.ended) = (true, true);
    }

    /// A finished tournament keeps its standings.
    pub fn withdraw(&mut self, player: PlayerId) {
        if self.entrants.contains(&player) && !self.is_finished() {
            self.withdrawn.push(player);
        }
    }

    pub fn readmit(&mut self, player: PlayerId) {
        self.withdrawn.retain(|&other| other != player);
    }

    pub fn is_shown(&self) -> bool {
        !self.put_away
    }

    fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.games)
    }

    /// Each game's round, from 1, and its room.
    pub fn games(&self) -> impl Iterator<Item = (u16, &RoomId)> {
        let rounds = self.rounds.iter().zip(1..);
        rounds.flat_map(|(round, number)| round.games.iter().map(move |game| (number, &game.room)))
    }

    pub fn unfinished_games(&self) -> Vec<RoomId> {
        self.pairings().filter(|game| game.result.is_none()).map(|game| game.room.clone()).collect()
    }

    /// The unfinished games that lack a player.
    pub fn games_waiting(&self, has_come: impl Fn(PlayerId) -> bool) -> Vec<RoomId> {
        let waits =
            |game: &&Pairing| game.result.is_none() && !game.players.into_iter().all(&has_come);
        self.pairings().filter(waits).map(|game| game.room.clone()).collect()
    }

    /// It was ended with rounds still to play, or in the middle of its last one.
    pub fn was_cut_short(&self) -> bool {
        let mut last_games = self.rounds.last().into_iter().flat_map(|round| &round.games);
        let has_void = last_games.any(|game| game.result == Some(GameResult::Void));
        self.ended && (has_void || Self { ended: false, ..self.clone() }.has_rounds_left())
    }

    /// The newest round, from 1.
    pub fn round(&self) -> u16 {
        self.rounds.len() as u16
    }

    /// How many rounds there are in all, as far as that is known.
    pub fn round_count(&self) -> u16 {
        if self.has_rounds_left() {
            self.planned_rounds.max(self.round() + 1)
        } else {
            self.round()
        }
    }

    pub fn has_rounds_left(&self) -> bool {
        let stays = |player: &PlayerId| !self.withdrawn.contains(player);
        let count = self.entrants.iter().filter(|player| stays(player)).count();
        let met = || self.pairings().filter(|game| game.players.iter().all(stays)).count();
        !self.ended
            && match self.system {
                System::RoundRobin => met() < count * count.saturating_sub(1) / 2,
                System::Swiss => self.round() < self.planned_rounds,
            }
    }

    pub fn is_finished(&self) -> bool {
        !self.has_rounds_left() && self.unfinished_games().is_empty()
    }

    pub fn view(&self, name: &dyn Fn(PlayerId) -> String) -> class::Tournament {
        let row = |standing| {
            let Standing { rank, player, half_points, buchholz, berger, wins, draws, losses, byes } =
                standing;
            let name = name(player);
            complete!(class::Standing {
                rank,
                player,
                name,
                half_points,
                buchholz,
                berger,
                wins,
                draws,
                losses,
                byes
            })
        };
        complete!(class::Tournament {
            system: match self.system {
                System::Swiss => class::System::Swiss,
                System::RoundRobin => class::System::RoundRobin,
            },
            round: self.round(),
            rounds: self.round_count(),
            playing: self.unfinished_games().len() as u16,
            finished: self.is_finished(),
            standings: self.standings().into_iter().map(row).collect(),
            byes: self.rounds.last().map(|round| round.byes.clone()).unwrap_or_default(),
            break_seconds: self.break_seconds,
            in_break: self.break_ends.is_some(),
        })
    }
}
