//! A search, step by step: the leader's keys, and the layout.

use gridhall_games::puzzle::Algorithm;
use gridhall_protocol::command::{InRoom, Pace};
use gridhall_protocol::puzzle::{Action as Ask, SearchView};
use gridhall_protocol::{Command, PlayerId, RoomId, View, complete, puzzle_text, tr};
use ratatui::layout::Rect;

use super::action::{Action, Keys, with_exits};
use super::search_panels;
use crate::rooms::kind::RoomKind;
use crate::screen::{AnyScreen, Navigation, Properties, Screen, mount};
use crate::state::Context;
use crate::ui::{Binding, Key, Ui, middle, take_columns, take_rows};

/// Milliseconds a step, slowest first.
const SPEEDS: [u32; 8] = [3000, 1500, 700, 300, 100, 50, 20, 10];
const BIG_STEP: u64 = 100;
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

    /// The view, and whether the user can step it.
    fn received<'a>(&self, cx: &'a Context) -> Option<(&'a SearchView, bool)> {
        let update = &cx.room(&self.room)?.update;
        let View::Search(view) = &update.view else { return None };
        Some((view, !update.finished && (cx.me() == Some(view.leader) || cx.is_teacher())))
    }

    fn leader_keys(&self, view: &SearchView, cx: &Context) -> Keys {
        let room = &self.room;
        let pace = |paused, step_ms| {
            Action::Send(Command::Pace(complete!(Pace { room: room.clone(), paused, step_ms })))
        };
        let seek = |key, label, step| {
            Binding::new(key, tr!(cx.lang, label), Action::ask(room, Ask::Seek(step)))
        };
        let all = Algorithm::ALL;
        let row = all.iter().position(|&algorithm| algorithm == view.algorithm).unwrap_or(0);
        let switch = |by: usize| Action::ask(room, Ask::Algorithm(all[(row + by) % all.len()]));
        let faster = SPEEDS.into_iter().find(|&ms| ms < view.step_ms);
        let slower = SPEEDS.into_iter().rfind(|&ms| ms > view.step_ms);
        let step = Action::Send(Command::Step(InRoom::from(room)));
        let play = if view.paused { "key.play" } else { "key.pause" };
        let close = Action::Confirm("lobby.confirm_close", Command::Close(InRoom::from(room)));
        vec![
            Binding::new(Key::Right, tr!(cx.lang, "key.step"), step).or(Key::Char('s')),
            seek(Key::Left, "key.back", view.step.saturating_sub(1)),
            pace(Some(!view.paused), None).on(' ', play, cx),
            Binding::hidden(Key::Up, switch(all.len() - 1)),
            Binding::hidden(Key::Down, switch(1)),
            Binding::note("↑↓", tr!(cx.lang, "puzzle_cli.column_algorithm")),
            pace(None, faster).on('+', "key.faster", cx).or(Key::Char('=')),
            pace(None, slower).on('-', "key.slower", cx),
            seek(Key::End, "lesson.key.end", u64::MAX),
            seek(Key::Home, "lesson.key.start", 0).in_menu_only(),
            seek(Key::PageDown, "lesson.key.leap", view.step + BIG_STEP).in_menu_only(),
            seek(Key::PageUp, "lesson.key.leap_back", view.step.saturating_sub(BIG_STEP))
                .in_menu_only(),
            close.on('x', "lobby.close", cx).in_menu_only(),
        ]
    }
}

impl Screen for SearchScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        let title = |(view, _)| puzzle_text::search_settings(cx.lang, view);
        self.received(cx).map(title).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let led = self.received(cx).filter(|&(_, leads)| leads);
        with_exits(led.map(|(view, _)| self.leader_keys(view, cx)).unwrap_or_default(), false, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        action.perform(cx)
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some((view, leads)) = self.received(cx) else { return };
        let Some((start, snapshot)) = view.start.zip(view.snapshot.as_ref()) else {
            let words = tr!(ui.lang, "lesson.preparing");
            ui.centred(middle(area, area.width, 1), &words, ui.theme.accent);
            return;
        };
        let mut area = middle(area, 150, 40);
        let is_closed = cx.room(&self.room).is_some_and(|received| received.update.finished);
        search_panels::status(ui, take_rows(&mut area, 1), view, snapshot, is_closed);
        let height = area.height.saturating_sub(TABLE_ROWS);
        let mut right = take_rows(&mut area, height);
        let width = right.width * 9 / 20;
        search_panels::current_node(
            ui,
            take_columns(&mut right, width),
            (start, view.goal),
            snapshot,
        );
        search_panels::open_list(ui, right, snapshot);
        search_panels::comparison(
            ui,
            middle(area, 96, TABLE_ROWS),
            view,
            leads.then_some(&self.room),
        );
    }

    fn properties(&self) -> Properties {
        Properties::of_room(&self.room)
    }
}
