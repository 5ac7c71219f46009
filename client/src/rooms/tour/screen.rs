//! One tour room: what the user is doing in it, and what that sends.

use std::time::Duration;

use gridhall_games::tour::{Algorithm, Square};
use gridhall_protocol::command::InRoom;
use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::tour::{self, Ask, Showing, TourView};
use gridhall_protocol::{Command, PlayerId, RoomAction, RoomId, View, tour_text, tr};
use ratatui::layout::Rect;

use super::action::Action;
use super::board::TourBoard;
use super::local_replay::LocalReplay;
use super::squares::{self, Marks, PathView, SquareKind, SquareLabel};
use super::start_picker::StartPicker;
use super::state::TourState;
use super::{comparison, forms, keys, panel};
use crate::rooms::commands;
use crate::rooms::kind::RoomKind;
use crate::screen::{AnyScreen, Confirm, Navigation, Properties, Screen, mount, open};
use crate::state::Context;
use crate::ui::{Binding, Ui};

/// Milliseconds between updates and steps in each, slowest first. Neighbours differ in only one.
const SPEEDS: [(u32, u32); 9] =
    [(2000, 1), (1000, 1), (500, 1), (250, 1), (100, 1), (40, 1), (40, 10), (40, 100), (40, 1000)];

struct TourScreen {
    room: RoomId,
    board: TourBoard,
    /// Without one, the board follows the knight.
    cursor: Option<Square>,
    replay: LocalReplay,
    /// The table of exits shows by itself only in a search. This reverses that.
    flips_exits: bool,
    /// When this changes, the cursor goes back to the knight.
    last_seen: Option<(Showing, Square, Option<Square>)>,
}

impl RoomKind for TourView {
    fn screen(&self, room: RoomId) -> Box<dyn AnyScreen> {
        mount(TourScreen::new(room))
    }

    fn takes_part(&self, player: PlayerId) -> bool {
        self.leader_id == Some(player)
    }
}

impl TourScreen {
    fn new(room: RoomId) -> Self {
        let (board, replay) = Default::default();
        Self { room, board, cursor: None, replay, flips_exits: false, last_seen: None }
    }

    fn tour<'a>(&self, cx: &'a Context) -> Option<TourState<'a>> {
        TourState::of_room(&self.room, self.replay.target.get(), cx)
    }

    fn ask(&self, action: tour::Action) -> Command {
        Command::Tour(Ask::new(self.room.clone(), action))
    }

    /// Runs Warnsdorff's rule from `start`, up to its dead end if it has one.
    fn open_stuck(&self, start: Square, tour: &TourState<'_>) -> Vec<Command> {
        let mut new = tour.view.settings;
        (new.start, new.algorithm) = (Some(start), Algorithm::Warnsdorff);
        (new.by_hand, new.closed, new.anyway) = (false, false, true);
        let is_stuck = tour.stuck().and_then(|all| squares::stuck_at(all, start)).is_some();
        let dead_end = is_stuck.then_some(tour::Action::NextDeadEnd);
        let actions = [tour::Action::Set(new)].into_iter().chain(dead_end);
        actions.map(|action| self.ask(action)).collect()
    }

    fn jump(&self, is_search: bool, leads: bool) -> Navigation {
        let (room, target) = (self.room.clone(), self.replay.target.clone());
        forms::ask_for_step(is_search, move |cx, to| match leads {
            true => drop(cx.send(Command::Tour(Ask::new(room.clone(), tour::Action::Seek(to))))),
            false => target.set(Some(to)),
        })
    }

    fn draw_tour(&mut self, ui: &mut Ui<'_, Action>, area: Rect, tour: &TourState<'_>) {
        let TourState { view, size, .. } = *tour;
        let path = view.path(tour.backdrop.map_or(&[], |backdrop| &backdrop.route));
        let path_view = self.replay.path_view(&path);
        let path_view = path_view
            .unwrap_or_else(|| PathView::new(size, path, view.progress.clone(), view.hint));
        let is_search = view.settings.is_search();
        let marks = Marks {
            candidates: is_search || view.settings.by_hand,
            exits: is_search != self.flips_exits,
            ascii: ui.theme.ascii,
        };
        let no_tour = view
            .no_tour
            .filter(|_| path_view.progress.at == 0 || path_view.progress.event.is_last());
        let (cursor, by_hand) = (self.cursor, tour.plays_by_hand());
        let label = |square| {
            let label = match no_tour.and_then(|reason| squares::proof_label(reason, size, square))
            {
                Some(_) if square == view.start => {
                    SquareLabel::new(squares::knight(marks.ascii), SquareKind::Bad)
                }
                Some(label) if !by_hand => label,
                _ => path_view.label(square, marks),
            };
            label.with_cursor(Some(square) == cursor)
        };
        let scrolls = self.board.is_clipped(size);
        let click = |square| match by_hand {
            true if view.current.leaps_to(square) => Action::Ask(tour::Action::Leap(square)),
            _ => Action::Point((scrolls || by_hand).then_some(square)),
        };
        let focus = cursor.or(path_view.path.last().copied()).unwrap_or(view.current);
        let side = self.board.draw(ui, area, (size, focus), label, click);
        panel::draw(ui, side, tour, &path_view, marks);
    }

    fn draw_map(&mut self, ui: &mut Ui<'_, Action>, area: Rect, tour: &TourState<'_>) {
        let cursor = self.cursor.unwrap_or(tour.view.start);
        let label = |square| {
            let label = match tour.stuck().and_then(|all| squares::stuck_at(all, square)) {
                Some(stuck) => SquareLabel::new(format!("!{}", stuck.visited), SquareKind::Bad),
                None if panel::has_open_tour(tour.size, square) => SquareLabel::default(),
                None => SquareLabel::new("×", SquareKind::Free),
            };
            label.with_cursor(square == cursor)
        };
        let click = |square| match tour.leads && square == cursor {
            true => Action::OpenStuck(square),
            false => Action::Point(Some(square)),
        };
        let side = self.board.draw(ui, area, (tour.size, cursor), label, click);
        panel::draw_for_map(ui, side, tour, cursor);
    }
}

