//! Reads the file of `--openings`.

use std::path::Path;

use anyhow::{Context, ensure};
use gridhall_files::text_file;
use gridhall_games::gomoku::Game;
use gridhall_protocol::{Lang, tr};

use crate::commands::analyse::BoardArgs;

const FILE_LIMIT: u64 = 4 << 20;

pub fn read(path: &Path, board: &BoardArgs, lang: Lang) -> anyhow::Result<Vec<Game>> {
    let games = parse(&text_file::read(path, FILE_LIMIT, lang)?, board, lang);
    games.with_context(|| text_file::quoted(path))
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
