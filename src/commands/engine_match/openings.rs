//! The positions that a match's games begin from.

use std::path::Path;

use anyhow::{Context, ensure};
use gridhall_files::text_file;
use gridhall_games::gomoku::Game;
use gridhall_protocol::{Lang, tr};

use crate::commands::analyse::BoardArgs;

const FILE_LIMIT: u64 = 4 << 20;

pub enum Openings {
    Listed(Vec<Game>),
    /// Played onto this empty board.
    Generated(Game),
}

impl Openings {
    pub fn new(file: Option<&Path>, board: &BoardArgs, lang: Lang) -> anyhow::Result<Self> {
        let Some(path) = file else { return Ok(Self::Generated(board.game("", lang)?)) };
        let games = parse(&text_file::read(path, FILE_LIMIT, lang)?, board, lang);
        Ok(Self::Listed(games.with_context(|| text_file::quoted(path))?))
    }

    /// A list that runs out begins again.
    pub fn get(&self, index: usize) -> Game {
        match self {
            Self::Listed(games) => games[index % games.len()].clone(),
            Self::Generated(empty) => {
                let mut game = empty.clone();
                for point in gridhall_engine::opening(game.size(), game.rule(), index as u64) {
                    game.play(point).expect("the engine's openings are legal");
                }
                game
            }
        }
    }
}

fn parse(text: &str, board: &BoardArgs, lang: Lang) -> anyhow::Result<Vec<Game>> {
    let opening = |(number, line): (usize, &str)| {
        let game = board.game(line, lang).and_then(|game| {
            ensure!(game.outcome().is_none(), tr!(lang, "gomoku.illegal.game_over"));
            Ok(game)
        });
        game.with_context(|| tr!(lang, "engine.match.line", number = number))
    };
    let lines = (1..).zip(text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let games = lines.map(opening).collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(!games.is_empty(), tr!(lang, "engine.match.no_openings"));
    Ok(games)
}
