//! The first facts of a gomoku room.

use std::ops::RangeInclusive;

use gridhall_games::gomoku::{Game, Rule};
use gridhall_protocol::PlayerId;
use gridhall_protocol::class::Games;
use gridhall_protocol::gomoku::{self as wire, NewGame};

use super::facts::{ClassGames, Fact, Seat, Setup, TimeControl};
use super::seats::seat_for;
use super::state::Gomoku;
use crate::refusal::{Refusal, require};
use crate::room::{Facts, Opening, new_room_id};

const BASE_MS: RangeInclusive<u64> = 100..=3 * 60 * 60 * 1000;
const MOST_INCREMENT_MS: u64 = 3 * 60 * 1000;

pub fn for_creator(creator: PlayerId, new: &NewGame, seed: u64) -> Facts<Fact> {
    let NewGame { size, rule, swap2, opponent: invited, .. } = *new;
    let seats = [new.black, new.white].map(|choice| seat_for(choice, creator));
    let can_invite = seats.contains(&Seat::Open) && invited != Some(creator);
    require!(invited.is_none() || can_invite, BadSetting, "gomoku.refusal.bad_invitation");
    let plain = plain_setup(seats, (size, rule), new.clock.map(TimeControl::from), swap2, seed);
    checked(Setup { creator: Some(creator), invited, start: new.moves.clone(), ..plain })
}

fn plain_setup(
    seats: [Seat; 2],
    (size, rule): (u8, Rule),
    clock: Option<TimeControl>,
    swap2: bool,
    seed: u64,
) -> Setup {
    let (creator, in_tournament, invited, start, losses_before) = Default::default();
    Setup {
        size,
        rule,
        clock,
        swap2,
        seats,
        creator,
        seed,
        in_tournament,
        invited,
        start,
        losses_before,
    }
}

impl ClassGames {
    pub fn first_facts(self, seats: [Seat; 2], in_tournament: bool, seed: u64) -> Facts<Fact> {
        let plain = plain_setup(seats, (self.size, self.rule), self.clock, self.swap2, seed);
        checked(Setup { in_tournament, ..plain })
    }

    /// One of the games that the teacher makes for the class.
    pub fn open(self, seats: [Seat; 2], in_tournament: bool) -> Result<Opening, Refusal> {
        let facts = self.first_facts(seats, in_tournament, rand::random())?;
        Opening::new::<Gomoku>(new_room_id(rand::random()), &facts)
    }
}

fn checked(setup: Setup) -> Facts<Fact> {
    let (size, least, most) = (setup.size, Game::SIZES.start(), Game::SIZES.end());
    let fits = Game::SIZES.contains(&size);
    require!(fits, BadSetting, "gomoku.refusal.size", size = size, least = least, most = most);
    if let Some(clock) = setup.clock {
        let fits = BASE_MS.contains(&clock.base_ms) && clock.increment_ms <= MOST_INCREMENT_MS;
        require!(fits, BadSetting, "gomoku.refusal.clock");
    }
    if !setup.start.is_empty() {
        let has_ai = setup.seats.iter().any(|seat| seat.level().is_some());
        let is_full = !setup.seats.contains(&Seat::Open);
        require!(has_ai && is_full && !setup.swap2, BadSetting, "study.refusal.needs_ai");
        let game = Game::of_moves(size, setup.rule, &setup.start);
        let goes_on = game.is_some_and(|game| game.outcome().is_none());
        require!(goes_on, BadSetting, "study.refusal.bad_position");
    }
    Ok(vec![Fact::Opened(setup)])
}

impl From<wire::TimeControl> for TimeControl {
    fn from(wire::TimeControl { base_ms, increment_ms, .. }: wire::TimeControl) -> Self {
        Self { base_ms, increment_ms }
    }
}

impl From<Games> for ClassGames {
    fn from(Games { rule, size, clock, swap2, level, .. }: Games) -> Self {
        Self { rule, size, clock: clock.map(TimeControl::from), swap2, level }
    }
}
