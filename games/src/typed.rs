//! Text as people type it.

use unicode_normalization::UnicodeNormalization;

/// Turns full-width digits, letters, punctuation and spaces into plain ones.
///
/// A Chinese input method left switched on types `ｈ８` for `h8`, and nobody can see why it fails.
pub fn plain(typed: &str) -> String {
    typed.nfkc().collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn full_width_forms_become_plain_and_chinese_stays() {
        assert_eq!(super::plain("ｈ８，１２\u{3000}李雷"), "h8,12 李雷");
    }
}
