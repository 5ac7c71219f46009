//! `gridhall bench`.

use std::io::{self, Write};
use std::time::Instant;

use gridhall_protocol::{Lang, tr};
use serde_json::json;

use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = help("help.json"))]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    let start = Instant::now();
    let nodes = gridhall_engine::bench();
    let speed = (nodes as f64 / start.elapsed().as_secs_f64()) as u64;
    let report = if args.json {
        json!({"nodes": nodes, "nodes_per_second": speed}).to_string()
    } else {
        tr!(lang, "engine.bench", nodes = nodes, speed = speed)
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(Verdict::Yes)
}
