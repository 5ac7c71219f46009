//! `gridhall restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use gridhall_protocol::Lang;

use crate::folders;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds the hall's games [default: the one that `host` uses]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A folder that `backup` made, or a file in backups/ [default: the newest good one there]
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let folder = folders::existing_hall(args.data, lang)?;
    let restored = gridhall_server::restore(&folder, args.from.as_deref());
    let restored = restored.map_err(|error| anyhow!(error.sentence(lang)))?;
    writeln!(io::stdout(), "{}", restored.sentence(lang))?;
    Ok(Verdict::Yes)
}
