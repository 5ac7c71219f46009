//! What each square says and how it looks. Each sort has a mark as well as a colour.

use std::collections::HashMap;

use gridhall_games::tour::{Hint, NoTour, Order, Size, Square, Stuck};
use gridhall_protocol::tour::{Event, Progress};
use ratatui::style::{Color, Style};

#[derive(Clone, Default)]
pub struct Face {
    pub text: String,
    pub tone: Tone,
    pub has_cursor: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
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

impl Tone {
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

impl Face {
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), tone, has_cursor: false }
    }

    pub fn with_cursor(self, has_cursor: bool) -> Self {
        let keeps_tone = !has_cursor || matches!(self.tone, Tone::Current | Tone::Bad);
        Self { tone: if keeps_tone { self.tone } else { Tone::Cursor }, has_cursor, ..self }
    }
}

pub fn knight(ascii: bool) -> char {
    if ascii { 'N' } else { '♞' }
}

/// A path on a board, with what the algorithm makes of the squares around it.
pub struct Picture {
    pub size: Size,
    pub progress: Progress,
    pub hint: Option<Hint>,
    pub path: Vec<Square>,
    numbers: HashMap<Square, usize>,
}

impl Picture {
    pub fn new(size: Size, path: Vec<Square>, progress: Progress, hint: Option<Hint>) -> Self {
        let numbers = path.iter().copied().zip(1..).collect();
        Self { size, progress, hint, path, numbers }
    }

    pub fn face(&self, square: Square, marks: Marks) -> Face {
        let (last, knight) = (self.path.len(), knight(marks.ascii));
        match self.numbers.get(&square) {
            Some(&n) if n == last && self.progress.event == Event::DeadEnd => {
                Face::new(format!("{knight}{n}!"), Tone::Bad)
            }
            Some(&n) if n == last => Face::new(format!("{knight}{n}"), Tone::Current),
            Some(&n) if n + 1 == last => Face::new(format!("<{n}>"), Tone::Previous),
            Some(1) => Face::new("(1)", Tone::Start),
            Some(n) => Face::new(n.to_string(), Tone::Visited),
            None => self.free_face(square, marks),
        }
    }

    fn free_face(&self, square: Square, marks: Marks) -> Face {
        let top = self.progress.stack.first().filter(|_| marks.candidates);
        let place = top.and_then(|top| {
            let index = top.candidates.iter().position(|way| way.square == square)?;
            Some(index < usize::from(top.tried))
        });
        let exits = if marks.exits { self.exits(square).to_string() } else { String::new() };
        let is_hinted = matches!(self.hint, Some(Hint::Sure(to) | Hint::Guess(to)) if to == square);
        match place {
            _ if is_hinted => Face::new(format!("★{exits}"), Tone::Hint),
            _ if self.progress.left == Some(square) => Face::new("×", Tone::Bad),
            Some(true) => Face::new(format!("×{exits}"), Tone::Free),
            Some(false) => Face::new(format!("+{exits}"), Tone::Candidate),
            None if marks.exits => Face::new(format!(":{exits}"), Tone::Free),
            None => Face::default(),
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
pub fn argument(reason: NoTour, size: Size, square: Square) -> Option<Face> {
    let (stone, tone) =
        if square.is_light() { ('○', Tone::Visited) } else { ('●', Tone::Free) };
    match reason {
        // The area is odd, so colours alternate in row order too, and each colour counts itself.
        NoTour::Colouring { .. } | NoTour::OddArea { .. } => {
            let place = (square.row - 1) * size.columns() + square.column;
            Some(Face::new(format!("{stone}{}", place.div_ceil(2)), tone))
        }
        NoTour::FourLines => {
            let line = if size.rows() == 4 { square.row } else { square.column };
            Some(if line == 1 || line == 4 { Face::new(stone, tone) } else { Face::default() })
        }
        _ => None,
    }
}

/// The entry for `start` in a list that is in row order.
pub fn stuck_at(stuck: &[Stuck], start: Square) -> Option<Stuck> {
    stuck.binary_search_by_key(&start, |stuck| stuck.start).ok().map(|index| stuck[index])
}
