//! Drawing. Everything is clipped, so no size of terminal can make a screen panic.

use gridhall_protocol::{Lang, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::binding::{Binding, Target};
use super::layout::{middle, take_columns, take_rows};
use super::text;
use super::theme::Theme;

/// One screen's canvas for one frame. It also collects what can be clicked.
pub struct Ui<'a, A> {
    pub theme: &'a Theme,
    pub lang: Lang,
    buffer: &'a mut Buffer,
    click_areas: Vec<(Rect, Target<A>)>,
    caret: Option<Position>,
}

impl<'a, A> Ui<'a, A> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, lang: Lang) -> Self {
        Self { theme, lang, buffer, click_areas: Vec::new(), caret: None }
    }

    pub fn finish(self) -> (Vec<(Rect, Target<A>)>, Option<Position>) {
        (self.click_areas, self.caret)
    }

    /// Makes a click in `area` do `action`. Of two that overlap, the later wins.
    pub fn clickable(&mut self, area: Rect, action: A) {
        self.target(area, Target::Action(action));
    }

    pub fn target(&mut self, area: Rect, target: Target<A>) {
        self.click_areas.push((area, target));
    }

    pub fn caret(&mut self, at: Position) {
        self.caret = Some(at).filter(|&at| self.buffer.area.contains(at));
    }

    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Blanks `area` in a style.
    pub fn fill(&mut self, area: Rect, style: Style) {
        self.render(area, Clear);
        self.restyle(area, style);
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn put(&mut self, x: u16, y: u16, words: &str, style: Style) {
        if self.buffer.area.contains(Position::new(x, y)) {
            self.buffer.set_string(x, y, words, style);
        }
    }

    /// One line, on the first row of `area`.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.render(Rect { height: area.height.min(1), ..area }, line.into());
    }

    /// Wraps `words` into the top of `area`, and returns what is left of it.
    pub fn paragraph(&mut self, mut area: Rect, words: &str, style: Style) -> Rect {
        for line in text::wrap(words, area.width) {
            self.line(take_rows(&mut area, 1), Span::styled(line, style));
        }
        area
    }

    /// Wraps and centres `words` in the top of `area`, and returns what is left of it.
    pub fn centred(&mut self, mut area: Rect, words: &str, style: Style) -> Rect {
        for line in text::wrap(words, area.width) {
            self.line(take_rows(&mut area, 1), Line::from(Span::styled(line, style)).centered());
        }
        area
    }

    /// Draws a titled frame, and returns its inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, self.theme.faint)
    }

    /// A frame in the middle of `area`, around a space of this size if it fits. Returns that space.
    pub fn dialog(&mut self, area: Rect, width: u16, height: u16, title: &str) -> Rect {
        let frame = middle(area, width + 4, height + 2);
        for y in frame.top()..frame.bottom() {
            // A wide character just left of the frame would hide the frame's edge.
            let left = frame.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = left.filter(|cell| text::width(cell.symbol()) > 1) {
                cell.set_char(' ');
            }
        }
        self.render(frame, Clear);
        self.frame(frame, title, self.theme.accent)
    }

    fn frame(&mut self, area: Rect, title: &str, style: Style) -> Rect {
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(style);
        self.render(area, block.title(Span::styled(title, self.theme.accent)));
        area.inner(Margin::new(2, 1))
    }

    /// One row of a list. The chosen one has a mark as well as a colour.
    pub fn item(&mut self, row: Rect, words: &str, chosen: bool) {
        let (mark, style) = if chosen { ("▸", self.theme.selected) } else { (" ", Style::new()) };
        self.fill(row, style);
        self.line(row, format!("{mark} {}", text::cut(words, row.width.saturating_sub(2))));
    }

    /// Draws a button at the left of `row`, and takes its width off `row`.
    pub fn button(&mut self, row: &mut Rect, words: &str, chosen: bool, action: A) {
        let style = if chosen { self.theme.selected } else { self.theme.bar };
        let label = if chosen { format!("[▸{words} ]") } else { format!("[ {words} ]") };
        let area = take_columns(row, text::width(&label) + 1);
        self.line(area, Span::styled(label, style));
        self.clickable(area, action);
    }

    /// Draws each shown binding as a button, on as many rows as they need, `row_pitch` apart.
    /// Returns what is left of `area`.
    pub fn buttons(&mut self, mut area: Rect, bindings: Vec<Binding<A>>, row_pitch: u16) -> Rect {
        let mut row = Rect::default();
        for Binding { caption, label, target, .. } in bindings {
            let Some(Target::Action(action)) = target.filter(|_| !label.is_empty()) else {
                continue;
            };
            let label = format!("{caption} {label}");
            if text::width(&label) + 4 > row.width {
                row = take_rows(&mut take_rows(&mut area, row_pitch), 1);
            }
            self.button(&mut row, &label, false, action);
        }
        area
    }

    /// Says that the window is too small for what should be here.
    pub fn show_too_small(&mut self, area: Rect) {
        self.centred(area, &tr!(self.lang, "app.too_small"), self.theme.accent);
    }
}