fn change_speed(update: &RoomUpdate, faster: bool) -> Option<Command> {
    let (View::Tour(view), room) = (&update.view, update.room.clone()) else { return None };
    let rate = |(step_ms, stride): (u32, u32)| f64::from(stride) / f64::from(step_ms);
    let now = rate((view.step_ms, view.stride));
    let (step_ms, stride) = match faster {
        true => SPEEDS.into_iter().find(|&speed| rate(speed) > now)?,
        false => SPEEDS.into_iter().rfind(|&speed| rate(speed) < now)?,
    };
    Some(match stride == view.stride {
        true => commands::set_speed(room, step_ms),
        false => Command::Tour(Ask::new(room, tour::Action::Stride(stride))),
    })
}

impl Screen for TourScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        self.tour(cx).map(|s| tour_text::settings(cx.lang, &s.view.settings)).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let tour = self.tour(cx);
        let scrolls = tour.as_ref().is_some_and(|tour| self.board.is_clipped(tour.size));
        keys::bindings(cx.lang, tour.as_ref(), self.cursor, scrolls)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        let Some(tour) = self.tour(cx) else { return Navigation::Back };
        let (settings, leads, room) = (tour.view.settings, tour.leads, self.room.clone());
        let at = tour.local_step.unwrap_or(tour.view.progress.at);
        let mut to_send = Vec::new();
        match action {
            Action::Next if !leads => self.replay.target.set(Some(at.saturating_add(1))),
            Action::Back if !leads => self.replay.target.set(Some(at.saturating_sub(1))),
            Action::Seek(to) if !leads => self.replay.target.set(Some(to)),
            Action::Follow => self.replay.target.set(None),
            Action::Exits => self.flips_exits = !self.flips_exits,
            Action::Point(square) => self.cursor = square,
            Action::Next => to_send.push(Command::Step(InRoom::from(&room))),
            Action::Back => cx.send_in_order(&room, commands::undo),
            Action::Seek(to) => to_send.push(self.ask(tour::Action::Seek(to))),
            Action::Pause(paused) => to_send.push(commands::pause(room, paused)),
            Action::Speed { faster } => {
                cx.send_in_order(&room, move |update| change_speed(update, faster))
            }
            Action::Ask(action) => to_send.push(self.ask(action)),
            Action::NewStart => to_send.push(Command::NewStart(InRoom::from(&room))),
            Action::Hint => to_send.push(Command::Hint(InRoom::from(&room))),
            Action::OpenStuck(start) => to_send = self.open_stuck(start, &tour),
            Action::Jump => return self.jump(settings.is_search(), leads),
            Action::PickStart => return StartPicker::open(Some(room), settings),
            Action::SetUp => return forms::set_up(Some(room), settings),
            Action::Close => {
                let confirm = Confirm::new(tr!(cx.lang, "tour.confirm_close"), move |cx| {
                    cx.send(Command::Close(InRoom::from(&room)));
                    Navigation::Back
                });
                return open(confirm.while_allowed(&self.room, RoomAction::Close));
            }
            Action::Menu => return Navigation::Menu,
            Action::Leave => return Navigation::Back,
        }
        for command in to_send {
            cx.send(command);
        }
        Navigation::Stay
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(tour) = self.tour(cx) else { return };
        let view = tour.view;
        self.replay.update(view.settings, view.progress.at);
        let seen = Some((view.showing, view.start, tour.plays_by_hand().then_some(view.current)));
        if std::mem::replace(&mut self.last_seen, seen) != seen {
            self.cursor = None;
        }
        self.cursor.take_if(|cursor| !tour.size.contains(*cursor));
    }

    fn wake_in(&self, _: &Context) -> Option<Duration> {
        self.replay.is_seeking().then_some(Duration::from_millis(1))
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some(tour) = self.tour(cx) else { return };
        match tour.showing {
            Showing::Comparison => comparison::draw(ui, area, tour.view),
            Showing::Stuck => self.draw_map(ui, area, &tour),
            _ => self.draw_tour(ui, area, &tour),
        }
    }

    fn properties(&self) -> Properties {
        Properties::of_room(&self.room)
    }
}
