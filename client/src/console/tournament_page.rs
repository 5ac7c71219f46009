//! The commands that start, advance and end a tournament.

use gridhall_protocol::class::{Games, NewTournament, NextRound, System};
use gridhall_protocol::command::{Nothing, SetBreak};
use gridhall_protocol::{Command, Lang, complete, tr};

use super::action::{Action, Keys, menu_item};
use super::lesson_commands::last_games;
use crate::hall::standings::system_name;
use crate::rooms::gomoku::Settings;
use crate::screen::{FormDialog, Navigation, open};
use crate::state::Context;
use crate::ui::{Binding, ChoiceId, Form};

pub fn keys(cx: &Context) -> Keys {
    let (lang, end) = (cx.lang, Command::EndTournament(Nothing::default()));
    let start = Binding::char(lang, 't', "tournament.start", Action::run(|cx| tournament_form(cx)));
    match cx.tournament() {
        None => vec![start],
        Some(tournament) if tournament.finished => {
            vec![start, menu_item(lang, "tournament.put_away", Action::send(end))]
        }
        Some(tournament) => vec![
            Binding::char(
                lang,
                'n',
                "tournament.next_round",
                Action::send(Command::NextRound(complete!(NextRound { after: tournament.round }))),
            ),
            menu_item(lang, "tournament.change_break", Action::run(|cx| break_form(cx))),
            menu_item(
                lang,
                "tournament.end",
                Action::confirm(tr!(lang, "tournament.confirm_end"), end),
            ),
        ],
    }
}

fn tournament_form(cx: &Context) -> Navigation {
    let mut form = Form::new("game.start");
    let system = form.add_choice(
        "tournament.system",
        [System::Swiss, System::RoundRobin],
        System::Swiss,
        system_name,
    );
    form.explain(|lang, index| {
        tr!(lang, ["tournament.swiss_help", "tournament.round_robin_help"][index])
    });
    let counts = [None].into_iter().chain((1..=9).map(Some));
    let rounds = form.add_choice("tournament.rounds", counts, None, |lang, count: Option<u16>| {
        count.map_or_else(|| tr!(lang, "tournament.enough_rounds"), |count| count.to_string())
    });
    let break_seconds = add_break(&mut form, None);
    let settings = Settings::add_to(&mut form, last_games(cx));
    open(FormDialog::sending("tournament.title", form, move |form| {
        let games = settings.read(form, Games::default().level);
        Command::StartTournament(complete!(NewTournament {
            system: form.choice(&system),
            rounds: form.choice(&rounds),
            games,
            break_seconds: form.choice(&break_seconds),
        }))
    }))
}

fn add_break(form: &mut Form, chosen: Option<u16>) -> ChoiceId<Option<u16>> {
    let name = |lang: Lang, seconds| match seconds {
        Some(seconds) => tr!(lang, "tournament.break_of", seconds = seconds),
        None => tr!(lang, "tournament.no_break"),
    };
    form.add_choice("tournament.next_begins", [None, Some(10), Some(30), Some(120)], chosen, name)
}

fn break_form(cx: &Context) -> Navigation {
    let mut form = Form::new("game.change");
    let seconds = add_break(&mut form, cx.tournament().and_then(|it| it.break_seconds));
    open(FormDialog::sending("tournament.title", form, move |form| {
        Command::SetBreak(complete!(SetBreak { break_seconds: form.choice(&seconds) }))
    }))
}
