//! `gridhall puzzle check`.

use anyhow::Result;
use gridhall_games::puzzle::{Mark, Move, Moves, Review};
use gridhall_protocol::{Lang, tr};
use serde_json::json;

use super::input::{ArgumentReader, CommonArgs, StartAndGoal};
use super::output::{self, print};
use super::progress;
use crate::usage::{between, help};
use crate::verdict::Verdict;

const MOVES_PER_LINE: usize = 70;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help("help.puzzle_start"))]
    start: String,
    #[arg(required = true, help = help("help.puzzle_moves"))]
    moves: Vec<String>,
    #[command(flatten)]
    common: CommonArgs,
    #[arg(help = help("help.puzzle_check_nodes"))]
    #[arg(long, value_name = "N", default_value_t = 100_000_000, value_parser = between(0..=u64::MAX))]
    max_nodes: u64,
}

pub fn run(args: &Args, lang: Lang) -> Result<Verdict> {
    let mut reader = ArgumentReader::new(lang);
    let boards = reader.boards(&args.start, &args.common)?;
    let moves = reader.moves(&args.moves.join(" "))?;
    let review = if boards.puzzle.is_ok() {
        let solver = progress::solver(boards.goal, lang)?;
        progress::search(args.max_nodes, lang, |budget| {
            solver.review(boards.start, &moves, budget)
        })?
    } else {
        Review::unmarked(boards.start, boards.goal, &moves)
    };

    if args.common.json {
        print(json!({
            "solved": review.solved,
            "first_bad_move": review.off_board.map(|off_board| off_board.index + 1),
            "optimum": review.optimal.as_ref().map(|optimal| optimal.len()),
            "solvable": boards.puzzle.is_ok(),
            "length": moves.len(),
            "away": away(&review).collect::<Vec<_>>(),
            "gave_up": review.gave_up.is_some(),
        }))?;
    } else {
        print(report(&boards, &moves, &review, lang).join("\n"))?;
        if let Some(why) = review.gave_up {
            print(output::gave_up(lang, why, args.max_nodes))?;
        }
    }
    Ok(review.solved.into())
}

/// The moves that went away from the goal, counted from 1.
fn away(review: &Review) -> impl Iterator<Item = usize> {
    (1..).zip(&review.marks).filter(|&(_, &mark)| mark == Mark::Away).map(|(number, _)| number)
}

fn report(boards: &StartAndGoal, moves: &[Move], review: &Review, lang: Lang) -> Vec<String> {
    let mut lines = vec![match review.off_board {
        Some(bad) => {
            tr!(lang, "puzzle_cli.off_board", number = bad.index + 1, step = moves[bad.index])
        }
        None if review.solved => tr!(lang, "puzzle_cli.solved", count = moves.len()),
        None => tr!(lang, "puzzle_cli.ends_elsewhere"),
    }];
    if !review.solved {
        lines.push(output::grid(review.end));
        // The commonest slip: many textbooks name a move after the tile that slides.
        let reversed: Moves = moves.iter().map(|step| step.opposite()).collect();
        if boards.start.play(&reversed) == Ok(boards.goal) {
            lines.push(tr!(lang, "puzzle_cli.moves_reversed"));
        }
    }
    if let Err(parity) = boards.puzzle {
        lines.push(output::parity_argument(lang, parity));
    }
    if let Some(optimal) = &review.optimal {
        lines.push(tr!(lang, "puzzle_cli.optimum", count = optimal.len()));
    }
    if let Some(first) = away(review).next() {
        lines.push(tr!(lang, "puzzle_cli.away", number = first));
        lines.extend(underlined(&moves[..review.marks.len()], &review.marks));
    }
    lines
}

/// Lines of moves, each above a line of their marks.
fn underlined(moves: &[Move], marks: &[Mark]) -> impl Iterator<Item = String> {
    let symbol = |mark: &Mark| match mark {
        Mark::Closer => ' ',
        Mark::Away => '^',
        Mark::Unknown => '?',
    };
    moves.chunks(MOVES_PER_LINE).zip(marks.chunks(MOVES_PER_LINE)).map(move |(moves, marks)| {
        let moves: Moves = moves.iter().copied().collect();
        let marks: String = marks.iter().map(symbol).collect();
        format!("  {moves}\n  {marks}").trim_end().to_owned()
    })
}
