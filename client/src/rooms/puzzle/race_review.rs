//! After a race: any attempt replayed beside a shortest solution.

use std::time::Instant;

use gridhall_games::puzzle::{Board, Mark, Moves};
use gridhall_protocol::puzzle::{self, Ask, Attempt, RaceView};
use gridhall_protocol::{Command, Lang, PlayerId, RoomId, View, tr};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::action::{Action, Keys};
use super::playback::Playback;
use super::standings::RaceStandings;
use super::tiles::Tiles;
use crate::state::Context;
use crate::ui::{Binding, Key, Ui, middle, take_columns, take_rows, text};

const LABEL_WIDTH: u16 = 12;
const STRIP_ROWS: u16 = 5;

/// The parts of a finished race's view that are replayed.
pub struct Replay<'a> {
    view: &'a RaceView,
    start: Board,
    attempt: &'a Attempt,
    shortest: &'a Moves,
}

impl<'a> Replay<'a> {
    pub fn of(view: &'a RaceView) -> Option<Self> {
        let (attempt, shortest) = (view.attempt.as_ref()?, &view.solution.as_ref()?.moves);
        Some(Self { view, start: view.start?, attempt, shortest })
    }

    pub fn length(&self) -> usize {
        self.attempt.line.moves.len().max(self.shortest.len())
    }

    fn marks(&self) -> &[Mark] {
        self.attempt.marks.as_deref().unwrap_or_default()
    }

    /// The moves that went away from the goal, from 1.
    fn wrong_moves(&self) -> impl Iterator<Item = usize> + Clone {
        (1..).zip(self.marks()).filter(|(_, mark)| **mark == Mark::Away).map(|(number, _)| number)
    }

    fn row(&self) -> Option<usize> {
        self.view.standings.iter().position(|row| row.id == self.attempt.id)
    }

    /// What the move with this number did, or all of them at 0.
    fn remark(&self, lang: Lang, number: usize) -> (String, bool) {
        let Some(marks) = &self.attempt.marks else { return (tr!(lang, "debrief.marking"), false) };
        let index = number.wrapping_sub(1);
        let Some((mark, tile)) = marks.get(index).zip(self.attempt.line.tiles.get(index)) else {
            let words = match self.wrong_moves().count() {
                _ if marks.is_empty() => tr!(lang, "debrief.no_moves"),
                count if marks.contains(&Mark::Unknown) => {
                    tr!(lang, "debrief.partly", count = count)
                }
                0 => tr!(lang, "debrief.flawless"),
                count => tr!(lang, "debrief.missteps", count = count),
            };
            return (words, false);
        };
        let key = match mark {
            Mark::Closer => "debrief.closer",
            Mark::Away => "debrief.away",
            Mark::Unknown => "debrief.unknown",
        };
        (tr!(lang, key, number = number, tile = tile), *mark == Mark::Away)
    }
}

#[derive(Default)]
pub struct RaceReview {
    racer: Option<PlayerId>,
    pub playback: Playback,
}

impl RaceReview {
    pub fn keys(&self, replay: &Replay<'_>, room: &RoomId, cx: &Context) -> Keys {
        let mut keys = self.playback.keys(cx);
        let count = replay.view.standings.len();
        if count > 1 {
            let pick = |by: usize| {
                Action::in_order(room, move |update| {
                    let View::Race(view) = &update.view else { return None };
                    let row = (Replay::of(view)?.row().unwrap_or(0) + by) % count;
                    let replay = puzzle::Action::Replay(view.standings.get(row)?.id);
                    Some(Command::Puzzle(Ask::new(&update.room, replay)))
                })
            };
            keys.push(Binding::hidden(Key::Up, pick(count - 1)).or(Key::WheelUp));
            keys.push(Binding::hidden(Key::Down, pick(1)).or(Key::WheelDown));
            keys.push(Binding::note("↑↓", tr!(cx.lang, "debrief.key.racer")));
        }
        let next = replay
            .wrong_moves()
            .find(|&number| number > self.playback.shown)
            .or(replay.wrong_moves().next());
        keys.extend(next.map(|number| Action::ShowMove(number).on('n', "debrief.key.misstep", cx)));
        keys
    }

    pub fn update(&mut self, replay: &Replay<'_>, now: Instant) {
        if self.racer.replace(replay.attempt.id) != self.racer {
            self.playback.show_move(0);
        }
        self.playback.update(replay.length(), now);
    }

