//! Every algorithm's work from one start, side by side.

use gridhall_games::tour::Algorithm;
use gridhall_protocol::tour::{Event, Run, TourView};
use gridhall_protocol::{tour_text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ui::{Ui, middle, take_columns, take_rows, text};

const NAME_WIDTH: u16 = 27;
const COLUMNS: [(&str, u16); 4] = [
    ("tour.count.moves", 11),
    ("tour.count.dead_ends", 11),
    ("tour.count.backtracks", 12),
    ("tour.count.ms", 10),
];

pub fn draw<A>(ui: &mut Ui<'_, A>, area: Rect, view: &TourView) {
    let lang = ui.lang;
    let mut rest = ui.panel(middle(area, 78, 20), &tr!(lang, "tour.comparison"));
    let headings = COLUMNS.map(|(heading, _)| tr!(lang, heading));
    row(ui, take_rows(&mut rest, 1), String::new(), headings, ui.theme.faint);
    let most = view.comparison.iter().map(|run| run.counters.steps()).max().unwrap_or(0);
    for &algorithm in Algorithm::ALL {
        let run = view.comparison.iter().find(|run| run.algorithm == algorithm);
        let figures = run.map_or_else(Default::default, |Run { counters: c, micros, .. }| {
            let [moves, dead_ends, backtracks] =
                [c.moves, c.dead_ends, c.backtracks].map(text::grouped);
            [moves, dead_ends, backtracks, format!("{:.2}", *micros as f64 / 1e3)]
        });
        let name = tour_text::algorithm(lang, algorithm);
        row(ui, take_rows(&mut rest, 1), name, figures, Style::new());
        let (result, style) = match run.map(|run| run.outcome) {
            None => ("tour.working", ui.theme.faint),
            Some(Event::Found) => ("tour.compare.found", ui.theme.good),
            Some(Event::Exhausted) => ("tour.compare.no_tour", ui.theme.bad),
            Some(_) => ("tour.compare.gave_up", ui.theme.accent),
        };
        let mut below = take_rows(&mut rest, 2);
        let result = Span::styled(format!("  {}", tr!(lang, result)), style);
        ui.line(take_columns(&mut below, NAME_WIDTH), result);
        // The counts differ a millionfold, so the bars are logarithmic.
        let length = |steps: u64| (steps as f64 + 2.0).ln();
        let share = run.map_or(0.0, |run| length(run.counters.steps()) / length(most));
        let cells = f64::from(below.width.saturating_sub(3)) * share;
        ui.line(below, Span::styled("━".repeat(cells as usize), style));
    }
    let budget = text::grouped(view.settings.budget);
    ui.paragraph(rest, &tr!(lang, "tour.comparison_help", budget = budget), ui.theme.faint);
}

fn row<A>(ui: &mut Ui<'_, A>, mut area: Rect, name: String, cells: [String; 4], style: Style) {
    ui.line(take_columns(&mut area, NAME_WIDTH), Span::styled(name, style.bold()));
    for (words, (_, width)) in cells.into_iter().zip(COLUMNS) {
        ui.line(
            take_columns(&mut area, width),
            Line::from(Span::styled(words, style)).right_aligned(),
        );
    }
}
