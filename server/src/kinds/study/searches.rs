//! The searches of a study board.

use std::sync::atomic::AtomicBool;

use gridhall_engine::{Analysis, Engine, Remark, RemarkKind};
use gridhall_games::gomoku::{Colour, Game, Point};

use super::Study;
use super::facts::{Fact, Judgement, Mistake};
use crate::kinds::commentary;
use crate::room::Work;

const BEST_MOVES: usize = 3;
/// The nodes for each best move. Each round is a search of its own in the hall's queue, so that
/// everyone has a first answer before anyone has a deep one. The simulation asks thousands of times.
const ROUNDS: &[u64] = if cfg!(test) { &[100] } else { &[2_000, 25_000, 200_000] };
const NODES_PER_MS: u64 = 1000;
const JUDGING_NODES: u64 = 100_000;
/// The last of a game are kept, as they decided it.
const MOST_MISTAKES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job {
    position: u64,
    task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Task {
    Analyse { round: usize },
    FindMistakes,
    Judge(Point),
}

#[derive(Clone, Debug)]
pub enum Report {
    Best(Vec<Analysis>),
    Found(Fact),
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub best: Vec<Analysis>,
    rounds: usize,
    /// It waits to be stored.
    pub fact: Option<Fact>,
}

impl Findings {
    pub fn absorb(&mut self, report: Report) {
        match report {
            Report::Best(best) => (self.best, self.rounds) = (best, self.rounds + 1),
            Report::Found(fact) => self.fact = Some(fact),
        }
    }
}

impl Study {
    pub(super) fn needed_search(&self) -> Option<Job> {
        let round = self.findings.rounds;
        let task = match &self.exercise {
            _ if self.closed || self.findings.fact.is_some() => None,
            _ if self.awaits_mistakes => Some(Task::FindMistakes),
            Some(exercise) if exercise.is_asking() => exercise.trying().map(Task::Judge),
            _ => (round < ROUNDS.len() && self.game.outcome().is_none())
                .then_some(Task::Analyse { round }),
        };
        task.map(|task| Job { position: self.position, task })
    }

    pub(super) fn search(&self, job: Job) -> Work<Report> {
        let (game, colours) = (self.game.clone(), self.setup.mistakes_of.clone());
        let nodes = match job.task {
            Task::Analyse { round } => BEST_MOVES as u64 * ROUNDS[round],
            Task::Judge(_) => JUDGING_NODES,
            Task::FindMistakes => 10 * JUDGING_NODES,
        };
        Work::new(nodes / NODES_PER_MS, move |tools, stop, report| {
            let engine = tools.engine();
            report(match job.task {
                Task::Analyse { round } => {
                    Report::Best(engine.best_moves(&game, BEST_MOVES, ROUNDS[round], stop))
                }
                Task::Judge(at) => {
                    Report::Found(Fact::MoveJudged { judgement: judge(engine, &game, at, stop) })
                }
                Task::FindMistakes => Report::Found(Fact::MistakesFound {
                    mistakes: mistakes(engine, &game, &colours, stop),
                }),
            });
        })
    }
}

fn judge(engine: &mut Engine, game: &Game, at: Point, stop: &AtomicBool) -> Judgement {
    let found = engine.judge_move(game, at, JUDGING_NODES, stop).expect("a move that was checked");
    Judgement { at, replies: found.line[1..].to_vec(), chance: commentary::chance(&found) }
}

/// The review's remarks, but only those that the longer search of an exercise agrees with.
fn mistakes(
    engine: &mut Engine,
    game: &Game,
    colours: &[Colour],
    stop: &AtomicBool,
) -> Vec<Mistake> {
    let mut remarks = engine.review(game, stop);
    remarks.retain(|remark| colours.contains(&Colour::of_move(remark.index)));
    let mistake = |&Remark { index, kind, better, .. }: &Remark| {
        let mut before = game.clone();
        before.truncate(index);
        let [played, better] =
            [game.moves()[index], better].map(|at| judge(engine, &before, at, stop));
        let missed_a_win = kind == RemarkKind::MissedWin;
        let is_proven = match missed_a_win {
            true => better.chance == 100 && played.chance < 100,
            false => played.chance == 0 && better.chance > 0,
        };
        is_proven.then_some(Mistake { index, missed_a_win, played, better })
    };
    let mut found = Vec::from_iter(remarks.iter().rev().filter_map(mistake).take(MOST_MISTAKES));
    found.reverse();
    found
}
