//! `gridhall rehearse`: simulated students, so that a teacher can try a lesson beforehand.

use std::io::{self, Write};
use std::time::Duration;

use gridhall_programs::rehearsal::{Options, Rehearsal};
use gridhall_protocol::{Lang, tr};

use super::hall_args::HallArgs;
use crate::signals;
use crate::usage::{between, help};
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    hall: HallArgs,
    #[arg(help = help("help.rehearse_students"))]
    #[arg(long, default_value_t = 60, value_parser = between::<u32>(1..=5000))]
    students: u32,
    #[arg(help = help("help.rehearse_seconds"))]
    #[arg(long, default_value_t = 60, value_parser = between::<u64>(1..=10_800))]
    seconds: u64,
    #[arg(help = help("help.rehearse_key"))]
    #[arg(long, value_name = "KEY", env = "GRIDHALL_TEACHER_KEY", hide_env_values = true)]
    teacher_key: Option<String>,
    #[arg(long, help = help("help.json"))]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    rlimit::increase_nofile_limit(u64::from(args.students) + 100).ok();
    let options = Options {
        address: args.hall.address(lang)?,
        code: args.hall.code,
        teacher_key: args.teacher_key.filter(|key| !key.is_empty()),
        students: args.students,
        duration: Duration::from_secs(args.seconds),
        lang,
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let report = runtime.block_on(async {
        let rehearsal = Rehearsal::connect(options).await?;
        if !args.json {
            let begun = tr!(lang, "rehearse.begun", count = args.students, seconds = args.seconds);
            writeln!(io::stderr(), "{begun}")?;
        }
        rehearsal.run(signals::stop_request(true)?).await
    })?;
    let text = if args.json { report.as_json() } else { report.as_text(lang) };
    writeln!(io::stdout(), "{text}")?;
    Ok(report.is_clean().into())
}
