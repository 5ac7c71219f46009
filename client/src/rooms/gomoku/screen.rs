//! One game: what the user is doing at the board, and what that sends.

use std::time::Duration;

use gridhall_protocol::command::{InRoom, NewRoom};
use gridhall_protocol::gomoku::{Answer, Choose, GameView, Place};
use gridhall_protocol::{Command, RoomAction, RoomId, View, complete, gomoku_text, tr};
use ratatui::layout::Rect;

use super::action::Action;
use super::board::{GomokuBoard, Mark, Scale};
use super::cursor::Cursor;
use super::state::{Focus, GameState};
use super::status::remark_on;
use super::{commentary, forms, from_position, keys, panel};
use crate::rooms::commands;
use crate::screen::{Confirm, Navigation, Properties, Screen, open};
use crate::state::Context;
use crate::ui::{Binding, Key, Ui};

pub const NUMBERED: &str = "numbered_stones";
/// Milliseconds a move, fastest first.
const SPEEDS: [u32; 7] = [100, 300, 700, 1500, 3000, 6000, 12_000];

pub struct GameScreen {
    room: RoomId,
    focus: Focus,
    size: u8,
    /// The last view was in the Swap2 opening.
    was_in_opening: bool,
}

impl GameScreen {
    pub fn new(room: RoomId, view: &GameView) -> Self {
        let focus = Focus { cursor: Cursor::new(view.size, &view.moves), replay_at: None };
        Self { room, focus, size: view.size, was_in_opening: false }
    }

    /// Shows a game that was read from a file, at its first move.
    pub fn of_record(cx: &mut Context, game: GameView) -> Self {
        let mut screen = Self::new(RoomId::default(), &game);
        screen.focus.replay_at = Some(1);
        cx.record = Some(game);
        screen
    }

    fn game<'a>(&self, cx: &'a Context) -> Option<GameState<'a>> {
        GameState::of_room(&self.room, cx).or_else(|| cx.record.as_ref().map(GameState::of_record))
    }

    fn board<'a>(&self, game: &GameState<'a>, cx: &Context) -> GomokuBoard<'a> {
        let (view, shown) = (game.view, self.focus.shown_moves(game.view));
        let mut board = GomokuBoard {
            size: view.size,
            moves: &view.moves[..shown],
            numbered_from: cx.setting(NUMBERED).then_some(0),
            ..GomokuBoard::default()
        };
        board
            .marks
            .extend(remark_on(view, shown).and_then(|remark| Some((remark.better?, Mark::Hint))));
        if shown < view.moves.len() {
            return board;
        }
        board.winning_line = view.result.as_ref().map_or(&[], |result| &result.line);
        board.threats = commentary::threats(view.commentary.as_ref(), cx);
        board.cursor = game.can_play().then_some(self.focus.cursor.point);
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

/// The position is read only now, since the AI may have moved while the question was open.
fn clear(room: &RoomId, cx: &mut Context) -> Navigation {
    cx.send_in_order(room, |update| Some(Command::Clear(commands::at_position(update))));
    Navigation::Stay
}

fn create(new: NewRoom, cx: &mut Context) -> Navigation {
    cx.send_and_open(Command::Create(new));
    Navigation::Stay
}

