//! `gridhall backup`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use gridhall_protocol::{Lang, tr};

use super::interrupt::clean_up_if_interrupted;
use crate::folders;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds the hall's games [default: the one that `host` uses]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// The folder to make. `gridhall host --data DIR` opens it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let from = folders::existing_hall(args.data, lang)?;
    clean_up_if_interrupted(&args.out, || gridhall_server::back_up(&from, &args.out))?
        .map_err(|error| anyhow!(error.sentence(lang)))?;
    writeln!(io::stdout(), "{}", tr!(lang, "cli.backed_up", folder = args.out.display()))?;
    Ok(Verdict::Yes)
}
