//! `gridhall tour`.

mod check;
mod compare;
mod print;
mod settings;
mod solve;

use gridhall_protocol::Lang;

use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a tour, or the reason that there is none
    Solve(solve::Args),
    /// Mark a grid of step numbers, and name its first wrong step
    Check(check::Args),
    /// Run every algorithm from one start, and count their work
    Compare(compare::Args),
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<Verdict> {
    match command {
        Command::Solve(args) => solve::run(args, lang),
        Command::Check(args) => check::run(args, lang),
        Command::Compare(args) => compare::run(args, lang),
    }
}