impl Screen for GameScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        self.game(cx).map(|game| gomoku_text::settings(cx.lang, game.view)).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        keys::bindings(self.game(cx).as_ref(), &self.focus, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        let Some(game) = self.game(cx) else { return Navigation::Back };
        let (room, position, view) = (self.room.clone(), game.position(), game.view);
        let typed = std::mem::take(&mut self.focus.cursor.typed);
        let command = match action {
            Action::Send(command) => command(InRoom::from(&room)),
            Action::Undo | Action::Draw => {
                let command = if let Action::Undo = action { Command::Undo } else { Command::Draw };
                cx.send_in_order(&room, move |update| Some(command(commands::at_position(update))));
                return Navigation::Stay;
            }
            Action::Resign if game.allows(RoomAction::Resign) => {
                let (question, resign) = (tr!(cx.lang, "game.confirm_resign"), InRoom::from(&room));
                let confirm = Confirm::sending(question, Command::Resign(resign));
                return open(confirm.while_allowed(&room, RoomAction::Resign));
            }
            Action::Clear if game.allows(RoomAction::Clear) && !game.is_against_person() => {
                let question = tr!(cx.lang, "game.confirm_clear");
                let confirm = Confirm::new(question, move |cx| clear(&room, cx));
                return open(confirm.while_allowed(&self.room, RoomAction::Clear));
            }
            Action::Clear if game.is_against_person() => return clear(&room, cx),
            // Neither is ever done without its question, so the host is not asked why.
            Action::Resign | Action::Clear => {
                cx.show_error(tr!(cx.lang, "app.not_possible"));
                return Navigation::Stay;
            }
            Action::Place(_) if !game.can_play() => return Navigation::Stay,
            // A stone is never played on a board that the user cannot see.
            Action::Place(_) if self.focus.replay_at.is_some() => {
                self.focus.replay_at = None;
                return Navigation::Stay;
            }
            Action::Place(point) => {
                self.focus.cursor.point = point;
                Command::Place(complete!(Place { room, position, at: point.to_string() }))
            }
            Action::PlaceTyped => Command::Place(complete!(Place { room, position, at: typed })),
            Action::Answer { offer, accept } => {
                Command::Answer(complete!(Answer { room, position, accept, offer }))
            }
            Action::Choose(choice) => Command::Choose(complete!(Choose { room, position, choice })),
            Action::Pause(paused) => commands::pause(room, paused),
            Action::Speed { faster } => {
                cx.send_in_order(&room, move |update| {
                    let View::Gomoku(view) = &update.view else { return None };
                    let step_ms = commands::next_speed(&SPEEDS, view.pace?.step_ms, faster)?;
                    Some(commands::set_speed(update.room.clone(), step_ms))
                });
                return Navigation::Stay;
            }
            Action::MoveCursor(right, up) => {
                self.focus.cursor.shift(right, up, view.size);
                return Navigation::Stay;
            }
            Action::ShowMove(count) => {
                self.focus.replay_at = Some(count).filter(|&count| count < view.moves.len());
                return Navigation::Stay;
            }
            Action::ToggleNumbers => {
                cx.toggle_setting(NUMBERED);
                return Navigation::Stay;
            }
            Action::CancelTyping => return Navigation::Stay,
            Action::ToggleCommentary => {
                let must_ask = view.commentary.is_none();
                if !(must_ask && commentary::is_wanted(cx)) {
                    commentary::toggle(cx);
                }
                if !must_ask {
                    return Navigation::Stay;
                }
                Command::Threats(InRoom::from(&room))
            }
            Action::Minimax { ask } => {
                return create(from_position::minimax(view, self.focus.shown_moves(view), ask), cx);
            }
            Action::Study { of_mistakes } => {
                let new =
                    from_position::study(view, self.focus.shown_moves(view), of_mistakes, cx.me());
                return create(new, cx);
            }
            Action::PlaySuggested => {
                let Some(suggestion) = view.suggestion.clone() else { return Navigation::Stay };
                return create(NewRoom::Gomoku(suggestion.game), cx);
            }
            Action::Seats => return forms::change_seats(cx, room, &game),
            Action::Adjudicate { overrule } => return forms::adjudicate(room, view, overrule),
            Action::Menu => return Navigation::Menu,
            Action::Leave => return Navigation::Back,
        };
        cx.send(command);
        Navigation::Stay
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        let Some(game) = self.game(cx).filter(GameState::can_play) else { return };
        if self.focus.cursor.type_key(key, game.view.size) {
            self.focus.replay_at = None;
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(game) = self.game(cx) else { return };
        self.focus.replay_at.take_if(|count| *count >= game.view.moves.len());
        if !game.can_play() {
            self.focus.cursor.typed.clear();
        }
        let is_in_opening = game.view.opening.is_some();
        let has_ended =
            std::mem::replace(&mut self.was_in_opening, is_in_opening) && !is_in_opening;
        if let Some(mine) = game.mine.filter(|_| has_ended && game.is_live() && !game.is_shared()) {
            let name = gomoku_text::sitter(cx.lang, game.view.sitter(mine.other()));
            let [mine, theirs] = [mine, mine.other()].map(|c| gomoku_text::colour(cx.lang, c));
            let words =
                tr!(cx.lang, "game.swap2_settled", mine = mine, name = name, theirs = theirs);
            cx.show_lasting_info(words);
        }
    }

    fn wake_in(&self, cx: &Context) -> Option<Duration> {
        let game = self.game(cx)?;
        let left = game.time_left(game.view.clock?.running?).filter(|&left| left > 0)?;
        Some(Duration::from_millis(left % if left < 10_000 { 100 } else { 1000 } + 1))
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some(game) = self.game(cx) else { return };
        if let Some(rest) = self.board(&game, cx).draw_beside_panel(ui, area, Action::Place) {
            panel::draw(ui, rest, &game, &self.focus, cx);
        }
    }

    fn properties(&self) -> Properties {
        let least_height = Scale::Small.extent(self.size).height;
        Properties { least_height, ..Properties::of_room(&self.room) }
    }
}
