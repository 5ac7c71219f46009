//! A puzzle for one: sliding, help, and the win.

use std::time::Duration;

use gridhall_games::puzzle::{Board, Solver};
use gridhall_protocol::command::{AtPosition, InRoom, NewRoom, Pace};
use gridhall_protocol::puzzle::{self, NewPuzzle, NewSearch, PuzzleView, TypedBoard};
use gridhall_protocol::{Command, RoomId, View, make, puzzle_text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::confetti::Confetti;
use super::hand::{self, Confirmed, Hand};
use super::tiles::Tiles;
use super::{Action, Keys, board_and_panel, figure, goal_corner, with_exits};
use crate::context::Context;
use crate::input::Key;
use crate::screen::{Binding, Screen, Traits};
use crate::session::Seen;
use crate::ui::{Target, Ui, middle, take_rows, text};

pub struct SoloScreen {
    room: RoomId,
    hand: Hand,
    confetti: Confetti,
}

fn typed(board: Board) -> Option<TypedBoard> {
    Some(TypedBoard(board.to_string()))
}

fn is_playing(seen: &Seen, view: &PuzzleView, cx: &Context) -> bool {
    cx.me() == Some(view.id) && !seen.update.finished
}

impl SoloScreen {
    pub fn new(room: RoomId) -> Self {
        Self { hand: Hand::new(room.clone()), room, confetti: Confetti::default() }
    }

    fn seen<'a>(&self, cx: &'a Context) -> Option<(&'a Seen, &'a PuzzleView)> {
        let seen = cx.room(&self.room)?;
        let View::Puzzle(view) = &seen.update.view else { return None };
        Some((seen, view))
    }

    /// What the panel offers as buttons, and the last line as keys.
    fn offers(&self, seen: &Seen, view: &PuzzleView, cx: &Context) -> Keys {
        let Some(start) = view.start else { return Vec::new() };
        let room = &self.room;
        if view.solving && is_playing(seen, view, cx) {
            let stop = Command::Pace(make!(Pace { room: room.clone(), paused: Some(true) }));
            return vec![Action::Send(stop).on('s', "tiles.key.stop", cx).or(Key::Char(' '))];
        }
        if is_playing(seen, view, cx) {
            let position = seen.update.position + u64::from(self.hand.lead());
            let undo = Command::Undo(make!(AtPosition { room: room.clone(), position }));
            return vec![
                Action::Send(undo).on('u', "tiles.key.undo", cx).or(Key::Backspace),
                Action::Send(Command::Hint(InRoom::from(room))).on('h', "tiles.key.hint", cx),
                Action::ask(room, puzzle::Action::Restart).on('r', "tiles.key.restart", cx),
                Action::ask(room, puzzle::Action::Solve).on('s', "tiles.key.solve", cx),
            ];
        }
        if !seen.update.finished {
            return Vec::new();
        }
        let goal = typed(view.goal);
        let same = make!(NewPuzzle { start: typed(start), goal: goal.clone() });
        let farthest = *Solver::deal_range(view.goal).end();
        let distance = view.optimum.map(|optimum| optimum.min(farthest.into()));
        let another = NewRoom::Puzzle(make!(NewPuzzle { distance, goal }));
        let search = NewRoom::Search(make!(NewSearch { puzzle: same.clone() }));
        vec![
            Action::Create(another).on('n', "tiles.key.new_board", cx),
            Action::Create(NewRoom::Puzzle(same)).on('r', "tiles.key.same_board", cx),
            Action::Create(search).on('a', "tiles.key.see_search", cx),
        ]
    }
}

/// What is going on, and how to say it.
fn news(seen: &Seen, view: &PuzzleView, cx: &Context) -> (String, Style) {
    let (lang, theme) = (cx.lang, &cx.theme);
    let hinted = view.hint.zip(view.board).and_then(|(step, board)| {
        Some((step, board.tiles().nth(board.slide(step)?.blank().into())?))
    });
    if seen.update.finished {
        (tr!(lang, "puzzle_room.closed"), theme.faint)
    } else if view.board.is_none() {
        (tr!(lang, "puzzle_room.dealing"), theme.accent)
    } else if view.thinking {
        (tr!(lang, "tiles.thinking"), theme.accent)
    } else if view.solving {
        (tr!(lang, "tiles.solving"), theme.accent)
    } else if let Some((step, tile)) = hinted {
        (tr!(lang, "tiles.hint", tile = tile, arrow = hand::arrow_for(step, cx)), theme.good)
    } else if let Some(why) = view.gave_up {
        (puzzle_text::gave_up(lang, why), theme.bad)
    } else if is_playing(seen, view, cx) {
        (tr!(lang, "tiles.task"), theme.faint)
    } else {
        (tr!(lang, "tiles.someone_plays", name = view.name), theme.faint)
    }
}

