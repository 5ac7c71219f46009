//! The commands that run a tournament.

use gridhall_protocol::class::NewTournament;

use super::assign::{activity, free_students};
use super::plan::Plan;
use crate::hall::Hall;
use crate::refusal::{Refusal, refusal, require};
use crate::store::reads;
use crate::tournament::Tournament;

pub async fn start(hall: &Hall, new: &NewTournament) -> Result<Plan, Refusal> {
    let is_free = hall.lesson.tournament().is_none_or(|earlier| earlier.is_finished());
    require!(is_free, NotNow, "class.tournament_running");
    let id = hall.store.read(reads::unused_tournament_id).await?;
    let present = free_students(hall)?;
    let mut tournament = Tournament::new(id, hall.class_in_hand(), new, present.len())?;
    let games = tournament.begin_round(&present)?;
    Ok(Plan { tournament: Some(tournament), ..activity(hall, games) })
}

pub fn next_round(hall: &Hall, after: u16) -> Result<Plan, Refusal> {
    let tournament = hall.lesson.tournament().filter(Tournament::has_rounds_left);
    let mut tournament = tournament.ok_or_else(|| refusal!(NotNow, "class.no_round_left"))?;
    require!(after == tournament.round(), Stale, "class.round_begun");
    require!(tournament.unfinished_games().is_empty(), NotNow, "class.round_running");
    let games = tournament.begin_round(&free_students(hall)?)?;
    Ok(Plan { tournament: Some(tournament), ..activity(hall, games) })
}

pub fn end(hall: &Hall) -> Result<Plan, Refusal> {
    let tournament = hall.lesson.tournament();
    let mut tournament = tournament.ok_or_else(|| refusal!(NotNow, "class.no_tournament"))?;
    let unfinished = tournament.unfinished_games();
    tournament.end();
    Ok(Plan { tournament: Some(tournament), ..Plan::default() }.closing(unfinished))
}

pub fn set_break(hall: &Hall, seconds: Option<u16>) -> Result<Plan, Refusal> {
    let tournament = hall.lesson.tournament();
    let mut tournament = tournament.ok_or_else(|| refusal!(NotNow, "class.no_tournament"))?;
    tournament.set_break(seconds)?;
    tournament.begin_break(hall.clock.now());
    Ok(Plan { tournament: Some(tournament), ..Plan::default() })
}

/// A pause or a gathering makes the break longer. If the teacher has begun something else, or too
/// few are here, the break ends with no round, and the teacher begins the next.
pub fn round_after_break(hall: &Hall) -> Option<Plan> {
    let (tournament, rules) = (hall.lesson.tournament()?, hall.lesson.rules());
    if tournament.break_ends? > hall.clock.now() || rules.paused || rules.gathered.is_some() {
        return None;
    }
    let is_free = hall.activity_rooms().is_empty();
    let round = is_free.then(|| next_round(hall, tournament.round()).ok()).flatten();
    Some(round.unwrap_or_else(|| {
        let mut tournament = tournament;
        tournament.break_ends = None;
        Plan { tournament: Some(tournament), ..Plan::default() }
    }))
}

/// The caller must hold the teacher's turn.
pub async fn read_new_results(hall: &Hall) -> Result<(), Refusal> {
    let rooms = hall.lesson.take_new_results();
    let tournament = if rooms.is_empty() { None } else { hall.lesson.tournament() };
    let Some(mut tournament) = tournament else { return Ok(()) };
    let (unread, was_playing) = (rooms.clone(), !tournament.unfinished_games().is_empty());
    let fresh = hall.store.read(move |db| tournament.read_results(db, &rooms).map(|()| tournament));
    let mut tournament = fresh.await.inspect_err(|_| hall.lesson.keep_for_later(unread))?;
    if was_playing {
        tournament.begin_break(hall.clock.now());
    }
    hall.lesson.set_tournament(tournament);
    hall.send_state_to_everyone();
    Ok(())
}
