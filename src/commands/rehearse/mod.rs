//! `gridhall rehearse`: simulated students, so that a teacher can try a lesson beforehand.

mod report;
mod student;
mod wits;

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::command::{Hello, Role};
use gridhall_protocol::{Lang, make, tr};
use rand::Rng;
use rand::distr::{Alphanumeric, SampleString};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::guest::{Guest, HallArgs};
use crate::signals;
use crate::usage::between;
use crate::verdict::Verdict;
use report::Report;
use student::Student;
use wits::Wits;

/// The class comes in over this long.
const ARRIVAL: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    hall: HallArgs,
    /// How many students come
    #[arg(long, default_value_t = 60, value_parser = between::<u32>(1..=5000))]
    students: u32,
    /// How long they stay, up to three hours
    #[arg(long, default_value_t = 60, value_parser = between::<u64>(1..=10_800))]
    seconds: u64,
    /// Lets them into a hall that has a roster or is locked
    #[arg(long, value_name = "KEY", env = "GRIDHALL_TEACHER_KEY", hide_env_values = true)]
    teacher_key: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    rlimit::increase_nofile_limit(u64::from(args.students) + 100).ok();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let report = runtime.block_on(rehearse(&args, lang))?;
    let text = if args.json { report.as_json() } else { report.as_text(lang) };
    writeln!(io::stdout(), "{text}")?;
    Ok(report.is_clean().into())
}

async fn rehearse(args: &Args, lang: Lang) -> anyhow::Result<Report> {
    let address = args.hall.address(lang)?;
    // The names of an earlier rehearsal may still be taken.
    let tag: String = (0..3).map(|_| rand::rng().random_range('A'..='Z')).collect();
    let hello = |number: u32| {
        make!(Hello {
            name: tr!(lang, "rehearse.name", tag = tag, number = format!("{number:02}")),
            code: args.hall.code.clone(),
            new_token: Some(Alphanumeric.sample_string(&mut rand::rng(), 32)),
            teacher_key: args.teacher_key.clone().filter(|key| !key.is_empty()),
            role: Role::Rehearsal,
            lang,
        })
    };
    // One goes first, so that a wrong code is one wrong guess at the door and not sixty.
    let mut first = Some(Guest::enter(&address, hello(1)).await?);
    if !args.json {
        let begun = tr!(lang, "rehearse.begun", count = args.students, seconds = args.seconds);
        writeln!(io::stderr(), "{begun}")?;
    }

    let (bell, wits) = (watch::Sender::new(()), Arc::new(Wits::default()));
    let mut class = JoinSet::new();
    for (index, (habit, club)) in (0..).zip(student::cast(args.students)) {
        let (entered, address, hello) = (first.take(), address.clone(), hello(index + 1));
        let (wits, bell, delay) = (wits.clone(), bell.subscribe(), ARRIVAL * index / args.students);
        class.spawn(async move {
            sleep(delay).await;
            let guest = match entered {
                Some(guest) => Ok(guest),
                None => Guest::enter(&address, hello).await,
            };
            match guest {
                Ok(guest) => Student::new(guest, habit, club, wits, lang).attend(bell).await,
                Err(error) => Report::of_error(error.to_string()),
            }
        });
    }

    let mut report = Report::default();
    let mut stop = pin!(signals::stop_request(true)?);
    let mut time_is_up = pin!(sleep(Duration::from_secs(args.seconds)));
    loop {
        tokio::select! {
            () = &mut stop => break,
            () = &mut time_is_up => break,
            left = class.join_next() => match left {
                Some(part) => report.add(part?),
                None => break,
            },
        }
    }
    drop(bell);
    class.join_all().await.into_iter().for_each(|part| report.add(part));
    Ok(report)
}