fn draw_win(ui: &mut Ui<'_, Action>, panel: &mut Rect, view: &PuzzleView) {
    let extra = view.optimum.map(|optimum| view.moves.saturating_sub(optimum));
    let (stars, verdict) = match extra {
        _ if view.shown > 0 => ("", tr!(ui.lang, "tiles.win.shown")),
        Some(0) if view.hints == 0 => ("★ ★ ★", tr!(ui.lang, "tiles.win.perfect")),
        Some(0) => ("★ ★", tr!(ui.lang, "tiles.win.shortest")),
        Some(count) => {
            let stars = if count <= view.moves / 2 { "★ ★" } else { "★" };
            (stars, tr!(ui.lang, "tiles.win.extra", count = count))
        }
        None => ("★", String::new()),
    };
    *panel = middle(*panel, panel.width.saturating_sub(2), 15);
    let frame = take_rows(panel, 10);
    let mut inside = ui.dialog(frame, frame.width, frame.height, "");
    let banner = take_rows(&mut inside, 3);
    ui.fill(banner, ui.theme.brand);
    let words = format!("{stars}  {}  {stars}", tr!(ui.lang, "tiles.win.solved"));
    ui.centred(middle(banner, banner.width, 1), words.trim(), ui.theme.brand);
    take_rows(&mut inside, 1);
    let mut facts = vec![tr!(ui.lang, "puzzle_room.moves", count = view.moves)];
    facts.extend(view.optimum.map(|count| tr!(ui.lang, "tiles.shortest_is", count = count)));
    facts.extend((view.hints > 0).then(|| tr!(ui.lang, "tiles.win.hints", count = view.hints)));
    let mut inside = ui.centred(inside, &facts.join(" · "), Style::new().bold());
    take_rows(&mut inside, 1);
    ui.centred(inside, &verdict, ui.theme.good);
    take_rows(panel, 1);
}

/// Buttons, in as many rows as they need.
fn draw_buttons(ui: &mut Ui<'_, Action>, mut area: Rect, offers: Keys) {
    ui.fill(Rect { height: area.height.min(3), ..area }, Style::new());
    let mut row = take_rows(&mut area, 1);
    for offer in offers {
        let Some(Target::Action(action)) = offer.target else { continue };
        let label = text::capitalised(&offer.label);
        if text::width(&label) + 4 > row.width {
            take_rows(&mut area, 1);
            row = take_rows(&mut area, 1);
        }
        ui.button(&mut row, &label, false, action);
    }
}

impl Screen for SoloScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        let title = |(_, view)| puzzle_text::puzzle_settings(cx.lang, view);
        self.seen(cx).map(title).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let Some((seen, view)) = self.seen(cx) else { return with_exits(Vec::new(), false, cx) };
        let is_playing = is_playing(seen, view, cx);
        let mut keys = if is_playing && !view.solving { hand::keys(cx) } else { Vec::new() };
        keys.extend(self.offers(seen, view, cx));
        if is_playing {
            let close = Command::Close(InRoom::from(&self.room));
            keys.push(hand::reverse_key(cx));
            keys.push(Action::Confirm("tiles.confirm_give_up", close).on(
                'x',
                "tiles.key.give_up",
                cx,
            ));
        }
        with_exits(keys, is_playing, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.hand.act(action, cx).into_iter().for_each(|action| action.perform(cx));
    }

    fn update(&mut self, cx: &mut Context) {
        let Some((seen, view)) = self.seen(cx) else { return };
        self.confetti.update(view.solved, cx.now);
        let mine = view.board.filter(|_| is_playing(seen, view, cx) && !view.solving);
        let (goal, moves, version, seen_at) =
            (view.goal, view.moves, seen.update.position, seen.at);
        self.hand.update(mine.map(|board| Confirmed { board, goal, moves, version, seen_at }), cx);
    }

    fn wake_in(&self, _: &Context) -> Option<Duration> {
        self.confetti.wake_in()
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some((seen, view)) = self.seen(cx) else { return };
        self.confetti.draw(ui, area, cx.now);
        let (place, mut panel) = board_and_panel(ui, area, view.goal);
        if let Some(board) = self.hand.board().or(view.board) {
            let hint = view.hint.filter(|_| self.hand.lead() == 0);
            let note = &hint.map(|step| hand::arrow_for(step, cx)).unwrap_or_default();
            Tiles { board, note, is_clickable: true }.draw(ui, place);
        }
        if view.solved {
            draw_win(ui, &mut panel, view);
        } else {
            take_rows(&mut panel, 1);
            let mut beside = goal_corner(ui, &mut panel, view.goal);
            take_rows(&mut beside, 2);
            figure(ui, &mut beside, "tiles.moves", view.moves + self.hand.lead());
            let optimum = view.optimum.map_or("?".to_owned(), |optimum| optimum.to_string());
            figure(ui, &mut beside, "tiles.shortest", optimum);
            figure(ui, &mut beside, "tiles.hints", view.hints);
            let (words, style) = news(seen, view, cx);
            ui.paragraph(take_rows(&mut panel, 4), &words, style);
        }
        draw_buttons(ui, panel, self.offers(seen, view, cx));
    }

    fn traits(&self) -> Traits {
        Traits { room: Some(self.room.clone()), ..Traits::default() }
    }
}
