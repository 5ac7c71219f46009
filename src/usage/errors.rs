//! Says what is wrong with a command line.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use gridhall_protocol::{Lang, printable, tr};

use super::values::Expected;

/// The mistake, any advice, and where to read more, each on a line.
pub fn sentences(error: &clap::Error, lang: Lang) -> String {
    let context = |kind| {
        let text = error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
        text.map(|text| printable(&text, 200))
    };
    let flag = context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand));
    let (flag, value) = (flag.unwrap_or_default(), context(ContextKind::InvalidValue));
    let mistake = match (error.kind(), value, context(ContextKind::PriorArg)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, ..) => {
            tr!(lang, "usage.unknown", word = flag)
        }
        (ErrorKind::MissingRequiredArgument, ..) => tr!(lang, "usage.missing", flags = flag),
        (_, Some(value), _) => tr!(lang, "usage.bad_value", flag = flag, value = value),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, ..) => {
            tr!(lang, "usage.no_value", flag = flag)
        }
        (.., Some(other)) if other == flag => tr!(lang, "usage.twice", flag = flag),
        (.., Some(other)) => tr!(lang, "usage.conflict", flag = flag, other = other),
        (kind, ..) => kind.to_string(),
    };
    let expected = error.source().and_then(|cause| cause.downcast_ref::<Expected>());
    let choices = context(ContextKind::ValidValue);
    let similar = context(ContextKind::SuggestedArg).or(context(ContextKind::SuggestedSubcommand));
    // clap lists the likeliest last.
    let likeliest = similar.as_deref().and_then(|words| words.rsplit(", ").next());
    let lines = [
        Some(mistake),
        expected.map(|expected| expected.sentence(lang)),
        choices.map(|choices| tr!(lang, "usage.choices", choices = choices)),
        likeliest.map(|word| tr!(lang, "usage.similar", word = word)),
        Some(tr!(lang, "usage.more")),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
