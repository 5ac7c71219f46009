//! `gridhall gomoku`.

use super::{analyse, replay, show};
use crate::display::DisplayOptions;
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help("help.analyse"))]
    Analyse(analyse::Args),
    #[command(about = help("help.review"))]
    Review(analyse::ReviewArgs),
    #[command(about = help("help.show"))]
    Show(show::Args),
    #[command(about = help("help.replay"))]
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
