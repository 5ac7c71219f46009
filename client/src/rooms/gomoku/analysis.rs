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

/// How many of the `available` rows it wants: none, if no AI has searched in this game.
pub fn height(view: &GameView, available: u16) -> u16 {
    if view.analysis.is_none() && view.evaluations.is_empty() {
        return 0;
    }
    let graph = (available.saturating_sub(FIGURES + 6)).min(8);
    FIGURES + graph + 2 - u16::from(graph > 4)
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

/// Black's share is drawn from the bottom, and White's from the top.
fn draw_graph<A>(ui: &mut Ui<'_, A>, mut area: Rect, chances: &[u8], shown_moves: usize) {
    if area.height < 2 || area.width < 4 || chances.is_empty() {
        return;
    }
    let axis = take_columns(&mut area, 2);
    for (y, colour) in [(axis.y, Colour::White), (axis.bottom() - 1, Colour::Black)] {
        let (symbol, style) = super::board::stone(ui.theme, colour);
        ui.line(Rect { y, height: 1, ..axis }, Line::from(Span::styled(symbol, style)));
    }
    let width = usize::from(area.width).min(chances.len() * 2);
    let move_at = |column| (column + 1) * chances.len() / width;
    let bars = (0..width).map(|column| u64::from(chances[move_at(column).max(1) - 1]));
    let style = Style::new().fg(Color::Indexed(238)).bg(Color::Indexed(252));
    let graph = Rect { width: width as u16, ..area };
    ui.fill(graph, style);
    ui.render(graph, Sparkline::default().data(bars).max(100).style(style));
    if let Some(column) =
        (0..width).find(|&column| move_at(column) >= shown_moves && shown_moves < chances.len())
    {
        let marked = Rect { x: area.x + column as u16, width: 1, ..area };
        ui.restyle(marked, Style::new().fg(Color::Indexed(130)).bg(Color::Indexed(215)));
    }
}
