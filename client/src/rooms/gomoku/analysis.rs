//! The AI's search: its figures, the moves that it expects, and a graph of the chances.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{Analysis, GameView};
use gridhall_protocol::{Lang, gomoku_text, tr};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Sparkline;

use crate::ui::{Ui, take_columns, take_rows, text};

const FIGURES: u16 = 3;
/// `● 100% `
const AXIS_WIDTH: u16 = 7;

/// How many of the `available` rows it wants: none, if no AI has searched in this game.
pub fn height(view: &GameView, available: u16) -> u16 {
    if view.analysis.is_none() && view.evaluations.is_empty() {
        return 0;
    }
    // An odd number of rows has a middle one, for the line at 50%.
    let graph = available.saturating_sub(FIGURES + 7).min(8) | 1;
    FIGURES + 2 + if graph < 3 { 0 } else { graph }
}

pub fn draw<A>(ui: &mut Ui<'_, A>, area: Rect, view: &GameView, shown_moves: usize) {
    let lang = ui.lang;
    let mut inside = ui.panel(area, &tr!(lang, "game.thinking.title"));
    if let Some(analysis) =
        view.analysis.as_ref().filter(|_| shown_moves == view.moves.len() && view.result.is_none())
    {
        let line: Vec<_> = analysis.line.iter().map(ToString::to_string).collect();
        let effort = tr!(
            lang,
            "game.thinking.effort",
            depth = analysis.depth,
            count = text::grouped(analysis.nodes)
        );
        for words in [
            effort,
            tr!(lang, "game.thinking.line", line = line.join(" ")),
            evaluation_sentence(lang, analysis),
        ] {
            let row = take_rows(&mut inside, 1);
            ui.line(row, text::cut(&words, row.width));
        }
    } else if let Some(&chance) = chances(view).get(shown_moves.wrapping_sub(1)) {
        ui.line(take_rows(&mut inside, 1), chances_sentence(lang, chance));
    }
    draw_graph(ui, inside, &chances(view), shown_moves);
}

fn evaluation_sentence(lang: Lang, analysis: &Analysis) -> String {
    let searcher = Colour::of_move(analysis.after.into());
    let win = |colour, plies| {
        tr!(lang, "game.thinking.win", colour = gomoku_text::colour(lang, colour), count = plies)
    };
    match (analysis.win_in, analysis.loss_in) {
        (Some(plies), _) => win(searcher, plies),
        (None, Some(plies)) => win(searcher.other(), plies),
        (None, None) => chances_sentence(lang, analysis.black_chance),
    }
}

fn chances_sentence(lang: Lang, black_chance: u8) -> String {
    tr!(
        lang,
        "game.thinking.odds",
        black = black_chance,
        white = 100u8.saturating_sub(black_chance)
    )
}

/// Black's chance after each move. A move that no AI judged keeps the one before.
fn chances(view: &GameView) -> Vec<u8> {
    let carry = |last: &mut u8, judged: &Option<u8>| {
        *last = judged.unwrap_or(*last);
        Some(*last)
    };
    view.evaluations.iter().scan(50, carry).collect()
}

/// Black's chance is drawn from the bottom, with a scale on the left and a line at 50%.
fn draw_graph<A>(ui: &mut Ui<'_, A>, mut area: Rect, chances: &[u8], shown_moves: usize) {
    if area.height < 3 || area.width < AXIS_WIDTH + 2 || chances.is_empty() {
        return;
    }
    area.height -= 1 - area.height % 2;
    let (axis, middle_y) = (take_columns(&mut area, AXIS_WIDTH), area.y + area.height / 2);
    let (symbol, on_wood) = super::board::stone(ui.theme, Colour::Black);
    for (y, percent) in [(axis.y, 100), (middle_y, 50), (axis.bottom() - 1, 0)] {
        let figure = Span::styled(format!("{percent:>4}%"), ui.theme.faint);
        ui.line(Rect { y, ..axis }, Line::from(vec![Span::styled(symbol, on_wood), figure]));
    }
    let width = usize::from(area.width).min(chances.len() * 2);
    let move_at = |column: usize| (column + 1) * chances.len() / width;
    let chance_at = |column| chances[move_at(column).max(1) - 1];
    let bars = (0..width).map(|column| u64::from(chance_at(column)));
    let style = Style::new().fg(Color::Indexed(238)).bg(Color::Indexed(252));
    let graph = Rect { width: width as u16, ..area };
    ui.fill(graph, style);
    ui.render(graph, Sparkline::default().data(bars).max(100).style(style));
    let half_row = 50 / area.height as u8;
    for (column, x) in (area.left()..area.right()).enumerate() {
        // Where a bar ends in the middle row, the line would hide how high it is.
        let line_style = match (column < width).then(|| chance_at(column)) {
            None => ui.theme.faint,
            Some(chance) if chance.abs_diff(50) < half_row => continue,
            Some(51..) => style.reversed(),
            Some(_) => style,
        };
        ui.put(x, middle_y, "─", line_style);
    }
    if let Some(column) =
        (0..width).find(|&column| move_at(column) >= shown_moves && shown_moves < chances.len())
    {
        let marked = Rect { x: area.x + column as u16, width: 1, ..area };
        ui.restyle(marked, Style::new().fg(Color::Indexed(130)).bg(Color::Indexed(215)));
    }
}
