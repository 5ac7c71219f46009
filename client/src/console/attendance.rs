//! Correcting who was at a lesson.

use chrono::{DateTime, Local};
use gridhall_protocol::class::{Class, Presence, Student};
use gridhall_protocol::command::SetAttendance;
use gridhall_protocol::term::HeldLesson;
use gridhall_protocol::{Command, Lang, PlayerId, complete, tr};

use super::action::{Action, Keys};
use crate::screen::{FormDialog, Navigation, open};
use crate::ui::{Binding, Form};

/// `None` in a lesson with no class, and for a simulated student.
fn counts_as_present(student: &Student, class: &Class) -> Option<bool> {
    let now = class.lessons.last().filter(|_| !student.rehearsal)?;
    Some(student.attended.contains(&now.lesson))
}

/// Whether they count as present, if that is not what their signing in says.
pub fn correction(student: &Student, class: &Class) -> Option<bool> {
    counts_as_present(student, class)
        .filter(|&present| present == (student.presence == Presence::Absent))
}

pub fn keys(player: PlayerId, student: &Student, class: &Class, lang: Lang) -> Keys {
    let Some(is_present) = counts_as_present(student, class) else { return Vec::new() };
    let about = |label, action| Binding::menu_item(tr!(lang, label, name = student.name), action);
    let reverse = complete!(SetAttendance { player, present: !is_present, lesson: None });
    let label = if is_present { "attendance.count_absent" } else { "attendance.count_present" };
    let mut keys = vec![about(label, Action::send(Command::SetAttendance(reverse)))];
    if let [earlier @ .., _] = &class.lessons[..]
        && !earlier.is_empty()
    {
        let (earlier, attended) = (earlier.to_vec(), student.attended.clone());
        keys.push(about(
            "attendance.earlier",
            Action::run(move |_| form(player, &earlier, &attended)),
        ));
    }
    keys
}

fn form(player: PlayerId, lessons: &[HeldLesson], attended: &[u32]) -> Navigation {
    let (mut form, attended) = (Form::new("game.change"), attended.to_vec());
    let state =
        |lang, present| tr!(lang, if present { "attendance.present" } else { "attendance.absent" });
    let newest = lessons.last().cloned().unwrap_or_default();
    let lesson =
        form.add_choice("attendance.lesson", lessons.to_vec(), newest, move |lang, held| {
            let began = held.began_ms.and_then(|ms| DateTime::from_timestamp_millis(ms as i64));
            let began =
                began.map(|time| time.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string());
            format!(
                "{} · {}",
                began.unwrap_or_default(),
                state(lang, attended.contains(&held.lesson))
            )
        });
    let present = form.add_choice("attendance.change_to", [true, false], true, state);
    open(FormDialog::sending("gradebook.attendance", form, move |form| {
        let (lesson, present) = (Some(form.choice(&lesson).lesson), form.choice(&present));
        Command::SetAttendance(complete!(SetAttendance { player, present, lesson }))
    }))
}
