//! One game: what the user is doing at the board, and what that sends.

use std::time::Duration;

use gridhall_games::gomoku::{Colour, Point};
use gridhall_protocol::command::{AtPosition, InRoom};
use gridhall_protocol::gomoku::{Answer, Choose, GameView, Place, Reason};
use gridhall_protocol::{Command, RoomId, complete, gomoku_text, tr};
use ratatui::layout::Rect;

use super::action::Action;
use super::board::{GomokuBoard, Mark, Scale};
use super::panel::remark_on;
use super::state::{Cursor, GameState};
use super::{forms, keys, panel};
use crate::rooms::commands;
use crate::screen::{Confirm, Navigation, Properties, Screen, open};
use crate::state::Context;
use crate::ui::{Binding, Key, Ui, middle, take_columns};

const NUMBERED: &str = "numbered_stones";
const NARROWEST_PANEL: u16 = 30;
const WIDEST_PANEL: u16 = 48;

pub struct GameScreen {
    room: RoomId,
    cursor: Cursor,
    /// The position in which the user made the offer that is open.
    offered_at: Option<u64>,
}

impl GameScreen {
    pub fn new(room: RoomId, view: &GameView) -> Self {
        Self { room, cursor: Cursor::new(view), offered_at: None }
    }

    /// Shows a game that was read from a file, at its first move.
    pub fn of_record(cx: &mut Context, game: GameView) -> Self {
        let mut screen = Self::new(RoomId::default(), &game);
        screen.cursor.replay_at = Some(1);
        cx.record = Some(game);
        screen
    }

