//! Things to begin on the left, and the open rooms on the right.

use std::time::Instant;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::hall::{Listing, LiveList, Look};
use gridhall_protocol::{Command, RoomId, complete, tr};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::history::History;
use super::room_list::{RoomList, has_just_changed};
use super::standings::TournamentStandings;
use crate::rooms::{Activity, GAMES};
use crate::screen::{Confirm, Navigation, Properties, Screen, open};
use crate::state::Context;
use crate::ui::{Binding, Key, List, Ui, middle, take_columns, take_rows};

const RECORDS: &[Activity] = &[
    Activity {
        label: "history.title",
        needs_other_players: false,
        begin: |_| open(History::default()),
    },
    Activity {
        label: "tournament.title",
        needs_other_players: true,
        begin: |_| open(TournamentStandings::default()),
    },
];

pub struct Lobby {
    is_home: bool,
    on_rooms: bool,
    /// An index among the activities, headings not counted.
    activity: List,
    /// Scrolls the menu, headings included.
    menu: List,
    rooms: RoomList,
    /// The open rooms, in the order in which they appeared on this screen.
    listings: Vec<Listing>,
    page: u32,
}

#[derive(Clone)]
pub enum Action {
    Begin(usize),
    /// Also holds when this room took the place of another on the screen.
    Join(RoomId, Option<Instant>),
    Watch(RoomId),
    Close(RoomId),
    SwitchSide,
    Page(u32),
    Back,
}

fn groups(cx: &Context) -> impl Iterator<Item = (&'static str, Vec<Activity>)> {
    let solo = cx.is_solo();
    let games = GAMES.iter().map(|game| (game.name, game.activities));
    games.chain([("lobby.records", RECORDS)]).map(move |(heading, all)| {
        (
            heading,
            all.iter()
                .copied()
                .filter(|activity| !(solo && activity.needs_other_players))
                .collect(),
        )
    })
}

fn activities(cx: &Context) -> Vec<Activity> {
    groups(cx).flat_map(|(_, activities)| activities).collect()
}

fn main_action(listing: &Listing, changed_at: Option<Instant>) -> Action {
    let (room, joins) = (listing.room.clone(), listing.joinable && !listing.yours);
    if joins { Action::Join(room, changed_at) } else { Action::Watch(room) }
}

fn may_close(listing: &Listing, cx: &Context) -> bool {
    // A host of the first release lists no players, and does not fill `closable` in.
    let is_first_release = cx.lobby().is_some_and(|lobby| lobby.players.is_empty());
    listing.closable || (is_first_release && (listing.yours || cx.is_teacher()))
}

impl Lobby {
    pub fn new(is_home: bool) -> Self {
        let (activity, menu, rooms, listings) = Default::default();
        Self { is_home, on_rooms: false, activity, menu, rooms, listings, page: 0 }
    }

    fn draw_menu(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let inside = ui.panel(area, &tr!(ui.lang, "lobby.begin"));
        // Each line is a translation key, with its index if it is an activity.
        let (mut lines, mut indices) = (Vec::new(), 0..);
        for (heading, activities) in groups(cx) {
            lines.extend((!lines.is_empty()).then_some(None));
            lines.push(Some((heading, None)));
            lines.extend(activities.iter().map(|activity| Some((activity.label, indices.next()))));
        }
        if lines.len() > usize::from(inside.height) {
            lines.retain(Option::is_some);
        }
        let chosen = Some(self.activity.selected());
        self.menu.select(
            lines.iter().position(|line| line.is_some_and(|(_, i)| i == chosen)).unwrap_or(0),
        );
        for (line, row) in self.menu.rows(inside, lines.len()) {
            match lines[line] {
                Some((label, Some(index))) => {
                    ui.item(row, &tr!(ui.lang, label), !self.on_rooms && Some(index) == chosen);
                    ui.clickable(row, Action::Begin(index));
                }
                Some((heading, None)) => {
                    ui.line(row, Span::styled(tr!(ui.lang, heading), ui.theme.faint))
                }
                None => {}
            }
        }
    }

    fn draw_rooms(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let lobby = cx.lobby();
        let mut title = tr!(ui.lang, "lobby.rooms");
        if let Some(lobby) = lobby.filter(|lobby| lobby.pages > 1) {
            title += &format!(" {}/{}", lobby.page + 1, lobby.pages);
        }
        let mut inside = ui.panel(area, &title);
        if lobby.is_some_and(|lobby| lobby.rooms.is_empty()) {
            take_rows(&mut inside, 1);
            ui.centred(inside, &tr!(ui.lang, "lobby.empty"), ui.theme.faint);
        }
        self.rooms.draw(ui, inside, (&self.listings, cx.now), self.on_rooms, main_action);
    }
}

