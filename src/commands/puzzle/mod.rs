//! `gridhall puzzle`.

mod check;
mod compare;
mod input;
mod output;
mod progress;
mod solve;

use gridhall_protocol::Lang;
use gridhall_server::tables::TableCache;

use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a shortest solution, or prove that there is none
    Solve(solve::Args),
    /// Mark a list of moves
    Check(check::Args),
    /// Compare the nodes and memory that BFS, A* and IDA* need
    Compare(compare::Args),
}

pub fn run(command: Command, lang: Lang) -> anyhow::Result<Verdict> {
    match command {
        Command::Solve(args) => solve::run(&args, lang),
        Command::Check(args) => check::run(&args, lang),
        Command::Compare(args) => compare::run(&args, lang),
    }
}

fn table_cache() -> TableCache {
    TableCache::new(crate::folders::cache())
}
