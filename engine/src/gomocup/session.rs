//! The engine's side of a Gomocup game.

use std::sync::Arc;
use std::time::Instant;

use gridhall_games::gomoku::{Colour, Game, Point, Rule};

use super::command::{Command, CommandError, Coordinates, Owner};
use super::interrupt::Interrupt;
use super::settings::Settings;
use crate::analysis::Analysis;
use crate::board::{Board, Cell, CellSet, MAX_SIDE};
use crate::level::Strategy;
use crate::opening::opening;
use crate::search::TranspositionTable;

/// The protocol knows stones by owner, not by colour, and in any number. So this is no [`Game`].
#[derive(Clone)]
struct Position {
    width: u8,
    height: u8,
    stones: Vec<(Point, Owner)>,
}

impl Position {
    fn point(&self, (x, y): Coordinates) -> Result<Point, CommandError> {
        let is_on = (0..self.width.into()).contains(&x) && (0..self.height.into()).contains(&y);
        is_on.then(|| Point::new(x as u8, y as u8)).ok_or(CommandError::OffBoard(x, y))
    }

    fn find(&self, coordinates: Coordinates) -> Result<Option<usize>, CommandError> {
        let point = self.point(coordinates)?;
        Ok(self.stones.iter().position(|&(stone, _)| stone == point))
    }

    fn add(&mut self, coordinates: Coordinates, owner: Owner) -> Result<(), CommandError> {
        if self.find(coordinates)?.is_some() {
            return Err(CommandError::Occupied(coordinates.0, coordinates.1));
        }
        self.stones.push((self.point(coordinates)?, owner));
        Ok(())
    }

    fn owned_by(&self, owner: Owner) -> impl Iterator<Item = Cell> {
        self.stones.iter().filter(move |stone| stone.1 == owner).map(|stone| stone.0.into())
    }

    /// The points that belong to the game: all but those of earlier fives.
    fn field(&self) -> CellSet {
        let row = |y| (0..self.width).map(move |x| Cell::from(Point::new(x, y)));
        let all: CellSet = (0..self.height).flat_map(row).collect();
        all.without(self.owned_by(Owner::Nobody).collect())
    }

    /// The board with us to move. We are White if we are a stone behind.
    fn board(&self, rule: Rule) -> Board {
        let mut board = Board::new(self.field(), rule);
        if self.owned_by(Owner::Us).count() < self.owned_by(Owner::Them).count() {
            board.pass();
        }
        for &(point, owner) in &self.stones {
            match owner {
                Owner::Us => board.place(point.into(), board.turn()),
                Owner::Them => board.place(point.into(), board.turn().other()),
                Owner::Nobody => {}
            }
        }
        board
    }
}

pub struct Session {
    position: Option<Position>,
    settings: Settings,
    /// Kept from move to move, for as long as the field, the rule and its size stay the same.
    table: Option<(TranspositionTable, (CellSet, Rule, usize))>,
    interrupt: Arc<Interrupt>,
}

impl Session {
    pub fn new(interrupt: Arc<Interrupt>) -> Self {
        Self { position: None, settings: Settings::default(), table: None, interrupt }
    }

