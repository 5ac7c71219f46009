//! A study board.

mod forms;
mod keys;
mod panel;

use gridhall_games::gomoku::Game;
use gridhall_protocol::command::InRoom;
use gridhall_protocol::gomoku::Place;
use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::study::{self, Ask, StudyView};
use gridhall_protocol::{Command, PlayerId, RoomAction, RoomId, View, complete, gomoku_text, tr};
use ratatui::layout::Rect;

pub use forms::new_room;
use keys::Action;

use super::commands;
use super::gomoku::{Cursor, GomokuBoard, Mark, NUMBERED, Scale, commentary};
use super::kind::RoomKind;
use crate::screen::{AnyScreen, Confirm, Navigation, Properties, Screen, mount, open};
use crate::state::{Context, ReceivedRoom};
use crate::ui::{Binding, Key, Ui};

struct StudyScreen {
    room: RoomId,
    size: u8,
    cursor: Cursor,
}

impl RoomKind for StudyView {
    fn screen(&self, room: RoomId) -> Box<dyn AnyScreen> {
        mount(StudyScreen { room, size: self.size, cursor: Cursor::new(self.size, &self.moves) })
    }

    fn takes_part(&self, player: PlayerId) -> bool {
        self.leader == player
    }
}

impl StudyScreen {
    fn received<'a>(&self, cx: &'a Context) -> Option<(&'a StudyView, &'a ReceivedRoom)> {
        let received = cx.room(&self.room)?;
        let View::Study(view) = &received.update.view else { return None };
        Game::SIZES.contains(&view.size).then_some((view, received))
    }

    /// Nobody else moves on this board, so each of several quick presses is for the position after the last.
    fn send(&self, cx: &mut Context, make: impl FnOnce(&RoomUpdate) -> Command + 'static) {
        cx.send_in_order(&self.room, |update| Some(make(update)));
    }

    fn place(&self, cx: &mut Context, at: String) {
        self.send(cx, |it| {
            Command::Place(complete!(Place { room: it.room.clone(), position: it.position, at }))
        });
    }

    fn ask(&self, cx: &mut Context, action: study::Action) {
        self.send(cx, move |it| Command::Study(Ask::new(&it.room, it.position, action)));
    }

    /// At either end of a variation, the key does nothing.
    fn step(&self, cx: &mut Context, needs: RoomAction, make: fn(&RoomUpdate) -> Command) {
        cx.send_in_order(&self.room, move |it| {
            it.actions.as_ref()?.contains(&needs).then(|| make(it))
        });
    }
}

impl Screen for StudyScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        let title = |(view, _): (&StudyView, _)| {
            tr!(
                cx.lang,
                "study.title",
                size = view.size,
                rule = gomoku_text::rule(cx.lang, view.rule)
            )
        };
        self.received(cx).map(title).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        match self.received(cx) {
            Some((view, received)) => keys::bindings(cx.lang, view, received, &self.cursor),
            None => vec![Binding::new(Key::Esc, tr!(cx.lang, "key.leave"), Action::Leave)],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        let Some((view, received)) = self.received(cx) else { return Navigation::Back };
        let typed = std::mem::take(&mut self.cursor.typed);
        match action {
            Action::MoveCursor(right, up) => self.cursor.shift(right, up, view.size),
            Action::Place(point) => {
                self.cursor.point = point;
                self.place(cx, point.to_string());
            }
            Action::PlaceTyped => self.place(cx, typed),
            Action::CancelTyping => {}
            Action::Back => {
                self.step(cx, RoomAction::Undo, |it| Command::Undo(commands::at_position(it)))
            }
            Action::Forward => {
                self.step(cx, RoomAction::Step, |it| Command::Step(InRoom::from(&it.room)))
            }
            Action::Seek(variation, shown) => {
                self.ask(
                    cx,
                    study::Action::Seek { variation: variation as u16, shown: shown as u16 },
                );
            }
            Action::Next => self.ask(cx, study::Action::Next),
            Action::Remove => {
                let remove = Command::Clear(commands::at_position(&received.update));
                let confirm = Confirm::sending(tr!(cx.lang, "study.confirm_remove"), remove);
                return open(confirm.while_allowed(&self.room, RoomAction::Clear));
            }
            Action::PlayOn => return forms::play_on(view),
            Action::Save => return forms::save(view),
            Action::Copy => cx.send_and_open(forms::copy(view)),
            Action::ToggleCommentary => commentary::toggle(cx),
            Action::ToggleNumbers => cx.toggle_setting(NUMBERED),
            Action::Leave => return Navigation::Back,
        }
        Navigation::Stay
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        if self.received(cx).is_some_and(|(_, received)| keys::leads(received)) {
            self.cursor.type_key(key, self.size);
        }
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some((view, received)) = self.received(cx) else { return };
        let mut board = GomokuBoard {
            size: view.size,
            moves: &view.moves,
            numbered_from: view
                .numbered_from
                .map(usize::from)
                .or(cx.setting(NUMBERED).then_some(0)),
            winning_line: &view.winning_line,
            cursor: keys::leads(received).then_some(self.cursor.point),
            ..GomokuBoard::default()
        };
        let wrong = view.exercise.iter().flat_map(|exercise| &exercise.wrong);
        board
            .marks
            .extend(view.forbidden.iter().chain(wrong).map(|&point| (point, Mark::Forbidden)));
        // An exercise numbers its stones, and the best moves' numbers would look like more of them.
        if view.exercise.is_none() {
            let candidates = view.analysis.iter().flat_map(|analysis| &analysis.candidates);
            board.marks.extend(candidates.copied().zip((1..=9).map(Mark::Candidate)));
            board.threats = commentary::threats(view.commentary.as_ref(), cx);
        }
        if let Some(rest) = board.draw_beside_panel(ui, area, Action::Place) {
            panel::draw(ui, rest, (view, received), &self.cursor, cx);
        }
    }

    fn properties(&self) -> Properties {
        let least_height = Scale::Small.extent(self.size).height;
        Properties { least_height, ..Properties::of_room(&self.room) }
    }
}
