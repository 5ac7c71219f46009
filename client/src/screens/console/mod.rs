//! The teacher's console. Its pages show the class, and its keys work on every page.

mod boards;
mod door;
mod forms;
mod grid;
mod keys;
mod students;
#[cfg(test)]
mod tests;

use gridhall_protocol::class::{Class, Presence};
use gridhall_protocol::command::InRoom;
use gridhall_protocol::hall::{Look, Sight};
use gridhall_protocol::{Command, PlayerId, RoomId, make, tr};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::grid::Grid;
use super::dialogs::Confirm;
use super::standings::Standings;
use crate::context::Context;
use crate::input::Key;
use crate::screen::{Binding, Screen, Traits};
use crate::ui::{Ui, take_rows};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    /// Where to connect, made for the projector.
    #[default]
    Door,
    Students,
    Boards,
    Tournament,
}

const PAGES: [(Page, &str); 4] = [
    (Page::Door, "console.door"),
    (Page::Students, "console.students"),
    (Page::Boards, "console.boards"),
    (Page::Tournament, "tournament.title"),
];

#[derive(Default)]
pub struct Console {
    page: Page,
    students: Grid,
    boards: Grid,
    standings: Standings,
    /// Which page of the hall's rooms the boards come from.
    rooms_page: u32,
    /// The rooms that the grid of boards needs views of.
    glances: Vec<RoomId>,
}

#[derive(Clone)]
pub enum Action {
    Show(Page),
    RoomsPage(u32),
    /// Picks a student, and lists what can be done about them.
    Pick(usize),
    Open(RoomId),
    Rename(PlayerId, String),
    Send(Command),
    /// Sends the command once this question is answered with yes.
    Confirm(String, Command),
    Run(fn(&mut Context)),
}

fn class(cx: &Context) -> Option<&Class> {
    cx.session.as_ref()?.class.as_ref()
}

fn is_here(presence: Presence) -> bool {
    matches!(presence, Presence::Idle | Presence::Playing)
}

impl Screen for Console {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        let hall = cx.session.as_ref().map(|session| session.hall.clone()).unwrap_or_default();
        let states = [
            (hall.locked, "console.is_locked"),
            (hall.no_hints, "console.is_without_hints"),
            (hall.no_free_play, "console.is_without_free_play"),
            (hall.gathered.is_some(), "console.is_gathered"),
        ];
        let shown = [(true, "console.title")].into_iter().chain(states).filter(|(holds, _)| *holds);
        shown.map(|(_, key)| tr!(cx.lang, key)).collect::<Vec<_>>().join(" · ")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        self.bindings(cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Show(page) => self.page = page,
            Action::RoomsPage(page) => self.rooms_page = page,
            Action::Pick(index) => {
                self.students.select(index);
                cx.show_menu();
            }
            Action::Open(room) => cx.enter(Command::Watch(InRoom::from(&room))),
            Action::Rename(player, name) => forms::rename(cx, player, &name),
            Action::Send(command) => _ = cx.send(command),
            Action::Confirm(question, command) => cx.open(Confirm::sending(question, command)),
            Action::Run(run) => run(cx),
        }
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        match self.page {
            Page::Door => {}
            Page::Students => self.students.press(key),
            Page::Boards => self.boards.press(key),
            Page::Tournament => self.standings.press(key, cx),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let rooms = boards::listings(cx)
            .iter()
            .filter(|listing| self.page == Page::Boards && listing.kind == "gomoku");
        self.glances = rooms.map(|listing| listing.room.clone()).collect();
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, mut area: Rect, cx: &Context) {
        let mut tabs = take_rows(&mut area, 1);
        if let Some(class) = class(cx).filter(|_| self.page != Page::Door) {
            let code = tr!(ui.lang, "console.code", code = class.code);
            ui.line(tabs, Line::from(Span::styled(code + " ", ui.theme.accent)).right_aligned());
        }
        for (page, label) in PAGES {
            ui.button(&mut tabs, &tr!(ui.lang, label), page == self.page, Action::Show(page));
        }
        match (self.page, class(cx)) {
            (Page::Door, Some(class)) => door::draw(ui, area, class, cx),
            (Page::Students, Some(class)) => students::draw(ui, area, class, &mut self.students),
            (Page::Boards, _) => boards::draw(ui, area, &mut self.boards, cx),
            (Page::Tournament, _) => self.standings.draw_table(ui, area, cx),
            _ => {}
        }
    }

    fn traits(&self) -> Traits {
        let look = match self.page {
            Page::Boards => make!(Look { at: Sight::Lobby, page: self.rooms_page }),
            _ => make!(Look { at: Sight::Class }),
        };
        Traits { is_home: true, look, glances: self.glances.clone(), ..Traits::default() }
    }
}
