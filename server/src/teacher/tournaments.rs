//! The commands that run a tournament, and the task that keeps its standings up to date.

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
    let id = hall.store.read(reads::newest_tournament).await?.map_or(1, |(id, _)| id + 1);
    let present = free_students(hall)?;
    let mut tournament = Tournament::new(id, new, present.len())?;
    let games = tournament.begin_round(&present)?;
    Ok(Plan { tournament: Some(tournament), ..activity(hall, games) })
}

pub fn next_round(hall: &Hall, after: u16) -> Result<Plan, Refusal> {
    let tournament = hall.lesson.tournament().filter(Tournament::has_rounds_left);
    let mut tournament = tournament.ok_or_else(|| refusal!(NotNow, "class.no_round_left"))?;
    require!(after == tournament.round(), Stale, "class.round_begun");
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

/// Never returns.
pub async fn keep_standings_fresh(hall: &Hall) {
    loop {
        hall.lesson.next_result().await;
        let _turn = hall.lesson.turn.lock().await;
        // A failure has been logged, and the teacher's next command reads the results again.
        read_new_results(hall).await.ok();
    }
}

/// The caller must hold the teacher's turn.
pub async fn read_new_results(hall: &Hall) -> Result<(), Refusal> {
    let rooms = hall.lesson.take_new_results();
    let Some(mut tournament) = hall.lesson.tournament().filter(|_| !rooms.is_empty()) else {
        return Ok(());
    };
    let unread = rooms.clone();
    let fresh = hall.store.read(move |db| tournament.read_results(db, &rooms).map(|()| tournament));
    hall.lesson.set_tournament(fresh.await.inspect_err(|_| hall.lesson.keep_for_later(unread))?);
    hall.send_state_to_everyone();
    Ok(())
}
