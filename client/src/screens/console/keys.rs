//! Everything that the teacher can do from the console.

use gridhall_protocol::class::{
    AnyRoom, Export, HallState, NewCode, NextRound, PauseAll, Presence, SetHall, Who,
};
use gridhall_protocol::command::Nothing;
use gridhall_protocol::{Command, Lang, make, tr};

use super::{Action, Console, PAGES, Page, boards, class, forms};
use crate::context::Context;
use crate::input::Key;
use crate::screen::Binding;
use crate::screens::dialogs::Confirm;
use crate::screens::lobby::Lobby;
use crate::screens::puzzle;
use crate::session::Role;
use crate::ui::Target;

type Keys = Vec<Binding<Action>>;

fn key(lang: Lang, c: char, label: &str, action: Action) -> Binding<Action> {
    Binding::new(Key::Char(c), tr!(lang, label), action)
}

fn item(lang: Lang, label: &str, action: Action) -> Binding<Action> {
    Binding::item(tr!(lang, label), action)
}

impl Console {
    pub(super) fn bindings(&self, cx: &Context) -> Keys {
        let Some(session) = &cx.session else { return Vec::new() };
        let mut keys = match self.page {
            Page::Students => self.student_keys(cx),
            Page::Boards => self.board_keys(cx),
            Page::Tournament => tournament_keys(cx),
            Page::Door => Vec::new(),
        };

        let at = PAGES.iter().position(|&(page, _)| page == self.page).unwrap_or(0);
        let page = |steps: usize| Action::Show(PAGES[(at + steps) % PAGES.len()].0);
        keys.push(Binding::new(Key::Tab, tr!(cx.lang, "key.next_page"), page(1)));
        keys.extend(lesson_keys(cx, &session.hall));
        keys.extend(hall_keys(cx.lang, &session.hall));
        keys.push(Binding::quiet(Key::BackTab, page(PAGES.len() - 1)));
        keys.extend(
            ('1'..)
                .zip(PAGES)
                .map(|(digit, (page, _))| Binding::quiet(Key::Char(digit), Action::Show(page))),
        );
        if matches!(self.page, Page::Door | Page::Tournament) {
            keys.extend([
                Binding::quiet(Key::Left, page(PAGES.len() - 1)),
                Binding::quiet(Key::Right, page(1)),
            ]);
        }
        let (label, ask): (_, fn(&mut Context)) = match session.role {
            Role::Host(_) => ("console.stop", |cx| {
                cx.open(Confirm::new(tr!(cx.lang, "console.confirm_stop"), Context::back))
            }),
            _ => ("key.leave", Context::back),
        };
        keys.push(item(cx.lang, label, Action::Run(ask)));
        keys.push(Binding::to(Key::Esc, String::new(), Target::Menu).or(Key::Enter).in_menu_only());
        keys
    }

    fn student_keys(&self, cx: &Context) -> Keys {
        let student = class(cx).and_then(|class| class.students.get(self.students.selected()));
        let Some((student, player)) = student.and_then(|student| Some((student, student.player?)))
        else {
            return Vec::new();
        };
        let about =
            |label: &str, action| Binding::item(tr!(cx.lang, label, name = student.name), action);
        let ask = |question: &str, command| {
            Action::Confirm(tr!(cx.lang, question, name = student.name), command)
        };
        let mut keys = Vec::from_iter(
            student.room.clone().map(|room| about("console.watch", Action::Open(room))),
        );
        keys.extend([
            about("console.rename", Action::Rename(player, student.name.clone())),
            about(
                "console.release",
                ask("console.confirm_release", Command::Release(make!(Who { player }))),
            ),
            about(
                "console.remove",
                ask("console.confirm_remove", Command::Remove(make!(Who { player }))),
            ),
            Binding::note("Enter", tr!(cx.lang, "console.manage")),
        ]);
        keys
    }

    fn board_keys(&self, cx: &Context) -> Keys {
        let chosen = boards::listings(cx).get(self.boards.selected());
        let open = chosen.map(|listing| {
            Binding::new(Key::Enter, tr!(cx.lang, "key.open"), Action::Open(listing.room.clone()))
        });
        let lobby = cx
            .session
            .as_ref()
            .and_then(|session| session.lobby.as_ref())
            .filter(|lobby| lobby.pages > 1);
        let more = lobby.map(|lobby| {
            key(
                cx.lang,
                'n',
                "console.more_boards",
                Action::RoomsPage((lobby.page + 1) % lobby.pages),
            )
        });
        open.into_iter().chain(more).collect()
    }
}

