//! Games written down: SGF, PSQ, RIF, C5 and plain move lists are read, and SGF is written.

mod c5;
mod contents;
mod fields;
mod list;
mod psq;
mod result;
mod rif;
mod sgf;

pub use contents::{Assumed, BadRecord, Ending, Record, Warning};

use super::{Game, Variations};

enum Format {
    Psq,
    Rif,
    C5,
    Sgf,
    MoveList,
}

impl Format {
    fn of(text: &str) -> Self {
        // A comment in one format can quote another, so the earlier mark decides.
        let [c5, sgf] = [c5::after_first_mark(text), sgf::from_first_tree(text)];
        match (c5.map(str::len), sgf.map(str::len)) {
            _ if psq::is_psq(text) => Self::Psq,
            _ if rif::is_rif(text) => Self::Rif,
            (None, None) => Self::MoveList,
            (c5, sgf) if c5 > sgf => Self::C5,
            _ => Self::Sgf,
        }
    }
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

/// Whether [`read`] takes `text` for a plain list of moves.
#[doc(hidden)]
pub fn is_move_list(text: &str) -> bool {
    matches!(Format::of(trimmed(text)), Format::MoveList)
}

/// Each game of `text`, whichever format it has. There is at least one, good or bad.
pub fn read(text: &str, assumed: Assumed) -> impl Iterator<Item = Result<Record, BadRecord>> {
    let text = trimmed(text);
    let games: Box<dyn Iterator<Item = _>> = match Format::of(text) {
        Format::Psq => Box::new(std::iter::once(psq::read(text, assumed))),
        Format::Rif => Box::new(rif::read(text, assumed)),
        Format::C5 => Box::new(c5::read(text, assumed)),
        Format::Sgf => Box::new(sgf::read(text, assumed)),
        Format::MoveList => Box::new(std::iter::once(list::read(text, assumed))),
    };
    games
}

/// The lines of the first game of `text`, which [`read`] gave as `game`. The number is of those
/// that were left out, as they are illegal or too many.
#[doc(hidden)]
pub fn variations(text: &str, game: &Game) -> (Variations, usize) {
    let mut variations = Variations::new(game.moves().to_vec());
    let left_out = match Format::of(trimmed(text)) {
        Format::Sgf => sgf::add_variations(text, game, &mut variations),
        _ => 0,
    };
    (variations, left_out)
}

impl Record {
    pub fn to_sgf(&self) -> String {
        sgf::write(self, &[self.game.moves()])
    }

    /// With these lines in place of its moves.
    #[doc(hidden)]
    pub fn to_sgf_with(&self, variations: &Variations) -> String {
        sgf::write(self, &Vec::from_iter(variations.lines().iter().map(Vec::as_slice)))
    }
}
