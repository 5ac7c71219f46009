//! Ending one lesson and beginning the next.

use chrono::{DateTime, Local};
use gridhall_protocol::{RoomId, Text, tr};

use super::classes;
use super::plan::{NextLesson, Plan};
use crate::hall::{Hall, People, Rules};
use crate::refusal::Refusal;
use crate::room::Intervention;
use crate::store::{ClassId, ClassRow, PlayerRow, reads, wall_ms};
use crate::tournament::{self, Tournament};

/// With less, a lesson that runs past midnight could be taken for an old one.
const LEAST_GAP_MS: i64 = 6 * 60 * 60 * 1000;

/// With the class in hand.
pub async fn next(hall: &Hall) -> Result<Plan, Refusal> {
    let class = hall.classes().in_hand().clone();
    begin(hall, class).await
}

pub async fn begin_named(hall: &Hall, name: Option<&str>) -> Result<Plan, Refusal> {
    let class = match name {
        Some(name) => classes::named_or_new(hall, name)?,
        None => hall.classes().no_class().clone(),
    };
    begin(hall, class).await
}

pub async fn begin(hall: &Hall, class: ClassRow) -> Result<Plan, Refusal> {
    let (id, leaving) = (class.id, hall.class_in_hand());
    let (attendance, stored_tournament) = (hall.store)
        .read(move |db| Ok((reads::attendance(db, id)?, tournament::current(db, id)?)))
        .await?;
    // A lesson that nobody came to is used again.
    let lesson = class.lesson + u32::from(attendance.0.contains_key(&class.lesson));

    let (left, reply) = hall.lesson.tournament().map(|it| leave_tournament(hall, it)).unzip();
    let waiting = left.iter().filter(|it| it.is_shown()).flat_map(Tournament::unfinished_games);
    let waiting: Vec<RoomId> = waiting.collect();
    let intervention = |room: RoomId| match waiting.contains(&room) {
        true => (room, Intervention::Suspend),
        false => (room, Intervention::Close),
    };
    let tournament = if id == leaving { left.clone() } else { stored_tournament };
    let removed = hall.lesson.rules().removed;
    let leavers = {
        let people = hall.people();
        let removed = removed.iter().filter_map(|&id| people.row(id));
        Vec::from_iter(people.students().map(|person| &person.row).chain(removed).cloned())
    };
    let players = leavers.into_iter().flat_map(|row| signed_out(&mut hall.people(), row)).collect();
    Ok(Plan {
        interventions: hall.rooms.open_rooms().into_iter().map(intervention).collect(),
        players,
        rules: Some(Rules::default()),
        classes: vec![ClassRow { put_away: false, lesson, ..class }],
        tournament: left,
        lesson: Some(NextLesson { class: id, attendance, tournament }),
        reply: reply.flatten(),
        ..Plan::default()
    })
}

/// The tournament as the end of the lesson leaves it, and what to tell the teacher of it.
fn leave_tournament(hall: &Hall, mut tournament: Tournament) -> (Tournament, Option<Text>) {
    let (round, is_finished) = (tournament.round(), tournament.is_finished());
    let goes_on = !is_finished && tournament.class != ClassId::NONE;
    if goes_on {
        // A removal holds for one lesson.
        hall.lesson.rules().removed.into_iter().for_each(|player| tournament.readmit(player));
        tournament.break_ends = None;
    } else {
        tournament.put_away();
    }
    let key = if goes_on { "class.tournament_waits" } else { "class.tournament_cut_short" };
    (tournament, (!is_finished).then(|| Text::new(|lang| tr!(lang, key, round = round))))
}

/// With no class, a student is a new player in each lesson, so a new row takes their place on
/// the roster.
fn signed_out(people: &mut People, row: PlayerRow) -> Vec<PlayerRow> {
    let row = PlayerRow { current: false, token_hash: None, ..row };
    if row.class != ClassId::NONE || row.place.is_none() {
        return vec![row];
    }
    let next = PlayerRow { id: people.new_id(), ..row.clone() };
    vec![PlayerRow { place: None, pin: None, ..row }, next]
}

/// Whether the class's lesson is from an earlier day, and nobody is in it. A teacher with one class
/// may just close the laptop, and next week's attendance must not go into this week's lesson.
pub fn was_left_open(hall: &Hall) -> bool {
    let classes = hall.classes();
    let came = classes.attendance.0.get(&classes.in_hand().lesson);
    let Some(last_ms) = came.and_then(|came| came.values().copied().max()) else { return false };
    drop(classes);
    let day =
        |ms| DateTime::from_timestamp_millis(ms).map(|t| t.with_timezone(&Local).date_naive());
    // After the laptop has slept, a connection counts only once it has answered a ping.
    let is_anyone_here = || {
        let (people, gaps) = (hall.people(), hall.clock.gaps());
        people.students().flat_map(|it| &it.outbox).any(|outbox| outbox.gaps_survived() >= gaps)
    };
    wall_ms() - last_ms >= LEAST_GAP_MS && day(last_ms) != day(wall_ms()) && !is_anyone_here()
}
