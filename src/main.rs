//! The command line: parse, wire up, print.

mod commands;
mod verdict;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use gridhall_protocol::{Lang, tr};

use crate::commands::{puzzle, tour};
use crate::verdict::Verdict;

/// A game hall for an algorithms class.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// English or Simplified Chinese [default: the system's language]
    #[arg(long, global = true, value_parser = ["en", "zh"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Solve a sliding puzzle, or mark a solution
    #[command(subcommand)]
    Puzzle(puzzle::Command),
    /// Find a knight's tour, or mark one
    #[command(subcommand)]
    Tour(tour::Command),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let lang = Lang::of_locale(&cli.lang.or_else(sys_locale::get_locale).unwrap_or_default());
    let verdict = match cli.command {
        Command::Puzzle(command) => puzzle::run(command, lang),
        Command::Tour(command) => tour::run(command, lang),
    };
    match verdict {
        Ok(Verdict::Yes) => ExitCode::SUCCESS,
        Ok(Verdict::No) => ExitCode::from(1),
        Err(error) if verdict::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}", tr!(lang, "cli.error", cause = format!("{error:#}")));
            ExitCode::from(2)
        }
    }
}
