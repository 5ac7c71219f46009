//! A board of coloured tiles, as large as its place allows.

use gridhall_games::puzzle::Board;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType};

use super::action::Action;
use crate::ui::{Theme, Ui, big_text, middle, take_rows};

const BLACK: u8 = 16;
const WHITE: u8 = 231;
/// Each tile's colour and its number's. 0 to 8 are white, blue, green, red, brown, magenta, yellow,
/// light blue and cyan.
const COLOURS: [(u8, u8); 16] = [
    (255, BLACK),
    (26, WHITE),
    (28, WHITE),
    (160, WHITE),
    (94, WHITE),
    (163, WHITE),
    (220, BLACK),
    (111, BLACK),
    (44, BLACK),
    (208, BLACK),
    (92, WHITE),
    (148, BLACK),
    (211, BLACK),
    (30, WHITE),
    (60, WHITE),
    (180, BLACK),
];
const MOST_ROWS: u16 = 10;

pub fn colour(tile: usize) -> Color {
    Color::Indexed(COLOURS[tile % COLOURS.len()].0)
}

#[derive(Clone, Copy)]
pub struct Tiles<'a> {
    pub board: Board,
    /// Written in the blank.
    pub note: &'a str,
    pub is_clickable: bool,
}

impl Tiles<'_> {
    pub fn of(board: Board) -> Self {
        Self { board, note: "", is_clickable: false }
    }

    /// The cells from one tile to the next. A row is about two columns high.
    fn pitch(&self, theme: &Theme, area: Rect) -> Size {
        let side = u16::from(self.board.size().side());
        match (area.height / side).min(area.width / side / 2).min(MOST_ROWS) {
            0 | 1 => Size::new(3, 1),
            2 if is_boxed(theme) => Size::new(3, 1),
            rows if is_boxed(theme) => {
                // An odd number of each leaves a middle for the number.
                let rows = rows - (1 - rows % 2);
                Size::new((2 * rows + 1).min(area.width / side), rows)
            }
            rows => Size::new(2 * rows, rows),
        }
    }

    /// How much of `area` it would cover.
    pub fn extent(&self, theme: &Theme, area: Rect) -> Size {
        let (pitch, side) = (self.pitch(theme, area), u16::from(self.board.size().side()));
        Size::new(pitch.width * side, pitch.height * side)
    }

    /// Draws it in the middle of `area`.
    pub fn draw(&self, ui: &mut Ui<'_, Action>, area: Rect) {
        let (pitch, extent) = (self.pitch(ui.theme, area), self.extent(ui.theme, area));
        let (place, side) = (middle(area, extent.width, extent.height), self.board.size().side());
        for (cell, tile) in (0..).zip(self.board.tiles()) {
            let x = place.x + u16::from(cell % side) * pitch.width;
            let y = place.y + u16::from(cell / side) * pitch.height;
            let spot = Rect::new(x, y, pitch.width, pitch.height);
            if area.contains(spot.as_position()) {
                self.draw_tile(ui, spot, tile);
            }
            if self.is_clickable {
                ui.clickable(spot, Action::Click(cell));
            }
        }
    }

    fn draw_tile(&self, ui: &mut Ui<'_, Action>, spot: Rect, tile: u8) {
        let foreground = Color::Indexed(COLOURS[usize::from(tile)].1);
        let style = Style::new().fg(foreground).bg(colour(tile.into())).bold();
        let words = match tile {
            0 if self.note.is_empty() && !ui.theme.colour && spot.height == 1 => "_".to_owned(),
            0 => self.note.to_owned(),
            _ => tile.to_string(),
        };
        if spot.height == 1 {
            return ui.put(spot.x, spot.y, &format!("{words:>2} "), style);
        }
        let inside = if is_boxed(ui.theme) {
            ui.fill(spot, style);
            if tile != 0 {
                ui.render(spot, Block::bordered().border_type(BorderType::Rounded));
            }
            spot.inner(Margin::new(1, 1))
        } else {
            fill_tile(ui, spot, style)
        };
        let widest = if self.board.size().side() == 3 { 3 } else { 7 };
        let scale = if inside.height >= 8 && inside.width >= 2 * widest + 2 { 2 } else { 1 };
        if tile != 0 && !ui.theme.ascii && inside.height >= 3 && inside.width >= widest + 2 {
            // The odd row goes on top, since a digit ends on a half row.
            let height = 2 * scale + 1;
            let y = inside.y + (inside.height - height + spot.height % 2) / 2;
            big_text::draw(ui, Rect { y, height, ..inside }, &words, style);
        } else {
            let y = inside.y + inside.height / 2;
            ui.centred(Rect { y, height: 1, ..inside }, &words, style);
        }
    }
}

/// Without colour, or without half blocks, a frame shows where a tile ends.
fn is_boxed(theme: &Theme) -> bool {
    theme.ascii || !theme.colour
}

/// Fills `spot`, less a column and half a row, and returns the whole rows that were filled.
fn fill_tile(ui: &mut Ui<'_, Action>, spot: Rect, style: Style) -> Rect {
    let mut inside = Rect { width: spot.width - 1, ..spot };
    // The half row goes on the side that leaves the number in the middle.
    let (y, half) = if spot.height.is_multiple_of(2) {
        (take_rows(&mut inside, 1).y, "▄")
    } else {
        inside.height -= 1;
        (inside.bottom(), "▀")
    };
    let edge = Style { fg: style.bg, ..Style::new() };
    ui.put(inside.x, y, &half.repeat(inside.width.into()), edge);
    ui.fill(inside, style);
    inside
}
