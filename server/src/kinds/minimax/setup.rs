//! What a minimax room searches, and how.

use gridhall_games::gomoku::record::{self, Assumed, BadRecord};
use gridhall_games::gomoku::{Game, Point, Rule};
use gridhall_games::minimax::{BadTree, Order, Shape, Tree, grow};
use gridhall_protocol::minimax::{NewMinimax, Options};
use gridhall_protocol::{Code, complete, minimax_text, record_text};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, refusal};

/// This is a stored format: it may grow, but never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub source: Source,
    pub prunes: bool,
    pub order: Order,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A dealt tree has a `shape`. Its numbers are stored, since a seed's meaning may change.
    Numbers {
        values: String,
        shape: Option<Shape>,
    },
    Position {
        size: u8,
        rule: Rule,
        moves: Vec<Point>,
        shape: Shape,
    },
}

impl From<BadTree> for Refusal {
    fn from(bad: BadTree) -> Self {
        Self::new(Code::BadSetting, |lang| minimax_text::bad_tree(lang, &bad))
    }
}

impl Setup {
    pub fn new(new: &NewMinimax, seed: u64) -> Result<Self, Refusal> {
        let source = match (&new.values, &new.moves) {
            (Some(_), Some(_)) => return Err(refusal!(BadSetting, "minimax.bad.both")),
            // One box of a form takes either, and only a move begins with a letter.
            (Some(typed), None)
                if !typed.0.trim().starts_with(|c: char| c.is_ascii_alphabetic()) =>
            {
                Source::Numbers { values: typed.0.parse::<Tree>()?.to_string(), shape: None }
            }
            (Some(moves), None) | (None, Some(moves)) => position(&moves.0, new)?,
            (None, None) => dealt(Shape::USUAL, seed),
        };
        let options = complete!(Options {
            depth: new.depth,
            width: new.width,
            no_pruning: None,
            order: None
        });
        Self { source, prunes: !new.no_pruning, order: new.order }.with(options, seed)
    }

    pub fn with(mut self, options: Options, seed: u64) -> Result<Self, Refusal> {
        self.prunes = options.no_pruning.map_or(self.prunes, |is_off| !is_off);
        self.order = options.order.unwrap_or(self.order);
        let Some(old) = self.shape() else { return Ok(self) };
        let new =
            Shape::checked(options.depth.unwrap_or(old.depth), options.width.unwrap_or(old.width))?;
        match &mut self.source {
            Source::Position { shape, .. } => *shape = new,
            numbers if new != old => *numbers = dealt(new, seed),
            _ => {}
        }
        Ok(self)
    }

    pub fn shape(&self) -> Option<Shape> {
        match self.source {
            Source::Numbers { shape, .. } => shape,
            Source::Position { shape, .. } => Some(shape),
        }
    }

    pub fn is_position(&self) -> bool {
        matches!(self.source, Source::Position { .. })
    }

    pub fn game(&self) -> Option<Game> {
        let Source::Position { size, rule, moves, .. } = &self.source else { return None };
        Game::of_moves(*size, *rule, moves)
    }

    /// Only a damaged store gives `None`.
    pub fn tree(&self) -> Option<Tree> {
        match self.source {
            Source::Numbers { ref values, .. } => values.parse().ok(),
            Source::Position { shape: Shape { depth, width }, .. } => {
                Some(grow(&self.game()?, Shape::checked(depth, width).ok()?))
            }
        }
    }
}

fn dealt(shape: Shape, seed: u64) -> Source {
    let values = Tree::dealt(shape, &mut SmallRng::seed_from_u64(seed)).to_string();
    Source::Numbers { values, shape: Some(shape) }
}

fn position(typed: &str, new: &NewMinimax) -> Result<Source, Refusal> {
    let (size, rule) = (new.size.unwrap_or(Game::DEFAULT_SIZE), new.rule.unwrap_or_default());
    let refuse = |bad| Refusal::new(Code::BadSetting, |lang| record_text::bad_record(lang, &bad));
    let empty = Game::new(size, rule).map_err(|_| refuse(BadRecord::Size(size.to_string())))?;
    let mut game = match record::read(typed, Assumed { size: Some(size), rule: Some(rule) }).next()
    {
        Some(Err(BadRecord::Empty)) | None => empty,
        Some(record) => record.map_err(refuse)?.game,
    };
    // A finished game has no move to search, so the search is for its last one.
    if game.outcome().is_some() {
        game.truncate(game.moves().len() - 1);
    }
    let (size, rule, moves) = (game.size(), game.rule(), game.moves().to_vec());
    Ok(Source::Position { size, rule, moves, shape: Shape::USUAL })
}