fn tournament_keys(cx: &Context) -> Keys {
    let (lang, end) = (cx.lang, Command::EndTournament(Nothing::default()));
    let start = key(lang, 't', "tournament.start", Action::Run(forms::tournament));
    match cx.tournament() {
        None => vec![start],
        Some(tournament) if tournament.finished => {
            vec![start, item(lang, "tournament.put_away", Action::Send(end))]
        }
        Some(tournament) => vec![
            key(
                lang,
                'n',
                "tournament.next_round",
                Action::Send(Command::NextRound(make!(NextRound { after: tournament.round }))),
            ),
            item(lang, "tournament.end", Action::Confirm(tr!(lang, "tournament.confirm_end"), end)),
        ],
    }
}

fn lesson_keys(cx: &Context, hall: &HallState) -> Keys {
    let (lang, pair) = (cx.lang, Command::PairAll(forms::last_games(cx)));
    let students = class(cx).map_or(&[][..], |class| &class.students);
    let pair = match students.iter().any(|student| student.presence == Presence::Playing) {
        true => Action::Confirm(tr!(lang, "console.confirm_pair"), pair),
        false => Action::Send(pair),
    };
    let pause = Action::Send(Command::PauseAll(make!(PauseAll { paused: !hall.paused })));
    let export = |today| Action::Send(Command::Export(make!(Export { today })));
    let mut keys = Vec::from_iter(hall.gathered.as_ref().map(|_| {
        Binding::new(
            Key::F(5),
            tr!(lang, "console.let_go"),
            Action::Send(Command::Gather(AnyRoom::default())),
        )
    }));
    keys.extend([
        key(lang, 'p', "console.pair_key", pair),
        key(lang, ' ', if hall.paused { "console.resume" } else { "key.pause" }, pause),
        key(lang, 'm', "console.announce", Action::Run(forms::announce)),
        key(lang, 'b', "console.lobby", Action::Run(|cx| cx.open(Lobby::new(false)))),
        key(lang, 'g', "console.pair_with", Action::Run(forms::pair_all)).in_menu_only(),
        key(lang, 'a', "console.against_ai", Action::Run(forms::ai_for_all)).in_menu_only(),
        key(
            lang,
            'r',
            "console.race",
            Action::Run(|cx| puzzle::race_form(cx, Command::RaceForAll)),
        )
        .in_menu_only(),
        key(lang, 'e', "console.export_today", export(true)).in_menu_only(),
        item(lang, "console.export_all", export(false)),
    ]);
    let roster = key(lang, 'c', "console.roster", Action::Run(forms::roster));
    keys.extend(cx.roster_reader.map(|_| roster));
    keys
}

fn hall_keys(lang: Lang, hall: &HallState) -> Keys {
    let switch = |c, is_on, [when_on, when_off]: [&str; 2], set| {
        key(lang, c, if is_on { when_on } else { when_off }, Action::Send(Command::SetHall(set)))
            .in_menu_only()
    };
    let ask = |question: &str, command| Action::Confirm(tr!(lang, question), command);
    let mut keys = vec![
        switch(
            'l',
            hall.locked,
            ["console.unlock", "console.lock"],
            make!(SetHall { locked: Some(!hall.locked) }),
        ),
        switch(
            'h',
            hall.no_hints,
            ["console.hints_on", "console.hints_off"],
            make!(SetHall { no_hints: Some(!hall.no_hints) }),
        ),
        switch(
            'f',
            hall.no_free_play,
            ["console.free_play_on", "console.free_play_off"],
            make!(SetHall { no_free_play: Some(!hall.no_free_play) }),
        ),
        item(
            lang,
            "console.new_code",
            ask("console.confirm_new_code", Command::NewCode(NewCode::default())),
        ),
        item(
            lang,
            "console.new_lesson",
            ask("console.confirm_new_lesson", Command::NewLesson(Nothing::default())),
        ),
    ];
    keys.extend(hall.featured.as_ref().map(|_| {
        item(lang, "console.unfeature", Action::Send(Command::Feature(AnyRoom::default())))
    }));
    keys
}
