//! The console's forms. Each stays open until the host has obeyed it.

use gridhall_games::gomoku::Level;
use gridhall_protocol::class::{
    Announce, Games, MAX_ANNOUNCEMENT, NewTournament, Rename, SetRoster, System,
};
use gridhall_protocol::gomoku::Sitter;
use gridhall_protocol::{
    Command, Encoding, Frame, MAX_REQUEST_BYTES, Name, PlayerId, Request, gomoku_text, make, tr,
};

use crate::context::Context;
use crate::screens::dialogs::{Confirm, FormDialog};
use crate::screens::gomoku::Settings;
use crate::screens::standings::system_name;
use crate::ui::Form;

const LONGEST_PATH: usize = 1000;

/// The settings that the teacher used last, which one key uses again.
pub fn last_games(cx: &Context) -> Games {
    cx.session.as_ref().map(|session| session.class_games).unwrap_or_default()
}

fn remember(cx: &mut Context, games: Games) {
    cx.session.iter_mut().for_each(|session| session.class_games = games);
}

pub fn pair_all(cx: &mut Context) {
    seat_all(cx, "console.pair", "console.odd_one", Command::PairAll);
}

pub fn ai_for_all(cx: &mut Context) {
    seat_all(cx, "console.against_ai", "console.opponent", Command::AiForAll);
}

fn seat_all(
    cx: &mut Context,
    title: &'static str,
    ai_label: &'static str,
    command: fn(Games) -> Command,
) {
    let (mut form, last) = (Form::new("game.start"), last_games(cx));
    let levels = (1..=Level::HARDEST.number()).map(Level::nearest);
    let level = form.add_choice(ai_label, levels, last.level, |lang, level| {
        gomoku_text::sitter(lang, Sitter::Ai(level))
    });
    form.explain(|lang, _| tr!(lang, "console.replaces"));
    let settings = Settings::add_to(&mut form, last);
    cx.open(FormDialog::new(title, form, move |form, cx| {
        let mut games = settings.read(form);
        games.level = form.choice(&level);
        remember(cx, games);
        cx.enter(command(games));
    }));
}

pub fn tournament(cx: &mut Context) {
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
    let settings = Settings::add_to(&mut form, last_games(cx));
    cx.open(FormDialog::new("tournament.title", form, move |form, cx| {
        let games = settings.read(form);
        cx.enter(Command::StartTournament(make!(NewTournament {
            system: form.choice(&system),
            rounds: form.choice(&rounds),
            games
        })));
    }));
}

pub fn announce(cx: &mut Context) {
    let mut form = Form::new("console.send");
    let now = cx.session.as_ref().and_then(|session| session.hall.announcement.clone());
    let text = form.add_text("console.announcement", &now.unwrap_or_default(), MAX_ANNOUNCEMENT);
    form.explain(|lang, _| tr!(lang, "console.announcement_help"));
    cx.open(FormDialog::new("console.announcement", form, move |form, cx| {
        cx.enter(Command::Announce(make!(Announce { text: form.text(text).to_owned() })));
    }));
}

pub fn rename(cx: &mut Context, player: PlayerId, name: &str) {
    let mut form = Form::new("game.change");
    let name = form.add_text("join.name", name, Name::MAX_CHARS);
    cx.open(FormDialog::new("console.rename_title", form, move |form, cx| {
        cx.enter(Command::Rename(make!(Rename { player, name: form.text(name).to_owned() })));
    }));
}

pub fn roster(cx: &mut Context) {
    let Some(read) = cx.roster_reader else { return };
    let mut form = Form::new("game.change");
    let file = form.add_text("console.roster_file", "", LONGEST_PATH);
    form.explain(|lang, _| tr!(lang, "console.roster_help"));
    cx.open(FormDialog::new("console.roster_title", form, move |form, cx| {
        let path = form.text(file).trim();
        if path.is_empty() {
            let question = tr!(cx.lang, "console.confirm_no_roster");
            cx.back();
            return cx.open(Confirm::sending(question, Command::SetRoster(SetRoster::default())));
        }
        let students = match read(path, cx.lang) {
            Ok(students) => students,
            Err(cause) => return cx.advise(cause),
        };
        let (count, command) = (students.len(), Command::SetRoster(make!(SetRoster { students })));
        // JSON is the longer encoding, and a host hangs up on a frame that is too long.
        match Encoding::Json.encode_request(&Request::new(u64::MAX, command.clone())) {
            Frame::Text(text) if text.len() <= MAX_REQUEST_BYTES => cx.enter(command),
            _ => cx.advise(tr!(cx.lang, "console.roster_too_long", count = count)),
        }
    }));
}
