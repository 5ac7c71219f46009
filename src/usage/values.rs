//! Reads the values of flags, and says what a wrong one should have been.

use std::error::Error;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridhall_files::text::{self, Encoding};
use gridhall_games::gomoku::Rule;
use gridhall_protocol::{Lang, tr};

/// What a flag's value should have been.
#[derive(Debug)]
pub enum Expected {
    Between { least: u64, most: u64 },
    Setting,
    EloBounds,
    Encoding,
}

impl Expected {
    pub(super) fn sentence(&self, lang: Lang) -> String {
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

pub fn rule_parser() -> impl TypedValueParser<Value = Rule> {
    let named = |name: String| Rule::ALL.iter().copied().find(|rule| rule.name() == name);
    PossibleValuesParser::new(Rule::ALL.iter().map(|rule| rule.name()))
        .map(move |name| named(name).unwrap_or_default())
}
