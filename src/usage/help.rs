//! Gives clap the words that it would otherwise write in English: headings, defaults and choices.

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, Command};
use gridhall_protocol::{Lang, tr};

/// `program`, with these words in `lang` on every page of its help.
pub fn with_clap_words(mut program: Command, lang: Lang) -> Command {
    // This adds `--help`, `--version` and the `help` command, so that they can be described.
    program.build();
    page(program, lang)
}

fn page(mut command: Command, lang: Lang) -> Command {
    if command.get_name() == "help" {
        command = command.about(tr!(lang, "help.clap.help_command"));
    }
    let template = template(&command, lang);
    command
        .help_template(template)
        .mut_args(|argument| described(argument, lang))
        .mut_subcommands(|subcommand| page(subcommand, lang))
}

fn template(command: &Command, lang: Lang) -> String {
    let style = command.get_styles().get_header();
    let heading = |key| format!("{style}{}{style:#}", tr!(lang, key));
    let mut template = format!("{{about}}\n\n{} {{usage}}", heading("help.clap.usage"));
    let has_options = command.get_arguments().any(|argument| !argument.is_positional());
    for (is_needed, key, list) in [
        (command.has_subcommands(), "help.clap.commands", "{subcommands}"),
        (command.get_positionals().next().is_some(), "help.clap.arguments", "{positionals}"),
        (has_options, "help.clap.options", "{options}"),
    ] {
        if is_needed {
            template += &format!("\n\n{}\n{list}", heading(key));
        }
    }
    template
}

/// Adds the argument's variable, default and choices to its sentence, in place of clap's notes.
fn described(argument: Arg, lang: Lang) -> Arg {
    let mut parts: Vec<String> = match argument.get_action() {
        ArgAction::Help => vec![tr!(lang, "help.clap.help")],
        ArgAction::Version => vec![tr!(lang, "help.clap.version")],
        _ => argument.get_help().map(ToString::to_string).into_iter().collect(),
    };
    if let Some(variable) = argument.get_env() {
        parts.push(tr!(lang, "help.clap.env", name = variable.display()));
    }
    if !argument.get_action().takes_values() {
        return argument.help(parts.join(" ")).long_help(None).hide_env(true);
    }
    if let [value] = argument.get_default_values()
        && !argument.is_hide_default_value_set()
    {
        parts.push(tr!(lang, "help.clap.default", value = value.display()));
    }
    let choices = argument.get_possible_values();
    if !choices.is_empty() {
        let names: Vec<_> = choices.iter().map(PossibleValue::get_name).collect();
        parts.push(tr!(lang, "help.clap.values", values = names.join(", ")));
    }
    let meanings = choices
        .iter()
        .filter_map(|choice| Some(format!("\n- {}: {}", choice.get_name(), choice.get_help()?)));
    let text = parts.join(" ") + &meanings.collect::<String>();
    argument.help(text).hide_env(true).hide_default_value(true).hide_possible_values(true)
}