    pub fn draw(
        &self,
        ui: &mut Ui<'_, Action>,
        area: Rect,
        (room, replay): (&RoomId, &Replay<'_>),
        standings: &mut RaceStandings,
    ) {
        let mut below = middle(area, 150, 36);
        let height = below.height.saturating_sub(STRIP_ROWS);
        let mut table = take_rows(&mut below, height);
        let width = table.width.saturating_sub((table.width / 3).clamp(40, 48));
        let mut boards = take_columns(&mut table, width);
        standings.draw(ui, table, (room, replay.view), Some(replay.attempt.id));

        let best = replay.view.standings.first().filter(|row| row.solved);
        let headline = match best {
            Some(best) => format!("★ {} ★", tr!(ui.lang, "race.won", name = best.name)),
            None => tr!(ui.lang, "debrief.nobody"),
        };
        let banner = middle(take_rows(&mut boards, 3), width, 1);
        ui.centred(banner, &text::cut(&headline, width), ui.theme.accent);

        let name = replay.row().map_or("", |row| &replay.view.standings[row].name);
        let shortest = tr!(ui.lang, "tiles.shortest");
        let lines = [
            (name, &replay.attempt.line.moves, replay.marks()),
            (&shortest, replay.shortest, &[][..]),
        ];
        ui.fill(below, Style::new());
        let mut strips = below.inner(Margin::new(1, 0));
        let (remark, is_bad) = replay.remark(ui.lang, self.playback.shown);
        let style = if is_bad { ui.theme.bad } else { Style::new() };
        ui.line(take_rows(&mut strips, 1), Span::styled(remark, style));
        take_rows(&mut strips, 1);
        for (label, moves, marks) in lines {
            let place = take_columns(&mut boards, width / 2);
            self.draw_board(ui, place, replay.start, (label, moves, marks));
            self.draw_strip(ui, take_rows(&mut strips, 2), replay.length(), (label, moves, marks));
        }
    }

    fn draw_board(&self, ui: &mut Ui<'_, Action>, area: Rect, start: Board, line: Line<'_>) {
        let ((label, moves, marks), shown) = (line, self.playback.shown.min(line.1.len()));
        let board = start.play(&moves[..shown]).unwrap_or(start);
        let went_away = marks.get(self.playback.shown.wrapping_sub(1)) == Some(&Mark::Away);
        let tiles = Tiles { note: if went_away { "!" } else { "" }, ..Tiles::of(board) };
        let extent = tiles.extent(ui.theme, Rect { height: area.height.saturating_sub(3), ..area });
        let mut area = middle(area, area.width, extent.height + 3);
        ui.centred(take_rows(&mut area, 1), &text::cut(label, area.width), Style::new().bold());
        tiles.draw(ui, take_rows(&mut area, extent.height));
        ui.centred(area, &format!("{shown} / {}", moves.len()), ui.theme.faint);
    }

    /// A line's moves around the one shown, with a `^` under each that went away from the goal.
    fn draw_strip(&self, ui: &mut Ui<'_, Action>, mut area: Rect, length: usize, line: Line<'_>) {
        let (label, moves, marks) = line;
        let label = text::cut(label, LABEL_WIDTH - 1);
        ui.line(take_columns(&mut area, LABEL_WIDTH), Span::styled(label, ui.theme.faint));
        let fitting = usize::from(area.width / 2);
        let first =
            self.playback.shown.saturating_sub(fitting / 2).min(length.saturating_sub(fitting));
        for (index, step) in moves.iter().enumerate().skip(first).take(fitting) {
            let mut spot = take_columns(&mut area, 2);
            ui.clickable(spot, Action::ShowMove(index + 1));
            let (under, style) = match marks.get(index) {
                Some(Mark::Away) => ("^", ui.theme.bad),
                Some(Mark::Unknown) => ("?", ui.theme.faint),
                _ => ("", Style::new()),
            };
            let letter = if index + 1 == self.playback.shown { ui.theme.selected } else { style };
            ui.line(take_rows(&mut spot, 1), Span::styled(step.to_string(), letter));
            ui.line(spot, Span::styled(under, style));
        }
    }
}

/// Whose moves, the moves, and their marks.
type Line<'a> = (&'a str, &'a Moves, &'a [Mark]);
