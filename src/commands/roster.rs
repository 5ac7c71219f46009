//! `gridhall roster`.

use std::io::{self, Write};
use std::path::PathBuf;

use gridhall_files::roster::{self, Entry, Roster};
use gridhall_files::text::Encoding;
use gridhall_protocol::{Lang, tr};
use serde_json::json;

use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help("help.roster_check"))]
    Check {
        #[arg(help = help("help.roster_file"))]
        file: PathBuf,
        #[arg(help = help("help.roster_encoding"))]
        #[arg(long, value_name = "NAME", value_parser = crate::usage::encoding)]
        encoding: Option<&'static Encoding>,
        #[arg(long, help = help("help.json"))]
        json: bool,
    },
}

pub fn run(
    Command::Check { file, encoding, json }: Command,
    lang: Lang,
) -> anyhow::Result<Verdict> {
    let roster = roster::read(&file, encoding, lang)?;
    let report = if json { as_json(&roster) } else { as_text(&roster, lang) };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}

fn as_json(roster: &Roster) -> String {
    let student = |entry: &Entry| json!({"id": entry.number, "name": entry.name.as_str()});
    let students: Vec<_> = roster.students.iter().map(student).collect();
    json!({"students": students, "encoding": roster.encoding.map(Encoding::name)}).to_string()
}

fn as_text(roster: &Roster, lang: Lang) -> String {
    let numbers = roster.students.iter().filter_map(|entry| entry.number.as_ref());
    let width = numbers.map(|number| number.chars().count() + 2).max().unwrap_or(0);
    let line = |Entry { number, name }: &Entry| {
        format!("{:width$}{name}", number.as_deref().unwrap_or_default())
    };
    let mut lines: Vec<_> = roster.students.iter().map(line).collect();
    lines.push(tr!(lang, "roster.students", count = roster.students.len()));
    for row in &roster.passed_over {
        lines.push(tr!(lang, "roster.passed_over", row = row.number, text = row.excerpt()));
    }
    if let Some(encoding) = roster.encoding {
        lines.push(tr!(lang, "roster.encoding", encoding = encoding.name()));
    }
    lines.join("\n")
}
