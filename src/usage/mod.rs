//! Reading the command line, with its help and its errors in the user's language.

mod errors;
mod help;
mod values;

use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use gridhall_protocol::{Lang, tr};

pub use values::{Expected, between, encoding, rule_parser};

/// The `--lang` of a command line that could not be read as a whole.
pub fn asked_lang() -> Option<Lang> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.find(|&part| part == "--lang").and_then(|_| parts.next()).map(Lang::of_locale)
}

/// Prints why clap stopped: for help, for the version, or for a mistake.
pub fn explain(stop: &clap::Error, lang: Lang) -> ExitCode {
    let text = match stop.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => help::translated(stop.render().ansi().to_string(), lang),
        _ => tr!(lang, "cli.error", cause = errors::sentences(stop, lang)) + "\n",
    };
    // A reader that went away, like `head`, is no fault.
    if stop.use_stderr() {
        anstream::stderr().write_all(text.as_bytes()).ok();
        ExitCode::from(2)
    } else {
        anstream::stdout().write_all(text.as_bytes()).ok();
        ExitCode::SUCCESS
    }
}
