//! Text measured in cells. A Chinese character takes two.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn width(text: &str) -> u16 {
    text.width().min(10_000) as u16
}

/// At most `cells` wide, with an ellipsis if something was cut.
pub fn cut(text: &str, cells: u16) -> String {
    if width(text) <= cells {
        return text.to_owned();
    }
    let mut used = 1;
    let fitting = text.chars().take_while(|c| {
        used += c.width().unwrap_or(0);
        used <= usize::from(cells)
    });
    fitting.chain((cells > 0).then_some('…')).collect()
}

/// `Ada 007`, at most `cells` wide. The end of the number stays, since two students can share a name.
pub fn name_and_number(name: &str, number: Option<&str>, cells: u16) -> String {
    const LEAST_DIGITS: u16 = 3;
    let Some(number) = number else { return cut(name, cells) };
    let digits = cells.saturating_sub(width(name) + 1).max(LEAST_DIGITS);
    let backwards = |text: &str| text.chars().rev().collect::<String>();
    let number = backwards(&cut(&backwards(number), digits));
    format!("{} {number}", cut(name, cells.saturating_sub(width(&number) + 1)))
}

/// Exactly `cells` wide.
pub fn pad(text: &str, cells: u16) -> String {
    let text = cut(text, cells);
    let blanks = " ".repeat(usize::from(cells.saturating_sub(width(&text))));
    text + &blanks
}

pub fn wrap(text: &str, cells: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(cells.max(2))).into_iter().map(String::from).collect()
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// `4:07`, and tenths when under ten seconds are left.
pub fn clock(ms: u64) -> String {
    match (ms / 60_000, ms / 1000 % 60) {
        (0, seconds @ 0..10) => format!("0:{seconds:02}.{}", ms / 100 % 10),
        (minutes, seconds) => format!("{minutes}:{seconds:02}"),
    }
}

/// `81,234`
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_are_never_split() {
        assert_eq!(cut("韩梅梅", 6), "韩梅梅");
        assert_eq!(pad("韩梅梅", 4), "韩… ");
        assert_eq!(cut("Ada", 0), "");
        assert_eq!(wrap("黑先白后，轮流落子", 8), ["黑先白", "后，轮流", "落子"]);
    }

    #[test]
    fn two_students_of_one_name_differ_at_any_width() {
        let shown = [30, 15, 11].map(|cells| name_and_number("Charlotte", Some("20260117"), cells));
        assert_eq!(shown, ["Charlotte 20260117", "Charlotte …0117", "Charlo… …17"]);
    }

    #[test]
    fn numbers_read_easily() {
        assert_eq!([247_900, 10_000, 9_450].map(clock), ["4:07", "0:10", "0:09.4"]);
        assert_eq!([7, 1_002_030].map(grouped), ["7", "1,002,030"]);
    }
}
