//! `gridhall gomoku`.

use super::play::DisplayOptions;
use super::{analyse, replay, show};
use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the best move in a position
    Analyse(analyse::Args),
    /// Mark a game's missed wins and losing moves
    Review(analyse::ReviewArgs),
    /// Print a game from an SGF or PSQ file, or a list of moves
    Show(show::Args),
    /// Step through a recorded game on the board
    Replay(replay::Args),
}

pub fn run(command: Command, display: DisplayOptions) -> anyhow::Result<Verdict> {
    let lang = display.lang();
    match command {
        Command::Analyse(args) => analyse::run(args, lang),
        Command::Review(args) => analyse::review(args, lang),
        Command::Replay(args) => replay::run(args, display),
        Command::Show(args) => show::run(args, lang),
    }
}
