//! What each square says and how it looks. Each sort has a mark as well as a colour.

use std::collections::HashMap;

use gridhall_games::tour::{Hint, NoTour, Order, Size, Square, Stuck};
use gridhall_protocol::tour::{Event, Progress};
use ratatui::style::{Color, Style};

#[derive(Clone, Default)]
pub struct SquareLabel {
    pub text: String,
    pub kind: SquareKind,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SquareKind {
    #[default]
    Free,
    Visited,
    Start,
    Previous,
    Current,
    Candidate,
    Hint,
    /// A dead end, a move taken back, or a start that fails.
    Bad,
    Cursor,
}

impl SquareKind {
    pub fn style(self, is_light: bool) -> Style {
        let on = |fg, bg| Style::new().fg(Color::Indexed(fg)).bg(Color::Indexed(bg));
        let chequered = |light, dark| if is_light { light } else { dark };
        match self {
            Self::Free => on(58, chequered(223, 180)),
            Self::Visited => on(16, chequered(253, 248)),
            Self::Start => on(231, 97).bold(),
            Self::Previous => on(231, 28).bold(),
            Self::Current => on(231, 26).bold(),
            Self::Candidate => on(16, 221).bold(),
            Self::Hint => on(16, 80).bold(),
            Self::Bad => on(231, 124).bold(),
            Self::Cursor => on(16, 208).bold(),
        }
    }

    /// Without colour.
    pub fn plain(self) -> Style {
        match self {
            Self::Free | Self::Visited => Style::new(),
            Self::Current | Self::Cursor => Style::new().reversed(),
            _ => Style::new().bold(),
        }
    }
}

impl SquareLabel {
    pub fn new(text: impl Into<String>, kind: SquareKind) -> Self {
        Self { text: text.into(), kind, has_cursor: false }
    }

    pub fn with_cursor(self, has_cursor: bool) -> Self {
        let keeps_kind = !has_cursor || matches!(self.kind, SquareKind::Current | SquareKind::Bad);
        Self { kind: if keeps_kind { self.kind } else { SquareKind::Cursor }, has_cursor, ..self }
    }
}

pub fn knight(ascii: bool) -> char {
    if ascii { 'N' } else { '♞' }
}

/// A path on a board, with what the algorithm makes of the squares around it.
pub struct PathView {
    pub size: Size,
    pub progress: Progress,
    pub hint: Option<Hint>,
    pub path: Vec<Square>,
    numbers: HashMap<Square, usize>,
}

impl PathView {
    pub fn new(size: Size, path: Vec<Square>, progress: Progress, hint: Option<Hint>) -> Self {
        let numbers = path.iter().copied().zip(1..).collect();
        Self { size, progress, hint, path, numbers }
    }

    pub fn label(&self, square: Square, marks: Marks) -> SquareLabel {
        let (last, knight) = (self.path.len(), knight(marks.ascii));
        match self.numbers.get(&square) {
            Some(&n) if n == last && self.progress.event == Event::DeadEnd => {
                SquareLabel::new(format!("{knight}{n}!"), SquareKind::Bad)
            }
            Some(&n) if n == last => SquareLabel::new(format!("{knight}{n}"), SquareKind::Current),
            Some(&n) if n + 1 == last => SquareLabel::new(format!("<{n}>"), SquareKind::Previous),
            Some(1) => SquareLabel::new("(1)", SquareKind::Start),
            Some(n) => SquareLabel::new(n.to_string(), SquareKind::Visited),
            None => self.free_label(square, marks),
        }
    }

    fn free_label(&self, square: Square, marks: Marks) -> SquareLabel {
        let top = self.progress.stack.first().filter(|_| marks.candidates);
        let place = top.and_then(|top| {
            let index = top.candidates.iter().position(|way| way.square == square)?;
            Some(index < usize::from(top.tried))
        });
        let exits = if marks.exits { self.exits(square).to_string() } else { String::new() };
        let is_hinted = matches!(self.hint, Some(Hint::Sure(to) | Hint::Guess(to)) if to == square);
        match place {
            _ if is_hinted => SquareLabel::new(format!("★{exits}"), SquareKind::Hint),
            _ if self.progress.left == Some(square) => SquareLabel::new("×", SquareKind::Bad),
            Some(true) => SquareLabel::new(format!("×{exits}"), SquareKind::Free),
            Some(false) => SquareLabel::new(format!("+{exits}"), SquareKind::Candidate),
            None if marks.exits => SquareLabel::new(format!(":{exits}"), SquareKind::Free),
            None => SquareLabel::default(),
        }
    }

    fn exits(&self, from: Square) -> usize {
        let leap = |(right, down): (i8, i8)| {
            let row = from.row.checked_add_signed(down.into())?;
            Some(Square::new(row, from.column.checked_add_signed(right.into())?))
        };
        let around = Order::default().steps().into_iter().filter_map(leap);
        around.filter(|to| self.size.contains(*to) && !self.numbers.contains_key(to)).count()
    }
}

/// What is drawn on the free squares, and in which characters.
#[derive(Clone, Copy)]
pub struct Marks {
    pub candidates: bool,
    pub exits: bool,
    pub ascii: bool,
}

/// A square's part in the argument that there is no tour, if the argument is about colours.
pub fn proof_label(reason: NoTour, size: Size, square: Square) -> Option<SquareLabel> {
    let (stone, kind) =
        if square.is_light() { ('○', SquareKind::Visited) } else { ('●', SquareKind::Free) };
    match reason {
        // The area is odd, so colours alternate in row order too, and each colour counts itself.
        NoTour::Colouring { .. } | NoTour::OddArea { .. } => {
            let place = (square.row - 1) * size.columns() + square.column;
            Some(SquareLabel::new(format!("{stone}{}", place.div_ceil(2)), kind))
        }
        NoTour::FourLines => {
            let line = if size.rows() == 4 { square.row } else { square.column };
            Some(if line == 1 || line == 4 {
                SquareLabel::new(stone, kind)
            } else {
                SquareLabel::default()
            })
        }
        _ => None,
    }
}

/// The entry for `start` in a list that is in row order.
pub fn stuck_at(stuck: &[Stuck], start: Square) -> Option<Stuck> {
    stuck.binary_search_by_key(&start, |stuck| stuck.start).ok().map(|index| stuck[index])
}
