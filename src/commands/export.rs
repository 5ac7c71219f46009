//! `gridhall export`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use chrono::{Local, NaiveDate};
use gridhall_games::typed;
use gridhall_protocol::{Lang, printable, tr};
use gridhall_server::Exported;
use serde_json::json;

use super::interrupt::clean_up_if_interrupted;
use crate::folders;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds the hall's games [default: the one that `host` uses]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Where to write results.csv, results.xlsx and games/*.sgf
    #[arg(long, value_name = "DIR", default_value = "gridhall-results")]
    out: PathBuf,
    /// Only one day: today, yesterday, or a date like 2026-09-30
    #[arg(long)]
    day: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let read =
        |text| day(text).with_context(|| tr!(lang, "export.bad_day", day = printable(text, 30)));
    let day = args.day.as_deref().map(read).transpose()?;
    let data = folders::existing_hall(args.data, lang)?;
    let exported = clean_up_if_interrupted(&args.out, || {
        gridhall_server::export(&data, &args.out, day, lang)
    })?;
    let exported = exported.map_err(|error| anyhow!(error.sentence(lang)))?;
    let Exported { games, races, tournaments, rehearsed, damaged, .. } = exported;
    let counts = json!({
        "games": games, "races": races, "tournaments": tournaments,
        "rehearsed": rehearsed, "damaged": damaged,
    });
    let report = if args.json { counts.to_string() } else { exported.sentence(lang) };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}

/// The year must come first and in full: 01/02/26 is a different day in each country.
fn day(text: &str) -> Option<NaiveDate> {
    let today = Local::now().date_naive();
    match typed::plain(text).trim().to_lowercase().as_str() {
        "today" | "今天" => Some(today),
        "yesterday" | "昨天" => today.pred_opt(),
        date => {
            let date = date.trim_end_matches('日').replace(['/', '.', '年', '月'], "-");
            date.parse().ok().filter(|_| date.find('-') == Some(4))
        }
    }
}
