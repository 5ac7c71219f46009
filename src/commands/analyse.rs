//! `gridhall gomoku analyse` and `gridhall gomoku review`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{anyhow, bail};
use gridhall_engine::{Analysis, Engine, Remark, RemarkKind};
use gridhall_games::gomoku::record::{self, Assumed, BadRecord};
use gridhall_games::gomoku::{Game, Point, Rule};
use gridhall_protocol::{Lang, gomoku_text, printable, record_text, tr};
use serde_json::json;

use super::show;
use crate::usage::{between, help, rule_parser};
use crate::verdict::Verdict;

/// The longest that any command lets an engine think about a move: an hour.
pub const MAX_TIME_MS: u64 = 3_600_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "", hide_default_value = true, help = help("help.analyse_moves"))]
    moves: String,
    #[command(flatten)]
    board: BoardArgs,
    #[arg(help = help("help.analyse_time"))]
    #[arg(long, default_value_t = 1000, value_parser = between(0..=MAX_TIME_MS))]
    time_ms: u64,
    #[arg(help = help("help.analyse_threads"))]
    #[arg(long, default_value_t = 1, value_parser = between::<u8>(1..=64))]
    threads: u8,
    #[arg(long, help = help("help.json"))]
    json: bool,
}

#[derive(clap::Args)]
pub struct ReviewArgs {
    #[arg(long, help = help("help.review_moves"))]
    moves: String,
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, help = help("help.json"))]
    json: bool,
}

#[derive(clap::Args)]
pub struct BoardArgs {
    #[arg(help = help("help.rule"))]
    #[arg(long, default_value = Rule::default().name(), value_parser = rule_parser())]
    pub rule: Rule,
    #[arg(help = help("help.size"))]
    #[arg(long, default_value_t = Game::DEFAULT_SIZE, value_parser = between::<u8>(9..=20))]
    pub size: u8,
}

impl BoardArgs {
    /// The game in `text`: a list of moves, or a record in any format that `gomoku show` reads.
    pub fn game(&self, text: &str, lang: Lang) -> anyhow::Result<Game> {
        let bad_move = |number: usize, point: &str, cause: String| {
            let point = printable(point, 20);
            anyhow!(tr!(lang, "engine.bad_move", number = number, point = point, cause = cause))
        };
        match record::read(text, self.assumed()).next() {
            Some(Ok(record)) => {
                show::print_warnings(&record, lang);
                Ok(record.game)
            }
            Some(Err(BadRecord::Empty)) | None => Ok(Game::new(self.size, self.rule)?),
            Some(Err(BadRecord::Unreadable { number, text })) => {
                Err(bad_move(number, &text, tr!(lang, "engine.not_a_point")))
            }
            Some(Err(BadRecord::Illegal { number, point, cause })) => {
                Err(bad_move(number, &point.to_string(), gomoku_text::illegal(lang, cause)))
            }
            Some(Err(bad)) => bail!(record_text::bad_record(lang, &bad)),
        }
    }

    /// As [`Self::game`]. A value that is no game may name a record file, or be `-`.
    fn game_or_file(&self, value: &str, lang: Lang) -> anyhow::Result<Game> {
        match self.game(value, lang) {
            Err(_) if value == "-" || Path::new(value).is_file() => {
                Ok(show::load(Path::new(value), self.assumed(), lang)?.game)
            }
            game => game,
        }
    }

    fn assumed(&self) -> Assumed {
        Assumed { size: Some(self.size), rule: Some(self.rule) }
    }
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let game = args.board.game_or_file(&args.moves, lang)?;
    let (time, stop) = (Duration::from_millis(args.time_ms), AtomicBool::new(false));
    let analysis = Engine::new().analyse(&game, time, args.threads.into(), &stop, &mut |_| {});
    let Some(analysis) = analysis else { bail!(tr!(lang, "engine.analyse.game_over")) };
    let forbidden = game.forbidden_points();
    let report = if args.json {
        let Analysis { best, score, win_in, loss_in, depth, nodes, line, .. } = analysis;
        let fields = json!({
            "best": best, "score": score, "win_in": win_in, "loss_in": loss_in,
            "forbidden": forbidden, "depth": depth, "nodes": nodes, "line": line,
        });
        fields.to_string()
    } else {
        describe(&analysis, &forbidden, lang)
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}

fn describe(analysis: &Analysis, forbidden: &[Point], lang: Lang) -> String {
    let list = |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    let (best, percent) = (analysis.best, (100.0 * analysis.winning_chance()).round());
    let mut lines = vec![
        match (analysis.win_in, analysis.loss_in) {
            (Some(plies), _) => tr!(lang, "engine.analyse.win", best = best, count = plies),
            (_, Some(plies)) => tr!(lang, "engine.analyse.loss", best = best, count = plies),
            _ => tr!(lang, "engine.analyse.open", best = best, percent = percent.clamp(1.0, 99.0)),
        },
        tr!(lang, "engine.analyse.line", points = list(&analysis.line)),
        tr!(lang, "engine.analyse.effort", depth = analysis.depth, nodes = analysis.nodes),
    ];
    if !forbidden.is_empty() {
        lines.push(tr!(lang, "engine.analyse.forbidden", points = list(forbidden)));
    }
    lines.join("\n")
}

pub fn review(args: ReviewArgs, lang: Lang) -> anyhow::Result<Verdict> {
    let game = args.board.game_or_file(&args.moves, lang)?;
    let remarks = Engine::new().review(&game, &AtomicBool::new(false));
    let as_json = |&Remark { index, kind, better, .. }: &Remark| {
        let kind = if kind == RemarkKind::MissedWin { "missed_win" } else { "losing_move" };
        json!({"move": index + 1, "played": game.moves()[index], "kind": kind, "better": better})
    };
    let as_text = |&Remark { index, kind, better, .. }: &Remark| {
        let remark = match kind {
            RemarkKind::MissedWin => tr!(lang, "engine.review.missed_win", better = better),
            _ => tr!(lang, "engine.review.losing_move", better = better),
        };
        format!("{:>3}. {:<3}  {remark}", index + 1, game.moves()[index].to_string())
    };
    let report = if args.json {
        json!({"remarks": remarks.iter().map(as_json).collect::<Vec<_>>()}).to_string()
    } else if remarks.is_empty() {
        tr!(lang, "engine.review.nothing")
    } else {
        remarks.iter().map(as_text).collect::<Vec<_>>().join("\n")
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}
