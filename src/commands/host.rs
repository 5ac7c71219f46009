//! `gridhall host`.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use anyhow::{Context, anyhow};
use gridhall_client::{Address, LocalHall, Start};
use gridhall_files::roster;
use gridhall_files::text::Encoding;
use gridhall_games::typed;
use gridhall_protocol::{DEFAULT_PORT, Lang, printable, tr};
use gridhall_server::{Config, OpenError, RosterEntry};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

use super::play::{self, DisplayOptions};
use crate::embedded::Embedded;
use crate::usage::help;
use crate::verdict::Verdict;
use crate::{folders, lan, signals};

const LOG_LINES_WAITING: usize = 1000;

#[derive(clap::Args, Default)]
pub struct Args {
    #[arg(long, value_name = "ADDR", help = help("help.host_listen"))]
    listen: Option<String>,
    #[arg(long, value_name = "DIR", help = help("help.host_data"))]
    data: Option<PathBuf>,
    #[arg(long, help = help("help.host_code"))]
    code: Option<String>,
    #[arg(long, value_name = "FILE", help = help("help.host_roster"))]
    roster: Option<PathBuf>,
    #[arg(help = help("help.roster_encoding"))]
    #[arg(long, value_name = "NAME", requires = "roster", value_parser = crate::usage::encoding)]
    encoding: Option<&'static Encoding>,
    #[arg(long, help = help("help.host_headless"))]
    headless: bool,
    #[arg(long, help = help("help.ascii"))]
    ascii: bool,
}

impl Args {
    pub fn in_folder(data: Option<PathBuf>) -> Self {
        Self { data, ..Self::default() }
    }
}

pub fn run(args: Args, display: DisplayOptions) -> anyhow::Result<Verdict> {
    if args.headless {
        return run_headless(&args, display.lang());
    }
    play::ensure_terminal(display.lang())?;
    let hall = start_for_client(&args, display.lang())?;
    play::run_client(Start::Host(hall), display.with_ascii(args.ascii), None, args)
}

pub fn start_for_client(args: &Args, lang: Lang) -> anyhow::Result<LocalHall> {
    let (hall, folder) = start(args, lang)?;
    let log = log_to_file(&folder);
    Ok(LocalHall::new(hall.local_address(), hall.teacher_key.clone(), (hall, log)))
}

fn run_headless(args: &Args, lang: Lang) -> anyhow::Result<Verdict> {
    let _log = log_to(io::stderr());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let stop = {
        let _inside = runtime.enter();
        signals::stop_request(false)?
    };
    let (hall, _) = start(args, lang)?;
    let mut lines = vec![format!("listening on ws://{}/ws", hall.local_address())];
    lines.push(tr!(lang, "cli.join_code", code = hall.code));
    let addresses = lan::addresses(hall.address).into_iter().map(Address::from);
    lines.extend(addresses.map(|address| tr!(lang, "cli.students_run", address = address)));
    // A script may read the first line and close the pipe. The hall goes on regardless.
    writeln!(io::stdout(), "{}", lines.join("\n")).ok();
    runtime.block_on(stop);
    Ok(Verdict::Yes)
}

fn start(args: &Args, lang: Lang) -> anyhow::Result<(Embedded, PathBuf)> {
    let typed = args.listen.as_deref().unwrap_or("0.0.0.0");
    let listen = listen_address(typed)
        .with_context(|| tr!(lang, "cli.bad_listen", address = printable(typed, 60)))?;
    let folder = folders::hall(args.data.clone(), lang)?;
    let mut config = Config::new(&folder);
    config.code = args.code.clone();
    if let Some(file) = &args.roster {
        let entries = roster::read(file, args.encoding, lang)?.students.into_iter();
        config.roster = entries.map(|entry| RosterEntry::new(entry.number, entry.name)).collect();
    }
    config.teacher_key = env::var("GRIDHALL_TEACHER_KEY").ok().filter(|key| !key.is_empty());
    let hall = Embedded::start(config, listen, lang).map_err(|error| translated(error, lang))?;
    Ok((hall, folder))
}

/// Translates the error if it came from opening a hall.
pub fn translated(error: anyhow::Error, lang: Lang) -> anyhow::Error {
    match error.downcast::<OpenError>() {
        Ok(open) if open.is_damage() => DamagedHall(open.sentence(lang)).into(),
        Ok(open) => anyhow!(open.sentence(lang)),
        Err(other) => other,
    }
}

/// The refusal of a damaged hall, in the user's language.
#[derive(Clone, Debug)]
pub struct DamagedHall(String);

impl fmt::Display for DamagedHall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for DamagedHall {}

fn listen_address(text: &str) -> Option<SocketAddr> {
    let text = typed::plain(text);
    if let Ok(port) = text.strip_prefix(':').unwrap_or(&text).parse::<u16>() {
        return Some((Ipv4Addr::UNSPECIFIED, port).into());
    }
    match text.parse::<IpAddr>() {
        Ok(ip) => Some((ip, DEFAULT_PORT).into()),
        Err(_) => text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6),
    }
}

/// The screen belongs to the client, so faults go to a file beside the games.
fn log_to_file(folder: &Path) -> Option<WorkerGuard> {
    fs::File::create(folder.join("hall.log")).ok().map(log_to)
}

/// Lines are dropped rather than waited for: selecting text in a Windows console stalls it.
fn log_to(writer: impl Write + Send + 'static) -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(LOG_LINES_WAITING).finish(writer);
    tracing_subscriber::fmt().with_writer(writer).try_init().ok();
    guard
}
