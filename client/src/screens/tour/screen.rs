//! One tour room: what the user is doing in it, and what that sends.

use std::time::Duration;

use gridhall_games::tour::{Algorithm, Size, Square, Stuck};
use gridhall_protocol::command::{AtPosition, InRoom, Pace};
use gridhall_protocol::tour::{self, Ask, Scenery, Showing, TourView};
use gridhall_protocol::{Command, RoomId, View, make, tour_text, tr};
use ratatui::layout::Rect;

use super::board::Board;
use super::faces::{self, Face, Marks, Picture, Tone};
use super::own_pace::OwnPace;
use super::picker::Picker;
use super::{comparison, panel, setup};
use crate::context::Context;
use crate::screen::{Binding, Screen, Traits};
use crate::screens::dialogs::Confirm;
use crate::ui::Ui;

pub struct TourScreen {
    room: RoomId,
    pub(super) board: Board,
    /// Without one, the board follows the knight.
    pub(super) cursor: Option<Square>,
    pub(super) own: OwnPace,
    /// The table of exits shows by itself only in a search. This turns that round.
    flips_exits: bool,
    /// When this changes, the cursor goes back to the knight.
    last_seen: Option<(Showing, Square, Option<Square>)>,
}

#[derive(Clone)]
pub enum Action {
    Next,
    Back,
    Seek(u64),
    Jump,
    Follow,
    Pause(bool),
    /// Milliseconds to a beat, and steps to a beat.
    Speed(u32, u32),
    Ask(tour::Action),
    NewStart,
    PickStart,
    SetUp,
    OpenStuck(Square),
    Hint,
    Exits,
    Point(Option<Square>),
    Close,
    Menu,
    Leave,
}

/// A tour room as the user stands to it at this moment.
pub struct Stage<'a> {
    pub view: &'a TourView,
    pub size: Size,
    scenery: Option<&'a Scenery>,
    position: u64,
    /// The user made the room or is the teacher, and it is still open.
    pub leads: bool,
    pub is_closed: bool,
    /// The step that a watcher looks at, away from the leader's pace.
    pub own_step: Option<u64>,
    pub showing: Showing,
}

impl Stage<'_> {
    pub fn stuck(&self) -> Option<&[Stuck]> {
        self.scenery?.stuck.as_deref()
    }

    pub fn plays_by_hand(&self) -> bool {
        self.leads && self.view.settings.by_hand
    }
}

impl TourScreen {
    pub fn new(room: RoomId) -> Self {
        let (board, own) = Default::default();
        Self { room, board, cursor: None, own, flips_exits: false, last_seen: None }
    }

