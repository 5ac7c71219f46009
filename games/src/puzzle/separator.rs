//! The punctuation that is skipped in a typed board or list of moves.

/// What stands between tiles or moves: spaces, punctuation, brackets and the lines of a table.
pub fn is_separator(c: char) -> bool {
    let draws_a_box = ('\u{2500}'..='\u{257f}').contains(&c);
    let invisible = matches!(c, '\u{feff}' | '\u{200b}');
    c.is_whitespace() || draws_a_box || invisible || ",;/|+[](){}\"'、。【】“”‘’".contains(c)
}
