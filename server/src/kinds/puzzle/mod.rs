//! A room in which one player slides tiles, with help if they want it.

pub mod deal;
mod decide;
pub mod slide;
mod state;

use gridhall_games::puzzle::{Board, GaveUp, Move, Moves, NoAnswer};
use gridhall_protocol::command::{AtPosition, Pace};
use gridhall_protocol::puzzle::{Action, Ask, Line, NewPuzzle, PuzzleView};
use gridhall_protocol::{Command, Lang, PlayerId, RoomAction, RoomId, complete, puzzle_text, tr};

use deal::{BoardRequest, Dealt};
pub use decide::ensure_help_allowed;
pub use state::Solo;
use state::{Fact, Shortest};

use crate::room::{Asker, Context, Damage, Decided, Description, Facts, Kind, Ms, Status, Work};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Audience {
    /// Sees the hint, and the length of a shortest solution.
    gets_help: bool,
}

#[derive(PartialEq)]
pub enum Job {
    Deal(BoardRequest),
    Solve(Board),
}

#[derive(Clone)]
pub enum Report {
    Dealt(Option<Dealt>),
    Solved(Board, Shortest),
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

    fn is_showing(&self, context: &Context<'_>) -> bool {
        let is_held = context.viewers == 0 || context.policy.is_paused();
        self.solving && self.next_move().is_some() && !is_held
    }
}

impl Kind for Solo {
    const NAME: &'static str = "puzzle";

    type Settings = NewPuzzle;
    type Fact = Fact;
    type Audience = Audience;
    type View = PuzzleView;
    type Job = Job;
    type Report = Report;

    fn create(player: PlayerId, new: &NewPuzzle, seed: u64) -> Facts<Fact> {
        Ok(vec![Fact::Opened { player, order: BoardRequest::new(new, seed)? }])
    }

    fn open(first: &Fact) -> Result<Self, Damage> {
        match *first {
            Fact::Opened { player, order } => Ok(Self::new(player, order)),
            _ => Err(Damage(format!("{first:?} came first"))),
        }
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn decide(&self, asker: Asker, command: &Command, context: &Context<'_>) -> Decided<Fact> {
        self.judge(asker, command, context).map(Into::into)
    }

    fn sample_commands(&self, room: &RoomId, _: PlayerId) -> Vec<(RoomAction, Command)> {
        let undo = complete!(AtPosition { room: room.clone(), position: self.position });
        let stop = complete!(Pace { room: room.clone(), paused: Some(true), step_ms: None });
        let mut samples = vec![
            (RoomAction::Undo, Command::Undo(undo)),
            (RoomAction::Pace, Command::Pace(stop)),
            (RoomAction::Solve, Command::Puzzle(Ask::new(room, Action::Solve))),
            (RoomAction::Restart, Command::Puzzle(Ask::new(room, Action::Restart))),
        ];
        samples.extend(self.board.map(|board| slide::sample(room, self.moves.len(), board)));
        samples
    }

    fn due(&self, context: &Context<'_>) -> Vec<Fact> {
        let is_stuck = self.gave_up().is_some() || self.moves.len() >= Moves::MAX;
        let fact = if self.closed {
            None
        } else if self.solving && is_stuck {
            Some(Fact::PaceSet { solving: false, step_ms: self.step_ms })
        } else if self.alarm(context).is_some_and(|time| time <= context.now) {
            Some(Fact::Shown { moves: self.next_move().into_iter().collect() })
        } else {
            self.dealer.due().map(Fact::Dealt)
        };
        Vec::from_iter(fact)
    }

    fn settle(&mut self, context: &Context<'_>) {
        self.stepped_at = self.is_showing(context).then(|| self.stepped_at.unwrap_or(context.now));
    }

    fn alarm(&self, _: &Context<'_>) -> Option<Ms> {
        Some(self.stepped_at? + Ms::from(self.step_ms))
    }

    fn job(&self, _: &Context<'_>) -> Option<Job> {
        if self.closed {
            None
        } else if self.is_thinking() {
            self.board.map(Job::Solve)
        } else {
            let unmeasured = self.dealer.start().filter(|_| self.from_start.is_none());
            unmeasured.map(Job::Solve).or(self.dealer.job().map(Job::Deal))
        }
    }

    fn work(&self, job: &Job) -> Work<Report> {
        match *job {
            Job::Deal(request) => request.work(Report::Dealt),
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

    fn audience(&self, viewer: Option<Asker>, context: &Context<'_>) -> Audience {
        // What a wall or a classmate is shown, the player can read too.
        let is_denied = context.policy.no_hints
            || context.is_in_contest(self.player)
            || viewer.is_some_and(|viewer| context.is_in_contest(viewer.player));
        Audience { gets_help: !is_denied || viewer.is_some_and(|viewer| viewer.teacher) }
    }

    fn view(&self, Audience { gets_help }: Audience, context: &Context<'_>) -> PuzzleView {
        let shortest = self.from_start.as_ref().and_then(|way| way.as_ref().ok());
        let (start, solved) = (self.dealer.start(), self.is_solved());
        complete!(PuzzleView {
            id: self.player,
            name: context.name(self.player),
            goal: self.dealer.goal(),
            start,
            board: self.board,
            moves: self.moves.len() as u32,
            optimum: shortest.filter(|_| gets_help || solved).map(|way| way.len() as u32),
            solved,
            hint: self.next_move().filter(|_| gets_help && self.hint_asked),
            solving: self.solving,
            thinking: self.is_thinking(),
            gave_up: self.gave_up(),
            hints: self.hints,
            shown: self.shown,
            line: start
                .filter(|_| solved || self.closed)
                .map(|start| Line::new(start, &self.moves)),
        })
    }

    fn describe(view: &PuzzleView, lang: Lang) -> Description {
        let status = match (view.solved, view.shown, view.hints) {
            (false, ..) => tr!(lang, "puzzle_room.moves", count = view.moves),
            (true, 0, 0) => tr!(lang, "puzzle_room.solved_in", count = view.moves),
            (true, 0, _) => tr!(lang, "puzzle_room.solved_with_hints_in", count = view.moves),
            (true, ..) => tr!(lang, "puzzle_room.solved_by_host"),
        };
        let detail = puzzle_text::puzzle_settings(lang, view);
        Description { title: view.name.clone(), detail, status }
    }

    fn status(&self) -> Status {
        Status {
            history_of: self.is_solved().then(|| vec![self.player]),
            stepping: self.stepped_at.is_some(),
            ..Status::led_by(self.player, self.position, self.closed || self.is_solved())
        }
    }
}
