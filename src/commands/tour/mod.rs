//! `gridhall tour`.

use gridhall_protocol::Lang;

use crate::verdict::Verdict;

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command, _lang: Lang) -> anyhow::Result<Verdict> {
    match command {}
}
