//! `gridhall restore`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::anyhow;
use gridhall_protocol::Lang;

use crate::folders;
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "DIR", help = help("help.hall_data"))]
    data: Option<PathBuf>,
    #[arg(long, value_name = "PATH", help = help("help.restore_from"))]
    from: Option<PathBuf>,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let folder = folders::existing_hall(args.data, lang)?;
    let restored = gridhall_server::restore(&folder, args.from.as_deref());
    let restored = restored.map_err(|error| anyhow!(error.sentence(lang)))?;
    writeln!(io::stdout(), "{}", restored.sentence(lang))?;
    Ok(Verdict::Yes)
}
