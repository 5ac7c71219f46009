//! The AI's side of a room: which search it needs, and when to play what was found.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use gridhall_engine::{Engine, classical_opening, swap2_opening};
use gridhall_games::gomoku::{Colour, Game, Level, Point};
use gridhall_protocol::complete;
use gridhall_protocol::gomoku::{Analysis, Remark, RemarkKind};

use super::facts::{Fact, Reason};
use super::state::Gomoku;
use super::swap2::Stage;
use crate::kinds::commentary;
use crate::room::{Context, Ms, Work};

const HINT_LEVEL: Level = Level::nearest(7);
/// With less than [`HURRY_MS`] on its clock, the AI thinks no harder than this.
const HURRIED_LEVEL: Level = Level::nearest(6);
const HURRY_MS: Ms = 10_000;
const OPENING_STONES: usize = 3;
const PROGRESS_GAP: Duration = Duration::from_millis(150);

#[derive(Clone, Debug, Default)]
pub struct Thinking {
    /// Outlives its position, so that watchers can read it after the stone has fallen.
    pub analysis: Option<Analysis>,
    pub hint: Option<Point>,
    pub review: Option<Vec<Remark>>,
    /// The length of the forced win that the last move began, if an AI played it.
    pub begun_win: Option<u16>,
    /// Whether each colour's AI had proven a win at its last move.
    has_proof: [bool; 2],
    /// What the AI will do, and how long it searched. Only that time is charged: not its wait in
    /// the queue, nor the pace.
    plan: Option<(Fact, Ms)>,
}

impl Thinking {
    /// `index` is the move's place in the list.
    pub fn note_move(&mut self, index: usize) {
        let of_move = self.analysis.as_ref().filter(|it| usize::from(it.after) == index);
        let win_in = of_move.filter(|_| self.plan.is_some()).and_then(|it| it.win_in);
        let has_proof = &mut self.has_proof[Colour::of_move(index).index()];
        let is_new = !std::mem::replace(has_proof, win_in.is_some());
        self.begun_win = win_in.filter(|_| is_new);
    }

