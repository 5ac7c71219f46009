//! What one line of a program's output means.

/// A column from the left and a row from the top, both from 0. It may be off the board.
pub type Coordinates = (i64, i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    Move(Coordinates),
    Suggest(Coordinates),
    About,
    Unknown,
    Error,
    /// `MESSAGE` or `DEBUG`.
    Log,
    Other,
}

impl Reply {
    pub fn parse(line: &str) -> Self {
        let word_length = line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len());
        let (word, rest) = line.split_at(word_length);
        match word.to_ascii_uppercase().as_str() {
            "OK" => Self::Ok,
            "SUGGEST" => coordinates(rest).map_or(Self::Other, Self::Suggest),
            "UNKNOWN" => Self::Unknown,
            "MESSAGE" | "DEBUG" => Self::Log,
            // Only in capitals, since a line like "Error rate: 0.2" must not lose a game.
            _ if line.starts_with("ERROR") => Self::Error,
            _ => match coordinates(line) {
                Some(point) => Self::Move(point),
                None if line.contains("name=") => Self::About,
                None => Self::Other,
            },
        }
    }
}

/// A line without colour codes, and without the byte order mark that .NET and PowerShell write.
pub fn plain_text(line: &str) -> String {
    let text = anstream::adapter::strip_str(line).to_string();
    text.trim_start_matches('\u{feff}').trim().to_owned()
}

/// `x,y` at the start of `text`. What follows is ignored, as in Piskvork.
fn coordinates(text: &str) -> Option<Coordinates> {
    let (x, rest) = text.split_once(',')?;
    let rest = rest.trim_start();
    let after_y =
        rest.trim_start_matches(['+', '-']).trim_start_matches(|c: char| c.is_ascii_digit());
    Some((x.trim().parse().ok()?, rest[..rest.len() - after_y.len()].parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_mean_what_they_mean_to_piskvork() {
        for (line, expected) in [
            ("7,8", Reply::Move((7, 8))),
            ("7 , 8", Reply::Move((7, 8))),
            ("7,8 score 3, name=x", Reply::Move((7, 8))),
            ("7,8;", Reply::Move((7, 8))),
            ("7,8-9", Reply::Move((7, 8))),
            ("7,8②", Reply::Move((7, 8))),
            ("-1,-1", Reply::Move((-1, -1))),
            ("\x1b[1;32m7\x1b[0m,8\x1b[0m", Reply::Move((7, 8))),
            ("\x1b]0;title\x07 7,8", Reply::Move((7, 8))),
            ("\u{feff}OK", Reply::Ok),
            ("ok - ready", Reply::Ok),
            ("suggest 3,4", Reply::Suggest((3, 4))),
            ("MESSAGE 3,4", Reply::Log),
            ("debug name=3,4", Reply::Log),
            ("name=\"Ada\", version=\"1,2\"", Reply::About),
            ("UNKNOWN command", Reply::Unknown),
            ("\x1b[31mERROR no idea", Reply::Error),
        ] {
            assert_eq!(Reply::parse(&plain_text(line)), expected, "{line:?}");
        }
        for line in ["(7, 8)", "7 8", "7，8", "7,", "I play 7,8", "7.0,8.0", "okay", "Error rate"]
        {
            assert_eq!(Reply::parse(line), Reply::Other, "{line:?}");
        }
    }
}
