//! `gridhall gomoku analyse` and `gridhall gomoku review`.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::bail;
use gridhall_engine::{Analysis, Engine, Remark, RemarkKind};
use gridhall_games::gomoku::{Game, Point};
use gridhall_protocol::{Lang, gomoku_text, tr};
use serde_json::json;

use super::board_args::{BoardArgs, MAX_TIME_MS};
use super::show;
use crate::usage::{between, help};
use crate::verdict::Verdict;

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

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let game = args.board.game_or_file(&args.moves, lang)?;
    let (time, stop) = (Duration::from_millis(args.time_ms), AtomicBool::new(false));
    let analysis = Engine::new().analyse(&game, time, args.threads.into(), &stop, &mut |_| {});
    let Some(analysis) = analysis else { bail!(tr!(lang, "engine.analyse.game_over")) };
    let report = if args.json {
        let Analysis { best, score, win_in, loss_in, depth, nodes, line, .. } = analysis;
        let fields = json!({
            "best": best, "score": score, "win_in": win_in, "loss_in": loss_in,
            "forbidden": game.forbidden_points(), "depth": depth, "nodes": nodes, "line": line,
        });
        fields.to_string()
    } else {
        [show::board(&game), tr!(lang, "record.legend"), describe(&analysis, &game, lang)]
            .join("\n\n")
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}

fn describe(analysis: &Analysis, game: &Game, lang: Lang) -> String {
    let [colour, other] =
        [game.turn(), game.turn().other()].map(|it| gomoku_text::colour(lang, it));
    let forbidden = game.forbidden_points();
    let list = |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    let (best, percent) = (analysis.best, (100.0 * analysis.winning_chance()).round());
    let mut lines = vec![
        match (analysis.win_in, analysis.loss_in) {
            (Some(plies), _) => {
                tr!(lang, "engine.analyse.win", colour = colour, best = best, count = plies)
            }
            (_, Some(plies)) => tr!(
                lang,
                "engine.analyse.loss",
                colour = colour,
                other = other,
                best = best,
                count = plies
            ),
            _ => tr!(
                lang,
                "engine.analyse.open",
                colour = colour,
                best = best,
                percent = percent.clamp(1.0, 99.0)
            ),
        },
        tr!(lang, "engine.analyse.line", points = list(&analysis.line)),
        tr!(lang, "engine.analyse.effort", depth = analysis.depth, nodes = analysis.nodes),
    ];
    if !forbidden.is_empty() {
        lines.push(tr!(lang, "engine.analyse.forbidden", points = list(&forbidden)));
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
