//! Every sentence that a person reads, in English and Simplified Chinese.
//!
//! The sentences are in `locales/`, each key with both languages side by side.

use std::borrow::Cow;
use std::fmt::Display;

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::macros::wire_type;

#[apply(wire_type)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "&'static str")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", ts(type = "string"))]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    /// The language for a locale such as `zh_CN.UTF-8` or `en-GB`: English unless it is Chinese.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['_', '-', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") { Self::Zh } else { Self::En }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }
}

impl From<String> for Lang {
    fn from(locale: String) -> Self {
        Self::of_locale(&locale)
    }
}

impl From<Lang> for &'static str {
    fn from(lang: Lang) -> Self {
        lang.code()
    }
}

/// Words in both languages, so that whoever writes them need not know who reads them.
#[apply(wire_type)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Text {
    pub en: String,
    pub zh: String,
}

impl Text {
    pub fn new(words: impl Fn(Lang) -> String) -> Self {
        Self { en: words(Lang::En), zh: words(Lang::Zh) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Zh => &self.zh,
        }
    }
}

/// The sentence for `key`, with each `%{name}` filled in. [`tr!`](crate::tr) is the short way.
///
/// When the value named `count` is 1, a key that ends in `_one` is used if the language has it.
pub fn translate(lang: Lang, key: &str, values: &[(&str, &dyn Display)]) -> String {
    let (names, values): (Vec<&str>, Vec<String>) =
        values.iter().map(|(name, value)| (*name, value.to_string())).unzip();
    let find = |key: &str| crate::_rust_i18n_try_translate(lang.code(), key).map(String::from);
    let singular = names.iter().zip(&values).any(|(&name, value)| name == "count" && value == "1");
    let sentence = singular.then(|| find(&format!("{key}_one"))).flatten().or_else(|| find(key));
    debug_assert!(sentence.is_some(), "no translation of {key}");
    rust_i18n::replace_patterns(sentence.as_deref().unwrap_or(key), &names, &values)
}

/// Every key of a language, with its sentence as it is before anything is filled in.
pub fn catalogue(lang: Lang) -> impl Iterator<Item = (Cow<'static, str>, Cow<'static, str>)> {
    crate::_rust_i18n_backend().messages_for_locale(lang.code()).into_iter().flatten()
}

/// A translated sentence: `tr!(lang, "gomoku.illegal.off_board", point = at, size = 15)`.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::translate($lang, $key, &[$((stringify!($name), &$value)),*])
    };
}
