//! Says what is wrong with a command line.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::error::{ContextKind, ErrorKind};
use gridhall_files::text::{self, Encoding};
use gridhall_protocol::{Lang, printable, tr};

/// What a flag's value should have been.
#[derive(Debug)]
pub enum Expected {
    Between { least: u64, most: u64 },
    Setting,
    EloBounds,
    Encoding,
}

impl Expected {
    fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Between { least, most } => tr!(lang, "usage.between", least = least, most = most),
            Self::Setting => tr!(lang, "usage.setting"),
            Self::EloBounds => tr!(lang, "usage.sprt"),
            Self::Encoding => tr!(lang, "usage.encoding"),
        }
    }
}

impl Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.sentence(Lang::En))
    }
}

impl Error for Expected {}

/// Reads a flag's value as a whole number in `range`.
pub fn between<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, Expected> + Clone
where
    T: FromStr + PartialOrd + Copy + Into<u64>,
{
    move |text| {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or(Expected::Between { least, most })
    }
}

/// Reads a flag's value as the name of a text encoding.
pub fn encoding(name: &str) -> Result<&'static Encoding, Expected> {
    text::encoding_named(name.as_bytes()).ok_or(Expected::Encoding)
}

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
