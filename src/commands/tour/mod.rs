//! `gridhall tour`.

mod check;
mod compare;
mod print;
mod settings;
mod solve;

use gridhall_protocol::Lang;

use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help("help.tour_solve"))]
    Solve(solve::Args),
    #[command(about = help("help.tour_check"))]
    Check(check::Args),
    #[command(about = help("help.tour_compare"))]
    Compare(compare::Args),
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<Verdict> {
    match command {
        Command::Solve(args) => solve::run(args, lang),
        Command::Check(args) => check::run(args, lang),
        Command::Compare(args) => compare::run(args, lang),
    }
}
