//! The AI's side of a room: which search it needs, and when to play what was found.

use std::time::{Duration, Instant};

use gridhall_games::gomoku::{Colour, Game, Level, Point};
use gridhall_protocol::gomoku::{Analysis, Reason};
use gridhall_protocol::make;

use super::Gomoku;
use super::facts::Fact;
use crate::pool::Priority;
use crate::room::{Ms, Scene, Work};

const HINT_LEVEL: Level = Level::nearest(6);
/// With less than [`HURRY_MS`] on its clock, the AI thinks no harder than this.
const HURRIED_LEVEL: Level = Level::nearest(5);
const HURRY_MS: Ms = 10_000;
const OPENING_STONES: usize = 3;
const PROGRESS_GAP: Duration = Duration::from_millis(150);

#[derive(Clone, Debug, Default)]
pub struct Thinking {
    /// Outlives its position, so that watchers can read it after the stone has fallen.
    pub analysis: Option<Analysis>,
    pub hint: Option<Point>,
    plan: Option<Plan>,
}

impl Thinking {
    pub fn forget_plans(&mut self) {
        (self.hint, self.plan) = (None, None);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    at: Point,
    black_chance: u8,
    /// Only the search itself is charged: not its wait in the queue, nor the pace.
    spent_ms: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job {
    position: u64,
    level: Level,
    is_hint: bool,
}

#[derive(Clone, Debug)]
pub enum Report {
    Progress(Analysis),
    /// With no analysis if the stone is part of a set opening.
    Chosen(Option<Analysis>, Plan),
    Hint(Point),
}

impl Gomoku {
    pub(super) fn needed_search(&self, scene: &Scene<'_>) -> Option<Job> {
        let job = |level, is_hint| Job { position: self.position, level, is_hint };
        let turn = self.game.turn();
        match self.seat(turn).level() {
            _ if self.result.is_some() => None,
            None => {
                (self.hint_asked && self.thinking.hint.is_none()).then(|| job(HINT_LEVEL, true))
            }
            Some(_) if self.thinking.plan.is_some() || !self.ai_may_play(scene) => None,
            Some(level) => {
                let hurried =
                    self.clock.as_ref().is_some_and(|c| c.left(turn, scene.now) < HURRY_MS);
                Some(job(if hurried { level.min(HURRIED_LEVEL) } else { level }, false))
            }
        }
    }

    /// An exhibition that nobody sees would only warm the laptop.
    fn ai_may_play(&self, scene: &Scene<'_>) -> bool {
        !scene.policy.paused && (scene.viewers > 0 || !self.is_exhibition())
    }

    pub(super) fn search(&self, job: Job) -> (Priority, Work<Report>) {
        let (game, seed) = (self.game.clone(), self.setup.seed ^ job.position);
        let priority = if self.is_exhibition() { Priority::Background } else { Priority::Waiting };
        // The same for every stone since the board was last empty.
        let opening_seed = self.setup.seed ^ (job.position - game.moves().len() as u64);
        let needs_opening = self.is_exhibition() && game.moves().len() < OPENING_STONES;
        let work: Work<Report> = Box::new(move |tools, stop, report| {
            if needs_opening && let Some(at) = opening_stone(&game, opening_seed) {
                return report(Report::Chosen(None, Plan { at, black_chance: 50, spent_ms: 0 }));
            }
            let engine = tools.engine();
            let (began, mut next_progress) = (Instant::now(), PROGRESS_GAP);
            let found = engine.choose(&game, job.level, seed, stop, &mut |so_far| {
                if !job.is_hint && began.elapsed() >= next_progress {
                    next_progress = began.elapsed() + PROGRESS_GAP;
                    report(Report::Progress(shown(&game, so_far)));
                }
            });
            let Some(found) = found else { return };
            let (analysis, spent_ms) = (shown(&game, &found), began.elapsed().as_millis() as Ms);
            let plan = Plan { at: found.best, black_chance: analysis.black_chance, spent_ms };
            report(if job.is_hint {
                Report::Hint(plan.at)
            } else {
                Report::Chosen(Some(analysis), plan)
            });
        });
        (priority, work)
    }

    pub(super) fn take_report(&mut self, report: Report) {
        match report {
            Report::Progress(analysis) => self.thinking.analysis = Some(analysis),
            Report::Chosen(analysis, plan) => {
                (self.thinking.analysis, self.thinking.plan) = (analysis, Some(plan));
            }
            Report::Hint(point) => self.thinking.hint = Some(point),
        }
    }

    /// When the stone that the AI has chosen falls.
    pub(super) fn ai_move_time(&self, scene: &Scene<'_>) -> Option<Ms> {
        self.thinking.plan.filter(|_| self.result.is_none() && self.ai_may_play(scene))?;
        if self.may_step || !self.is_exhibition() {
            return Some(0);
        }
        self.shown_at.filter(|_| !self.pace.paused).map(|at| at + Ms::from(self.pace.step_ms))
    }

    pub(super) fn ai_move(&self, scene: &Scene<'_>) -> Vec<Fact> {
        let is_time = self.ai_move_time(scene).is_some_and(|time| time <= scene.now);
        let Some(plan) = self.thinking.plan.filter(|_| is_time) else { return Vec::new() };
        let stone = Fact::StonePlaced { at: plan.at, black_chance: Some(plan.black_chance) };
        let Some(clock) = &self.clock else { return vec![stone] };
        let colour = self.game.turn();
        let flag = Fact::Ended { winner: Some(colour.other()), reason: Reason::Time };
        let in_time = plan.spent_ms < clock.left(colour, scene.now);
        vec![Fact::TimeSpent { colour, ms: plan.spent_ms }, if in_time { stone } else { flag }]
    }
}

/// Left to themselves, two AIs would play much the same game every time.
fn opening_stone(game: &Game, seed: u64) -> Option<Point> {
    let opening = gridhall_engine::opening(game.size(), game.rule(), seed);
    opening.strip_prefix(game.moves())?.first().copied()
}

fn shown(game: &Game, found: &gridhall_engine::Analysis) -> Analysis {
    let own_chance = (found.winning_chance() * 100.0).round() as u8;
    make!(Analysis {
        after: game.moves().len() as u16,
        depth: found.depth,
        nodes: found.nodes,
        line: found.line.clone(),
        candidates: found.candidates.iter().map(|candidate| candidate.point).collect(),
        black_chance: if game.turn() == Colour::Black { own_chance } else { 100 - own_chance },
        win_in: found.win_in,
        loss_in: found.loss_in,
    })
}
