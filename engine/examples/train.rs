//! Trains the engine's network on its own games. `docs/engine.md` gives the recipe.
//!
//! ```text
//! train play WEIGHTS NODES SEED GAMES > games.txt
//! train fit WEIGHTS EPOCHS NEW_WEIGHTS games.txt...
//! ```
//!
//! `WEIGHTS` is a file, or `random` to start from nothing.

use std::error::Error;
use std::io::{self, Write};
use std::{env, fs};

use gridhall_engine::training::{Record, SelfPlay, Trainer, Weights};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Fallible {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", weights, nodes, seed, games] => {
            play(load(weights)?, nodes.parse()?, seed.parse()?, games.parse()?)
        }
        ["fit", weights, epochs, output, ref files @ ..] if !files.is_empty() => {
            fit(load(weights)?, epochs.parse()?, output, files)
        }
        _ => Err("usage: play WEIGHTS NODES SEED GAMES | fit WEIGHTS EPOCHS OUT FILE...".into()),
    }
}

fn load(path: &str) -> Fallible<Weights> {
    if path == "random" {
        return Ok(Weights::random(0));
    }
    let bytes = fs::read(path).map_err(|error| format!("{path}: {error}"))?;
    Ok(Weights::from_bytes(&bytes).ok_or(format!("{path} is not a file of weights"))?)
}

fn play(weights: Weights, nodes: u64, seed: u32, games: u32) -> Fallible {
    let mut players = SelfPlay::new(weights, nodes);
    for game in 0..games {
        let line = format!("{}\n", players.play(u64::from(seed) << 32 | u64::from(game)));
        // One write for each game leaves whole lines behind if the run is cut short.
        io::stdout().write_all(line.as_bytes())?;
    }
    Ok(())
}

fn fit(weights: Weights, epochs: usize, output: &str, files: &[&str]) -> Fallible {
    let mut games: Vec<Record> = Vec::new();
    for file in files {
        let text = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            games.push(line.parse().map_err(|error| format!("{file}:{number}: {error}"))?);
        }
    }
    let mut trainer = Trainer::new(weights, &games, epochs);
    println!("{} games, {} positions", games.len(), trainer.positions());
    for epoch in 1..=epochs {
        let (seen, unseen) = (trainer.epoch(), trainer.held_back_loss());
        println!(
            "epoch {epoch}: value {:.4} (held back {:.4}), policy {:.4} (held back {:.4})",
            seen.value, unseen.value, seen.policy, unseen.policy
        );
    }
    Ok(fs::write(output, trainer.weights.to_bytes())?)
}
