//! Beside the board: the tour's progress, and a search's counters and stack.

use gridhall_games::tour::{Algorithm, GaveUp, Problem, Size, Square, Stuck};
use gridhall_protocol::tour::{Event, Frame, TourView};
use gridhall_protocol::{Lang, tour_text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::{Action, to_the_end};
use super::squares::{self, Marks, PathView, SquareKind};
use super::state::TourState;
use crate::ui::{Ui, take_columns, take_rows, text};

pub fn draw(
    ui: &mut Ui<'_, Action>,
    mut area: Rect,
    tour: &TourState<'_>,
    path_view: &PathView,
    marks: Marks,
) {
    let (view, lang) = (tour.view, ui.lang);
    area.width = area.width.saturating_sub(1);
    // A search needs every row of a small window for its stack.
    take_rows(&mut area, u16::from(!view.settings.is_search()));
    let (visited, squares) = (path_view.path.len(), tour.size.area());
    let row = take_rows(&mut area, 1);
    ui.line(
        row,
        Span::styled(tr!(lang, "tour.visited_of", step = visited, area = squares), ui.theme.accent),
    );
    ui.line(row, Line::from(Span::styled(pace(lang, tour), ui.theme.faint)).right_aligned());
    let width = usize::from(area.width);
    let done = (width * visited / squares).min(width);
    let rest = if ui.theme.colour { "━" } else { "░" }.repeat(width - done);
    let bar = [Span::styled("━".repeat(done), ui.theme.good), Span::styled(rest, ui.theme.faint)];
    let row = take_rows(&mut area, 1);
    ui.line(row, Line::from_iter(bar));
    if !view.settings.is_search() && !tour.plays_by_hand() {
        for (place, cell) in row.columns().enumerate() {
            ui.clickable(
                cell,
                Action::Seek(((squares - 1) * place / width.saturating_sub(1).max(1)) as u64),
            );
        }
    }
    if !tour.plays_by_hand() {
        buttons(ui, take_rows(&mut area, 1), tour);
    }
    take_rows(&mut area, 1);
    let (words, style) = status(ui, tour, path_view);
    // Two rows at least, so that what is below stays still while the tour runs.
    let height = text::wrap(&words, area.width).len().max(2) as u16;
    ui.paragraph(take_rows(&mut area, height), &words, style);
    if view.settings.is_search() {
        search(ui, area, view, path_view);
    } else {
        take_rows(&mut area, 1);
        if view.no_tour.is_none() {
            area = legend(ui, area, marks);
        }
        ui.paragraph(area, &tr!(lang, "tour.led_by", name = view.leader), ui.theme.faint);
    }
}

fn pace(lang: Lang, tour: &TourState<'_>) -> String {
    let view = tour.view;
    let rate = f64::from(view.stride) * 1000.0 / f64::from(view.step_ms.max(1));
    let rate = if rate < 10.0 {
        format!("{}", (rate * 10.0).round() / 10.0)
    } else {
        text::grouped(rate as u64)
    };
    match () {
        () if tour.local_step.is_some() => tr!(lang, "tour.own_pace"),
        () if view.settings.by_hand || tour.is_closed => String::new(),
        () => tr!(lang, "tour.rate", rate = rate),
    }
}

fn buttons(ui: &mut Ui<'_, Action>, mut row: Rect, tour: &TourState<'_>) {
    let (lang, paused) = (ui.lang, tour.view.paused);
    let middle = match () {
        () if tour.leads => {
            Some((tr!(lang, if paused { "key.play" } else { "key.pause" }), Action::Pause(!paused)))
        }
        () => tour.local_step.map(|_| (tr!(lang, "tour.follow"), Action::Follow)),
    };
    let before = [("|◂", Action::Seek(0)), ("◂", Action::Back)];
    let after = [("▸", Action::Next), ("▸|", to_the_end(tour.view))];
    let owned = |(words, action): (&str, Action)| (words.to_owned(), action);
    for (words, action) in before.map(owned).into_iter().chain(middle).chain(after.map(owned)) {
        let label = format!(" {} ", text::capitalised(&words));
        let place = take_columns(&mut row, text::width(&label) + 1);
        ui.line(place, Span::styled(label, ui.theme.bar));
        ui.clickable(place, action);
    }
}

/// What has just happened, in a sentence.
fn status(ui: &Ui<'_, Action>, tour: &TourState<'_>, path_view: &PathView) -> (String, Style) {
    let (lang, theme, progress, view) = (ui.lang, ui.theme, &path_view.progress, tour.view);
    let square = path_view.path.last().copied().unwrap_or(view.current);
    let follows = tour.local_step.is_none();
    if tour.is_closed && follows {
        return (tr!(lang, "tour.room_closed"), theme.bad);
    }
    if let Some(step) = view.seeking.filter(|_| follows) {
        return (tr!(lang, "tour.event.seeking", step = text::grouped(step)), theme.accent);
    }
    if let Some(hint) = path_view.hint {
        return (tour_text::hint(lang, hint), theme.accent);
    }
    match (progress.event, view.no_tour) {
        (Event::Found, _) => (tr!(lang, "tour.event.found", square = square), theme.good),
        (Event::Started | Event::Exhausted, Some(reason)) => {
            (tour_text::no_tour(lang, reason), theme.bad)
        }
        (Event::Exhausted, None) => (tr!(lang, "tour.event.exhausted"), theme.bad),
        (Event::GaveUp, _) => {
            (tour_text::gave_up(lang, GaveUp::BudgetSpent, progress.at), theme.bad)
        }
        (Event::DeadEnd, _) => (tr!(lang, "tour.event.dead_end", square = square), theme.bad),
        (Event::Backtracked, _) => {
            let left = progress.left.unwrap_or(square);
            (tr!(lang, "tour.event.backtracked", left = left, square = square), theme.accent)
        }
        (Event::Started, _) => (tr!(lang, "tour.event.started", square = square), Style::new()),
        _ => (tr!(lang, "tour.event.advanced", square = square), Style::new()),
    }
}

fn legend(ui: &mut Ui<'_, Action>, mut area: Rect, marks: Marks) -> Rect {
    let knight = format!("{}n", squares::knight(marks.ascii));
    let entries = [
        Some((knight.as_str(), SquareKind::Current, "tour.legend.current")),
        Some(("<n>", SquareKind::Previous, "tour.legend.previous")),
        Some(("n", SquareKind::Visited, "tour.legend.visited")),
        Some(("(1)", SquareKind::Start, "tour.legend.start")),
        marks.candidates.then_some(("+", SquareKind::Candidate, "tour.legend.legal")),
        marks.exits.then_some((":n", SquareKind::Free, "tour.legend.exits")),
    ];
    for (sample, kind, label) in entries.into_iter().flatten() {
        let style = if ui.theme.colour { kind.style(true) } else { kind.plain() };
        let spans =
            [Span::styled(format!("{sample:^5}"), style), " ".into(), tr!(ui.lang, label).into()];
        ui.line(take_rows(&mut area, 1), Line::from_iter(spans));
    }
    take_rows(&mut area, 1);
    area
}

fn search(ui: &mut Ui<'_, Action>, mut area: Rect, view: &TourView, path_view: &PathView) {
    let (progress, lang) = (&path_view.progress, ui.lang);
    let steps = format!("{} / {}", text::grouped(progress.at), text::grouped(view.settings.budget));
    let counters = [
        ("tour.count.steps", steps),
        ("tour.count.moves", text::grouped(progress.counters.moves)),
        ("tour.count.dead_ends", text::grouped(progress.counters.dead_ends)),
        ("tour.count.backtracks", text::grouped(progress.counters.backtracks)),
    ];
    for (label, count) in counters {
        let row = take_rows(&mut area, 1);
        ui.line(row, Span::styled(tr!(lang, label), ui.theme.faint));
        ui.line(row, Line::from(count).right_aligned());
    }
    if let Some(top) = progress.stack.first() {
        area = candidates(ui, area, top);
    }
    area.height = area.height.min(progress.stack.len() as u16 + 2);
    if area.height < 3 {
        return;
    }
    let is_explicit = view.settings.algorithm == Algorithm::Stack;
    let inside = ui.panel(area, &tr!(lang, if is_explicit { "tour.stack" } else { "tour.calls" }));
    let depths = (1..=path_view.path.len()).rev();
    for ((row, frame), depth) in inside.rows().zip(&progress.stack).zip(depths) {
        let (tried, all) = (usize::from(frame.tried), frame.candidates.len());
        let dots = "●".repeat(tried) + &"○".repeat(all.saturating_sub(tried));
        let square = text::pad(&frame.square.to_string(), 6);
        ui.line(
            row,
            Line::from(vec![
                Span::styled(format!("{depth:>3} "), ui.theme.faint),
                format!("{square} {dots}").into(),
            ]),
        );
        ui.line(
            row,
            Line::from(Span::styled(format!("{tried}/{all}"), ui.theme.faint)).right_aligned(),
        );
    }
}

/// The moves from the knight's square, in the order that they are tried, each with its exits.
fn candidates(ui: &mut Ui<'_, Action>, mut area: Rect, top: &Frame) -> Rect {
    let title = tr!(ui.lang, "tour.candidates");
    ui.line(take_rows(&mut area, 1), Span::styled(title, ui.theme.accent));
    let mut rows = take_rows(&mut area, 2);
    let mut row = take_rows(&mut rows, 1);
    for (index, way) in (0..).zip(&top.candidates) {
        let (mark, style) = match top.tried {
            tried if index < tried => ('×', ui.theme.faint),
            tried if index == tried => ('▸', ui.theme.selected),
            _ => (' ', Style::new()),
        };
        let words = format!("{mark}{}:{}", way.square, way.exits);
        if text::width(&words) > row.width {
            row = take_rows(&mut rows, 1);
        }
        ui.line(take_columns(&mut row, text::width(&words) + 1), Span::styled(words, style));
    }
    area
}

pub fn has_open_tour(size: Size, start: Square) -> bool {
    Problem::new(size, start).is_ok_and(|problem| problem.obstacle().is_none())
}

pub fn draw_for_map(ui: &mut Ui<'_, Action>, area: Rect, tour: &TourState<'_>, cursor: Square) {
    let (lang, size) = (ui.lang, tour.size);
    let mut rest = ui.panel(area, &tr!(lang, "tour.map.title"));
    let Some(stuck) = tour.stuck() else {
        ui.paragraph(rest, &tr!(lang, "tour.working"), ui.theme.accent);
        return;
    };
    let starts = size.squares().filter(|&start| has_open_tour(size, start)).count();
    let here = match squares::stuck_at(stuck, cursor) {
        Some(Stuck { visited, .. }) => {
            let area = size.area();
            (
                tr!(lang, "tour.map.stuck", square = cursor, step = visited, area = area),
                ui.theme.bad,
            )
        }
        None if has_open_tour(size, cursor) => {
            (tr!(lang, "tour.map.fine", square = cursor), ui.theme.good)
        }
        None => (tr!(lang, "tour.map.none", square = cursor), Style::new()),
    };
    let summary =
        (tr!(lang, "tour.map.summary", stuck = stuck.len(), starts = starts), Style::new());
    for (words, style) in [summary, here, (tr!(lang, "tour.map.help"), ui.theme.faint)] {
        rest = ui.paragraph(rest, &words, style);
        take_rows(&mut rest, 1);
    }
}
