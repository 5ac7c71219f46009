//! The command line: parse, wire up, print.

mod commands;
mod display;
mod folders;
mod hosting;
mod progress_bar;
mod roster_args;
mod signals;
mod terminal;
mod usage;
mod verdict;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridhall_protocol::{Lang, tr};

use crate::commands::{bench, engine_match, gomoku, homework, host, play, puzzle, tour};
use crate::display::DisplayOptions;
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(Parser)]
#[command(version, about = help("help.about"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    #[arg(long, global = true, value_parser = ["en", "zh"], help = help("help.lang"))]
    lang: Option<String>,
}

// In the order of the help: what most people want comes first.
#[derive(Subcommand)]
enum Command {
    #[command(about = help("help.host"))]
    Host(host::Args),
    #[command(about = help("help.join"))]
    Join(play::JoinArgs),
    #[command(about = help("help.mark"))]
    Mark(homework::mark::Args),
    #[command(about = help("help.assignment"))]
    Assignment(homework::samples::AssignmentArgs),
    #[command(about = help("help.league"))]
    League(homework::league::Args),
    #[command(about = help("help.starter"))]
    Starter(homework::samples::StarterArgs),
    #[command(subcommand, about = help("help.gomoku"))]
    Gomoku(gomoku::Command),
    #[command(subcommand, about = help("help.puzzle"))]
    Puzzle(puzzle::Command),
    #[command(subcommand, about = help("help.tour"))]
    Tour(tour::Command),
    #[command(about = help("help.minimax"))]
    Minimax(commands::minimax::Args),
    #[command(about = help("help.export"))]
    Export(commands::export::Args),
    #[command(subcommand, about = help("help.roster"))]
    Roster(commands::roster::Command),
    #[command(about = help("help.backup"))]
    Backup(commands::backup::Args),
    #[command(about = help("help.restore"))]
    Restore(commands::restore::Args),
    #[command(about = help("help.bot"))]
    Bot(commands::bot::Args),
    #[command(about = help("help.rehearse"))]
    Rehearse(commands::rehearse::Args),
    #[command(about = help("help.match"))]
    Match(engine_match::Args),
    #[command(about = help("help.bench"))]
    Bench(bench::Args),
    // As `pbrain-gridhall`, so that a league needs no second program.
    #[command(hide = true)]
    Pbrain,
    #[command(about = help("help.completions"))]
    Completions {
        #[arg(help = help("help.completions_shell"))]
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let words = usage::options_after_command(&Cli::command(), env::args_os().collect());
    let cli = match Cli::try_parse_from(&words) {
        Ok(cli) => cli,
        Err(stop) => return usage::explain(&stop, Cli::command(), &words),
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
        Command::Assignment(args) => homework::samples::assignment(args, lang),
        Command::Mark(args) => homework::mark::run(args, lang),
        Command::League(args) => homework::league::run(args, lang),
        Command::Starter(args) => homework::samples::starter(args),
        Command::Pbrain => {
            gridhall_engine::gomocup::serve(io::stdin(), io::stdout().lock())?;
            Ok(Verdict::Yes)
        }
        Command::Bot(args) => commands::bot::run(args, lang),
        Command::Gomoku(command) => gomoku::run(command, display),
        Command::Minimax(args) => commands::minimax::run(args, lang),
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
