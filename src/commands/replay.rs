//! `gridhall gomoku replay`: a record, on the client's board.

use std::path::PathBuf;

use gridhall_client::Start;
use gridhall_games::gomoku::record::{Assumed, Ending, Record};
use gridhall_games::gomoku::{BoardResult, Colour};
use gridhall_protocol::gomoku::{GameResult, GameView, Reason};
use gridhall_protocol::{Lang, PlayerId, Text, complete, record_text, tr};

use super::{play, record_file};
use crate::display::DisplayOptions;
use crate::usage::help;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = help("help.replay_file"))]
    file: PathBuf,
    #[command(flatten)]
    client: play::Args,
}

pub fn run(args: Args, display: DisplayOptions) -> anyhow::Result<Verdict> {
    let record = record_file::load(&args.file, Assumed::default(), display.lang())?;
    let view = view_of(&record, display.lang());
    play::open(Start::Replay(Box::new(view)), args.client, display)
}

fn view_of(record: &Record, lang: Lang) -> GameView {
    let game = &record.game;
    let line = match game.outcome() {
        Some(BoardResult::Five { line, .. }) => line.clone(),
        _ => Vec::new(),
    };
    let result = record.ending.map(|ending| {
        let reason = match ending {
            Ending::WinByResignation(_) => Reason::Resign,
            Ending::WinOnTime(_) => Reason::Time,
            Ending::WinByForfeit(_) => Reason::Forfeit,
            _ if line.is_empty() => Reason::Unknown,
            _ => Reason::Five,
        };
        let cause = (reason == Reason::Forfeit).then(|| tr!(lang, "record.no_cause"));
        complete!(GameResult { winner: ending.winner(), reason, line, cause })
    });
    let [black, white] = Colour::BOTH.map(|colour| Some(record_text::player(lang, record, colour)));
    complete!(GameView {
        size: game.size(),
        rule: game.rule(),
        moves: game.moves().to_vec(),
        turn: game.turn(),
        black,
        black_id: Some(PlayerId(1)),
        white,
        white_id: Some(PlayerId(2)),
        result_text: result.is_some().then(|| Text::new(|lang| record_text::ending(lang, record))),
        result,
        // A record has none of the rest.
        black_ai: None,
        white_ai: None,
        away: Vec::new(),
        creator: None,
        opening: None,
        forbidden: Vec::new(),
        offer: None,
        clock: None,
        pace: None,
        hint: None,
        analysis: None,
        evaluations: Vec::new(),
        handovers: Vec::new(),
        review: None,
        overruled: None,
        undos: 0,
        clears: 0,
        hints: 0,
        declined: None,
        invited: None,
        invited_id: None,
        notes: Vec::new(),
        programs: Vec::new(),
        commentary: None,
        suggestion: None,
    })
}
