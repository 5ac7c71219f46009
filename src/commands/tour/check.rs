//! `gridhall tour check`.

use std::io::{self, Write};
use std::path::PathBuf;

use gridhall_files::{text_file, tour_grid};
use gridhall_games::tour::{Fault, Mistake, Numbering, Size, mark};
use gridhall_protocol::{Lang, tr};
use serde_json::json;

use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help("help.tour_file"))]
    file: PathBuf,
    #[arg(long, help = help("help.json"))]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let bytes = text_file::read_bytes(&args.file, tour_grid::MOST_BYTES, lang)?;
    let (size, numbers) = tour_grid::read(bytes, lang)?;
    let numbering = Numbering::of(size, &numbers);
    let marked = mark(size, &numbers, numbering);
    let message = match marked {
        Ok(pass) if pass.closed => tr!(lang, "tour.check.closed", size = size, start = pass.start),
        Ok(pass) => tr!(lang, "tour.check.open", size = size, start = pass.start),
        Err(fault) => explain(fault, size, lang),
    };
    let mut out = io::stdout();
    if args.json {
        let answer = json!({
            "valid": marked.is_ok(),
            "first_bad_step": marked.err().map(|fault| fault.step),
            "closed": marked.ok().map(|pass| pass.closed),
            "rows": size.rows(),
            "cols": size.columns(),
            "counts_from": numbering.first(),
            "message": message,
        });
        writeln!(out, "{answer}")?;
    } else {
        writeln!(out, "{message}")?;
        if numbering == Numbering::FromZero {
            writeln!(out, "{}", tr!(lang, "tour.check.from_zero"))?;
        }
    }
    Ok(marked.is_ok().into())
}

fn explain(Fault { step, mistake }: Fault, size: Size, lang: Lang) -> String {
    match mistake {
        Mistake::Repeated { first, second } => {
            tr!(lang, "tour.check.repeated", step = step, first = first, second = second)
        }
        Mistake::NotALeap { from, to } => {
            tr!(lang, "tour.check.not_a_leap", step = step, from = from, to = to)
        }
        _ => tr!(lang, "tour.check.missing", step = step, size = size),
    }
}
