//! A tournament's table, for students and for the console.

use gridhall_protocol::class::{System, Tournament};
use gridhall_protocol::{Lang, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::screen::{Navigation, Screen};
use crate::state::Context;
use crate::ui::{Binding, Key, List, Ui, middle, take_rows, text};

#[derive(Default)]
pub struct TournamentStandings {
    list: List,
}

pub fn system_name(lang: Lang, system: System) -> String {
    tr!(
        lang,
        if system == System::RoundRobin { "tournament.round_robin" } else { "tournament.swiss" }
    )
}

fn progress(lang: Lang, tournament: &Tournament) -> String {
    let Tournament { round, rounds, playing, finished, .. } = *tournament;
    let state = match playing {
        _ if finished => tr!(lang, "tournament.finished"),
        0 if tournament.in_break => tr!(lang, "tournament.in_break"),
        0 => tr!(lang, "tournament.round_over"),
        count => tr!(lang, "tournament.playing", count = count),
    };
    let round = tr!(lang, "tournament.round", round = round, rounds = rounds);
    format!("{} · {round} · {state}", system_name(lang, tournament.system))
}

/// The round and the user's place, for a student in the tournament.
pub fn own_standing(cx: &Context) -> Option<String> {
    let (lang, tournament, me) = (cx.lang, cx.tournament()?, cx.me()?);
    let standing = tournament.standings.iter().find(|standing| standing.player == me)?;
    let (round, rounds) = (tournament.round, tournament.rounds);
    let stage = match tournament.finished {
        true => tr!(lang, "tournament.is_over"),
        false if tournament.in_break => text::capitalised(&tr!(lang, "tournament.in_break")),
        false if tournament.byes.contains(&me) => tr!(lang, "tournament.own_bye", round = round),
        false => text::capitalised(&tr!(lang, "tournament.round", round = round, rounds = rounds)),
    };
    let (of, points) = (tournament.standings.len(), f64::from(standing.half_points) / 2.0);
    let place = tr!(lang, "tournament.own_place", rank = standing.rank, of = of, points = points);
    Some(format!("{stage} · {place}"))
}

impl TournamentStandings {
    pub fn press(&mut self, key: Key, cx: &Context) {
        self.list.press(key, cx.tournament().map_or(0, |tournament| tournament.standings.len()));
    }

    pub fn draw_table<A>(&mut self, ui: &mut Ui<'_, A>, area: Rect, cx: &Context) {
        let lang = ui.lang;
        let Some(tournament) = cx.tournament() else {
            let inside = ui.panel(area, "");
            ui.paragraph(inside, &tr!(lang, "class.no_tournament"), ui.theme.faint);
            return;
        };
        let mut inside = ui.panel(area, &progress(lang, tournament));
        let name_width = inside.width.saturating_sub(50).clamp(8, 30);
        let line = |cells: [String; 6]| {
            let widths = [4, name_width, 8, 13, 10, 8];
            cells
                .iter()
                .zip(widths)
                .map(|(cell, width)| text::pad(cell, width))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let heads = [
            "tournament.rank",
            "join.name",
            "tournament.points",
            "tournament.record",
            "tournament.buchholz",
            "tournament.berger",
        ];
        ui.line(
            take_rows(&mut inside, 1),
            Span::styled(format!("  {}", line(heads.map(|key| tr!(lang, key)))), ui.theme.faint),
        );
        let mut rule = inside;
        let rule_height =
            text::wrap(&tr!(lang, "tournament.tie_breaks"), inside.width).len() as u16;
        let inside = take_rows(&mut rule, inside.height.saturating_sub(rule_height));
        ui.paragraph(rule, &tr!(lang, "tournament.tie_breaks"), ui.theme.faint);
        for (index, row) in self.list.rows(inside, tournament.standings.len()) {
            let standing = &tournament.standings[index];
            let bye = if standing.byes > 0 {
                format!(" +{}", tr!(lang, "tournament.bye"))
            } else {
                String::new()
            };
            let words = line([
                standing.rank.to_string(),
                standing.name.clone(),
                (f64::from(standing.half_points) / 2.0).to_string(),
                format!("{}-{}-{}{bye}", standing.wins, standing.draws, standing.losses),
                (f64::from(standing.buchholz) / 2.0).to_string(),
                (f64::from(standing.berger) / 4.0).to_string(),
            ]);
            ui.item(row, words.trim_end(), index == self.list.selected());
            if Some(standing.player) == cx.me() {
                ui.restyle(row, Style::new().bold().underlined());
            }
        }
    }
}

impl Screen for TournamentStandings {
    /// Going back is all that can be done here.
    type Action = ();

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "tournament.title")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<()>> {
        vec![
            Binding::note("↑↓", tr!(cx.lang, "key.scroll")),
            Binding::new(Key::Esc, tr!(cx.lang, "key.back"), ()),
        ]
    }

    fn act(&mut self, (): (), _: &mut Context) -> Navigation {
        Navigation::Back
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        self.press(key, cx);
    }

    fn draw(&mut self, ui: &mut Ui<'_, ()>, area: Rect, cx: &Context) {
        self.draw_table(ui, middle(area, 96, area.height), cx);
    }
}
