//! Seating the whole class at once.

use gridhall_protocol::PlayerId;
use gridhall_protocol::puzzle::NewRace;
use rand::seq::SliceRandom;

use super::plan::Plan;
use crate::hall::{Hall, Rules};
use crate::kinds::gomoku::{ClassGames, Seat};
use crate::kinds::race;
use crate::refusal::{Refusal, require};
use crate::room::Opening;

pub fn pair_all(hall: &Hall, games: ClassGames) -> Result<Plan, Refusal> {
    let game = |pair: &[PlayerId]| {
        let white = pair.get(1).map_or(Seat::Ai(games.level), |&white| Seat::Player(white));
        games.open([Seat::Player(pair[0]), white], false)
    };
    Ok(activity(hall, free_students(hall)?.chunks(2).map(game).collect::<Result<_, _>>()?))
}

pub fn ai_for_all(hall: &Hall, games: ClassGames) -> Result<Plan, Refusal> {
    let game = |student| games.open([Seat::Player(student), Seat::Ai(games.level)], false);
    Ok(activity(hall, free_students(hall)?.into_iter().map(game).collect::<Result<_, _>>()?))
}

pub fn race_for_all(hall: &Hall, teacher: PlayerId, new: &NewRace) -> Result<Plan, Refusal> {
    Ok(activity(hall, vec![race::for_class(teacher, &free_students(hall)?, new)?]))
}

/// The connected students in a random order, unless a tournament's round has them.
pub fn free_students(hall: &Hall) -> Result<Vec<PlayerId>, Refusal> {
    let (tournament, active) = (hall.lesson.tournament(), hall.activity_rooms());
    let is_playing =
        tournament.is_some_and(|it| it.unfinished_games().iter().any(|g| active.contains(g)));
    require!(!is_playing, NotNow, "class.round_running");
    let mut students: Vec<_> = hall.people().connected_students().collect();
    require!(!students.is_empty(), NotNow, "class.nobody_here");
    students.shuffle(&mut rand::rng());
    Ok(students)
}

/// These rooms take the place of those that the teacher made before, and of what was shown.
pub fn activity(hall: &Hall, openings: Vec<Opening>) -> Plan {
    Plan { openings, ..Plan::for_rules(hall, Rules::begin_activity) }.closing(hall.activity_rooms())
}
