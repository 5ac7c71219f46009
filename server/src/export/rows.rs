//! What is written down about a game, a race and a tournament.

use std::collections::HashMap;

use chrono::NaiveDateTime;
use gridhall_games::gomoku::record::{Ending, Record};
use gridhall_games::gomoku::{Colour, Game};
use gridhall_protocol::class::{self, System, Tournament};
use gridhall_protocol::gomoku::{GameView, Handover, Reason, Sitter};
use gridhall_protocol::puzzle::{self, RaceView};
use gridhall_protocol::{Lang, PlayerId, RoomId, gomoku_text, puzzle_text, tr};

use super::table::{Activity, Cell, Column, GAMES_FOLDER, Row};
use crate::store::PlayerRow;

/// Where and when something ended.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub time: NaiveDateTime,
    pub room: &'a RoomId,
    /// The tournament's title and the round, for one of its games.
    pub round: Option<&'a (String, u16)>,
}

impl Occasion<'_> {
    /// It holds no player's name, which could be anything.
    pub fn file_name(self) -> String {
        let room = self.room.as_str().replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        format!("{}-{room}.sgf", self.time.format("%Y-%m-%d-%H%M"))
    }
}

pub struct Scribe<'a> {
    pub players: &'a HashMap<PlayerId, PlayerRow>,
    pub lang: Lang,
}

