//! Boards and moves, from arguments or standard input.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use gridhall_files::text_file;
use gridhall_games::puzzle::{Board, Impossible, Moves, Parity, Puzzle};
use gridhall_protocol::{Lang, puzzle_text, tr};

use crate::usage::help;

/// More than any board or list of moves.
const MAX_INPUT_BYTES: u64 = 1 << 20;

/// The options of every `puzzle` command.
#[derive(clap::Args)]
pub struct CommonArgs {
    #[arg(long, help = help("help.puzzle_goal"))]
    goal: Option<String>,
    #[arg(long, help = help("help.json"))]
    pub json: bool,
}

/// Reads a command's arguments, of which one may be `-` for standard input.
pub struct ArgumentReader {
    lang: Lang,
    stdin_used: bool,
}

/// A start and a goal of one size.
pub struct StartAndGoal {
    pub start: Board,
    pub goal: Board,
    /// The puzzle, or the proof that it has no solution.
    pub puzzle: Result<Puzzle, Parity>,
}

impl ArgumentReader {
    pub fn new(lang: Lang) -> Self {
        Self { lang, stdin_used: false }
    }

    pub fn boards(&mut self, start: &str, common: &CommonArgs) -> Result<StartAndGoal> {
        let start = self.board("START", start)?;
        let goal = match &common.goal {
            Some(goal) => self.board("--goal", goal)?,
            None => Board::default_goal(start.size()),
        };
        let puzzle = match Puzzle::new(start, goal) {
            Ok(puzzle) => Ok(puzzle),
            Err(Impossible::Unsolvable(parity)) => Err(parity),
            Err(other) => bail!(puzzle_text::impossible(self.lang, other)),
        };
        Ok(StartAndGoal { start, goal, puzzle })
    }

    pub fn moves(&mut self, argument: &str) -> Result<Moves> {
        let moves = self.text(argument)?.parse();
        moves.map_err(|error| self.bad_argument("MOVES", &puzzle_text::bad_moves(self.lang, error)))
    }

    fn board(&mut self, name: &str, argument: &str) -> Result<Board> {
        let board = self.text(argument)?.parse();
        board.map_err(|error| self.bad_argument(name, &puzzle_text::bad_board(self.lang, &error)))
    }

    fn bad_argument(&self, name: &str, cause: &str) -> anyhow::Error {
        anyhow!(tr!(self.lang, "puzzle_cli.bad_argument", name = name, cause = cause))
    }

    fn text(&mut self, argument: &str) -> Result<String> {
        if argument != "-" {
            return Ok(argument.to_owned());
        }
        ensure!(!self.stdin_used, tr!(self.lang, "puzzle_cli.stdin_twice"));
        self.stdin_used = true;
        text_file::read(Path::new("-"), MAX_INPUT_BYTES, self.lang)
    }
}
