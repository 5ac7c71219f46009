//! One game: what the user is doing at the board, and what that sends.

use std::time::Duration;

use gridhall_games::gomoku::{Colour, Game, Point};
use gridhall_protocol::command::{AtPosition, InRoom, Pace};
use gridhall_protocol::gomoku::{Answer, Choice, Choose, GameView, Place, Reason};
use gridhall_protocol::{Command, RoomId, View, gomoku_text, make, tr};
use ratatui::layout::Rect;

use super::board::{Board, Mark, Scale};
use super::new_game;
use super::panel::remark_on;
use super::table::Table;
use crate::context::Context;
use crate::input::Key;
use crate::screen::{Binding, Screen, Traits};
use crate::screens::dialogs::Confirm;
use crate::ui::{Ui, middle, take_columns};

pub const NUMBERED: &str = "numbered_stones";
const NARROWEST_PANEL: u16 = 30;
const WIDEST_PANEL: u16 = 48;

pub struct GameScreen {
    pub(super) room: RoomId,
    pub(super) cursor: Point,
    /// A point being typed, such as `h1`.
    pub(super) typing: String,
    /// How many moves are shown while looking back. `None` follows the game.
    pub(super) looking_at: Option<usize>,
    /// The user's own open offer, and the position that it was made in.
    offered_at: Option<u64>,
}

#[derive(Clone)]
pub enum Action {
    MoveCursor(i8, i8),
    Place(Point),
    PlaceTyped,
    CancelTyping,
    /// Shows the board after this many moves.
    LookAt(usize),
    Number,
    Undo,
    Hint,
    Draw,
    Clear,
    Resign,
    Answer {
        offer: u32,
        accept: bool,
    },
    Rematch,
    Choose(Choice),
    Review,
    Adjudicate,
    Sit,
    Seats,
    Pause(bool),
    Step,
    Speed(u32),
    Menu,
    Leave,
}

impl GameScreen {
    pub fn new(room: RoomId, view: &GameView) -> Self {
        let centre = view.size.min(*Game::SIZES.end()) / 2;
        let cursor = view.moves.last().copied().unwrap_or(Point::new(centre, centre));
        Self { room, cursor, typing: String::new(), looking_at: None, offered_at: None }
    }

    pub(super) fn table<'a>(&self, cx: &'a Context) -> Option<Table<'a>> {
        let (Some(seen), Some(me)) = (cx.room(&self.room), cx.me()) else {
            return cx.record.as_ref().map(Table::of_record);
        };
        let View::Gomoku(view) = &seen.update.view else { return None };
        Game::SIZES.contains(&view.size).then(|| Table {
            view,
            position: seen.update.position,
            has_rematch: seen.update.next.is_some(),
            assigned: seen.update.assigned,
            mine: [view.to_act(), view.to_act().other()]
                .into_iter()
                .find(|&colour| view.seats(me, colour)),
            leads: view.creator == Some(me) || cx.is_teacher(),
            is_record: false,
            age: cx.now - seen.at,
        })
    }

    pub(super) fn shown_moves(&self, view: &GameView) -> usize {
        self.looking_at.unwrap_or(usize::MAX).min(view.moves.len())
    }

    /// The command for an action that needs no question asked first.
    fn command(&self, action: &Action, position: u64) -> Option<Command> {
        let (room, in_room) = (self.room.clone(), InRoom::from(&self.room));
        let at_position = make!(AtPosition { room: room.clone(), position });
        Some(match *action {
            Action::Place(point) => {
                Command::Place(make!(Place { room, position, at: point.to_string() }))
            }
            Action::PlaceTyped => {
                Command::Place(make!(Place { room, position, at: self.typing.clone() }))
            }
            Action::Undo => Command::Undo(at_position),
            Action::Draw => Command::Draw(at_position),
            Action::Clear => Command::Clear(at_position),
            Action::Hint => Command::Hint(in_room),
            Action::Resign => Command::Resign(in_room),
            Action::Rematch => Command::Rematch(in_room),
            Action::Review => Command::Review(in_room),
            Action::Choose(choice) => Command::Choose(make!(Choose { room, position, choice })),
            Action::Sit => Command::Join(in_room),
            Action::Step => Command::Step(in_room),
            Action::Pause(paused) => Command::Pace(make!(Pace { room, paused: Some(paused) })),
            Action::Speed(step_ms) => Command::Pace(make!(Pace { room, step_ms: Some(step_ms) })),
            Action::Answer { offer, accept } => {
                Command::Answer(make!(Answer { room, position, accept, offer: Some(offer) }))
            }
            _ => return None,
        })
    }

    fn board<'a>(&self, table: &Table<'a>, numbered: bool) -> Board<'a> {
        let (view, shown) = (table.view, self.shown_moves(table.view));
        let mut board =
            Board { size: view.size, moves: &view.moves[..shown], numbered, ..Board::default() };
        board
            .marks
            .extend(remark_on(view, shown).and_then(|remark| Some((remark.better?, Mark::Hint))));
        if shown < view.moves.len() {
            return board;
        }
        board.lit = view.result.as_ref().map_or(&[], |result| &result.line);
        board.cursor = table.can_play().then_some(self.cursor);
        board.marks.extend(view.forbidden.iter().map(|&point| (point, Mark::Forbidden)));
        if let Some(analysis) =
            view.analysis.as_ref().filter(|analysis| usize::from(analysis.after) == shown)
        {
            board
                .marks
                .extend(analysis.candidates.iter().copied().zip((1..=9).map(Mark::Candidate)));
        }
        board.marks.extend(view.hint.map(|point| (point, Mark::Hint)));
        board
    }
}

