//! `gridhall gomoku show`.

use std::io::{self, Write};
use std::path::PathBuf;

use gridhall_games::gomoku::record::{Assumed, Ending, Record};
use gridhall_games::gomoku::{Colour, Game, Point, Rule};
use gridhall_protocol::{Lang, gomoku_text, record_text, tr};
use serde_json::json;

use super::record_file::load_game;
use crate::usage::{between, help, rule_parser};
use crate::verdict::Verdict;

const MOVES_ON_A_LINE: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help("help.show_file"))]
    file: PathBuf,
    #[arg(help = help("help.show_game"))]
    #[arg(long, default_value_t = 1, value_parser = between(1..=u32::MAX))]
    game: u32,
    #[arg(long, value_parser = rule_parser(), help = help("help.show_rule"))]
    rule: Option<Rule>,
    #[arg(long, value_parser = between::<u8>(9..=20), help = help("help.show_size"))]
    size: Option<u8>,
    #[arg(long, help = help("help.json"))]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let assumed = Assumed { size: args.size, rule: args.rule };
    let (record, count) = load_game(&args.file, args.game as usize, assumed, lang)?;
    let report = if args.json {
        let Record { game, names: [black, white], ending, .. } = &record;
        let result = ending.map(Ending::winner).map(|winner| json!({"winner": winner}));
        let fields = json!({
            "size": game.size(), "rule": game.rule(), "moves": game.moves(),
            "black": black, "white": white, "result": result, "games": count,
            "warnings": record_text::warnings(lang, &record),
        });
        fields.to_string()
    } else {
        let mut parts = vec![heading(&record, lang), board(&record.game), moves(&record.game)];
        parts.push(tr!(lang, "record.legend"));
        parts.extend(
            (count > 1).then(|| tr!(lang, "record.one_of", number = args.game, count = count)),
        );
        parts.join("\n\n")
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}

fn heading(record: &Record, lang: Lang) -> String {
    let [black, white] = Colour::BOTH.map(|colour| record_text::player(lang, record, colour));
    let rule = gomoku_text::rule(lang, record.game.rule());
    let lines = [
        tr!(lang, "gomoku.versus", black = black, white = white),
        tr!(lang, "gomoku.settings", size = record.game.size(), rule = rule),
        record_text::ending(lang, record),
    ];
    lines.join("\n")
}

pub fn board(game: &Game) -> String {
    let columns = || 0..game.size();
    let line = |row: u8| {
        let mut line = format!("{:>2} ", row + 1);
        for point in columns().map(|column| Point::new(column, row)) {
            let stone = game.stone(point).map_or('.', |colour| ['X', 'O'][colour.index()]);
            if game.moves().last() == Some(&point) {
                line.pop();
                line.extend(['(', stone, ')']);
            } else {
                line.extend([stone, ' ']);
            }
        }
        line.trim_end().to_owned() + "\n"
    };
    let letters = columns().flat_map(|column| [' ', Point::new(column, 0).letter()]);
    columns().rev().map(line).chain(["  ".to_owned(), letters.collect()]).collect()
}

fn moves(game: &Game) -> String {
    let numbered =
        |(number, point): (u32, &Point)| format!("{number:>3}. {:<3}", point.to_string());
    let moves: Vec<_> = (1..).zip(game.moves()).map(numbered).collect();
    let lines = moves.chunks(MOVES_ON_A_LINE).map(|line| line.join(" ").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}
