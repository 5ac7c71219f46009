//! Options that are typed before the command, as in `gridhall --data DIR export`.

use std::ffi::OsString;

use clap::Command;

/// Moves the menu's options from before a command to after it, where the command takes or refuses
/// them. Left in place, clap would give them to the menu, which does not run.
pub fn options_after_command(program: &Command, words: Vec<OsString>) -> Vec<OsString> {
    let (mut staying, mut moving) = (Vec::from_iter(words.first()), Vec::new());
    let mut rest = words.iter().skip(1).peekable();
    let mut command = program;
    let mut has_command = false;
    while let Some(&word) = rest.peek() {
        let text = word.to_string_lossy();
        let name = text.strip_prefix("--").and_then(|option| option.split('=').next());
        let mut options = program.get_arguments().filter(|_| name.is_some());
        if let Some(option) = options.find(|option| option.get_long() == name)
            && (option.is_global_set() || !has_command)
        {
            let has_next_value = option.get_action().takes_values() && !text.contains('=');
            let list = if option.is_global_set() { &mut staying } else { &mut moving };
            list.extend(rest.by_ref().take(1 + usize::from(has_next_value)));
        } else if let Some(inner) = command.find_subcommand(word) {
            (command, has_command) = (inner, true);
            staying.extend(rest.next());
        } else {
            break;
        }
    }
    if !has_command {
        return words;
    }
    staying.into_iter().chain(moving).chain(rest).cloned().collect()
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_menus_options_go_after_the_last_word_of_the_command() {
        for (typed, read) in [
            ("--data host export --out x", "export --data host --out x"),
            ("--ascii --lang zh --data=d join x", "--lang zh join --ascii --data=d x"),
            ("--ascii tour --lang zh solve", "tour --lang zh solve --ascii"),
            ("--data d --ascii", "--data d --ascii"),
            ("--data d --help", "--data d --help"),
            ("join --name --data", "join --name --data"),
            ("--data", "--data"),
        ] {
            let words = |line| format!("gridhall {line}").split(' ').map(Into::into).collect();
            let moved = super::options_after_command(&crate::Cli::command(), words(typed));
            assert_eq!(moved, words(read));
        }
    }
}
