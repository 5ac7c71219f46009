//! Translates a page of `--help`, sentence by sentence.

use std::cmp::Reverse;

use gridhall_protocol::{Lang, catalogue, translate};

/// clap breaks no line and puts sentences in the last column, so they can be swapped in place.
pub fn translated(mut page: String, lang: Lang) -> String {
    let mut sentences: Vec<_> =
        catalogue(Lang::En).filter(|(key, _)| key.starts_with("help.")).collect();
    // A short sentence may be the start of a longer one.
    sentences.sort_by_key(|(_, english)| Reverse(english.len()));
    for (key, english) in sentences {
        page = page.replace(&*english, &translate(lang, &key, &[]));
    }
    page
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::{Command, CommandFactory};

    use super::*;

    fn sentences_of(command: &Command) -> BTreeSet<String> {
        let mut own: BTreeSet<_> = command.get_about().iter().map(ToString::to_string).collect();
        for flag in command.get_arguments() {
            own.extend(flag.get_help().map(ToString::to_string));
            let values = flag.get_possible_values();
            own.extend(values.iter().filter_map(|value| value.get_help()).map(ToString::to_string));
        }
        own.into_iter().chain(command.get_subcommands().flat_map(sentences_of)).collect()
    }

    #[test]
    fn the_flags_and_the_catalogue_have_the_same_sentences() {
        let listed: BTreeSet<String> = catalogue(Lang::En)
            .filter(|(key, _)| key.starts_with("help.") && !key.starts_with("help.clap."))
            .map(|(_, english)| english.into())
            .collect();
        let used = sentences_of(&crate::Cli::command());
        assert_eq!(used.symmetric_difference(&listed).collect::<Vec<_>>(), [""; 0]);
    }
}
