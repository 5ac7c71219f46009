//! What each viewer of a race is shown.

use std::cmp::Reverse;

use gridhall_protocol::puzzle::{self as wire, Attempt, Line, Phase, RaceView, Standing};
use gridhall_protocol::{Lang, PlayerId, complete, puzzle_text, tr};

use super::facts::Ranking;
use super::state::{Race, Racer};
use crate::room::{Context, Description};

/// A racer is sent a view for each slide. This keeps those small in the largest races.
const LIVE_ROWS: usize = 64;
const NAMES_IN_A_TITLE: usize = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Audience {
    /// Whose board it sees.
    own: Option<PlayerId>,
    /// Whose attempt it sees, if not the best.
    replay: Option<PlayerId>,
}

impl Race {
    pub(super) fn has_debrief(&self) -> bool {
        self.phase == Phase::Finished && self.revealed.is_some()
    }

    pub(super) fn audience_of(&self, viewer: Option<PlayerId>) -> Audience {
        let Some(viewer) = viewer.filter(|_| self.revealed.is_some()) else {
            return Audience::default();
        };
        let own = self.racers.contains_key(&viewer).then_some(viewer);
        Audience { own, replay: self.replays.get(&viewer).copied().or(own) }
    }

    /// Solvers compare by this, least first.
    fn score(&self, racer: &Racer) -> Option<(u64, u64)> {
        let (time, moves) = (racer.time_ms?, racer.moves.len() as u64);
        Some(if self.setup.ranking == Ranking::Moves { (moves, time) } else { (time, moves) })
    }

    /// The rank of the racer at `index` in [`Race::best_first`], if they solved the board.
    pub(super) fn rank(&self, racers: &[(PlayerId, &Racer)], index: usize) -> Option<u32> {
        let score = Some(self.score(racers[index].1)?);
        Some(racers[..index].partition_point(|(_, other)| self.score(other) < score) as u32 + 1)
    }

    /// Tiles in place say who is ahead. The true distance would be a hint.
    fn placed(&self, racer: &Racer) -> u8 {
        racer.board.map_or(0, |board| board.placed(self.setup.goal))
    }

    pub(super) fn best_first(&self) -> Vec<(PlayerId, &Racer)> {
        let mut racers: Vec<_> = self.racers.iter().map(|(&id, racer)| (id, racer)).collect();
        racers.sort_by_cached_key(|(_, racer)| {
            let score = self.score(racer);
            (score.is_none(), score, racer.resigned, Reverse(self.placed(racer)))
        });
        racers
    }

    pub(super) fn race_view(&self, audience: Audience, context: &Context<'_>) -> RaceView {
        let racers = self.best_first();
        let is_trimmed = self.phase == Phase::Running && audience.own.is_some();
        let standing = |(index, &(id, racer)): (usize, &(PlayerId, &Racer))| {
            complete!(Standing {
                id,
                name: context.name(id),
                moves: racer.moves.len() as u32,
                solved: racer.time_ms.is_some(),
                rank: self.rank(&racers, index),
                time_ms: racer.time_ms,
                placed: self.placed(racer),
                resigned: racer.resigned,
                away: !context.is_present(id),
            })
        };
        let rows = racers.iter().enumerate().filter(|&(index, &(id, _))| {
            !is_trimmed || index < LIVE_ROWS || audience.own == Some(id)
        });
        let debrief = self.revealed.filter(|_| self.has_debrief());
        let attempt = |(start, id)| {
            let Racer { moves, marks, .. } = &self.racers[&id];
            let marks = marks.as_deref().map(<[_]>::to_vec);
            complete!(Attempt { id, line: Line::new(start, moves), marks })
        };
        let replayed = audience.replay.or(racers.first().map(|&(id, _)| id));
        complete!(RaceView {
            phase: self.phase,
            leader: self.setup.leader,
            goal: self.setup.goal,
            distance: self.setup.distance,
            ranking: match self.setup.ranking {
                Ranking::Time => wire::Ranking::Time,
                Ranking::Moves => wire::Ranking::Moves,
            },
            limit_ms: self.setup.limit_ms,
            countdown_ms: self.countdown_ends.map(|end| end.saturating_sub(context.now)),
            elapsed_ms: self.elapsed(context),
            clock_running: self.clock.is_running(),
            start: self.revealed,
            board: audience.own.and_then(|own| self.racers[&own].board),
            racers: racers.len() as u32,
            standings: rows.map(standing).collect(),
            optimum: debrief.map(|_| self.setup.distance.into()),
            solution: debrief.zip(self.dealer.solution()).map(|(start, way)| Line::new(start, way)),
            attempt: debrief.zip(replayed).map(attempt),
        })
    }
}

pub fn describe(view: &RaceView, lang: Lang) -> Description {
    let names = view.standings.iter().take(NAMES_IN_A_TITLE).map(|row| row.name.as_str());
    let mut title = names.collect::<Vec<_>>().join(&tr!(lang, "puzzle.between_tiles"));
    if view.standings.len() > NAMES_IN_A_TITLE {
        title = tr!(lang, "race.racers", count = view.racers);
    }
    let solved = view.standings.iter().filter(|row| row.solved).count();
    let status = match (view.phase, view.standings.first()) {
        (Phase::Waiting, _) => tr!(lang, "race.status.waiting"),
        (Phase::Countdown, _) => tr!(lang, "race.status.countdown"),
        (Phase::Finished, Some(best)) if best.solved => tr!(lang, "race.won", name = best.name),
        _ => tr!(lang, "race.status.solved", solved = solved, racers = view.racers),
    };
    Description { title, detail: puzzle_text::race_settings(lang, view), status }
}