impl Scribe<'_> {
    fn row(&self, activity: Activity, player: PlayerId, time: NaiveDateTime) -> Row {
        let player = self.players.get(&player);
        Row { activity, cells: [(Column::Time, Cell::Time(time))].into() }
            .text(Column::Kind, activity.name(self.lang))
            .text(Column::Number, player.and_then(|player| player.number.clone()))
            .text(Column::Name, player.map(|player| player.name.clone()))
    }

    pub fn game(&self, view: &GameView, occasion: Occasion<'_>) -> Vec<Row> {
        let lang = self.lang;
        let row = |colour: Colour| {
            let Sitter::Person(player, _) = view.sitter(colour) else { return None };
            let (result, points) = match ending(view).map(Ending::winner) {
                None => (tr!(lang, "export.result.unfinished"), None),
                Some(None) => (tr!(lang, "export.result.draw"), Some(0.5)),
                Some(Some(winner)) if winner == colour => {
                    (tr!(lang, "export.result.win"), Some(1.0))
                }
                Some(Some(_)) => (tr!(lang, "export.result.loss"), Some(0.0)),
            };
            let row = (self.row(Activity::Game, player, occasion.time))
                .text(Column::Result, result)
                .number(Column::Points, points)
                .text(Column::Opponent, gomoku_text::sitter(lang, view.sitter(colour.other())))
                .text(Column::Colour, gomoku_text::colour(lang, colour))
                .number(Column::Moves, Some(view.moves.len() as u32))
                .text(Column::Event, occasion.round.map(|(event, _)| event.clone()))
                .number(Column::Round, occasion.round.map(|&(_, round)| round))
                .text(Column::Settings, gomoku_text::settings(lang, view))
                .text(Column::Remarks, self.remarks(view))
                .text(Column::Room, occasion.room.to_string())
                .text(Column::File, format!("{GAMES_FOLDER}/{}", occasion.file_name()));
            Some(row)
        };
        Colour::BOTH.into_iter().filter_map(row).collect()
    }

    /// How it ended, and which seats changed hands: a win that the AI finished is no student's own.
    fn remarks(&self, view: &GameView) -> String {
        /// A seat can change hands without end, and a cell's length is limited.
        const MOST_HANDOVERS: usize = 10;
        let lang = self.lang;
        let handover = |Handover { after, colour, from, to, .. }: &Handover| {
            let [from, to] = [from, to].map(|name| {
                name.clone().unwrap_or_else(|| gomoku_text::sitter(lang, Sitter::Open))
            });
            let colour = gomoku_text::colour(lang, *colour);
            tr!(lang, "export.handover", after = after, colour = colour, from = from, to = to)
        };
        let handovers = view.handovers.iter().take(MOST_HANDOVERS).map(handover);
        gomoku_text::result(lang, view).into_iter().chain(handovers).collect::<Vec<_>>().join("; ")
    }

    pub fn sgf(&self, view: &GameView, occasion: Occasion<'_>) -> Option<String> {
        let mut game = Game::new(view.size, view.rule).ok()?;
        view.moves.iter().try_for_each(|&point| game.play(point)).ok()?;
        let mut record = Record::new(game);
        record.names = Colour::BOTH.map(|c| Some(gomoku_text::sitter(self.lang, view.sitter(c))));
        record.ending = ending(view);
        record.date = Some(occasion.time.date().to_string());
        record.event = occasion.round.map(|(event, _)| event.clone());
        record.round = occasion.round.map(|(_, round)| round.to_string());
        record.comment = Some(self.remarks(view));
        Some(record.to_sgf())
    }

    pub fn race(&self, view: &RaceView, occasion: Occasion<'_>) -> Vec<Row> {
        let lang = self.lang;
        let row = |standing: &puzzle::Standing| {
            let result = match (standing.solved, standing.resigned) {
                (true, _) => tr!(lang, "export.result.solved"),
                (_, true) => tr!(lang, "export.result.gave_up"),
                _ => tr!(lang, "export.result.unfinished"),
            };
            (self.row(Activity::Race, standing.id, occasion.time))
                .text(Column::Result, result)
                .number(Column::Rank, standing.rank)
                .number(Column::Moves, Some(standing.moves))
                .number(Column::Seconds, standing.time_ms.map(|ms| ms as f64 / 1e3))
                .number(Column::Fewest, view.optimum)
                .text(Column::Settings, puzzle_text::race_settings(lang, view))
                .text(Column::Room, occasion.room.to_string())
        };
        view.standings.iter().map(row).collect()
    }

    pub fn event(&self, view: &Tournament, started: NaiveDateTime) -> String {
        let started = started.format("%Y-%m-%d %H:%M");
        match view.system {
            System::RoundRobin => tr!(self.lang, "export.round_robin", started = started),
            _ => tr!(self.lang, "export.swiss", started = started),
        }
    }

    pub fn tournament(
        &self,
        view: &Tournament,
        started: NaiveDateTime,
        time: NaiveDateTime,
    ) -> Vec<Row> {
        let (round, rounds) = (view.round, view.rounds);
        let going_on = || tr!(self.lang, "export.going_on", round = round, rounds = rounds);
        let row = |standing: &class::Standing| {
            (self.row(Activity::Tournament, standing.player, time))
                .number(Column::Points, Some(f64::from(standing.half_points) / 2.0))
                .number(Column::Rank, Some(standing.rank))
                .number(Column::Wins, Some(standing.wins))
                .number(Column::Draws, Some(standing.draws))
                .number(Column::Losses, Some(standing.losses))
                .number(Column::Byes, Some(standing.byes))
                .number(Column::Buchholz, Some(f64::from(standing.buchholz) / 2.0))
                .number(Column::Berger, Some(f64::from(standing.berger) / 4.0))
                .text(Column::Event, self.event(view, started))
                .text(Column::Remarks, (!view.finished).then(going_on))
        };
        view.standings.iter().map(row).collect()
    }
}

/// `None` for a game that was closed before its end.
fn ending(view: &GameView) -> Option<Ending> {
    let result = view.result.as_ref().filter(|result| result.reason != Reason::Closed)?;
    Some(match (result.winner, result.reason) {
        (None, _) => Ending::Draw,
        (Some(winner), Reason::Resign) => Ending::WinByResignation(winner),
        (Some(winner), Reason::Time) => Ending::WinOnTime(winner),
        (Some(winner), _) => Ending::Win(winner),
    })
}
