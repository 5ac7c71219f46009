//! The hall's classes: beginning a lesson with one, and renaming, putting away and deleting it.

use gridhall_protocol::class::{HallState, Presence};
use gridhall_protocol::command::{BeginLesson, DeleteClass, NamedClass, RenameClass};
use gridhall_protocol::term::ClassSummary;
use gridhall_protocol::{Command, FullName, complete, tr};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::action::{Action, Keys};
use crate::screen::{Confirm, FormDialog, Navigation, open};
use crate::state::Context;
use crate::ui::{Binding, Form, Key, List, Ui, take_rows, text};

#[derive(Clone, Copy)]
enum Row<'a> {
    Class(&'a ClassSummary),
    NewClass,
    NoClass,
}

/// Classes that were put away come last.
fn rows(cx: &Context) -> Vec<Row<'_>> {
    let classes = cx.class().map_or(&[][..], |class| &class.classes);
    let those = |put_away| classes.iter().filter(move |it| it.put_away == put_away).map(Row::Class);
    those(false).chain([Row::NewClass, Row::NoClass]).chain(those(true)).collect()
}

pub fn count(cx: &Context) -> usize {
    rows(cx).len()
}

fn hall(cx: &Context) -> Option<&HallState> {
    cx.session.as_ref().map(|session| &session.hall)
}

fn is_in_hand(class: &str, cx: &Context) -> bool {
    hall(cx).is_some_and(|hall| hall.class.as_deref() == Some(class))
}

pub fn draw(ui: &mut Ui<'_, Action>, area: Rect, list: &mut List, cx: &Context) {
    let (lang, rows, inside) = (ui.lang, rows(cx), ui.panel(area, ""));
    let mut rest = ui.paragraph(inside, &tr!(lang, "classes.help"), ui.theme.faint);
    take_rows(&mut rest, 1);
    for (index, place) in list.rows(rest, rows.len()) {
        let (name, facts) = match rows[index] {
            Row::NewClass => (tr!(lang, "classes.new"), Vec::new()),
            Row::NoClass => (tr!(lang, "classes.none"), Vec::new()),
            Row::Class(class) => {
                let facts = [
                    is_in_hand(&class.name, cx).then(|| tr!(lang, "classes.in_hand")),
                    class.put_away.then(|| tr!(lang, "classes.is_put_away")),
                    Some(tr!(lang, "roster.students", count = class.students)),
                ];
                (class.name.clone(), facts.into_iter().flatten().collect())
            }
        };
        let facts = facts.join(" · ") + " ";
        let name = text::cut(&name, place.width.saturating_sub(text::width(&facts) + 4));
        ui.item(place, &name, index == list.selected());
        ui.line(place, Line::from(facts).right_aligned());
        ui.clickable(place, Action::Pick(index));
    }
}

pub fn keys(selected: usize, cx: &Context) -> Keys {
    let enter = |label, action| Binding::new(Key::Enter, label, action);
    let begin = |class: Option<String>| {
        let command = Command::BeginLesson(complete!(BeginLesson { class }));
        enter(
            tr!(cx.lang, "classes.begin"),
            Action::run(move |cx| end_lesson_with(command.clone(), cx)),
        )
    };
    let class = match rows(cx).get(selected) {
        Some(&Row::Class(class)) => class.clone(),
        Some(Row::NoClass) => return vec![begin(None)],
        _ => return vec![enter(tr!(cx.lang, "classes.new"), Action::run(|_| new_class_form()))],
    };
    let about = |label, run: fn(&ClassSummary, &Context) -> Navigation| {
        let (label, class) =
            (tr!(cx.lang, label, class = text::cut(&class.name, 30)), class.clone());
        Binding::menu_item(label, Action::run(move |cx| run(&class, cx)))
    };
    let mut keys = vec![begin(Some(class.name.clone())), about("classes.rename", rename_form)];
    keys.extend((!class.put_away).then(|| about("classes.put_away", confirm_putting_away)));
    keys.push(about("classes.delete", delete_form));
    keys
}

