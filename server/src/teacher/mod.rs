//! The teacher's commands. Each is judged into a [`Plan`], which is then stored in one write.

mod assign;
mod export;
mod plan;
mod rules;
mod students;
mod tournaments;

use std::sync::Arc;

use gridhall_protocol::command::TeacherCommand;
use gridhall_protocol::{Lang, Text};

use plan::Plan;
pub use tournaments::keep_standings_fresh;

use crate::hall::Hall;
use crate::refusal::{Refusal, require};
use crate::room::Asker;

/// Returns what to tell the teacher, if no view shows it.
pub async fn obey(
    hall: &Arc<Hall>,
    asker: Asker,
    command: TeacherCommand,
    lang: Lang,
) -> Result<Option<Text>, Refusal> {
    require!(asker.teacher, NotAllowed, "refusal.teacher_only");
    let turn = hall.lesson.turn.lock().await;
    let signs_out = matches!(command, TeacherCommand::Remove(_) | TeacherCommand::NewLesson(_));
    let _no_new_rooms = if signs_out { Some(hall.opening.write().await) } else { None };
    tournaments::read_new_results(hall).await?;
    let plan: Plan = match command {
        TeacherCommand::PauseAll(pause) => rules::pause(hall, pause.paused),
        TeacherCommand::Announce(announce) => rules::announce(hall, &announce.text)?,
        TeacherCommand::Gather(to) => rules::gather(hall, asker, to.room).await?,
        TeacherCommand::Feature(shown) => rules::feature(hall, asker, shown.room).await?,
        TeacherCommand::SetHall(set) => rules::set(hall, &set),
        TeacherCommand::PairAll(games) => assign::pair_all(hall, games.into())?,
        TeacherCommand::AiForAll(games) => assign::ai_for_all(hall, games.into())?,
        TeacherCommand::RaceForAll(race) => assign::race_for_all(hall, asker.player, &race)?,
        TeacherCommand::Rename(rename) => students::rename(hall, rename.player, &rename.name)?,
        TeacherCommand::Remove(who) => students::remove(hall, who.player)?,
        TeacherCommand::Release(who) => students::release(hall, who.player)?,
        TeacherCommand::NewCode(new) => students::change_code(new.code)?,
        TeacherCommand::SetRoster(set) => students::set_roster(&set.students)?,
        TeacherCommand::NewLesson(_) => students::new_lesson(hall),
        TeacherCommand::StartTournament(new) => tournaments::start(hall, &new).await?,
        TeacherCommand::NextRound(next) => tournaments::next_round(hall, next.after)?,
        TeacherCommand::EndTournament(_) => tournaments::end(hall)?,
        TeacherCommand::Export(asked) => {
            drop(turn);
            return export::to_data_folder(hall, asked.today, lang).await.map(Some);
        }
    };
    let reply = plan.carry_out(hall).await?;
    // The command has taken effect. If this fails, the next one reads them.
    tournaments::read_new_results(hall).await.ok();
    Ok(reply)
}
