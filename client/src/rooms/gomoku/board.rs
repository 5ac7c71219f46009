//! The board: wood, lines and round stones, or letters where those cannot be had.

use std::collections::HashMap;

use gridhall_games::gomoku::{Colour, Point};
use gridhall_protocol::gomoku::Threat;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use crate::ui::{Theme, Ui, middle, take_columns};

pub const WOOD: Color = Color::Indexed(179);
const LINES: Color = Color::Indexed(94);
const WINNING: Color = Color::Indexed(41);
const CURSOR: Color = Color::Indexed(20);
const RED: Color = Color::Indexed(160);
/// Behind the stones of an open three, and of a four.
const THREE: Color = Color::Indexed(208);
const FOUR: Color = Color::Indexed(203);
const LABELS: u16 = 3;
const NARROWEST_PANEL: u16 = 30;
const WIDEST_PANEL: u16 = 48;

/// What is drawn on an empty point.
#[derive(Clone, Copy)]
pub enum Mark {
    Hint,
    /// The AI's choice of this rank, from 1.
    Candidate(usize),
    Forbidden,
    /// One more stone here carries a threat out.
    Danger,
    /// How many chose it as their answer, and whether it is right.
    Votes(u32, bool),
}

/// How many cells one point takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Small,
    /// Has room for a three-digit number.
    Wide,
    Large,
}

impl Scale {
    fn pitch(self) -> Size {
        match self {
            Self::Small => Size::new(2, 1),
            Self::Wide => Size::new(3, 1),
            Self::Large => Size::new(5, 2),
        }
    }

    /// With the labels.
    pub fn extent(self, size: u8) -> Size {
        let (pitch, size) = (self.pitch(), u16::from(size));
        Size::new(LABELS + pitch.width * size + 1, pitch.height * size + 1)
    }
}

#[derive(Default)]
pub struct GomokuBoard<'a> {
    pub size: u8,
    pub moves: &'a [Point],
    /// The stones after so many show numbers, from 1.
    pub numbered_from: Option<usize>,
    pub threats: &'a [Threat],
    /// The winning line.
    pub winning_line: &'a [Point],
    pub marks: HashMap<Point, Mark>,
    pub cursor: Option<Point>,
}

/// A stone in one cell, on wood. The two differ in shape as well as in colour.
pub fn stone(theme: &Theme, colour: Colour) -> (&'static str, Style) {
    let round = theme.colour && !theme.ascii;
    // The old Windows console's fonts lack ◉.
    let old_console = cfg!(windows) && std::env::var_os("WT_SESSION").is_none();
    let symbol = match colour {
        Colour::Black if round => "●",
        Colour::White if round && old_console => "○",
        Colour::White if round => "◉",
        Colour::Black => "X",
        Colour::White => "O",
    };
    (symbol, Style::new().fg(stone_colour(colour)).bg(WOOD).bold())
}

pub fn stone_colour(colour: Colour) -> Color {
    Color::Indexed(if colour == Colour::Black { 16 } else { 231 })
}

fn mark(mark: Mark) -> (String, Style) {
    let on =
        |background| Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(background)).bold();
    match mark {
        Mark::Hint => ("?".into(), on(28)),
        Mark::Candidate(1) => ("1".into(), on(28)),
        Mark::Candidate(rank) => (rank.to_string(), on(25)),
        Mark::Votes(0, _) => ("*".into(), on(28)),
        Mark::Votes(count @ 1..10, is_right) => {
            (count.to_string(), on(if is_right { 28 } else { 25 }))
        }
        Mark::Votes(_, is_right) => ("+".into(), on(if is_right { 28 } else { 25 })),
        Mark::Danger => ("!".into(), on(160)),
        Mark::Forbidden => ("×".into(), Style::new().fg(RED).bold()),
    }
}