    /// The reply, if the command has one. A command that fails leaves the position as it was.
    pub fn execute(
        &mut self,
        command: Command,
        received: Instant,
    ) -> Result<Option<String>, CommandError> {
        let mut position = match command {
            Command::About => {
                let version = env!("CARGO_PKG_VERSION");
                return Ok(Some(format!(r#"name="gridhall", version="{version}""#)));
            }
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                return Ok(None);
            }
            Command::Unknown(word) => return Ok(Some(format!("UNKNOWN command {word:?}"))),
            Command::Start { width, height } => {
                Position { width: side(width)?, height: side(height)?, stones: Vec::new() }
            }
            _ => self.position.clone().ok_or(CommandError::NotStarted)?,
        };
        let reply = self.change(&mut position, command, received)?;
        self.position = Some(position);
        Ok(Some(reply))
    }

    fn change(
        &mut self,
        position: &mut Position,
        command: Command,
        received: Instant,
    ) -> Result<String, CommandError> {
        match command {
            Command::Begin => {}
            Command::Turn(coordinates) => position.add(coordinates, Owner::Them)?,
            Command::Board(stones) => {
                position.stones.clear();
                stones
                    .into_iter()
                    .try_for_each(|(coordinates, owner)| position.add(coordinates, owner))?;
            }
            Command::Swap2Board(stones) => return self.swap2(position, &stones, received),
            Command::Play((x, y)) => {
                return position.add((x, y), Owner::Us).map(|()| format!("{x},{y}"));
            }
            Command::TakeBack((x, y)) => {
                position.stones.remove(position.find((x, y))?.ok_or(CommandError::Vacant(x, y))?);
                return Ok("OK".to_owned());
            }
            _ => {
                position.stones.clear();
                self.settings.restart_clock();
                self.table.iter_mut().for_each(|(table, _)| table.clear());
                return Ok("OK".to_owned());
            }
        }
        let analysis = self.think(position, received)?;
        Ok(play(position, &analysis))
    }

    fn swap2(
        &mut self,
        position: &mut Position,
        stones: &[Coordinates],
        received: Instant,
    ) -> Result<String, CommandError> {
        let owner = |index, ours| match Colour::of_move(index) == ours {
            true => Owner::Us,
            false => Owner::Them,
        };
        position.stones.clear();
        match stones.len() {
            0 if position.width != position.height || !Game::SIZES.contains(&position.width) => {
                Err(CommandError::NoSwap2)
            }
            0 => {
                let points = opening(position.width, self.settings.rule()?, rand::random());
                let owned = points.iter().enumerate().map(|(i, &p)| (p, owner(i, Colour::Black)));
                position.stones.extend(owned);
                Ok(points.into_iter().map(written).collect::<Vec<_>>().join(" "))
            }
            3 | 5 => {
                for (index, &coordinates) in stones.iter().enumerate() {
                    position.add(coordinates, owner(index, Colour::White))?;
                }
                let analysis = self.think(position, received)?;
                if analysis.score >= 0 {
                    return Ok(play(position, &analysis));
                }
                for (index, stone) in position.stones.iter_mut().enumerate() {
                    stone.1 = owner(index, Colour::Black);
                }
                Ok("SWAP".to_owned())
            }
            count => Err(CommandError::BadSwap2(count)),
        }
    }

    fn think(&mut self, position: &Position, received: Instant) -> Result<Analysis, CommandError> {
        let (rule, bytes) = (self.settings.rule()?, self.settings.table_bytes());
        let purpose = (position.field(), rule, bytes);
        // The old table goes before the new one comes, to stay within the memory limit.
        self.table.take_if(|(_, old_purpose)| *old_purpose != purpose);
        let (table, _) =
            self.table.get_or_insert_with(|| (TranspositionTable::new(bytes), purpose));

        let (board, limits) = (position.board(rule), self.settings.limits(received));
        let strategy = match self.settings.level {
            Some(level) => {
                table.clear();
                Strategy::of(level, board.hash()).until(limits.deadline)
            }
            None => Strategy::Search { limits, threads: self.settings.threads },
        };
        let analysis =
            self.interrupt.watch(received, |stop| strategy.play(board, table, stop, &mut |_| {}));
        self.settings.spend(received.elapsed());
        analysis.ok_or(CommandError::NoMove)
    }
}

fn side(length: i64) -> Result<u8, CommandError> {
    (5..=MAX_SIDE.into())
        .contains(&length)
        .then_some(length as u8)
        .ok_or(CommandError::BadSize(length))
}

fn play(position: &mut Position, analysis: &Analysis) -> String {
    position.stones.push((analysis.best, Owner::Us));
    let Analysis { depth, score, nodes, best, .. } = analysis;
    format!("MESSAGE depth {depth} score {score} nodes {nodes}\n{}", written(*best))
}

fn written(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}
