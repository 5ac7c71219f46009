//! `gridhall gomoku replay`: a record, on the client's board.

use std::path::PathBuf;

use gridhall_client::Start;
use gridhall_games::gomoku::record::{Ending, Record};
use gridhall_games::gomoku::{Colour, Outcome};
use gridhall_protocol::gomoku::{GameResult, GameView, Reason};
use gridhall_protocol::{Lang, PlayerId, make, record_text};

use super::play::{self, Looks};
use super::show;
use crate::verdict::Verdict;

#[derive(clap::Args)]
pub struct Args {
    /// An SGF or PSQ file, or a list of moves like "h8 i9"
    file: PathBuf,
    #[command(flatten)]
    client: play::Args,
}

pub fn run(args: Args, looks: Looks) -> anyhow::Result<Verdict> {
    let view = view_of(&show::load(&args.file, looks.lang())?, looks.lang());
    play::open(Start::Replay(Box::new(view)), args.client, looks)
}

fn view_of(record: &Record, lang: Lang) -> GameView {
    let game = &record.game;
    let line = match game.outcome() {
        Some(Outcome::Five { line, .. }) => line.clone(),
        _ => Vec::new(),
    };
    let result = record.ending.map(|ending| {
        let reason = match ending {
            Ending::WinByResignation(_) => Reason::Resign,
            Ending::WinOnTime(_) => Reason::Time,
            _ if line.is_empty() => Reason::Unknown,
            _ => Reason::Five,
        };
        make!(GameResult { winner: ending.winner(), reason, line })
    });
    let [black, white] = Colour::BOTH.map(|colour| Some(record_text::player(lang, record, colour)));
    make!(GameView {
        size: game.size(),
        rule: game.rule(),
        moves: game.moves().to_vec(),
        turn: game.turn(),
        black,
        black_id: Some(PlayerId(1)),
        white,
        white_id: Some(PlayerId(2)),
        result,
    })
}
