//! `gridhall gomoku`.

use gridhall_protocol::Lang;

use super::analyse;
use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find the best move in a position
    Analyse(analyse::Args),
    /// Mark a game's missed wins and losing moves
    Review(analyse::ReviewArgs),
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<Verdict> {
    match command {
        Command::Analyse(args) => analyse::run(args, lang),
        Command::Review(args) => analyse::review(args, lang),
    }
}
