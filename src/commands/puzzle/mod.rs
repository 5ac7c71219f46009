//! `gridhall puzzle`.

mod check;
mod compare;
mod input;
mod output;
mod solve;
mod waiting;

use std::env;
use std::path::PathBuf;

use directories::ProjectDirs;
use gridhall_protocol::Lang;
use gridhall_server::tables::TableCache;

use crate::verdict::Verdict;

const CACHE_VARIABLE: &str = "GRIDHALL_CACHE";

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

/// The 4x4 tables in `GRIDHALL_CACHE`, or else in the platform's cache folder.
pub fn table_cache() -> TableCache {
    let chosen = env::var_os(CACHE_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let usual = || Some(ProjectDirs::from("", "", "gridhall")?.cache_dir().to_owned());
    TableCache::new(chosen.or_else(usual))
}
