//! Reading the command line, with its help and its errors in the user's language.

mod errors;
mod help;
mod leading_options;
mod values;

use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::sync::LazyLock;

use clap::Command;
use clap::error::ErrorKind;
use gridhall_protocol::{Lang, tr};

use help::with_clap_words;
pub use leading_options::options_after_command;
pub use values::{Expected, between, encoding, rule_parser};

/// clap needs its sentences before it reads the command line, so `--lang` is looked for first.
static LANG: LazyLock<Lang> = LazyLock::new(|| {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<String> = words.take_while(|word| word != "--").collect();
    let mut parts = words.iter().flat_map(|word| word.splitn(2, '='));
    let asked = parts.find(|&part| part == "--lang").and_then(|_| parts.next()).map(String::from);
    Lang::of_locale(&asked.or_else(sys_locale::get_locale).unwrap_or_default())
});

/// The sentence that describes a command or a flag: `#[arg(long, help = help("help.json"))]`.
pub fn help(key: &str) -> String {
    tr!(*LANG, key)
}

/// Prints why clap stopped reading `words`: for help, for the version, or for a mistake.
pub fn explain(stop: &clap::Error, program: Command, words: &[OsString]) -> ExitCode {
    let text = match stop.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            // Preparing every page takes time, so it is done only now that one is wanted.
            let page = with_clap_words(program, *LANG).try_get_matches_from(words).err();
            page.as_ref().unwrap_or(stop).render().ansi().to_string()
        }
        ErrorKind::DisplayVersion => stop.to_string(),
        _ => tr!(*LANG, "cli.error", cause = errors::sentences(stop, *LANG)) + "\n",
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
