//! `gridhall` and `gridhall join`: the terminal client, with a way to start halls of its own.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, anyhow, ensure};
use gridhall_client::{BadAddress, LocalHall, LocalKind, Options, Start};
use gridhall_files::{roster, text_file};
use gridhall_protocol::{Lang, make, tr};
use gridhall_server::{Config, OpenError};

use super::host;
use crate::embedded::Embedded;
use crate::usage::help;
use crate::verdict::Verdict;
use crate::{folders, signals};

/// Each window that plays alone needs a data folder to itself.
const MOST_SOLO_WINDOWS: u32 = 16;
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

/// How the user wants things shown.
pub struct DisplayOptions {
    asked: Option<Lang>,
    locale: String,
    ascii: bool,
}

impl DisplayOptions {
    pub fn new(asked: Option<Lang>) -> Self {
        Self { asked, locale: sys_locale::get_locale().unwrap_or_default(), ascii: false }
    }

    pub fn with_ascii(self, ascii: bool) -> Self {
        Self { ascii, ..self }
    }

    pub fn lang(&self) -> Lang {
        self.asked.unwrap_or(Lang::of_locale(&self.locale))
    }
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
        host::Args::in_folder(args.data.as_ref().map(|folder| folder.join(folders::HALL)));
    run_client(start, display.with_ascii(args.ascii), args.data, hosting)
}

pub fn ensure_terminal(lang: Lang) -> anyhow::Result<()> {
    ensure!(io::stdout().is_terminal(), tr!(lang, "cli.no_terminal"));
    Ok(())
}

/// `hosting` is what "Host a hall" in the client's menu does.
pub fn run_client(
    start: Start,
    display: DisplayOptions,
    folder: Option<PathBuf>,
    hosting: host::Args,
) -> anyhow::Result<Verdict> {
    let folder = folder.or_else(folders::home);
    let options = make!(Options {
        start,
        lang: display.asked,
        locale: display.locale,
        ascii: display.ascii,
        folder: folder.clone(),
        roster_reader: Some(roster::typed_path::read),
    });
    // The menu shows this refusal and stays open. It is printed again at the end, where the command
    // in it can be copied into the shell.
    let damaged = Rc::new(Cell::new(None::<host::DamagedHall>));
    let last_damaged = damaged.clone();
    let launcher = Box::new(move |kind, lang| {
        let hall = match kind {
            LocalKind::Host => host::start_for_client(&hosting, lang),
            _ => start_solo(folder.as_deref(), lang),
        };
        last_damaged.set(hall.as_ref().err().and_then(|error| error.downcast_ref().cloned()));
        hall.map_err(|error| error.to_string())
    });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        gridhall_client::run(options, launcher, signals::stop_request(true)?).await
    });
    // Waiting for a name look-up that hangs would make Ctrl-C hang too.
    runtime.shutdown_background();
    outcome?;
    damaged.take().map_or(Ok(Verdict::Yes), |damaged| Err(damaged.into()))
}

fn start_solo(home: Option<&Path>, lang: Lang) -> anyhow::Result<LocalHall> {
    let home = home.with_context(|| tr!(lang, "cli.no_home"))?;
    let mut window = 1;
    loop {
        let config = Config::new(home.join(format!("solo-{window}")));
        match Embedded::start(config, (Ipv4Addr::LOCALHOST, 0).into(), lang) {
            Ok(hall) => return Ok(LocalHall::new(hall.address, hall.teacher_key.clone(), hall)),
            Err(error)
                if window < MOST_SOLO_WINDOWS
                    && matches!(error.downcast_ref(), Some(OpenError::InUse { .. })) =>
            {
                window += 1
            }
            Err(error) => return Err(host::translated(error, lang)),
        }
    }
}
