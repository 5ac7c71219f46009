//! The command line: parse, wire up, print.

mod announce;
mod commands;
mod embedded;
mod folders;
mod lan;
mod leading_options;
mod signals;
mod usage;
mod verdict;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridhall_protocol::{Lang, tr};

use crate::commands::play::DisplayOptions;
use crate::commands::{bench, engine_match, gomoku, host, play, puzzle, tour};
use crate::verdict::Verdict;

/// A game hall for an algorithms class. With no command, it opens a menu.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    /// English or Simplified Chinese [default: the system's language]
    #[arg(long, global = true, value_parser = ["en", "zh"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Host a hall for a class
    Host(host::Args),
    /// Join a hall. It asks for whatever it is not told
    Join(play::JoinArgs),
    /// See how a class list is read
    #[command(subcommand)]
    Roster(commands::roster::Command),
    /// Fill a hall with simulated students, and report errors and latency
    Rehearse(commands::rehearse::Args),
    /// Write a hall's results as CSV, XLSX and SGF
    Export(commands::export::Args),
    /// Let your own Gomocup-protocol program play in a hall
    Bot(commands::bot::Args),
    /// Ask the gomoku engine about a position or a game
    #[command(subcommand)]
    Gomoku(gomoku::Command),
    /// Play two Gomocup-protocol engines against each other
    Match(engine_match::Args),
    /// Print the engine's repeatable node count, and its speed
    Bench(bench::Args),
    /// Solve a sliding puzzle, or mark a solution
    #[command(subcommand)]
    Puzzle(puzzle::Command),
    /// Find a knight's tour, or mark one
    #[command(subcommand)]
    Tour(tour::Command),
    /// Copy a hall into a new folder, even while it runs
    Backup(commands::backup::Args),
    /// Replace a damaged hall with its newest good backup
    Restore(commands::restore::Args),
    /// Print a script that completes gridhall's commands in a shell
    Completions { shell: clap_complete::Shell },
}

fn main() -> ExitCode {
    let words = leading_options::moved_after_command(&Cli::command(), env::args_os().collect());
    let cli = match Cli::try_parse_from(words) {
        Ok(cli) => cli,
        Err(stop) => return usage::explain(&stop, DisplayOptions::new(usage::asked_lang()).lang()),
    };
    let display = DisplayOptions::new(cli.lang.as_deref().map(Lang::of_locale));
    let lang = display.lang();
    let verdict = match cli.command {
        None => play::welcome(cli.play, display),
        Some(command) => run(command, display),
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

fn run(command: Command, display: DisplayOptions) -> anyhow::Result<Verdict> {
    let lang = display.lang();
    match command {
        Command::Host(args) => host::run(args, display),
        Command::Join(args) => play::join(args, display),
        Command::Roster(command) => commands::roster::run(command, lang),
        Command::Rehearse(args) => commands::rehearse::run(args, lang),
        Command::Export(args) => commands::export::run(args, lang),
        Command::Bot(args) => commands::bot::run(args, lang),
        Command::Gomoku(command) => gomoku::run(command, display),
        Command::Match(args) => engine_match::run(args, lang),
        Command::Bench(args) => bench::run(args, lang),
        Command::Puzzle(command) => puzzle::run(command, lang),
        Command::Tour(command) => tour::run(command, lang),
        Command::Backup(args) => commands::backup::run(args, lang),
        Command::Restore(args) => commands::restore::run(args, lang),
        Command::Completions { shell } => {
            // Through a buffer, since the generator panics when its reader goes away.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "gridhall", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Verdict::Yes)
        }
    }
}
