//! Runs the terminal client, and gives it a way to start halls of its own.

use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::ensure;
use gridhall_client::{LocalKind, Options, Start};
use gridhall_files::roster;
use gridhall_protocol::{Lang, make, tr};

use crate::display::DisplayOptions;
use crate::hosting::{self, DamagedHall, HostingArgs};
use crate::verdict::Verdict;
use crate::{folders, signals};

pub fn ensure_terminal(lang: Lang) -> anyhow::Result<()> {
    ensure!(io::stdout().is_terminal(), tr!(lang, "cli.no_terminal"));
    Ok(())
}

/// `hall` is what "Host a hall" in the client's menu starts.
pub fn run_client(
    start: Start,
    display: DisplayOptions,
    folder: Option<PathBuf>,
    hall: HostingArgs,
) -> anyhow::Result<Verdict> {
    let folder = folder.or_else(folders::home);
    #[expect(clippy::disallowed_macros, reason = "`complete!` is only for wire types")]
    let options = make!(Options {
        start,
        lang: display.asked,
        locale: display.locale,
        ascii: display.ascii,
        folder: folder.clone(),
        roster_file_reader: Some(roster::typed_path::read),
    });
    // The menu shows this refusal and stays open. It is printed again at the end, where the command
    // in it can be copied into the shell.
    let damaged = Rc::new(Cell::new(None::<DamagedHall>));
    let last_damaged = damaged.clone();
    let launcher = Box::new(move |kind, lang| {
        let started = match kind {
            LocalKind::Host => hosting::start_for_client(&hall, lang),
            _ => hosting::start_solo(folder.as_deref(), lang),
        };
        last_damaged.set(started.as_ref().err().and_then(|error| error.downcast_ref().cloned()));
        started.map_err(|error| error.to_string())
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
