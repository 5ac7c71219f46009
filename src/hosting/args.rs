//! The flags that say which hall to host, and where.

use std::env;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use gridhall_files::roster;
use gridhall_games::typed;
use gridhall_protocol::{DEFAULT_PORT, Lang, printable, tr};
use gridhall_server::{Config, RosterEntry};

use crate::folders;
use crate::roster_args::RosterArgs;
use crate::usage::help;

#[derive(clap::Args, Default)]
pub struct HostingArgs {
    #[arg(long, value_name = "ADDR", help = help("help.host_listen"))]
    listen: Option<String>,
    #[arg(long, value_name = "DIR", help = help("help.host_data"))]
    data: Option<PathBuf>,
    #[arg(long, help = help("help.host_code"))]
    code: Option<String>,
    #[arg(long, value_name = "NAME", help = help("help.host_class"))]
    class: Option<String>,
    #[arg(long, value_name = "FILE", help = help("help.host_roster"))]
    roster: Option<PathBuf>,
    #[command(flatten)]
    reading: RosterArgs,
}

impl HostingArgs {
    pub fn in_folder(data: Option<PathBuf>) -> Self {
        Self { data, ..Self::default() }
    }

    pub(super) fn listen(&self, lang: Lang) -> anyhow::Result<SocketAddr> {
        let typed = self.listen.as_deref().unwrap_or("0.0.0.0");
        listen_address(typed)
            .with_context(|| tr!(lang, "cli.bad_listen", address = printable(typed, 60)))
    }

    pub(super) fn config(&self, lang: Lang) -> anyhow::Result<Config> {
        let mut config = Config::new(folders::hall(self.data.clone(), lang)?);
        config.code = self.code.clone();
        config.class = self.class.clone();
        if let Some(file) = &self.roster {
            let students =
                roster::for_class(&self.reading.read(file, lang)?, self.class.as_deref(), lang)?;
            let entries = students.iter().map(RosterEntry::try_from).collect::<Result<_, _>>();
            config.roster = entries.map_err(|bad| anyhow!(bad.sentence(lang)))?;
        }
        config.teacher_key = env::var("GRIDHALL_TEACHER_KEY").ok().filter(|key| !key.is_empty());
        Ok(config)
    }
}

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
