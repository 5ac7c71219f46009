//! A name as a class list has it, which may be too long for a screen.

use std::fmt;

use gridhall_games::typed;

use crate::name::{BadName, LONGEST_FULL_NAME, Name, checked_text};

/// 1 to 80 printable characters in any script, with single spaces between words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullName(String);

impl FullName {
    pub const MAX_CHARS: usize = LONGEST_FULL_NAME;

    pub fn new(typed: &str) -> Result<Self, BadName> {
        let text = checked_text(typed)?;
        match text.chars().count() > Self::MAX_CHARS {
            true => Err(BadName::FullNameTooLong),
            false => Ok(Self(text)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name itself if it fits. Otherwise its middle words become initials, and if that is not
    /// enough, its end is cut off.
    pub fn for_screens(&self) -> Name {
        if let Ok(name) = Name::new(&self.0) {
            return name;
        }
        let (family, given) = self.0.split_once(',').unwrap_or(("", &self.0));
        let words = given.split_whitespace().chain(family.split_whitespace());
        let mut words: Vec<_> = words.map(String::from).collect();
        for middle in 1..words.len().saturating_sub(1) {
            if Name::new(&words.join(" ")).is_err() && words[middle].chars().count() > 2 {
                words[middle] = words[middle].chars().take(1).chain(['.']).collect();
            }
        }
        let joined = words.join(" ");
        let cut = || String::from_iter(joined.chars().take(Name::MAX_CHARS - 1).chain(['…']));
        Name::new(&joined).or_else(|_| Name::new(&cut())).expect("a cut name is short and visible")
    }

    /// The [key](Name::key_of) of `text` without its commas, beginning at each of its words. Two
    /// texts that share one are the same name, with the family name first or last.
    pub fn keys_in_any_order(text: &str) -> Vec<String> {
        let plain = typed::plain(text);
        let words = plain.split(|c: char| c.is_whitespace() || matches!(c, ',' | '、'));
        let words: Vec<_> = words.map(Name::key_of).filter(|word| !word.is_empty()).collect();
        (0..words.len()).map(|first| words[first..].concat() + &words[..first].concat()).collect()
    }
}

impl From<Name> for FullName {
    fn from(name: Name) -> Self {
        Self(name.to_string())
    }
}

impl fmt::Display for FullName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_its_first_and_last_words_on_screens() {
        for (full, short) in [
            ("Okafor, Nia", "Okafor, Nia"),
            ("Juan Sebastian Hernandez Molina", "Juan S. Hernandez Molina"),
            ("Hernandez Molina, Juan Sebastian", "Juan S. Hernandez Molina"),
            ("Maria Guadalupe de los Angeles Ruiz", "Maria G. de l. A. Ruiz"),
            ("Venkatanarasimharaju Subramanian", "Venkatanarasimharaju Su…"),
        ] {
            assert_eq!(FullName::new(full).unwrap().for_screens().as_str(), short);
        }
        assert_eq!(FullName::new(&"李".repeat(81)), Err(BadName::FullNameTooLong));
    }

    #[test]
    fn a_name_is_the_same_in_either_order() {
        let is_same = |a, b| {
            let keys = FullName::keys_in_any_order(a);
            FullName::keys_in_any_order(b).iter().any(|key| keys.contains(key))
        };
        for typed in ["Nia Okafor", "okafor nia", "OKAFOR，Nia", "niaokafor"] {
            assert!(is_same("Okafor, Nia", typed), "{typed}");
        }
        assert!(is_same("Yifan Zhou", "Zhou Yi Fan") && is_same("周一帆", "一帆 周"));
        assert!(!is_same("Amy", "Mya") && !is_same("李雷", "雷李") && !is_same("Nia", "Nia Li"));
    }
}
