//! `gridhall backup`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use gridhall_protocol::{Lang, tr};

use super::interrupt::clean_up_if_interrupted;
use crate::folders;
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DIR", help = help("help.hall_data"))]
    data: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = help("help.backup_out"))]
    out: PathBuf,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let from = folders::existing_hall(args.data, lang)?;
    clean_up_if_interrupted(&args.out, || gridhall_server::back_up(&from, &args.out))?
        .map_err(|error| anyhow!(error.sentence(lang)))?;
    writeln!(io::stdout(), "{}", tr!(lang, "cli.backed_up", folder = args.out.display()))?;
    Ok(Verdict::Yes)
}
