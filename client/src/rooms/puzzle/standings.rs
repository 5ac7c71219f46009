//! The table of racers, before, during and after a race.

use gridhall_protocol::puzzle::{self, Phase, RaceView, Standing};
use gridhall_protocol::{Lang, PlayerId, RoomId, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::action::Action;
use crate::ui::{Ui, take_columns, take_rows, text};

const BAR: u16 = 8;
const MOVES_WIDTH: u16 = 6;

/// `1:04.2`
pub fn stopwatch(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

/// The first visible row.
#[derive(Default)]
pub struct RaceStandings(usize);

impl RaceStandings {
    pub fn scroll(&mut self, by: isize) {
        self.0 = self.0.saturating_add_signed(by);
    }

    /// The row of `marked` is always visible. In a review, a click on a row replays it.
    pub fn draw(
        &mut self,
        ui: &mut Ui<'_, Action>,
        area: Rect,
        (room, view): (&RoomId, &RaceView),
        marked: Option<PlayerId>,
    ) {
        let mut inside = ui.panel(area, &tr!(ui.lang, "race.racers", count = view.racers));
        let rows = &view.standings;
        if view.start.is_some() {
            let [time, moves] =
                ["tiles.column.time", "tiles.column.moves"].map(|k| tr!(ui.lang, k));
            let extra = view.optimum.map(|_| tr!(ui.lang, "tiles.column.extra"));
            let heading = Cells { name: String::new(), time, moves, extra };
            heading.draw(ui, take_rows(&mut inside, 1), ui.theme.faint);
        }
        let fitting = usize::from(inside.height);
        let marked = rows.iter().position(|row| Some(row.id) == marked);
        if let Some(marked) = marked.filter(|_| view.phase == Phase::Finished) {
            self.0 = self.0.min(marked).max((marked + 1).saturating_sub(fitting));
        }
        self.0 = self.0.min(rows.len().saturating_sub(fitting));
        let mut shown: Vec<usize> = (self.0..rows.len()).take(fitting).collect();
        if let Some(marked) = marked.filter(|marked| !shown.contains(marked)) {
            let end = if marked < self.0 { shown.first_mut() } else { shown.last_mut() };
            end.into_iter().for_each(|index| *index = marked);
        }
        for (index, place) in shown.into_iter().zip(inside.rows()) {
            let (row, is_marked) = (&rows[index], marked == Some(index));
            let style = match () {
                () if is_marked => ui.theme.selected,
                () if row.away || row.resigned => ui.theme.faint,
                () => Style::new(),
            };
            Cells::of(ui.lang, view, row, is_marked).draw(ui, place, style);
            if view.attempt.is_some() {
                ui.clickable(place, Action::ask(room, puzzle::Action::Replay(row.id)));
            }
        }
    }
}

struct Cells {
    name: String,
    /// Or how far the racer has come.
    time: String,
    moves: String,
    /// Moves over the optimum, in a review.
    extra: Option<String>,
}

impl Cells {
    fn of(lang: Lang, view: &RaceView, row: &Standing, is_marked: bool) -> Self {
        let filled = u16::from(row.placed) * BAR / u16::from(view.goal.size().cells() - 1);
        let bar = (0..BAR).map(|cell| if cell < filled { '■' } else { '·' });
        let time = match row.time_ms {
            Some(ms) => stopwatch(ms),
            None if row.resigned => tr!(lang, "tiles.row.gave_up"),
            None if view.phase == Phase::Finished => tr!(lang, "tiles.row.unsolved"),
            None if row.away => tr!(lang, "tiles.row.away"),
            None if view.start.is_some() => bar.collect(),
            None if row.id == view.leader => tr!(lang, "tiles.row.leader"),
            None => String::new(),
        };
        let rank = row.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let extra = view.optimum.map(|optimum| match row.moves.saturating_sub(optimum) {
            _ if !row.solved => String::new(),
            0 => "★".to_owned(),
            extra => format!("+{extra}"),
        });
        Self {
            name: format!("{}{rank:>2} {}", if is_marked { '▸' } else { ' ' }, row.name),
            time,
            moves: view.start.map(|_| row.moves.to_string()).unwrap_or_default(),
            extra,
        }
    }

    fn draw(self, ui: &mut Ui<'_, Action>, mut row: Rect, style: Style) {
        ui.fill(row, style);
        let numbers = [Some(self.moves), self.extra].into_iter().flatten();
        let numbers: Vec<_> = numbers.map(|cell| (cell, MOVES_WIDTH)).collect();
        let width = row.width.saturating_sub(BAR + 1 + MOVES_WIDTH * numbers.len() as u16);
        ui.line(take_columns(&mut row, width), text::cut(&self.name, width));
        for (cell, width) in [(self.time, BAR + 1)].into_iter().chain(numbers) {
            ui.line(take_columns(&mut row, width), Line::from(cell).right_aligned());
        }
    }
}