impl GomokuBoard<'_> {
    /// Draws as large as leaves room for a panel on the right, and returns the panel's area.
    pub fn draw_beside_panel<A>(
        &self,
        ui: &mut Ui<'_, A>,
        area: Rect,
        click: impl Fn(Point) -> A,
    ) -> Option<Rect> {
        let fits = |scale: Scale, beside: u16| {
            let extent = scale.extent(self.size);
            extent.width + beside <= area.width && extent.height <= area.height
        };
        let scale = match () {
            () if ui.theme.colour && !ui.theme.ascii && fits(Scale::Large, NARROWEST_PANEL + 1) => {
                Scale::Large
            }
            () if self.numbered_from.is_some() && fits(Scale::Wide, NARROWEST_PANEL + 1) => {
                Scale::Wide
            }
            () if fits(Scale::Small, 0) => Scale::Small,
            () => {
                ui.show_too_small(area);
                return None;
            }
        };
        let extent = scale.extent(self.size);
        let mut rest = middle(area, extent.width + 1 + WIDEST_PANEL, extent.height.max(26));
        if rest.width > extent.width + NARROWEST_PANEL + 1 {
            take_columns(&mut rest, 1);
        }
        let place = middle(take_columns(&mut rest, extent.width), extent.width, extent.height);
        self.draw(ui, place, scale, click);
        take_columns(&mut rest, 1);
        Some(rest)
    }

    /// Draws from the top left of `area`, which must hold the scale's extent.
    pub fn draw<A>(
        &self,
        ui: &mut Ui<'_, A>,
        area: Rect,
        scale: Scale,
        click: impl Fn(Point) -> A,
    ) {
        let (pitch, extent) = (scale.pitch(), scale.extent(self.size));
        ui.fill(
            Rect { width: extent.width, height: extent.height, ..area },
            Style::new().fg(LINES).bg(WOOD),
        );
        let cell = |point: Point| {
            let down = u16::from(self.size - 1 - point.row());
            let x = area.x + LABELS + u16::from(point.column()) * pitch.width;
            Rect::new(x, area.y + down * pitch.height, pitch.width, pitch.height)
        };
        let on_board = |point: &Point| point.is_on(self.size);
        for point in
            (0..self.size).flat_map(|row| (0..self.size).map(move |column| Point::new(column, row)))
        {
            let place = cell(point);
            ui.clickable(place, click(point));
            self.draw_labels(ui, point, place, area.x);
            self.draw_lines(ui, point, place, scale);
            let is_dangerous = self.threats.iter().any(|threat| threat.points.contains(&point));
            let own_mark = self.marks.get(&point).copied();
            if let Some((words, style)) =
                own_mark.or(is_dangerous.then_some(Mark::Danger)).map(mark)
            {
                let words = if scale == Scale::Large { format!(" {words} ") } else { words };
                ui.put(place.x + 1, place.y, &words, style.not_underlined());
            }
        }
        for (index, &point) in self.moves.iter().enumerate().filter(|(_, point)| on_board(point)) {
            match scale {
                Scale::Large => self.draw_large_stone(ui, index, cell(point)),
                _ => self.draw_small_stone(ui, index, cell(point)),
            }
        }
        let last = self
            .moves
            .last()
            .copied()
            .filter(|_| self.number(self.moves.len() - 1).is_none() && scale != Scale::Large);
        if let Some(place) = last.filter(on_board).map(cell) {
            brackets(ui, place, ["(", ")"], Style::new().fg(RED).bold());
        }
        if let Some(place) = self.cursor.filter(on_board).map(cell) {
            self.draw_cursor(ui, place, scale);
        }
    }

    fn draw_labels<A>(&self, ui: &mut Ui<'_, A>, point: Point, place: Rect, left: u16) {
        let style = |current| {
            if current {
                Style::new().fg(CURSOR).bold()
            } else {
                Style::new().fg(Color::Indexed(58))
            }
        };
        if point.column() == 0 {
            let current = self.cursor.is_some_and(|cursor| cursor.row() == point.row());
            ui.put(left, place.y, &format!("{:>3}", point.row() + 1), style(current));
        }
        if point.row() == 0 {
            let current = self.cursor.is_some_and(|cursor| cursor.column() == point.column());
            ui.put(
                place.x + place.width / 2,
                place.bottom(),
                &point.letter().to_string(),
                style(current),
            );
        }
    }

    fn draw_lines<A>(&self, ui: &mut Ui<'_, A>, point: Point, place: Rect, scale: Scale) {
        let last = self.size - 1;
        let [left, right] = [0, last].map(|edge| point.column() == edge);
        let [bottom, top] = [0, last].map(|edge| point.row() == edge);
        let (plain, middle) = (Style::new(), place.x + place.width / 2);
        if scale == Scale::Large {
            // A stone's middle lies between two rows, and only an underline can be drawn there.
            let from = if left { middle } else { place.x };
            let to = if right { middle + 1 } else { place.right() };
            ui.put(from, place.y, &" ".repeat((to - from).into()), plain.underlined());
            ui.put(middle, place.y, if top { " " } else { "│" }, plain);
            ui.put(middle, place.y + 1, if bottom { " " } else { "│" }, plain);
        } else if ui.theme.ascii || !ui.theme.colour {
            ui.put(middle, place.y, if self.is_star(point) { "+" } else { "." }, plain);
        } else {
            let side = |first, last| if first { 0 } else { 1 + usize::from(last) };
            let crossings = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
            let crossing = if self.is_star(point) {
                "╋"
            } else {
                crossings[side(top, bottom)][side(left, right)]
            };
            let [before, after] =
                [left, right || scale == Scale::Small].map(|edge| if edge { " " } else { "─" });
            ui.put(place.x, place.y, &format!("{before}{crossing}{after}"), plain);
        }
    }

    fn is_star(&self, point: Point) -> bool {
        let inset = if self.size < 13 { 2 } else { 3 };
        let both = [point.column(), point.row()];
        both.iter().all(|&n| n == inset || n == self.size - 1 - inset)
            || both.iter().all(|&n| 2 * n + 1 == self.size)
    }

    fn number(&self, index: usize) -> Option<usize> {
        Some(index.checked_sub(self.numbered_from?)? + 1)
    }

    fn background(&self, stone: Point) -> Color {
        let threats = self.threats.iter().filter(|threat| threat.stones.contains(&stone));
        match threats.map(|threat| threat.stones.len()).max() {
            _ if self.winning_line.contains(&stone) => WINNING,
            Some(4..) => FOUR,
            Some(_) => THREE,
            None => WOOD,
        }
    }

    fn draw_small_stone<A>(&self, ui: &mut Ui<'_, A>, index: usize, place: Rect) {
        let (colour, is_winning) =
            (Colour::of_move(index), self.winning_line.contains(&self.moves[index]));
        let (symbol, mut style) = stone(ui.theme, colour);
        if let Some(number) = self.number(index) {
            style = Style::new().fg(stone_colour(colour.other())).bg(stone_colour(colour));
            // Without colour, Black's numbers are the reversed ones.
            style =
                if !ui.theme.colour && colour == Colour::Black { style.reversed() } else { style };
            style =
                if is_winning { style.fg(Color::Indexed(34)).bold().underlined() } else { style };
            let width = usize::from(place.width);
            let number = number % 10usize.pow(place.width.into());
            return ui.put(place.x, place.y, &format!("{number:>width$}"), style);
        }
        style = style.bg(self.background(self.moves[index]));
        if is_winning {
            style = if ui.theme.colour { style } else { style.reversed() };
            brackets(ui, place, [" ", " "], style);
        }
        ui.put(place.x + 1, place.y, symbol, style);
    }

    fn draw_large_stone<A>(&self, ui: &mut Ui<'_, A>, index: usize, place: Rect) {
        let (colour, is_winning) =
            (Colour::of_move(index), self.winning_line.contains(&self.moves[index]));
        let background = self.background(self.moves[index]);
        let style = Style::new().fg(stone_colour(colour)).bg(background).not_underlined();
        let inverted = Style::new().fg(stone_colour(colour.other())).bg(stone_colour(colour));
        let is_last = index + 1 == self.moves.len();
        if let Some(number) = self.number(index) {
            ui.put(place.x, place.y, "▗███▖", style);
            ui.put(place.x, place.y + 1, "▝███▘", style);
            ui.put(
                place.x + 1,
                place.y,
                &format!("{number:^3}"),
                if is_last { inverted.fg(RED).bold() } else { inverted },
            );
            return;
        }
        ui.put(place.x, place.y, "▗▇█▇▖", style);
        ui.put(place.x, place.y + 1, "▝███▘", style);
        // There is no block for the upper seven eighths, so the lowest eighth is cut away in wood.
        for x in [place.x + 1, place.x + 3] {
            ui.put(x, place.y + 1, "▁", inverted.fg(background));
        }
        if is_last || is_winning {
            ui.put(place.x + 2, place.y, "▂", inverted.fg(if is_winning { WINNING } else { RED }));
        }
    }

    fn draw_cursor<A>(&self, ui: &mut Ui<'_, A>, place: Rect, scale: Scale) {
        let style = Style::new().fg(CURSOR).bg(WOOD).bold();
        if scale == Scale::Large {
            for (y, [left, right]) in [(place.y, ["┏", "┓"]), (place.y + 1, ["┗", "┛"])] {
                ui.put(place.x, y, left, style);
                ui.put(place.right() - 1, y, right, style);
            }
        } else if self
            .moves
            .iter()
            .position(|&it| Some(it) == self.cursor)
            .and_then(|it| self.number(it))
            .is_some()
        {
            // Brackets would hide the number.
            ui.restyle(place, Style::new().fg(Color::Indexed(231)).bg(CURSOR).underlined());
        } else {
            brackets(ui, place, ["[", "]"], style);
        }
    }
}

fn brackets<A>(ui: &mut Ui<'_, A>, place: Rect, [left, right]: [&str; 2], style: Style) {
    ui.put(place.x, place.y, left, style);
    ui.put(place.x + 2, place.y, right, style);
}
