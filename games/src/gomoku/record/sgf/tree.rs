//! The syntax of SGF: game trees, and the properties in them.

use super::codes::mover;
use crate::gomoku::record::BadRecord;

/// `text` from its first game on. The format allows any text before and between games.
pub fn from_first_tree(text: &str) -> Option<&str> {
    // Some programs leave out the first semicolon.
    let opens_tree = |rest: &&str| {
        let inside = rest[1..].trim_start();
        [";", "FF[", "GM[", "SZ[", "CA["].iter().any(|start| inside.starts_with(start))
    };
    text.match_indices('(').map(|(at, _)| &text[at..]).find(opens_tree)
}

/// A name and one of its values.
pub type Property = (String, String);

/// Reads one game tree. The main line takes the first branch at each fork, so it is everything
/// before the first `)`.
pub fn main_line(chars: &mut std::str::Chars<'_>) -> Result<Vec<Property>, BadRecord> {
    let mut main = None;
    each_line(chars, &mut |line| _ = main.get_or_insert_with(|| line.to_vec()))?;
    Ok(main.unwrap_or_default())
}

/// Reads one game tree, and gives `take` each line from its root to a leaf, the main line first.
pub fn each_line(
    chars: &mut std::str::Chars<'_>,
    take: &mut dyn FnMut(&[Property]),
) -> Result<(), BadRecord> {
    /// The format's own names have two letters at most.
    const LONGEST_NAME: usize = 16;
    let (mut line, mut name, mut name_is_used) = (Vec::<Property>::new(), String::new(), true);
    // The length of the line at each bracket that is open.
    let (mut forks, mut is_leaf) = (Vec::new(), true);
    let moves = |line: &[Property]| line.iter().filter(|(name, _)| mover(name).is_some()).count();
    while let Some(c) = chars.next() {
        let damaged = |name: &str| BadRecord::Unreadable {
            number: moves(&line) + 1,
            text: format!("{name}{c}"),
        };
        match c {
            '(' | ')' | ';' if !name_is_used => return Err(damaged(&name)),
            '(' => {
                forks.push(line.len());
                is_leaf = true;
            }
            ')' => {
                if std::mem::take(&mut is_leaf) {
                    take(&line);
                }
                line.truncate(forks.pop().unwrap_or(0));
                if forks.is_empty() {
                    return Ok(());
                }
            }
            ';' => name.clear(),
            '[' if !name.is_empty() => {
                let Some(value) = value(chars) else { break };
                // Old files write `AddBlack` for `AB`, and careless ones `b` for `B`.
                let capitals = name.replace(char::is_lowercase, "");
                let short = if capitals.is_empty() { name.to_uppercase() } else { capitals };
                line.push((short, value));
                name_is_used = true;
            }
            // The standard has no digits in a name, but renju programs write `5A`.
            _ if c.is_ascii_alphanumeric() && name_is_used => {
                (name, name_is_used) = (c.into(), false)
            }
            _ if c.is_ascii_alphanumeric() && name.len() < LONGEST_NAME => name.push(c),
            _ if c.is_whitespace() => {}
            _ => return Err(damaged(if name_is_used { "" } else { &name })),
        }
    }
    Err(BadRecord::CutShort { after: moves(&line) })
}

/// Reads up to the closing bracket.
fn value(chars: &mut std::str::Chars<'_>) -> Option<String> {
    let mut value = String::new();
    loop {
        match chars.next()? {
            ']' => return Some(value),
            '\\' => {
                // Before a line end, a backslash joins the lines.
                let rest = chars.as_str();
                match ["\r\n", "\n\r", "\n", "\r"].iter().find_map(|end| rest.strip_prefix(end)) {
                    Some(next_line) => *chars = next_line.chars(),
                    None => value.push(chars.next()?),
                }
            }
            c => value.push(c),
        }
    }
}