impl Screen for GameScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        self.table(cx).map(|table| gomoku_text::settings(cx.lang, table.view)).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        self.bindings(cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let Some(table) = self.table(cx) else { return cx.back() };
        let (moves, size, can_play) = (table.view.moves.len(), table.view.size, table.can_play());
        let command = self.command(&action, table.position);
        let at_once = table.is_against_ai() || table.is_shared() || table.mine.is_none();
        self.typing.clear();
        match (action, command) {
            (Action::MoveCursor(right, up), _) => {
                self.cursor = self.cursor.shifted(right, up, size).unwrap_or(self.cursor);
            }
            (Action::LookAt(count), _) => {
                self.looking_at = Some(count).filter(|&count| count < moves)
            }
            (Action::Number, _) => cx.flip_switch(NUMBERED),
            (Action::Seats, _) => {
                new_game::change_seats(cx, self.room.clone(), table.changeable_seats(cx))
            }
            (Action::Adjudicate, _) => {
                let names = Colour::BOTH
                    .map(|colour| gomoku_text::sitter(cx.lang, table.view.sitter(colour)));
                new_game::adjudicate(cx, self.room.clone(), names);
            }
            (Action::Menu, _) => cx.show_menu(),
            (Action::Leave, _) => cx.back(),
            (Action::Place(_), _) if !can_play => {}
            // A stone is never played on a board that the user cannot see.
            (Action::Place(_), _) if self.looking_at.is_some() => self.looking_at = None,
            (Action::Resign, Some(command)) => {
                cx.open(Confirm::sending(tr!(cx.lang, "game.confirm_resign"), command))
            }
            (Action::Clear, Some(command)) if at_once => {
                cx.open(Confirm::sending(tr!(cx.lang, "game.confirm_clear"), command))
            }
            (action, command) => {
                if let Action::Place(point) = action {
                    self.cursor = point;
                }
                command.and_then(|command| cx.send(command));
            }
        }
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        let Some(table) = self.table(cx).filter(Table::can_play) else { return };
        match key.plain() {
            Key::Char(letter @ 'a'..='t') => self.typing = letter.into(),
            Key::Char(digit @ '0'..='9') if self.typing.len() < 3 => self.typing.push(digit),
            Key::Backspace => drop(self.typing.pop()),
            _ => return,
        }
        self.looking_at = None;
        let typed = self.typing.parse::<Point>().ok().filter(|point| point.is_on(table.view.size));
        self.cursor = typed.unwrap_or(self.cursor);
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(table) = self.table(cx) else { return };
        self.looking_at.take_if(|count| *count >= table.view.moves.len());
        if !table.can_play() {
            self.typing.clear();
        }
        let is_offering = table.view.offer.is_some_and(|offer| table.mine == Some(offer.by));
        let before = std::mem::replace(&mut self.offered_at, is_offering.then_some(table.position));
        // An offer that is taken changes the board, ends the game or begins another.
        let is_unchanged = before == Some(table.position)
            && !table.has_rematch
            && table.view.result.as_ref().is_none_or(|r| r.reason != Reason::Agreement);
        if is_unchanged && table.view.offer.is_none() {
            cx.say(tr!(cx.lang, "game.declined"));
        }
    }

    fn wake_in(&self, cx: &Context) -> Option<Duration> {
        let table = self.table(cx)?;
        let left = table.time_left(table.view.clock?.running?).filter(|&left| left > 0)?;
        Some(Duration::from_millis(left % if left < 10_000 { 100 } else { 1000 } + 1))
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some(table) = self.table(cx) else { return };
        let (size, numbered) = (table.view.size, cx.switch(NUMBERED));
        let fits = |scale: Scale, beside: u16| {
            scale.extent(size).width + beside <= area.width
                && scale.extent(size).height <= area.height
        };
        let scale = match () {
            () if ui.theme.colour && !ui.theme.ascii && fits(Scale::Large, NARROWEST_PANEL + 1) => {
                Scale::Large
            }
            () if numbered && fits(Scale::Wide, NARROWEST_PANEL + 1) => Scale::Wide,
            () if fits(Scale::Small, 0) => Scale::Small,
            () => return ui.ask_for_room(area),
        };
        let extent = scale.extent(size);
        let mut rest = middle(area, extent.width + 1 + WIDEST_PANEL, extent.height.max(26));
        if rest.width > extent.width + NARROWEST_PANEL + 1 {
            take_columns(&mut rest, 1);
        }
        let place = middle(take_columns(&mut rest, extent.width), extent.width, extent.height);
        self.board(&table, numbered).draw(ui, place, scale, Action::Place);
        take_columns(&mut rest, 1);
        self.draw_panel(ui, rest, &table);
    }

    fn traits(&self) -> Traits {
        Traits { room: Some(self.room.clone()), ..Traits::default() }
    }
}