    fn game<'a>(&self, cx: &'a Context) -> Option<GameState<'a>> {
        GameState::of_room(&self.room, cx).or_else(|| cx.record.as_ref().map(GameState::of_record))
    }

    fn board<'a>(&self, game: &GameState<'a>, numbered: bool) -> GomokuBoard<'a> {
        let (view, shown) = (game.view, self.cursor.shown_moves(game.view));
        let mut board = GomokuBoard {
            size: view.size,
            moves: &view.moves[..shown],
            numbered,
            ..GomokuBoard::default()
        };
        board
            .marks
            .extend(remark_on(view, shown).and_then(|remark| Some((remark.better?, Mark::Hint))));
        if shown < view.moves.len() {
            return board;
        }
        board.winning_line = view.result.as_ref().map_or(&[], |result| &result.line);
        board.cursor = game.can_play().then_some(self.cursor.point);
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
        self.game(cx).map(|game| gomoku_text::settings(cx.lang, game.view)).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        keys::bindings(self.game(cx).as_ref(), &self.cursor, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        let Some(game) = self.game(cx) else { return Navigation::Back };
        let (room, position, view) = (self.room.clone(), game.position, game.view);
        let typed = std::mem::take(&mut self.cursor.typed);
        let command = match action {
            Action::Send(command) => command(InRoom::from(&room)),
            Action::SendAtPosition(command) => command(complete!(AtPosition { room, position })),
            Action::Confirm(question, command) => {
                return open(Confirm::sending(
                    tr!(cx.lang, question),
                    command(InRoom::from(&room)),
                ));
            }
            Action::Place(_) if !game.can_play() => return Navigation::Stay,
            // A stone is never played on a board that the user cannot see.
            Action::Place(_) if self.cursor.replay_at.is_some() => {
                self.cursor.replay_at = None;
                return Navigation::Stay;
            }
            Action::Place(point) => {
                self.cursor.point = point;
                Command::Place(complete!(Place { room, position, at: point.to_string() }))
            }
            Action::PlaceTyped => Command::Place(complete!(Place { room, position, at: typed })),
            Action::Clear => {
                let command = Command::Clear(complete!(AtPosition { room, position }));
                // Against a person it is only an offer, which can be withdrawn.
                if game.is_against_ai() || game.is_shared() || game.mine.is_none() {
                    return open(Confirm::sending(tr!(cx.lang, "game.confirm_clear"), command));
                }
                command
            }
            Action::Answer { offer, accept } => {
                Command::Answer(complete!(Answer { room, position, accept, offer: Some(offer) }))
            }
            Action::Choose(choice) => Command::Choose(complete!(Choose { room, position, choice })),
            Action::Pause(paused) => commands::pause(room, paused),
            Action::Speed(step_ms) => commands::set_speed(room, step_ms),
            Action::MoveCursor(right, up) => {
                let point = &mut self.cursor.point;
                *point = point.shifted(right, up, view.size).unwrap_or(*point);
                return Navigation::Stay;
            }
            Action::ShowMove(count) => {
                self.cursor.replay_at = Some(count).filter(|&count| count < view.moves.len());
                return Navigation::Stay;
            }
            Action::ToggleNumbers => {
                cx.toggle_setting(NUMBERED);
                return Navigation::Stay;
            }
            Action::CancelTyping => return Navigation::Stay,
            Action::Seats => return forms::change_seats(cx, room, game.changeable_seats(cx)),
            Action::Adjudicate => {
                let names =
                    Colour::BOTH.map(|colour| gomoku_text::sitter(cx.lang, view.sitter(colour)));
                return forms::adjudicate(room, names);
            }
            Action::Menu => return Navigation::Menu,
            Action::Leave => return Navigation::Back,
        };
        cx.send(command);
        Navigation::Stay
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        let Some(game) = self.game(cx).filter(GameState::can_play) else { return };
        match key.plain() {
            Key::Char(letter @ 'a'..='t') => self.cursor.typed = letter.into(),
            Key::Char(digit @ '0'..='9') if self.cursor.typed.len() < 3 => {
                self.cursor.typed.push(digit)
            }
            Key::Backspace => drop(self.cursor.typed.pop()),
            _ => return,
        }
        self.cursor.replay_at = None;
        let typed =
            self.cursor.typed.parse::<Point>().ok().filter(|point| point.is_on(game.view.size));
        self.cursor.point = typed.unwrap_or(self.cursor.point);
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(game) = self.game(cx) else { return };
        self.cursor.replay_at.take_if(|count| *count >= game.view.moves.len());
        if !game.can_play() {
            self.cursor.typed.clear();
        }
        let is_offering = game.view.offer.is_some_and(|offer| game.mine == Some(offer.by));
        let before = std::mem::replace(&mut self.offered_at, is_offering.then_some(game.position));
        // An offer that is taken changes the board, ends the game or begins another.
        let is_unchanged = before == Some(game.position)
            && !game.has_rematch
            && game.view.result.as_ref().is_none_or(|r| r.reason != Reason::Agreement);
        if is_unchanged && game.view.offer.is_none() {
            cx.show_info(tr!(cx.lang, "game.declined"));
        }
    }

    fn wake_in(&self, cx: &Context) -> Option<Duration> {
        let game = self.game(cx)?;
        let left = game.time_left(game.view.clock?.running?).filter(|&left| left > 0)?;
        Some(Duration::from_millis(left % if left < 10_000 { 100 } else { 1000 } + 1))
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some(game) = self.game(cx) else { return };
        let (size, numbered) = (game.view.size, cx.setting(NUMBERED));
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
            () => return ui.show_too_small(area),
        };
        let extent = scale.extent(size);
        let mut rest = middle(area, extent.width + 1 + WIDEST_PANEL, extent.height.max(26));
        if rest.width > extent.width + NARROWEST_PANEL + 1 {
            take_columns(&mut rest, 1);
        }
        let place = middle(take_columns(&mut rest, extent.width), extent.width, extent.height);
        self.board(&game, numbered).draw(ui, place, scale, Action::Place);
        take_columns(&mut rest, 1);
        panel::draw(ui, rest, &game, &self.cursor);
    }

    fn properties(&self) -> Properties {
        Properties::of_room(&self.room)
    }
}
