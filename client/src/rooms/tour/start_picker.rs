//! Choosing a start on the board: by cursor, typed, or at random. It shows why a start is bad.

use gridhall_games::tour::{NoTour, OffBoard, Size, Square};
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::tour::{self, Ask, NewTour};
use gridhall_protocol::{Command, Lang, RoomId, tour_text, tr};
use rand::seq::IndexedRandom;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{TourBoard, cursor_keys};
use super::squares::{self, SquareKind, SquareLabel};
use crate::screen::{Navigation, Properties, Screen, open};
use crate::state::Context;
use crate::ui::{Binding, Key, Ui, take_rows};

const LONGEST_TYPING: usize = 12;

pub struct StartPicker {
    /// `None` makes a new room.
    room: Option<RoomId>,
    settings: NewTour,
    size: Size,
    cursor: Square,
    typing: String,
    board: TourBoard,
}

#[derive(Clone)]
pub enum Action {
    Point(Square),
    Choose,
    /// Takes the cursor's square although it has no tour.
    StartAnyway,
    Random,
    Back,
}

impl StartPicker {
    pub fn open(room: Option<RoomId>, settings: NewTour) -> Navigation {
        let Some(size) = settings.size() else { return Navigation::Stay };
        let cursor = settings.start.filter(|&s| size.contains(s)).unwrap_or(Square::new(1, 1));
        let (typing, board) = Default::default();
        open(Self { room, settings, size, cursor, typing, board })
    }

    fn starting_on(&self, start: Square) -> NewTour {
        let mut settings = self.settings;
        settings.start = Some(start);
        settings
    }

    fn obstacle(&self, start: Square) -> Option<NoTour> {
        self.starting_on(start).problem()?.obstacle()
    }

    fn choose(&mut self, cx: &mut Context) -> Navigation {
        match self.check_start(cx.lang) {
            Ok(()) => self.begin(cx, false),
            Err(cause) => {
                cx.show_error(cause);
                Navigation::Stay
            }
        }
    }

    /// Moves the cursor to the square that was typed, if any, and checks that it has a tour.
    fn check_start(&mut self, lang: Lang) -> Result<(), String> {
        let typed = std::mem::take(&mut self.typing);
        match typed.parse::<Square>() {
            _ if typed.is_empty() => {}
            Ok(square) if self.size.contains(square) => self.cursor = square,
            Ok(square) => {
                return Err(tour_text::off_board(lang, OffBoard { square, size: self.size }));
            }
            Err(bad) => return Err(tour_text::bad_square(lang, &bad)),
        }
        match self.obstacle(self.cursor) {
            Some(_) => Err(tr!(lang, "tour.pick_another", square = self.cursor)),
            None => Ok(()),
        }
    }

    fn begin(&self, cx: &mut Context, anyway: bool) -> Navigation {
        let mut new = self.starting_on(self.cursor);
        new.anyway = anyway;
        match self.room.clone() {
            None => {
                cx.send_and_open(Command::Create(NewRoom::Tour(new)));
                Navigation::Stay
            }
            Some(room) => {
                cx.send(Command::Tour(Ask::new(room, tour::Action::Set(new))));
                Navigation::Back
            }
        }
    }
}

impl Screen for StartPicker {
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
        let anyway =
            Binding::new(Key::Char('a'), tr!(lang, "tour.key.anyway"), Action::StartAnyway);
        keys.extend(is_bad.then_some(anyway));
        keys.push(Binding::new(Key::Esc, tr!(lang, "key.back"), Action::Back));
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        match action {
            Action::Point(square) => (self.cursor, self.typing) = (square, String::new()),
            Action::Choose => return self.choose(cx),
            Action::StartAnyway => return self.begin(cx, true),
            Action::Random => match self.settings.good_starts().choose(&mut rand::rng()) {
                Some(&start) => {
                    self.cursor = start;
                    return self.begin(cx, false);
                }
                None => cx.show_error(tr!(cx.lang, "tour.no_start")),
            },
            Action::Back if self.typing.is_empty() => return Navigation::Back,
            Action::Back => self.typing.clear(),
        }
        Navigation::Stay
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
        let knight = squares::knight(ui.theme.ascii);
        let label = |square| {
            let label = match reason.and_then(|reason| squares::proof_label(reason, size, square)) {
                Some(label) if square == cursor => SquareLabel::new(label.text, SquareKind::Bad),
                Some(label) => label,
                None if self.obstacle(square).is_some() => SquareLabel::new("×", SquareKind::Free),
                None if square == cursor => SquareLabel::new(knight, SquareKind::Current),
                None => SquareLabel::default(),
            };
            label.with_cursor(square == cursor)
        };
        let click = |square| if square == cursor { Action::Choose } else { Action::Point(square) };
        let mut board = self.board.clone();
        let side = board.draw(ui, area, (size, cursor), label, click);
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

    fn properties(&self) -> Properties {
        Properties { is_dialog: true, ..Properties::default() }
    }
}