    pub fn forget_plans(&mut self) {
        (self.hint, self.plan) = (None, None);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job {
    position: u64,
    task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Move(Level),
    ChooseColour(Level),
    Hint,
    Review,
}

impl Task {
    fn estimate(self) -> Ms {
        let level = match self {
            Self::Move(level) | Self::ChooseColour(level) => level,
            Self::Hint => HINT_LEVEL,
            Self::Review => Level::HARDEST,
        };
        match level.number() {
            ..=5 => 1,
            6 => 5,
            7 => 30,
            _ => 600,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Report {
    Progress(Analysis),
    Decided { act: Fact, analysis: Option<Analysis>, spent_ms: Ms },
    Hint(Point),
    Review(Vec<Remark>),
}

impl Gomoku {
    pub(super) fn needed_search(&self, context: &Context<'_>) -> Option<Job> {
        let task = match self.seat(self.to_act()).level() {
            _ if self.result.is_some() => {
                (self.review_asked && self.thinking.review.is_none()).then_some(Task::Review)
            }
            None => (self.hint_asked && self.thinking.hint.is_none()).then_some(Task::Hint),
            Some(_) if self.thinking.plan.is_some() || !self.ai_may_play(context) => None,
            Some(level) if self.awaits_choice() => Some(Task::ChooseColour(level)),
            Some(level) => {
                let hurried = self
                    .clock
                    .as_ref()
                    .is_some_and(|c| c.left(self.to_act(), context.now) < HURRY_MS);
                Some(Task::Move(if hurried { level.min(HURRIED_LEVEL) } else { level }))
            }
        };
        task.map(|task| Job { position: self.position, task })
    }

    /// Two AIs play only while someone looks.
    fn ai_may_play(&self, context: &Context<'_>) -> bool {
        !context.policy.is_paused() && (context.viewers > 0 || !self.is_exhibition())
    }

    pub(super) fn search(&self, job: Job) -> Work<Report> {
        let (game, seed, opening) =
            (self.game.clone(), self.setup.seed ^ job.position, self.set_opening());
        Work::new(job.task.estimate(), move |tools, stop, report| {
            let clock = tools.clock.clone();
            let (engine, began) = (tools.engine(), clock.now());
            let decided = |act, analysis| Report::Decided {
                act,
                analysis,
                spent_ms: clock.now().saturating_sub(began),
            };
            let last = match job.task {
                Task::Review => {
                    Some(Report::Review(engine.review(&game, stop).iter().map(remark).collect()))
                }
                Task::Hint => engine
                    .choose(&game, HINT_LEVEL, seed, stop, &mut |_| {})
                    .map(|found| Report::Hint(found.best)),
                Task::ChooseColour(level) => Some(decided(
                    Fact::ColourTaken { colour: engine.swap2_colour(&game, level, stop) },
                    None,
                )),
                Task::Move(level) => match opening.and_then(|opening| opening.next_stone(&game)) {
                    Some(at) => Some(decided(Fact::StonePlaced { at, black_chance: None }, None)),
                    None => {
                        think(engine, &game, level, seed, stop, report).map(|(at, analysis)| {
                            decided(
                                Fact::StonePlaced { at, black_chance: Some(analysis.black_chance) },
                                Some(analysis),
                            )
                        })
                    }
                },
            };
            last.into_iter().for_each(report);
        })
    }

    /// Swap2 calls for a level position, and two AIs left to themselves would repeat one game.
    fn set_opening(&self) -> Option<SetOpening> {
        let (stones, swap2) = (self.game.moves().len(), self.stage == Stage::Three);
        // The position when the board was last empty, so that all three stones have one seed.
        let seed = self.setup.seed ^ (self.position - stones as u64);
        (stones < OPENING_STONES && (swap2 || self.is_exhibition()))
            .then_some(SetOpening { swap2, seed })
    }

    pub(super) fn take_report(&mut self, report: Report) {
        match report {
            Report::Progress(analysis) => self.thinking.analysis = Some(analysis),
            Report::Decided { act, analysis, spent_ms } => {
                (self.thinking.analysis, self.thinking.plan) = (analysis, Some((act, spent_ms)));
            }
            Report::Hint(point) => self.thinking.hint = Some(point),
            Report::Review(remarks) => self.thinking.review = Some(remarks),
        }
    }

    /// When the AI does what it has decided on.
    pub(super) fn ai_move_time(&self, context: &Context<'_>) -> Option<Ms> {
        self.thinking
            .plan
            .as_ref()
            .filter(|_| self.result.is_none() && self.ai_may_play(context))?;
        if self.waiting_steps > 0 || !self.is_exhibition() {
            return Some(0);
        }
        self.shown_at.filter(|_| !self.paused).map(|at| at + Ms::from(self.step_ms))
    }

    pub(super) fn ai_move(&self, context: &Context<'_>) -> Vec<Fact> {
        let is_time = self.ai_move_time(context).is_some_and(|time| time <= context.now);
        let Some((act, ms)) = self.thinking.plan.clone().filter(|_| is_time) else {
            return Vec::new();
        };
        let Some(clock) = &self.clock else { return vec![act] };
        let colour = self.to_act();
        let flag = Fact::Ended { winner: Some(colour.other()), reason: Reason::Time };
        vec![
            Fact::TimeSpent { colour, ms },
            if ms < clock.left(colour, context.now) { act } else { flag },
        ]
    }
}

#[derive(Clone, Copy)]
struct SetOpening {
    swap2: bool,
    seed: u64,
}

impl SetOpening {
    /// `None` if the stones so far are someone else's.
    fn next_stone(self, game: &Game) -> Option<Point> {
        let opening = if self.swap2 { swap2_opening } else { classical_opening };
        let stones = opening(game.size(), game.rule(), self.seed);
        stones.strip_prefix(game.moves())?.first().copied()
    }
}

/// Finds a move, and reports now and then how far the search has come.
fn think(
    engine: &mut Engine,
    game: &Game,
    level: Level,
    seed: u64,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Report),
) -> Option<(Point, Analysis)> {
    let mut last_report = Instant::now();
    let found = engine.choose(game, level, seed, stop, &mut |so_far| {
        if last_report.elapsed() >= PROGRESS_GAP {
            last_report = Instant::now();
            report(Report::Progress(commentary::analysis(game, so_far)));
        }
    })?;
    Some((found.best, commentary::analysis(game, &found)))
}

fn remark(found: &gridhall_engine::Remark) -> Remark {
    let is_missed_win = found.kind == gridhall_engine::RemarkKind::MissedWin;
    let kind = if is_missed_win { RemarkKind::MissedWin } else { RemarkKind::LosingMove };
    complete!(Remark { index: found.index as u16, kind, better: Some(found.better) })
}
