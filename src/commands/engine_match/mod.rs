//! `gridhall match`: two Gomocup engines play each opening twice, once with each colour.

mod openings;
pub mod player;
mod statistics;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use gridhall_games::gomoku::{Colour, Game, Outcome};
use gridhall_protocol::{Lang, tr};
use serde_json::json;

use super::analyse::{BoardArgs, MAX_TIME_MS};
use crate::usage::{Expected, between};
use crate::verdict::Verdict;
use openings::Openings;
use player::{Player, Terms};
use statistics::{GameResult, Sprt, Tally};

#[derive(clap::Args)]
pub struct Args {
    /// The engine whose results are reported: a program, and any arguments
    first: String,
    /// Its opponent
    second: String,
    /// The most games to play
    #[arg(long, default_value_t = 100, value_parser = between::<u32>(1..=1_000_000))]
    games: u32,
    /// The time for a move, in milliseconds
    #[arg(long, default_value_t = 100, value_parser = between(0..=MAX_TIME_MS))]
    time_ms: u64,
    /// How late a move may be before it loses the game, in milliseconds
    #[arg(long, default_value_t = 1000, value_parser = between(0..=MAX_TIME_MS))]
    grace_ms: u64,
    /// A file with the moves of one opening on each line, or - [default: generated openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    board: BoardArgs,
    /// An INFO setting for the first engine alone, like max_node=10000
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    first_info: Vec<String>,
    /// An INFO setting for the second engine alone
    #[arg(long, value_name = "KEY=VALUE", value_parser = setting)]
    second_info: Vec<String>,
    /// Stop once it is clear whether the first engine leads by LOW or by HIGH Elo, like 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// Turns `key=value` into the protocol's `key value`.
fn setting(text: &str) -> Result<String, Expected> {
    let pair = text.split_once('=').filter(|(key, value)| !key.is_empty() && !value.is_empty());
    pair.filter(|_| !text.contains(char::is_control))
        .map(|(key, value)| format!("{key} {value}"))
        .ok_or(Expected::Setting)
}

pub fn run(args: Args, lang: Lang) -> anyhow::Result<Verdict> {
    ensure!(
        !args.first.trim().is_empty() && !args.second.trim().is_empty(),
        tr!(lang, "engine.match.no_command")
    );
    let openings = Openings::new(args.openings.as_deref(), &args.board, lang)?;
    let terms = Terms {
        size: args.board.size,
        rule: args.board.rule,
        time: Duration::from_millis(args.time_ms),
        grace: Duration::from_millis(args.grace_ms),
    };
    let mut players = [
        Player::new(&args.first, &args.first_info, terms, lang),
        Player::new(&args.second, &args.second_info, terms, lang),
    ];
    let mut tally = Tally::default();
    for index in 0..args.games as usize {
        let result = play(&mut players, openings.get(index / 2), Colour::of_move(index), lang)?;
        tally.add(result);
        if !args.json {
            writeln!(io::stderr(), "{}", standing(&tally, lang))?;
        }
        if args.sprt.is_some_and(|sprt| sprt.decision(&tally).is_some()) {
            break;
        }
    }
    let report = if args.json {
        as_json(&tally, &players, args.sprt).to_string()
    } else {
        as_text(&tally, &players, args.sprt, lang)
    };
    writeln!(io::stdout(), "{report}")?;
    Ok(args.sprt.and_then(|sprt| sprt.decision(&tally)).unwrap_or(true).into())
}

/// Plays one game, in which the first engine has `colour`. A crash, a late move or an illegal one
/// loses it. An engine that cannot even begin a game is an error.
fn play(
    players: &mut [Player; 2],
    mut game: Game,
    colour: Colour,
    lang: Lang,
) -> anyhow::Result<GameResult> {
    players.iter_mut().try_for_each(Player::begin_game)?;
    let winner = loop {
        match game.outcome() {
            Some(&Outcome::Five { winner, .. }) => break winner,
            Some(Outcome::Draw) => return Ok(GameResult::Draw),
            None => {}
        }
        let player = &mut players[usize::from(game.turn() != colour)];
        if let Err(cause) = player.make_move(&mut game) {
            let notice = tr!(lang, "engine.match.forfeit", engine = player.command, cause = cause);
            writeln!(io::stderr(), "{notice}")?;
            break game.turn().other();
        }
    };
    Ok(if winner == colour { GameResult::Win } else { GameResult::Loss })
}

fn standing(tally: &Tally, lang: Lang) -> String {
    let [losses, draws, wins] = tally.games;
    let percent = format!("{:.1}", 100.0 * tally.score());
    tr!(lang, "engine.match.score", wins = wins, losses = losses, draws = draws, percent = percent)
}

fn as_json(tally: &Tally, players: &[Player; 2], sprt: Option<Sprt>) -> serde_json::Value {
    let [losses, draws, wins] = tally.games;
    json!({
        "wins": wins, "losses": losses, "draws": draws,
        "score": tally.score(), "elo": tally.elo(), "elo_error": tally.elo_error(),
        "forfeits": players.each_ref().map(|player| player.forfeits),
        "mean_ms": players.each_ref().map(Player::mean_ms),
        "sprt": sprt.map(|sprt| json!({"llr": sprt.llr(tally), "passed": sprt.decision(tally)})),
    })
}

fn as_text(tally: &Tally, players: &[Player; 2], sprt: Option<Sprt>, lang: Lang) -> String {
    let mut lines = vec![standing(tally, lang)];
    if let (Some(elo), Some(error)) = (tally.elo(), tally.elo_error()) {
        lines.push(tr!(
            lang,
            "engine.match.elo",
            elo = format!("{elo:+.0}"),
            error = error.round()
        ));
    }
    let [first, second] = players.each_ref().map(|player| format!("{:.1}", player.mean_ms()));
    lines.push(tr!(lang, "engine.match.time", first = first, second = second));
    if let Some(sprt) = sprt {
        let llr = format!("{:.2}", sprt.llr(tally));
        lines.push(match sprt.decision(tally) {
            Some(true) => tr!(lang, "engine.match.sprt_passed", llr = llr),
            Some(false) => tr!(lang, "engine.match.sprt_failed", llr = llr),
            None => tr!(lang, "engine.match.sprt_open", llr = llr),
        });
    }
    lines.join("\n")
}
