//! Players' names, and other text from outside that ends up on a screen.

use std::fmt;

use gridhall_games::typed;
use unicode_general_category::{GeneralCategory as Category, get_general_category};

use crate::{Lang, tr};

pub(crate) const LONGEST_FULL_NAME: usize = 80;

/// 1 to 24 printable characters in any script, with single spaces between words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadName {
    Empty,
    TooLong,
    Unprintable(char),
    FullNameTooLong,
}

impl Name {
    pub const MAX_CHARS: usize = 24;

    pub fn new(typed: &str) -> Result<Self, BadName> {
        let text = checked_text(typed)?;
        if text.chars().count() > Self::MAX_CHARS { Err(BadName::TooLong) } else { Ok(Self(text)) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for all names that differ only in case, width or spacing.
    pub fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    /// The [key](Self::key) of any text, be it a valid name or not.
    pub fn key_of(text: &str) -> String {
        // Going through upper case makes ß equal ss, and both Greek sigmas one letter.
        let folded = typed::plain(text).to_uppercase();
        let visible = folded.chars().filter(|&c| !c.is_whitespace() && !is_invisible(c));
        visible.flat_map(char::to_lowercase).collect()
    }
}

/// The text with single spaces, if all of it is printable and some of it is visible.
pub(crate) fn checked_text(typed: &str) -> Result<String, BadName> {
    if let Some(c) = typed.trim().chars().find(|&c| !is_printable(c)) {
        return Err(BadName::Unprintable(c));
    }
    let is_mark = |c| get_general_category(c) == Category::NonspacingMark;
    match Name::key_of(typed).chars().all(is_mark) {
        true => Err(BadName::Empty),
        false => Ok(typed.split_whitespace().collect::<Vec<_>>().join(" ")),
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl BadName {
    pub fn sentence(self, lang: Lang) -> String {
        match self {
            Self::Empty => tr!(lang, "name.empty"),
            Self::TooLong => tr!(lang, "name.too_long", most = Name::MAX_CHARS),
            Self::FullNameTooLong => tr!(lang, "name.too_long", most = LONGEST_FULL_NAME),
            Self::Unprintable(c) => {
                tr!(lang, "name.unprintable", code = format!("U+{:04X}", u32::from(c)))
            }
        }
    }
}

/// The first `most` characters of `text`, with `?` for any that could act on a terminal.
pub fn printable(text: &str, most: usize) -> String {
    let shown = text.chars().take(most).map(|c| if is_printable(c) { c } else { '?' });
    let cut = if text.chars().nth(most).is_some() { "..." } else { "" };
    shown.chain(cut.chars()).collect()
}

/// Persian, Indic scripts and emoji need the two joiners.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

fn is_printable(c: char) -> bool {
    use Category::{Control, Format, LineSeparator, ParagraphSeparator, PrivateUse, Unassigned};
    let category = get_general_category(c);
    let acts = matches!(category, Control | Format | LineSeparator | ParagraphSeparator);
    JOINERS.contains(&c) || !(acts || matches!(category, PrivateUse | Unassigned))
}

/// Characters that draw nothing, and so could make two names look like one.
fn is_invisible(c: char) -> bool {
    JOINERS.contains(&c)
        || matches!(c, '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2800}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_differ_in_case_width_or_spacing_are_one() {
        let key = |typed| Name::new(typed).unwrap().key();
        for alike in
            ["ADA LI", " ada  li ", "Ａｄａ\u{3000}Ｌｉ", "AdaLi", "Ada\u{200d} Li\u{3164}"]
        {
            assert_eq!(key(alike), key("Ada Li"), "{alike}");
        }
        assert_eq!(key("Strauß"), key("STRAUSS"));
        assert_eq!(key("Zoe\u{308}"), key("Zoë"));
        assert_ne!(key("Zoe"), key("Zoë"));
    }

    #[test]
    fn a_bad_name_is_refused_with_its_cause() {
        assert_eq!(Name::new("\x1b[2JBen"), Err(BadName::Unprintable('\x1b')));
        assert_eq!(Name::new("Ben\u{202e}"), Err(BadName::Unprintable('\u{202e}')));
        assert_eq!(Name::new("A\nB"), Err(BadName::Unprintable('\n')));
        for blank in ["", "  ", "\u{3164}", "\u{200d}", "\u{301}"] {
            assert_eq!(Name::new(blank), Err(BadName::Empty), "{blank:?}");
        }
        assert_eq!(Name::new(&"李".repeat(25)), Err(BadName::TooLong));
        assert_eq!(Name::new(&"李".repeat(24)).unwrap().as_str(), "李".repeat(24));
    }

    #[test]
    fn echoed_text_is_cut_and_disarmed() {
        assert_eq!(printable("a\x1b[2Jbcdef", 6), "a?[2Jb...");
        assert_eq!(printable("李雷", 2), "李雷");
    }
}
