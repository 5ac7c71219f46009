//! `gridhall roster`.

use std::io::{self, Write};
use std::path::PathBuf;

use gridhall_protocol::class::Listed;
use gridhall_protocol::roster_file::{Content, Reading};
use gridhall_protocol::{Lang, tr};
use serde_json::json;

use crate::roster_args::RosterArgs;
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(about = help("help.roster_check"))]
    Check {
        #[arg(id = "roster", value_name = "FILE", help = help("help.roster_file"))]
        file: PathBuf,
        #[command(flatten)]
        reading: RosterArgs,
        #[arg(long, help = help("help.json"))]
        json: bool,
    },
}

pub fn run(Command::Check { file, reading, json }: Command, lang: Lang) -> anyhow::Result<Verdict> {
    let reading = reading.read(&file, lang)?;
    let report = if json { as_json(&reading) } else { as_text(&reading, lang) };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}

fn as_json(reading: &Reading) -> String {
    let students = reading.students().map(|(Listed { number, name, .. }, class)| match class {
        Some(class) => json!({"id": number, "name": name, "class": class}),
        None => json!({"id": number, "name": name}),
    });
    json!({"students": Vec::from_iter(students), "encoding": reading.encoding}).to_string()
}

fn as_text(reading: &Reading, lang: Lang) -> String {
    let numbers = reading.students().filter_map(|(student, _)| student.number.as_ref());
    let width = numbers.map(|number| number.chars().count() + 2).max().unwrap_or(0);
    let classes = reading.classes().len();
    let line = |(Listed { number, name, .. }, class): (&Listed, Option<&str>)| {
        let class = class.filter(|_| classes > 1).map(|class| format!("  ({class})"));
        format!(
            "{:width$}{name}{}",
            number.as_deref().unwrap_or_default(),
            class.unwrap_or_default()
        )
    };
    let mut lines: Vec<_> = reading.students().map(line).collect();
    lines.push(tr!(lang, "roster.students", count = lines.len()));
    lines.extend((classes > 1).then(|| tr!(lang, "roster.classes", count = classes)));
    for line in reading.lines.iter().filter(|line| matches!(line.content, Content::LeftOut)) {
        lines.push(tr!(lang, "roster.passed_over", row = line.row, text = line.text));
    }
    lines.extend(reading.encoding.map(|name| tr!(lang, "roster.encoding", encoding = name)));
    lines.join("\n")
}
