//! `gridhall tour solve`.

use std::io::{self, BufWriter, Write};

use anyhow::bail;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridhall_games::tour::{Algorithm, SearchResult};
use gridhall_protocol::{Lang, tour_text, tr};
use serde_json::json;

use super::{print, settings};
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: settings::SettingsArgs,
    #[arg(help = help("help.tour_algorithm"))]
    #[arg(long, default_value_t, value_name = "NAME", value_parser = algorithm_by_name())]
    algorithm: Algorithm,
    #[arg(long, help = help("help.json"))]
    json: bool,
    #[arg(long, conflicts_with = "json", help = help("help.tour_svg"))]
    svg: bool,
}

fn algorithm_by_name() -> impl TypedValueParser<Value = Algorithm> {
    PossibleValuesParser::new(Algorithm::ALL.iter().map(|algorithm| algorithm.name()))
        .map(|name| Algorithm::named(&name).expect("one of the names just listed"))
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let settings = args.settings.read(lang)?;
    if let Some(obstacle) = settings.problem.obstacle() {
        let reason = tour_text::no_tour(lang, obstacle);
        if args.json {
            writeln!(io::stdout(), "{}", json!({"exists": false, "reason": reason}))?;
        } else {
            eprintln!("{reason}");
        }
        return Ok(Verdict::No);
    }
    let report = settings.search(args.algorithm, lang)?;
    let tour = match report.outcome {
        SearchResult::Found(tour) => tour,
        // An error, because exit status 1 would tell a script that there is no tour.
        SearchResult::GaveUp(why) => {
            let gave_up = tour_text::gave_up(lang, why, report.counters.steps());
            bail!("{gave_up} {}", tr!(lang, "tour.solve.try_more"))
        }
        SearchResult::NoTour => unreachable!("a problem without an obstacle has a tour"),
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match (args.json, args.svg) {
        (true, _) => print::json(&mut out, &tour)?,
        (_, true) => print::svg(&mut out, &tour, settings.problem)?,
        _ => print::grid(&mut out, &tour)?,
    }
    out.flush()?;
    Ok(Verdict::Yes)
}
