//! The commands that run a lesson: activities for the class, pause, announcements and results.

use gridhall_protocol::class::{
    Announce, AnyRoom, Export, Games, HallState, MAX_ANNOUNCEMENT, PauseAll, Presence,
};
use gridhall_protocol::{Command, complete, tr};

use super::action::{Action, Keys, menu_item};
use super::class_list;
use crate::hall::{History, Lobby};
use crate::rooms::gomoku::{Settings, add_level};
use crate::rooms::puzzle;
use crate::screen::{FormDialog, Navigation, open};
use crate::state::Context;
use crate::ui::{Binding, Form, Key};

pub fn keys(cx: &Context, hall: &HallState) -> Keys {
    let (lang, pair) = (cx.lang, Command::PairAll(last_games(cx)));
    let students = cx.class().map_or(&[][..], |class| &class.students);
    let pair = match students.iter().any(|student| student.presence == Presence::Playing) {
        true => Action::confirm(tr!(lang, "console.confirm_pair"), pair),
        false => Action::send(pair),
    };
    let pause = Action::send(Command::PauseAll(complete!(PauseAll { paused: !hall.paused })));
    let export = |today| Action::send(Command::Export(complete!(Export { today })));
    let mut keys = Vec::from_iter(hall.gathered.as_ref().map(|_| {
        Binding::new(
            Key::F(5),
            tr!(lang, "console.let_go"),
            Action::send(Command::Gather(AnyRoom::default())),
        )
    }));
    keys.extend([
        Binding::char(lang, 'p', "console.pair_key", pair),
        Binding::char(lang, ' ', if hall.paused { "console.resume" } else { "key.pause" }, pause),
        Binding::char(lang, 'm', "console.announce", Action::run(|cx| announce_form(cx))),
        Binding::char(lang, 'b', "console.lobby", Action::run(|_| open(Lobby::new(false)))),
        Binding::char(lang, 'g', "console.pair_with", Action::run(|cx| pair_all_form(cx)))
            .in_menu_only(),
        Binding::char(lang, 'a', "console.against_ai", Action::run(|cx| ai_for_all_form(cx)))
            .in_menu_only(),
        Binding::char(
            lang,
            'r',
            "console.race",
            Action::run(|_| puzzle::race_form(Command::RaceForAll)),
        )
        .in_menu_only(),
        Binding::char(
            lang,
            'o',
            "console.finished_games",
            Action::run(|_| open(History::default())),
        )
        .in_menu_only(),
        Binding::char(lang, 'e', "console.export_today", export(true)).in_menu_only(),
        menu_item(lang, "console.export_all", export(false)),
    ]);
    keys.extend(cx.roster_reader.clone().map(|read| {
        Binding::char(
            lang,
            'c',
            "console.roster",
            Action::run(move |_| class_list::form(read.clone())),
        )
    }));
    keys
}

/// The settings that the teacher used last, which one key uses again.
pub fn last_games(cx: &Context) -> Games {
    cx.session.as_ref().map(|session| session.class_games).unwrap_or_default()
}

fn pair_all_form(cx: &Context) -> Navigation {
    games_form(cx, "console.pair", "console.odd_one", Command::PairAll)
}

fn ai_for_all_form(cx: &Context) -> Navigation {
    games_form(cx, "console.against_ai", "console.opponent", Command::AiForAll)
}

fn games_form(
    cx: &Context,
    title: &'static str,
    ai_label: &'static str,
    command: fn(Games) -> Command,
) -> Navigation {
    let (mut form, last) = (Form::new("game.start"), last_games(cx));
    let level = add_level(&mut form, ai_label, last.level);
    form.explain(|lang, _| tr!(lang, "console.replaces"));
    let settings = Settings::add_to(&mut form, last);
    open(FormDialog::new(title, form, move |form, cx| {
        let games = settings.read(form, form.choice(&level));
        cx.session.iter_mut().for_each(|session| session.class_games = games);
        cx.send_and_open(command(games));
        Navigation::Stay
    }))
}

fn announce_form(cx: &Context) -> Navigation {
    let mut form = Form::new("console.send");
    let now = cx.session.as_ref().and_then(|session| session.hall.announcement.clone());
    let text = form.add_text("console.announcement", &now.unwrap_or_default(), MAX_ANNOUNCEMENT);
    form.explain(|lang, _| tr!(lang, "console.announcement_help"));
    open(FormDialog::sending("console.announcement", form, move |form| {
        Command::Announce(complete!(Announce { text: form.text(text).to_owned() }))
    }))
}
