//! The sliding puzzle's screens: a race, a puzzle for one, and a search.

mod confetti;
mod debrief;
mod forms;
mod hand;
mod race;
mod search;
mod solo;
mod standings;
#[cfg(test)]
mod tests;
mod tiles;

use gridhall_games::puzzle::{Board, Move};
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::puzzle::{self, Ask, Phase, RaceView};
use gridhall_protocol::{Command, PlayerId, RoomId, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

pub use forms::race_form;
pub use race::RaceScreen;
pub use search::SearchScreen;
pub use solo::SoloScreen;

use super::Activity;
use super::dialogs::Confirm;
use crate::context::Context;
use crate::input::Key;
use crate::screen::Binding;
use crate::ui::{Ui, middle, take_columns, take_rows};
use tiles::Tiles;

pub const ACTIVITIES: &[Activity] = &[
    Activity { label: "tiles.alone", needs_company: false, begin: forms::puzzle_form },
    Activity {
        label: "tiles.race",
        needs_company: false,
        begin: |cx| race_form(cx, |new| Command::Create(NewRoom::Race(new))),
    },
    Activity { label: "tiles.search", needs_company: false, begin: forms::search_form },
];

pub fn races_in(view: &RaceView, me: PlayerId) -> bool {
    let leads = view.leader == me && view.phase != Phase::Finished;
    leads || view.standings.iter().any(|row| row.id == me)
}

#[derive(Clone)]
pub enum Action {
    Slide(Move),
    /// Slides the tile in this cell, and any between it and the blank.
    Click(u8),
    ReverseArrows,
    Send(Command),
    /// Asks the question with this translation key first.
    Confirm(&'static str, Command),
    /// Goes to a new room.
    Create(NewRoom),
    /// Shows the debrief's boards after this many moves.
    LookAt(usize),
    Autoplay,
    Scroll(isize),
    Menu,
    Leave,
}

type Keys = Vec<Binding<Action>>;

impl Action {
    fn ask(room: &RoomId, action: puzzle::Action) -> Self {
        Self::Send(Command::Puzzle(Ask::new(room, action)))
    }

    fn on(self, key: char, label: &str, cx: &Context) -> Binding<Self> {
        Binding::new(Key::Char(key), tr!(cx.lang, label), self)
    }

    /// Does what needs nothing of any one screen.
    fn perform(self, cx: &mut Context) {
        match self {
            Self::ReverseArrows => hand::reverse_arrows(cx),
            Self::Send(command) => _ = cx.send(command),
            Self::Confirm(question, command) => {
                let send = move |cx: &mut Context| _ = cx.send(command.clone());
                cx.open(Confirm::new(tr!(cx.lang, question), send));
            }
            Self::Create(new) => cx.enter(Command::Create(new)),
            Self::Menu => cx.show_menu(),
            Self::Leave => cx.back(),
            _ => {}
        }
    }
}

/// Adds the ways out. At the board, a stray Esc only opens the menu, with leaving as its first item.
fn with_exits(mut keys: Keys, is_playing: bool, cx: &Context) -> Keys {
    if is_playing {
        keys.insert(0, Binding::item(tr!(cx.lang, "key.leave_room"), Action::Leave));
    } else {
        // Early enough that a crowded last line still shows it.
        let shown = keys.iter().enumerate().filter(|(_, key)| key.in_footer);
        let place = shown.map(|(index, _)| index).nth(4).unwrap_or(keys.len());
        keys.insert(place, Binding::new(Key::Esc, tr!(cx.lang, "key.leave"), Action::Leave));
    }
    keys.push(Binding::quiet(Key::Enter, Action::Menu).or(Key::Esc));
    keys
}

/// Splits `area` into a place for the main board, as large as can be, and a panel beside it.
fn board_and_panel<A>(ui: &Ui<'_, A>, area: Rect, board: Board) -> (Rect, Rect) {
    const NARROWEST_PANEL: u16 = 36;
    const WIDEST_PANEL: u16 = 50;
    let room = Rect { width: area.width.saturating_sub(NARROWEST_PANEL + 3), ..area };
    let extent = Tiles::of(board).extent(ui.theme, room);
    let mut panel = middle(area, extent.width + 3 + WIDEST_PANEL, extent.height.max(21));
    let place = take_columns(&mut panel, extent.width + 3);
    (middle(place, extent.width, extent.height), panel)
}

/// Draws the goal, small, in the top left of `panel`, and takes those rows off it. Returns the
/// space beside the goal.
fn goal_corner(ui: &mut Ui<'_, Action>, panel: &mut Rect, goal: Board) -> Rect {
    let tiles = Tiles::of(goal);
    let extent = tiles.extent(ui.theme, Rect { width: 18, height: panel.height * 2 / 5, ..*panel });
    let mut beside = take_rows(panel, extent.height.max(5) + 2);
    // No confetti among the figures.
    ui.fill(beside, Style::new());
    let mut corner = take_columns(&mut beside, extent.width.max(8) + 2);
    ui.line(take_rows(&mut corner, 1), Span::styled(tr!(ui.lang, "puzzle.goal"), ui.theme.faint));
    tiles.draw(ui, Rect { width: extent.width, height: extent.height, ..corner });
    beside
}

/// A line with a faint label and a value, taken off the top of `area`.
fn figure(ui: &mut Ui<'_, Action>, area: &mut Rect, label: &str, value: impl ToString) {
    let mut row = take_rows(area, 1);
    ui.line(take_columns(&mut row, 11), Span::styled(tr!(ui.lang, label), ui.theme.faint));
    ui.line(row, Span::styled(value.to_string(), Style::new().bold()));
}