    pub(super) fn stage<'a>(&self, cx: &'a Context) -> Option<Stage<'a>> {
        let seen = cx.room(&self.room)?;
        let View::Tour(view) = &seen.update.view else { return None };
        let (own_step, is_closed) = (self.own.wish.get(), seen.update.finished);
        Some(Stage {
            view,
            size: view.settings.size()?,
            scenery: seen.backdrop.as_ref().and_then(|backdrop| backdrop.tour.as_ref()),
            position: seen.update.position,
            leads: !is_closed && (view.leader_id == cx.me() || cx.is_teacher()),
            is_closed,
            own_step,
            showing: if own_step.is_some() { Showing::Board } else { view.showing },
        })
    }

    fn ask(&self, action: tour::Action) -> Command {
        Command::Tour(Ask::new(self.room.clone(), action))
    }

    /// The commands for an action of the leader's that needs no question asked first.
    fn commands(&self, action: &Action, stage: &Stage<'_>) -> Vec<Command> {
        let (room, in_room) = (self.room.clone(), InRoom::from(&self.room));
        vec![match *action {
            Action::Next => Command::Step(in_room),
            Action::Back => Command::Undo(make!(AtPosition { room, position: stage.position })),
            Action::Seek(to) => self.ask(tour::Action::Seek(to)),
            Action::Pause(paused) => Command::Pace(make!(Pace { room, paused: Some(paused) })),
            Action::Speed(_, stride) if stride != stage.view.stride => {
                self.ask(tour::Action::Stride(stride))
            }
            Action::Speed(step_ms, _) => {
                Command::Pace(make!(Pace { room, step_ms: Some(step_ms) }))
            }
            Action::Ask(action) => self.ask(action),
            Action::NewStart => Command::NewStart(in_room),
            Action::Hint => Command::Hint(in_room),
            Action::OpenStuck(start) => {
                let mut new = stage.view.settings;
                (new.start, new.algorithm) = (Some(start), Algorithm::Warnsdorff);
                (new.by_hand, new.closed, new.anyway) = (false, false, true);
                let is_stuck = stage.stuck().and_then(|all| faces::stuck_at(all, start)).is_some();
                let dead_end = is_stuck.then_some(tour::Action::NextDeadEnd);
                let actions = [tour::Action::Set(new)].into_iter().chain(dead_end);
                return actions.map(|action| self.ask(action)).collect();
            }
            _ => return Vec::new(),
        }]
    }

    fn jump(&self, cx: &mut Context, is_search: bool, leads: bool) {
        let (room, wish) = (self.room.clone(), self.own.wish.clone());
        setup::ask_for_step(cx, is_search, move |cx, to| match leads {
            true => drop(cx.send(Command::Tour(Ask::new(room.clone(), tour::Action::Seek(to))))),
            false => wish.set(Some(to)),
        });
    }

    fn draw_tour(&mut self, ui: &mut Ui<'_, Action>, area: Rect, stage: &Stage<'_>) {
        let Stage { view, size, .. } = *stage;
        let path = view.path(stage.scenery.map_or(&[], |scenery| &scenery.route));
        let picture = self.own.picture(&path);
        let picture =
            picture.unwrap_or_else(|| Picture::new(size, path, view.progress.clone(), view.hint));
        let is_search = view.settings.is_search();
        let marks = Marks {
            candidates: is_search || view.settings.by_hand,
            exits: is_search != self.flips_exits,
            ascii: ui.theme.ascii,
        };
        let argued =
            view.no_tour.filter(|_| picture.progress.at == 0 || picture.progress.event.is_last());
        let (cursor, by_hand) = (self.cursor, stage.plays_by_hand());
        let face = |square| {
            let face = match argued.and_then(|reason| faces::argument(reason, size, square)) {
                Some(_) if square == view.start => Face::new(faces::knight(marks.ascii), Tone::Bad),
                Some(face) if !by_hand => face,
                _ => picture.face(square, marks),
            };
            face.with_cursor(Some(square) == cursor)
        };
        let scrolls = self.board.is_clipped(size);
        let click = |square| match by_hand {
            true if view.current.leaps_to(square) => Action::Ask(tour::Action::Leap(square)),
            _ => Action::Point((scrolls || by_hand).then_some(square)),
        };
        let focus = cursor.or(picture.path.last().copied()).unwrap_or(view.current);
        let side = self.board.draw(ui, area, (size, focus), face, click);
        panel::draw(ui, side, stage, &picture, marks);
    }

    fn draw_map(&mut self, ui: &mut Ui<'_, Action>, area: Rect, stage: &Stage<'_>) {
        let cursor = self.cursor.unwrap_or(stage.view.start);
        let face = |square| {
            let face = match stage.stuck().and_then(|all| faces::stuck_at(all, square)) {
                Some(stuck) => Face::new(format!("!{}", stuck.visited), Tone::Bad),
                None if panel::has_open_tour(stage.size, square) => Face::default(),
                None => Face::new("×", Tone::Free),
            };
            face.with_cursor(square == cursor)
        };
        let click = |square| match stage.leads && square == cursor {
            true => Action::OpenStuck(square),
            false => Action::Point(Some(square)),
        };
        let side = self.board.draw(ui, area, (stage.size, cursor), face, click);
        panel::draw_for_map(ui, side, stage, cursor);
    }
}

impl Screen for TourScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        self.stage(cx).map(|s| tour_text::settings(cx.lang, &s.view.settings)).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        self.bindings(cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let Some(stage) = self.stage(cx) else { return cx.back() };
        let (settings, leads, room) = (stage.view.settings, stage.leads, self.room.clone());
        let at = stage.own_step.unwrap_or(stage.view.progress.at);
        match action {
            Action::Next if !leads => self.own.wish.set(Some(at.saturating_add(1))),
            Action::Back if !leads => self.own.wish.set(Some(at.saturating_sub(1))),
            Action::Seek(to) if !leads => self.own.wish.set(Some(to)),
            Action::Follow => self.own.wish.set(None),
            Action::Jump => self.jump(cx, settings.is_search(), leads),
            Action::PickStart => Picker::open(cx, Some(room), settings),
            Action::SetUp => setup::set_up(cx, Some(room), settings),
            Action::Exits => self.flips_exits = !self.flips_exits,
            Action::Point(square) => self.cursor = square,
            Action::Close => cx.open(Confirm::new(tr!(cx.lang, "tour.confirm_close"), move |cx| {
                cx.send(Command::Close(InRoom::from(&room)));
                cx.back();
            })),
            Action::Menu => cx.show_menu(),
            Action::Leave => cx.back(),
            action => {
                for command in self.commands(&action, &stage) {
                    cx.send(command);
                }
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(stage) = self.stage(cx) else { return };
        let view = stage.view;
        self.own.update(view.settings, view.progress.at);
        let seen = Some((view.showing, view.start, stage.plays_by_hand().then_some(view.current)));
        if std::mem::replace(&mut self.last_seen, seen) != seen {
            self.cursor = None;
        }
        self.cursor.take_if(|cursor| !stage.size.contains(*cursor));
    }

    fn wake_in(&self, _: &Context) -> Option<Duration> {
        self.own.is_on_its_way().then_some(Duration::from_millis(1))
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some(stage) = self.stage(cx) else { return };
        match stage.showing {
            Showing::Comparison => comparison::draw(ui, area, stage.view),
            Showing::Stuck => self.draw_map(ui, area, &stage),
            _ => self.draw_tour(ui, area, &stage),
        }
    }

    fn traits(&self) -> Traits {
        Traits { room: Some(self.room.clone()), ..Traits::default() }
    }
}
