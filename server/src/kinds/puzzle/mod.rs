//! A room in which one player slides tiles, with help if they want it.

pub mod deal;
mod decide;
pub mod slide;
mod state;

use gridhall_games::puzzle::{Board, GaveUp, Move, Moves, NoAnswer};
use gridhall_protocol::puzzle::PuzzleView;
use gridhall_protocol::{Command, Lang, PlayerId, RoomId, View, make, puzzle_text, tr};

use deal::{Dealt, Order};
pub use decide::create;
pub use state::Solo;
use state::{Fact, Way};

use crate::pool::Priority;
use crate::refusal::{Refusal, require};
use crate::room::{Asker, Damage, Decision, Description, Kind, Ms, Scene, Work};

/// Refuses a student anything that shows a solution, while the teacher has hints off.
pub fn ensure_help_allowed(asker: Asker, scene: &Scene<'_>) -> Result<(), Refusal> {
    require!(asker.teacher || !scene.policy.no_hints, NotAllowed, "puzzle_room.refusal.no_help");
    Ok(())
}

#[derive(PartialEq)]
pub enum Job {
    Deal(Order),
    Solve(Board),
}

#[derive(Clone)]
pub enum Report {
    Dealt(Option<Dealt>),
    Solved(Board, Way),
}

impl Solo {
    fn next_move(&self) -> Option<Move> {
        self.from_here.as_ref()?.as_ref().ok()?.first().copied()
    }

    fn gave_up(&self) -> Option<GaveUp> {
        self.from_here.as_ref()?.as_ref().err().copied()
    }

    fn is_thinking(&self) -> bool {
        (self.hint_asked || self.solving) && self.from_here.is_none()
    }

    fn is_showing(&self, scene: &Scene<'_>) -> bool {
        self.solving && self.next_move().is_some() && scene.viewers > 0 && !scene.policy.paused
    }
}

impl Kind for Solo {
    const NAME: &'static str = "puzzle";

    type Fact = Fact;
    type Audience = ();
    type Job = Job;
    type Report = Report;

    fn open(first: &Fact) -> Result<Self, Damage> {
        match *first {
            Fact::Opened { player, order } => Ok(Self::new(player, order)),
            _ => Err(Damage(format!("{first:?} came first"))),
        }
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn decide(
        &self,
        asker: Asker,
        command: &Command,
        scene: &Scene<'_>,
    ) -> Result<Decision<Fact>, Refusal> {
        self.judge(asker, command, scene).map(Into::into)
    }

    fn due(&self, scene: &Scene<'_>) -> Vec<Fact> {
        let is_stuck = self.gave_up().is_some() || self.moves.len() >= Moves::MAX;
        let fact = if self.closed {
            None
        } else if self.solving && is_stuck {
            Some(Fact::PaceSet { solving: false, step_ms: self.step_ms })
        } else if self.alarm(scene).is_some_and(|time| time <= scene.now) {
            Some(Fact::Shown { moves: self.next_move().into_iter().collect() })
        } else {
            self.dealer.due().map(Fact::Dealt)
        };
        Vec::from_iter(fact)
    }

    fn settle(&mut self, scene: &Scene<'_>) {
        self.stepped_at = self.is_showing(scene).then(|| self.stepped_at.unwrap_or(scene.now));
    }

    fn alarm(&self, _: &Scene<'_>) -> Option<Ms> {
        Some(self.stepped_at? + Ms::from(self.step_ms))
    }

    fn job(&self, scene: &Scene<'_>) -> Option<Job> {
        if self.closed || scene.viewers == 0 {
            None
        } else if self.is_thinking() {
            self.board.map(Job::Solve)
        } else {
            let unmeasured = self.dealer.start().filter(|_| self.from_start.is_none());
            unmeasured.map(Job::Solve).or(self.dealer.job().map(Job::Deal))
        }
    }

    fn work(&self, job: &Job) -> (Priority, Work<Report>) {
        match *job {
            Job::Deal(order) => order.work(Report::Dealt),
            Job::Solve(board) => deal::with_solver(self.dealer.goal(), move |solver, budget| {
                let way = solver.solve(board, budget).map_err(|error| match error {
                    NoAnswer::GaveUp(why) => why,
                    other => unreachable!("a room's board can reach its goal: {other}"),
                });
                Report::Solved(board, way)
            }),
        }
    }

    fn absorb(&mut self, report: Report) {
        match report {
            Report::Dealt(found) => self.dealer.absorb(found),
            Report::Solved(board, way) => {
                if self.dealer.start() == Some(board) {
                    self.from_start = Some(way.clone());
                }
                if self.board == Some(board) {
                    self.from_here = Some(way);
                }
            }
        }
    }

    fn audience(&self, _: Option<PlayerId>) {}

    fn view(&self, (): (), scene: &Scene<'_>) -> View {
        let shortest = self.from_start.as_ref().and_then(|way| way.as_ref().ok());
        View::Puzzle(Box::new(make!(PuzzleView {
            id: self.player,
            name: (scene.name)(self.player),
            goal: self.dealer.goal(),
            start: self.dealer.start(),
            board: self.board,
            moves: self.moves.len() as u32,
            optimum: shortest.map(|way| way.len() as u32),
            solved: self.is_solved(),
            hint: self.next_move().filter(|_| self.hint_asked),
            solving: self.solving,
            thinking: self.is_thinking(),
            gave_up: self.gave_up(),
            hints: self.hints,
            shown: self.shown,
        })))
    }

    fn describe(view: &View, lang: Lang) -> Option<Description> {
        let View::Puzzle(view) = view else { return None };
        let status = match (view.solved, view.shown) {
            (false, _) => tr!(lang, "puzzle_room.moves", count = view.moves),
            (true, 0) => tr!(lang, "puzzle_room.solved_in", count = view.moves),
            (true, _) => tr!(lang, "puzzle_room.solved_by_host"),
        };
        let detail = puzzle_text::puzzle_settings(lang, view);
        Some(Description { title: view.name.clone(), detail, status })
    }

    fn position(&self) -> u64 {
        self.position
    }

    fn members(&self) -> Vec<PlayerId> {
        vec![self.player]
    }

    fn is_playing(&self, player: PlayerId) -> bool {
        player == self.player
    }

    fn is_joinable(&self) -> bool {
        false
    }

    fn is_finished(&self) -> bool {
        self.closed || self.is_solved()
    }

    fn is_worth_listing(&self) -> bool {
        self.is_solved()
    }

    fn next_room(&self) -> Option<RoomId> {
        None
    }
}
