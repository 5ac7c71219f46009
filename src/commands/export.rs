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
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DIR", help = help("help.hall_data"))]
    data: Option<PathBuf>,
    #[arg(help = help("help.export_out"))]
    #[arg(long, value_name = "DIR", default_value = "gridhall-results")]
    out: PathBuf,
    #[arg(long, help = help("help.export_day"))]
    day: Option<String>,
    #[arg(long, value_name = "NAME", help = help("help.export_class"))]
    class: Option<String>,
    #[arg(long, help = help("help.json"))]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let read =
        |text| day(text).with_context(|| tr!(lang, "export.bad_day", day = printable(text, 30)));
    let day = args.day.as_deref().map(read).transpose()?;
    let data = folders::existing_hall(args.data, lang)?;
    let exported = clean_up_if_interrupted(&args.out, || match &args.class {
        Some(class) => gridhall_server::export_class(&data, &args.out, day, class, lang),
        None => gridhall_server::export(&data, &args.out, day, lang),
    })?;
    let exported = exported.map_err(|error| anyhow!(error.sentence(lang)))?;
    let Exported { games, races, tournaments, rehearsed, damaged, students, .. } = exported;
    let mut counts = json!({
        "games": games, "races": races, "tournaments": tournaments,
        "rehearsed": rehearsed, "damaged": damaged,
    });
    if let Some(students) = students {
        counts["students"] = students.into();
    }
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
