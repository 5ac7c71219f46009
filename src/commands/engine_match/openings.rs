//! The positions that a match's games begin from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use gridhall_games::gomoku::Game;
use gridhall_protocol::{Lang, tr};

use crate::commands::analyse::BoardArgs;

const MAX_FILE_MIB: u64 = 4;

pub enum Openings {
    Listed(Vec<Game>),
    /// Played onto this empty board.
    Generated(Game),
}

impl Openings {
    pub fn new(file: Option<&Path>, board: &BoardArgs, lang: Lang) -> anyhow::Result<Self> {
        let Some(path) = file else { return Ok(Self::Generated(board.game("", lang)?)) };
        let games = read(path, lang).and_then(|text| parse(&text, board, lang));
        Ok(Self::Listed(games.with_context(|| path.display().to_string())?))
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

fn read(path: &Path, lang: Lang) -> anyhow::Result<String> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let (mut bytes, limit) = (Vec::new(), MAX_FILE_MIB << 20);
    input.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, tr!(lang, "engine.match.too_large", mib = MAX_FILE_MIB));
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

fn parse(text: &str, board: &BoardArgs, lang: Lang) -> anyhow::Result<Vec<Game>> {
    let opening = |(number, line): (usize, &str)| {
        let game = board.game(line, lang).and_then(|game| {
            ensure!(game.outcome().is_none(), tr!(lang, "engine.illegal.game_over"));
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
