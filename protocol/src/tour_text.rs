//! Sentences about knight's tours that the command line, the host and the client share.

use gridhall_games::tour::{
    Algorithm, BadOrder, BadSize, BadSquare, CannotStep, GaveUp, Hint, Illegal, NoTour, OffBoard,
    Order, Size, TooLarge,
};

use crate::tour::NewTour;
use crate::{Lang, tr};

/// Why there is no tour, with the argument in full.
pub fn no_tour(lang: Lang, reason: NoTour) -> String {
    match reason {
        NoTour::OneLine => tr!(lang, "tour.none.one_line"),
        NoTour::TwoLines => tr!(lang, "tour.none.two_lines"),
        NoTour::LonelyCentre => tr!(lang, "tour.none.lonely_centre"),
        NoTour::Colouring { light, dark } => {
            tr!(lang, "tour.none.colouring", light = light, dark = dark)
        }
        NoTour::OddArea { light, dark } => {
            tr!(lang, "tour.none.odd_area", light = light, dark = dark)
        }
        NoTour::FourLines => tr!(lang, "tour.none.four_lines"),
        NoTour::SmallBoard => tr!(lang, "tour.none.small_board"),
        NoTour::SmallCase => tr!(lang, "tour.none.small_case"),
        other => other.to_string(),
    }
}

pub fn bad_size(lang: Lang, error: &BadSize) -> String {
    match error {
        BadSize::Unreadable(text) => tr!(lang, "tour.bad_size", text = quoted(text)),
        _ => tr!(lang, "tour.size_out_of_range", max = Size::MAX_SIDE),
    }
}

pub fn bad_square(lang: Lang, error: &BadSquare) -> String {
    tr!(lang, "tour.bad_square", text = quoted(&error.0))
}

pub fn bad_order(lang: Lang, _: BadOrder) -> String {
    tr!(lang, "tour.bad_order", usual = Order::default())
}

pub fn off_board(lang: Lang, error: OffBoard) -> String {
    tr!(lang, "tour.off_board", square = error.square, size = error.size)
}

pub fn too_large(lang: Lang, error: TooLarge) -> String {
    tr!(lang, "tour.too_large", size = error.0, max = Size::MAX_SEARCH_SIDE)
}

pub fn cannot_step(lang: Lang, error: CannotStep) -> String {
    match error {
        CannotStep::TooLarge(error) => too_large(lang, error),
        CannotStep::NoTour(reason) => no_tour(lang, reason),
        other => other.to_string(),
    }
}

pub fn illegal(lang: Lang, error: Illegal) -> String {
    match error {
        Illegal::OffBoard(error) => off_board(lang, error),
        Illegal::Visited { square, step } => {
            tr!(lang, "tour.visited", square = square, step = step)
        }
        Illegal::NotALeap { from, to } => tr!(lang, "tour.not_a_leap", from = from, to = to),
        other => other.to_string(),
    }
}

pub fn gave_up(lang: Lang, why: GaveUp, steps: u64) -> String {
    match why {
        GaveUp::Cancelled => tr!(lang, "tour.cancelled", steps = steps),
        _ => tr!(lang, "tour.budget_spent", steps = steps),
    }
}

pub fn hint(lang: Lang, hint: Hint) -> String {
    match hint {
        Hint::Sure(square) => tr!(lang, "tour.hint.sure", square = square),
        Hint::Guess(square) => tr!(lang, "tour.hint.guess", square = square),
        Hint::Hopeless => tr!(lang, "tour.hint.hopeless"),
        Hint::Finished => tr!(lang, "tour.hint.finished"),
        _ => String::new(),
    }
}

pub fn algorithm(lang: Lang, algorithm: Algorithm) -> String {
    match algorithm {
        Algorithm::Backtracking => tr!(lang, "tour.algorithm.backtracking"),
        Algorithm::Warnsdorff => tr!(lang, "tour.algorithm.warnsdorff"),
        Algorithm::Stack => tr!(lang, "tour.algorithm.stack"),
        Algorithm::Linear => tr!(lang, "tour.algorithm.linear"),
        other => other.to_string(),
    }
}

/// What moves the knight.
pub fn mover(lang: Lang, settings: &NewTour) -> String {
    if settings.by_hand { tr!(lang, "tour.by_hand") } else { algorithm(lang, settings.algorithm) }
}

/// As `8x8 from 1,1 · Linear construction`.
pub fn settings(lang: Lang, settings: &NewTour) -> String {
    let size = format!("{}x{}", settings.rows, settings.cols);
    let board = match settings.start {
        Some(start) => tr!(lang, "tour.board_from", size = size, start = start),
        None => size,
    };
    let closed = settings.closed.then(|| tr!(lang, "tour.closed"));
    let parts: Vec<_> = [board].into_iter().chain(closed).chain([mover(lang, settings)]).collect();
    parts.join(" · ")
}

/// The beginning of someone's text, in quotes, with control characters spelled out.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown: String = text.chars().take(SHOWN).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    format!("{shown:?}")
}
