//! `gridhall tour compare`.

use std::io::{self, Write};
use std::time::Instant;

use gridhall_games::tour::{Algorithm, Counters, SearchResult};
use gridhall_protocol::{Lang, tour_text, tr};
use serde_json::json;

use super::settings;
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: settings::SettingsArgs,
    #[arg(long, help = help("help.json"))]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let settings = args.settings.read(lang)?;
    let reason = settings.problem.obstacle().map(|obstacle| tour_text::no_tour(lang, obstacle));
    let mut table = vec![tr!(lang, "tour.compare.heading")];
    let mut runs = Vec::new();
    for &algorithm in Algorithm::ALL {
        let began = Instant::now();
        let report = settings.search(algorithm, lang)?;
        let ms = began.elapsed().as_micros() as f64 / 1e3;
        let Counters { moves, dead_ends, backtracks, .. } = report.counters;
        let (outcome, in_words) = match report.outcome {
            SearchResult::Found(_) => ("found", tr!(lang, "tour.compare.found")),
            SearchResult::NoTour => ("no_tour", tr!(lang, "tour.compare.no_tour")),
            SearchResult::GaveUp(_) => ("gave_up", tr!(lang, "tour.compare.gave_up")),
        };
        table.push(format!(
            "{algorithm:14}{moves:12}{dead_ends:12}{backtracks:12}{ms:10.2}  {in_words}"
        ));
        runs.push(json!({
            "algorithm": algorithm, "outcome": outcome, "ms": ms,
            "moves": moves, "dead_ends": dead_ends, "backtracks": backtracks,
        }));
    }
    let exists = reason.is_none();
    if args.json {
        writeln!(io::stdout(), "{}", json!({"exists": exists, "reason": reason, "runs": runs}))?;
    } else {
        table.extend(reason);
        writeln!(io::stdout(), "{}", table.join("\n"))?;
    }
    Ok(exists.into())
}
