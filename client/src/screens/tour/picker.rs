//! Choosing a start on the board: by cursor, typed, or at random. It shows why a start is bad.

use gridhall_games::tour::{NoTour, OffBoard, Size, Square};
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::tour::{self, Ask, NewTour};
use gridhall_protocol::{Command, RoomId, tour_text, tr};
use rand::seq::IndexedRandom;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{Board, cursor_keys};
use super::faces::{self, Face, Tone};
use crate::context::Context;
use crate::input::Key;
use crate::screen::{Binding, Screen, Traits};
use crate::ui::{Ui, take_rows};

const LONGEST_TYPING: usize = 12;

pub struct Picker {
    /// `None` makes a new room.
    room: Option<RoomId>,
    settings: NewTour,
    size: Size,
    cursor: Square,
    typing: String,
    board: Board,
}

#[derive(Clone)]
pub enum Action {
    Point(Square),
    Choose,
    /// Takes the cursor's square although it has no tour.
    Insist,
    Random,
    Back,
}

impl Picker {
    pub fn open(cx: &mut Context, room: Option<RoomId>, settings: NewTour) {
        let Some(size) = settings.size() else { return };
        let cursor = settings.start.filter(|&s| size.contains(s)).unwrap_or(Square::new(1, 1));
        let (typing, board) = Default::default();
        cx.open(Self { room, settings, size, cursor, typing, board });
    }

    fn starting_on(&self, start: Square) -> NewTour {
        let mut settings = self.settings;
        settings.start = Some(start);
        settings
    }

    fn obstacle(&self, start: Square) -> Option<NoTour> {
        self.starting_on(start).problem()?.obstacle()
    }

    fn choose(&mut self, cx: &mut Context) {
        let typed = std::mem::take(&mut self.typing);
        match typed.parse::<Square>() {
            _ if typed.is_empty() => {}
            Ok(square) if self.size.contains(square) => self.cursor = square,
            Ok(square) => {
                let off = OffBoard { square, size: self.size };
                return cx.complain(tour_text::off_board(cx.lang, off));
            }
            Err(bad) => return cx.complain(tour_text::bad_square(cx.lang, &bad)),
        }
        match self.obstacle(self.cursor) {
            Some(_) => cx.complain(tr!(cx.lang, "tour.pick_another", square = self.cursor)),
            None => self.begin(cx, false),
        }
    }

    fn begin(&self, cx: &mut Context, anyway: bool) {
        let mut new = self.starting_on(self.cursor);
        new.anyway = anyway;
        match self.room.clone() {
            None => cx.enter(Command::Create(NewRoom::Tour(new))),
            Some(room) => {
                cx.send(Command::Tour(Ask::new(room, tour::Action::Set(new))));
                cx.back();
            }
        }
    }
}

impl Screen for Picker {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "tour.heading")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let (lang, is_bad) = (cx.lang, self.obstacle(self.cursor).is_some());
        let mut keys = cursor_keys(self.size, self.cursor, Action::Point);
        keys.extend([
            Binding::note("←↑↓→", tr!(lang, "key.move")),
            Binding::new(Key::Enter, tr!(lang, "tour.key.start_here"), Action::Choose),
            Binding::new(Key::Char('r'), tr!(lang, "tour.key.random"), Action::Random),
        ]);
        let insist = Binding::new(Key::Char('a'), tr!(lang, "tour.key.anyway"), Action::Insist);
        keys.extend(is_bad.then_some(insist));
        keys.push(Binding::new(Key::Esc, tr!(lang, "key.back"), Action::Back));
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Point(square) => (self.cursor, self.typing) = (square, String::new()),
            Action::Choose => self.choose(cx),
            Action::Insist => self.begin(cx, true),
            Action::Random => match self.settings.good_starts().choose(&mut rand::rng()) {
                Some(&start) => {
                    self.cursor = start;
                    self.begin(cx, false);
                }
                None => cx.complain(tr!(cx.lang, "tour.no_start")),
            },
            Action::Back if self.typing.is_empty() => cx.back(),
            Action::Back => self.typing.clear(),
        }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        match key.plain() {
            Key::Char(c) if self.typing.chars().count() < LONGEST_TYPING => self.typing.push(c),
            Key::Backspace => drop(self.typing.pop()),
            _ => {}
        }
        let typed = self.typing.parse().ok().filter(|&square| self.size.contains(square));
        self.cursor = typed.unwrap_or(self.cursor);
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, _: &Context) {
        ui.fill(area, Style::new());
        let (size, cursor, reason) = (self.size, self.cursor, self.obstacle(self.cursor));
        let knight = faces::knight(ui.theme.ascii);
        let face = |square| {
            let face = match reason.and_then(|reason| faces::argument(reason, size, square)) {
                Some(face) if square == cursor => Face::new(face.text, Tone::Bad),
                Some(face) => face,
                None if self.obstacle(square).is_some() => Face::new("×", Tone::Free),
                None if square == cursor => Face::new(knight, Tone::Current),
                None => Face::default(),
            };
            face.with_cursor(square == cursor)
        };
        let click = |square| if square == cursor { Action::Choose } else { Action::Point(square) };
        let mut board = self.board.clone();
        let side = board.draw(ui, area, (size, cursor), face, click);
        self.board = board;

        let mut rest = ui.panel(side, &tr!(ui.lang, "tour.pick_title"));
        let shown =
            if self.typing.is_empty() { cursor.to_string() } else { format!("{}_", self.typing) };
        rest = ui.paragraph(rest, &tr!(ui.lang, "tour.start_is", square = shown), ui.theme.accent);
        rest = match reason {
            Some(reason) => ui.paragraph(rest, &tour_text::no_tour(ui.lang, reason), ui.theme.bad),
            None => ui.paragraph(rest, &tr!(ui.lang, "tour.has_tour"), ui.theme.good),
        };
        take_rows(&mut rest, 1);
        ui.paragraph(rest, &tr!(ui.lang, "tour.pick_help"), ui.theme.faint);
    }

    fn traits(&self) -> Traits {
        Traits { is_dialog: true, ..Traits::default() }
    }
}
