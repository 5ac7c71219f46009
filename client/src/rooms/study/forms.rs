//! The forms that open a study board, save it, and begin a game from its position.

use std::fs::File;
use std::io::{self, Read, Write};

use gridhall_games::gomoku::{Colour, Game, Rule};
use gridhall_protocol::class::Games;
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::gomoku::{NewGame, SeatChoice};
use gridhall_protocol::minimax::TypedList;
use gridhall_protocol::study::{FileBytes, MOST_RECORD_BYTES, NewStudy, StudyView};
use gridhall_protocol::{Command, Lang, complete, gomoku_text, tr};

use crate::rooms::gomoku::add_level;
use crate::screen::{FormDialog, Navigation, open};
use crate::ui::Form;

const LONGEST_PATH: usize = 1000;

pub fn new_room() -> Navigation {
    let mut form = Form::new("game.start");
    let moves = form.add_lines("game.moves", MOST_RECORD_BYTES + 1);
    form.explain(|lang, _| tr!(lang, "study.moves_help"));
    let file = form.add_text("study.file", "", LONGEST_PATH);
    form.explain(|lang, _| tr!(lang, "study.file_help"));
    let rule =
        form.add_choice("game.rule", Rule::ALL.iter().copied(), Rule::default(), gomoku_text::rule);
    let size =
        form.add_choice("game.size", Game::SIZES, Game::DEFAULT_SIZE, |_, n| format!("{n} x {n}"));
    open(FormDialog::new("study.activity", form, move |form, cx| {
        match record(form.text(moves), form.text(file), cx.lang) {
            Ok((moves, file)) => {
                cx.send_and_open(Command::Create(NewRoom::Study(complete!(NewStudy {
                    moves,
                    file,
                    size: Some(form.choice(&size)),
                    rule: Some(form.choice(&rule)),
                    shown: None,
                    mistakes_of: Vec::new(),
                }))))
            }
            Err(cause) => cx.show_lasting_error(cause),
        }
        Navigation::Stay
    }))
}

/// A larger request would end the connection before the host could refuse it.
fn record(
    typed: &str,
    path: &str,
    lang: Lang,
) -> Result<(Option<TypedList>, Option<FileBytes>), String> {
    // A terminal puts quotes around the path of a file that is dropped on it.
    let path = Some(path.trim().trim_matches(['"', '\''])).filter(|path| !path.is_empty());
    let read = |path| {
        read_start(path).map_err(|cause| tr!(lang, "study.unreadable", file = path, cause = cause))
    };
    let bytes = path.map(read).transpose()?;
    if typed.len() + bytes.as_ref().map_or(0, Vec::len) > MOST_RECORD_BYTES {
        return Err(tr!(lang, "study.too_large", most = MOST_RECORD_BYTES));
    }
    let moves = Some(typed.trim()).filter(|it| !it.is_empty()).map(|it| TypedList(it.into()));
    Ok((moves, bytes.as_deref().map(FileBytes::new)))
}

fn read_start(path: &str) -> io::Result<Vec<u8>> {
    // Opening a pipe would leave the client waiting.
    if !std::fs::metadata(path)?.is_file() {
        return Err(io::ErrorKind::InvalidFilename.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// It never replaces a file.
pub fn save(view: &StudyView) -> Navigation {
    let (sgf, mut form) = (view.sgf.clone(), Form::new("study.key.save"));
    let name = form.add_text("study.file_name", "study.sgf", LONGEST_PATH);
    open(FormDialog::new("study.key.save", form, move |form, cx| {
        let path = form.text(name).trim();
        let written = File::create_new(path).and_then(|mut file| file.write_all(sgf.as_bytes()));
        match written.and_then(|()| std::path::absolute(path)) {
            Ok(file) => {
                cx.show_lasting_info(tr!(cx.lang, "study.saved", file = file.display()));
                return Navigation::Back;
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                cx.show_error(tr!(cx.lang, "study.file_exists", file = path));
            }
            Err(cause) => {
                cx.show_error(tr!(cx.lang, "export.unwritable", path = path, cause = cause))
            }
        }
        Navigation::Stay
    }))
}

pub fn play_on(view: &StudyView) -> Navigation {
    let (size, rule, moves) = (view.size, view.rule, view.moves.clone());
    let (mut form, to_move) = (Form::new("game.start"), Colour::of_move(moves.len()));
    let own = form.add_choice("game.own_colour", Colour::BOTH, to_move, gomoku_text::colour);
    let level = add_level(&mut form, "study.level", Games::default().level);
    open(FormDialog::sending("study.key.play_on", form, move |form| {
        let mut seats = [SeatChoice::Ai(form.choice(&level)); 2];
        seats[form.choice(&own).index()] = SeatChoice::Me;
        let ([black, white], moves) = (seats, moves.clone());
        let new = complete!(NewGame {
            black,
            white,
            rule,
            size,
            clock: None,
            swap2: false,
            opponent: None,
            moves
        });
        Command::Create(NewRoom::Gomoku(new))
    }))
}

pub fn copy(view: &StudyView) -> Command {
    Command::Create(NewRoom::Study(complete!(NewStudy {
        moves: Some(TypedList(view.sgf.clone())),
        file: None,
        size: None,
        rule: None,
        shown: Some(view.moves.len() as u16),
        mistakes_of: Vec::new(),
    })))
}
