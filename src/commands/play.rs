//! `gridhall` and `gridhall join`.

use std::path::PathBuf;

use anyhow::anyhow;
use gridhall_client::{BadAddress, Start};
use gridhall_files::text_file;
use gridhall_protocol::tr;

use crate::display::DisplayOptions;
use crate::folders;
use crate::hosting::HostingArgs;
use crate::terminal::{ensure_terminal, run_client};
use crate::usage::help;
use crate::verdict::Verdict;

const LONGEST_KEY_FILE: u64 = 1024;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(long, value_name = "DIR", help = help("help.join_data"))]
    data: Option<PathBuf>,
    #[arg(long, help = help("help.ascii"))]
    ascii: bool,
}

#[derive(clap::Args)]
pub struct JoinArgs {
    #[arg(value_name = "ADDR", help = help("help.address"))]
    address: Option<String>,
    #[arg(long, help = help("help.join_name"))]
    name: Option<String>,
    #[arg(long, help = help("help.code"))]
    code: Option<String>,
    #[arg(help = help("help.join_key"))]
    #[arg(long, value_name = "FILE", requires = "address", conflicts_with = "code")]
    teacher_key_file: Option<PathBuf>,
    #[command(flatten)]
    client: Args,
}

pub fn welcome(args: Args, display: DisplayOptions) -> anyhow::Result<Verdict> {
    open(Start::Welcome, args, display)
}

pub fn join(args: JoinArgs, display: DisplayOptions) -> anyhow::Result<Verdict> {
    let (JoinArgs { address, name, code, teacher_key_file, client }, lang) = (args, display.lang());
    let start = match (teacher_key_file, address) {
        (Some(file), Some(address)) => Start::Teach {
            address: address.parse().map_err(|bad: BadAddress| anyhow!(bad.sentence(lang)))?,
            name: name.unwrap_or_else(|| tr!(lang, "app.second_teacher")),
            key: text_file::read(&file, LONGEST_KEY_FILE, lang)?,
        },
        (_, address) => Start::Join { address, name, code },
    };
    open(start, client, display)
}

pub fn open(start: Start, args: Args, display: DisplayOptions) -> anyhow::Result<Verdict> {
    ensure_terminal(display.lang())?;
    let hosting =
        HostingArgs::in_folder(args.data.as_ref().map(|folder| folder.join(folders::HALL)));
    run_client(start, display.with_ascii(args.ascii), args.data, hosting)
}
