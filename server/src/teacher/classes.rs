//! Making, renaming, putting away and deleting a class.

use std::sync::Arc;

use gridhall_protocol::command::DeleteClass;
use gridhall_protocol::{FullName, Text, printable, tr};

use super::plan::Plan;
use super::{export, lessons};
use crate::hall::Hall;
use crate::limits;
use crate::refusal::{Refusal, refusal, require};
use crate::store::ClassRow;

fn checked_name(typed: &str) -> Result<String, Refusal> {
    let name = FullName::new(typed);
    let most = FullName::MAX_CHARS;
    name.map(|name| name.to_string()).map_err(|_| refusal!(BadName, "class.bad_name", most = most))
}

/// A new one is not stored until a plan holds it.
pub fn named_or_new(hall: &Hall, typed: &str) -> Result<ClassRow, Refusal> {
    let (name, classes, most) = (checked_name(typed)?, hall.classes(), limits::CLASSES);
    if let Some(class) = classes.named(&name) {
        return Ok(class.clone());
    }
    require!(classes.all().count() < most, TooMany, "class.too_many", most = most);
    Ok(ClassRow { id: classes.unused_id(), name, put_away: false, pins: false, lesson: 1 })
}

fn named(hall: &Hall, typed: &str) -> Result<ClassRow, Refusal> {
    let missing = || refusal!(NotNow, "class.no_such_class", class = printable(typed, 80));
    hall.classes().named(typed).cloned().ok_or_else(missing)
}

pub fn rename(hall: &Hall, class: &str, typed: &str) -> Result<Plan, Refusal> {
    let (class, name) = (named(hall, class)?, checked_name(typed)?);
    let is_free = hall.classes().named(&name).is_none_or(|other| other.id == class.id);
    require!(is_free, NameTaken, "class.name_taken", class = name);
    Ok(Plan { classes: vec![ClassRow { name, ..class }], ..Plan::default() })
}

pub async fn put_away(hall: &Hall, class: &str) -> Result<Plan, Refusal> {
    let class = named(hall, class)?;
    let mut plan = ending_its_lesson(hall, &class).await?;
    plan.reply = Some(Text::new(|lang| tr!(lang, "class.put_away", class = class.name)));
    plan.classes.push(ClassRow { put_away: true, ..class });
    Ok(plan)
}

/// The class is gone after one write. Whatever then fails to erase its traces is in the reply.
pub async fn delete(hall: &Arc<Hall>, asked: &DeleteClass) -> Result<Text, Refusal> {
    let class = named(hall, &asked.class)?;
    let _no_export = export::begin(hall)?;
    Plan { deleted: Some(class.id), ..ending_its_lesson(hall, &class).await? }
        .carry_out(hall)
        .await?;

    let mut failures = Vec::new();
    failures.extend(hall.store.erase_deleted_rows().await.err().map(|error| error.to_string()));
    failures.extend(export::delete_files(hall, class.id).await.err().map(|e| e.to_string()));
    if asked.replace_backups {
        failures.extend(hall.store.replace_backups().await.err());
    }
    let (class, cause) = (class.name, failures.join("; "));
    Ok(Text::new(|lang| match asked.replace_backups {
        _ if !failures.is_empty() => {
            tr!(lang, "class.deleted_partly", class = class, cause = cause)
        }
        true => tr!(lang, "class.deleted", class = class),
        false => tr!(lang, "class.deleted_but_backups", class = class),
    }))
}

/// If the class is in hand, a lesson with no class begins.
async fn ending_its_lesson(hall: &Hall, class: &ClassRow) -> Result<Plan, Refusal> {
    match hall.class_in_hand() == class.id {
        true => lessons::begin_named(hall, None).await,
        false => Ok(Plan::default()),
    }
}