/// Sends a command that ends this lesson. If anyone has come to it, it first says what will happen.
pub fn end_lesson_with(command: Command, cx: &mut Context) -> Navigation {
    let students = cx.class().map(|class| &class.students);
    let is_empty = students.is_some_and(|all| all.iter().all(|it| it.presence == Presence::Absent));
    if is_empty && cx.tournament().is_none() {
        cx.send(command);
        return Navigation::Stay;
    }
    let has_class = hall(cx).is_some_and(|hall| hall.class.is_some());
    let mut question = tr!(cx.lang, "console.confirm_new_lesson");
    if let Some(tournament) = cx.tournament().filter(|tournament| !tournament.finished) {
        let key =
            if has_class { "classes.tournament_will_wait" } else { "classes.tournament_will_end" };
        question = format!("{question}\n{}", tr!(cx.lang, key, round = tournament.round));
    }
    open(Confirm::sending(question, command))
}

fn new_class_form() -> Navigation {
    let mut form = Form::new("classes.begin");
    let name = form.add_text("classes.name", "", FullName::MAX_CHARS);
    form.explain(|lang, _| tr!(lang, "classes.name_help"));
    open(FormDialog::new("classes.new", form, move |form, cx| {
        let class = Some(form.text(name).to_owned());
        if form.text(name).trim().is_empty() {
            return Navigation::Stay;
        }
        Navigation::back_then(end_lesson_with(
            Command::BeginLesson(complete!(BeginLesson { class })),
            cx,
        ))
    }))
}

fn rename_form(class: &ClassSummary, _: &Context) -> Navigation {
    let (mut form, class) = (Form::new("game.change"), class.name.clone());
    let name = form.add_text("classes.name", &class, FullName::MAX_CHARS);
    open(FormDialog::sending("console.rename_title", form, move |form| {
        let (class, name) = (class.clone(), form.text(name).to_owned());
        Command::RenameClass(complete!(RenameClass { class, name }))
    }))
}

fn with_warning(question: String, class: &str, cx: &Context) -> String {
    match is_in_hand(class, cx) {
        true => format!("{question}\n{}", tr!(cx.lang, "classes.lesson_will_end")),
        false => question,
    }
}

fn confirm_putting_away(class: &ClassSummary, cx: &Context) -> Navigation {
    let question = tr!(cx.lang, "classes.confirm_put_away", class = class.name);
    let command = Command::PutAwayClass(complete!(NamedClass { class: class.name.clone() }));
    open(Confirm::sending(with_warning(question, &class.name, cx), command))
}

fn delete_form(class: &ClassSummary, _: &Context) -> Navigation {
    let (mut form, class) = (Form::new("classes.delete_button"), class.clone());
    let replaces = form.add_choice("classes.backups", [true, false], true, |lang, replaces| {
        tr!(lang, if replaces { "classes.replace_backups" } else { "classes.keep_backups" })
    });
    form.explain(|lang, _| tr!(lang, "classes.backups_help"));
    open(FormDialog::new("classes.delete_title", form, move |form, cx| {
        let (name, replace_backups) = (class.name.clone(), form.choice(&replaces));
        let question = with_warning(delete_question(&class, replace_backups, cx), &name, cx);
        let command = Command::DeleteClass(complete!(DeleteClass { class: name, replace_backups }));
        Navigation::back_then(open(Confirm::sending(question, command)))
    }))
}

fn delete_question(class: &ClassSummary, replaces_backups: bool, cx: &Context) -> String {
    let question =
        tr!(cx.lang, "classes.confirm_delete", class = class.name, students = class.students);
    let key = if replaces_backups { "classes.backups_replaced" } else { "classes.backups_kept" };
    format!("{question}\n{}", tr!(cx.lang, key))
}