impl Screen for Lobby {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        match cx.lobby() {
            Some(lobby) if !cx.is_solo() => {
                tr!(cx.lang, "lobby.title_online", count = lobby.online)
            }
            _ => tr!(cx.lang, "lobby.title"),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let mut keys = vec![Binding::note("↑↓", tr!(cx.lang, "key.choose"))];
        if !cx.open_rooms().is_empty() {
            let side = if self.on_rooms { "lobby.to_menu" } else { "lobby.to_rooms" };
            keys.push(Binding::hidden(Key::Left, Action::SwitchSide).or(Key::Right).or(Key::Tab));
            keys.push(Binding::note("←→", tr!(cx.lang, side)));
        }
        match self.rooms.chosen(&self.listings).filter(|_| self.on_rooms) {
            None => keys.push(Binding::new(
                Key::Enter,
                tr!(cx.lang, "key.open"),
                Action::Begin(self.activity.selected()),
            )),
            Some(listing) => {
                let action = main_action(listing, self.rooms.cursor_moved_at());
                let room = listing.room.clone();
                let joins = matches!(action, Action::Join(..));
                keys.push(Binding::new(
                    Key::Enter,
                    tr!(cx.lang, if joins { "lobby.join" } else { "key.open" }),
                    action,
                ));
                if joins {
                    keys.push(Binding::new(
                        Key::Char('w'),
                        tr!(cx.lang, "lobby.watch"),
                        Action::Watch(room.clone()),
                    ));
                }
                if may_close(listing, cx) {
                    keys.push(Binding::new(
                        Key::Char('x'),
                        tr!(cx.lang, "lobby.close"),
                        Action::Close(room),
                    ));
                }
            }
        }
        let lobby = cx.lobby();
        if let Some(lobby) = lobby.filter(|lobby| lobby.pages > 1) {
            let next = Action::Page((lobby.page + 1) % lobby.pages);
            keys.push(Binding::new(Key::Char('n'), tr!(cx.lang, "key.next_page"), next));
        }
        keys.push(Binding::new(Key::Esc, tr!(cx.lang, "key.back"), Action::Back));
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        match action {
            Action::Begin(index) => {
                self.on_rooms = false;
                self.activity.select(index);
                return (activities(cx)[index].begin)(cx);
            }
            Action::Join(_, changed_at) if has_just_changed(changed_at, cx.now) => {
                cx.show_error(tr!(cx.lang, "lobby.just_changed"))
            }
            Action::Join(room, _) => cx.send_and_open(Command::Join(InRoom::from(&room))),
            Action::Watch(room) => cx.send_and_open(Command::Watch(InRoom::from(&room))),
            Action::Close(room) => {
                let listing = self.listings.iter().find(|listing| listing.room == room);
                let Some(listing) = listing else { return Navigation::Stay };
                let question = tr!(cx.lang, "lobby.confirm_close_named", title = listing.title);
                return open(Confirm::sending(question, Command::Close(InRoom::from(&room))));
            }
            Action::SwitchSide => self.on_rooms = !self.on_rooms,
            Action::Page(page) => self.page = page,
            Action::Back if self.is_home && !cx.is_solo() => {
                let question = tr!(cx.lang, "lobby.confirm_leave");
                return open(Confirm::new(question, |_| Navigation::Back));
            }
            Action::Back => return Navigation::Back,
        }
        Navigation::Stay
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        // The menu needs no wheel, and someone with only a mouse needs it for the rooms.
        self.on_rooms |= matches!(key, Key::WheelUp | Key::WheelDown);
        if self.on_rooms {
            self.rooms.press(key, &self.listings);
        } else {
            self.activity.press(key, activities(cx).len());
        }
    }

    fn update(&mut self, cx: &mut Context) {
        // The host sorts the list anew at each change, which would move rows under the pointer.
        let mut listings = cx.open_rooms().to_vec();
        listings.sort_by_key(|listing| {
            self.listings.iter().position(|old| old.room == listing.room).unwrap_or(usize::MAX)
        });
        self.listings = listings;
        self.rooms.update(&self.listings, cx.now);
        self.on_rooms &= !self.listings.is_empty();
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let mut area = middle(area, 120, area.height);
        self.draw_menu(ui, take_columns(&mut area, 28), cx);
        self.draw_rooms(ui, area, cx);
    }

    fn properties(&self) -> Properties {
        let look = complete!(Look { at: LiveList::Lobby, page: self.page });
        Properties { is_home: self.is_home, look, ..Properties::default() }
    }
}
