//! A search, step by step: the leader's keys, and the layout.

use gridhall_games::puzzle::Algorithm;
use gridhall_protocol::command::InRoom;
use gridhall_protocol::puzzle::{self, Ask, SearchView};
use gridhall_protocol::{Command, PlayerId, RoomAction, RoomId, View, puzzle_text, tr};
use ratatui::layout::Rect;

use super::action::{Action, Keys, with_exits};
use super::search_panels;
use crate::rooms::commands;
use crate::rooms::kind::RoomKind;
use crate::screen::{AnyScreen, Navigation, Properties, Screen, mount};
use crate::state::{Context, ReceivedRoom};
use crate::ui::{Binding, Key, Ui, middle, take_columns, take_rows};

/// Milliseconds a step, fastest first.
const SPEEDS: [u32; 8] = [10, 20, 50, 100, 300, 700, 1500, 3000];
const BIG_STEP: i64 = 100;
const TABLE_ROWS: u16 = 5;

struct SearchScreen {
    room: RoomId,
}

impl RoomKind for SearchView {
    fn screen(&self, room: RoomId) -> Box<dyn AnyScreen> {
        mount(SearchScreen::new(room))
    }

    fn takes_part(&self, player: PlayerId) -> bool {
        self.leader == player
    }
}

impl SearchScreen {
    fn new(room: RoomId) -> Self {
        Self { room }
    }

    fn received<'a>(&self, cx: &'a Context) -> Option<(&'a SearchView, &'a ReceivedRoom)> {
        let received = cx.room(&self.room)?;
        let View::Search(view) = &received.update.view else { return None };
        Some((view, received))
    }

    /// An action whose command depends on where the search stands when it is sent.
    fn in_order(&self, make: impl Fn(&SearchView, RoomId) -> Option<Command> + 'static) -> Action {
        Action::in_order(&self.room, move |update| match &update.view {
            View::Search(view) => make(view, update.room.clone()),
            _ => None,
        })
    }

    fn leader_keys(&self, view: &SearchView, received: &ReceivedRoom, cx: &Context) -> Keys {
        let (room, lang) = (&self.room, cx.lang);
        let ask = |room: RoomId, action| Some(Command::Puzzle(Ask::new(&room, action)));
        let [steps, seeks, paces] =
            [RoomAction::Step, RoomAction::Seek, RoomAction::Pace].map(|a| received.allows(a));
        let seek = |key, label, by: i64| {
            let action = self.in_order(move |view, room| {
                ask(room, puzzle::Action::Seek(view.step.saturating_add_signed(by)))
            });
            Binding::new(key, tr!(lang, label), action).shown_if(seeks)
        };
        let all = Algorithm::ALL;
        let switch = |by: usize| {
            self.in_order(move |view, room| {
                let row = all.iter().position(|&algorithm| algorithm == view.algorithm)?;
                ask(room, puzzle::Action::Algorithm(all[(row + by) % all.len()]))
            })
        };
        let speed = |key, label, faster| {
            let action = self.in_order(move |view, room| {
                Some(commands::set_speed(
                    room,
                    commands::next_speed(&SPEEDS, view.step_ms, faster)?,
                ))
            });
            action.on(key, label, cx).shown_if(paces || seeks)
        };
        let step = Action::Send(Command::Step(InRoom::from(room)));
        let play = if view.paused { "key.play" } else { "key.pause" };
        let mut keys = vec![
            Binding::new(Key::Right, tr!(lang, "key.step"), step)
                .or(Key::Char('s'))
                .shown_if(steps),
            seek(Key::Left, "tour.key.back", -1),
            Action::Send(commands::pause(room.clone(), !view.paused))
                .on(' ', play, cx)
                .shown_if(paces),
            Binding::hidden(Key::Up, switch(all.len() - 1)),
            Binding::hidden(Key::Down, switch(1)),
            Binding::note("↑↓", tr!(lang, "puzzle_cli.column_algorithm")).shown_if(seeks),
            speed('+', "key.faster", true).or(Key::Char('=')),
            speed('-', "key.slower", false),
            seek(Key::End, "lesson.key.end", i64::MAX),
            seek(Key::Home, "lesson.key.start", i64::MIN).in_menu_only(),
            seek(Key::PageDown, "lesson.key.leap", BIG_STEP).in_menu_only(),
            seek(Key::PageUp, "lesson.key.leap_back", -BIG_STEP).in_menu_only(),
        ];
        if received.allows(RoomAction::Close) {
            let close = Command::Close(InRoom::from(room));
            let close = Action::Confirm("tour.confirm_close", RoomAction::Close, close);
            keys.push(close.on('x', "lobby.close", cx).in_menu_only());
        }
        keys
    }
}

impl Screen for SearchScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        let title = |(view, _)| puzzle_text::search_settings(cx.lang, view);
        self.received(cx).map(title).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let keys = self.received(cx).map(|(view, received)| self.leader_keys(view, received, cx));
        with_exits(keys.unwrap_or_default(), false, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        action.perform(cx)
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some((view, received)) = self.received(cx) else { return };
        let is_closed = received.update.finished;
        let Some((start, snapshot)) = view.start.zip(view.snapshot.as_ref()) else {
            let words =
                tr!(ui.lang, if is_closed { "puzzle_room.closed" } else { "lesson.preparing" });
            ui.centred(middle(area, area.width, 1), &words, ui.theme.accent);
            return;
        };
        let mut area = middle(area, 150, 40);
        search_panels::status(ui, take_rows(&mut area, 1), view, snapshot, is_closed);
        let height = area.height.saturating_sub(TABLE_ROWS);
        let mut right = take_rows(&mut area, height);
        let width = right.width * 9 / 20;
        search_panels::current_node(ui, take_columns(&mut right, width), (start, view), snapshot);
        search_panels::open_list(ui, right, snapshot);
        search_panels::comparison(
            ui,
            middle(area, 96, TABLE_ROWS),
            view,
            received.allows(RoomAction::Seek).then_some(&self.room),
        );
    }

    fn properties(&self) -> Properties {
        Properties::of_room(&self.room)
    }
}
