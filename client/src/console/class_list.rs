//! The form that loads a class list from a file.

use gridhall_protocol::class::SetRoster;
use gridhall_protocol::{Command, Encoding, Frame, Lang, MAX_REQUEST_BYTES, Request, complete, tr};

use crate::screen::{Confirm, FormDialog, Navigation, open};
use crate::state::RosterReader;
use crate::ui::Form;

const LONGEST_PATH: usize = 1000;

pub fn form(read: RosterReader) -> Navigation {
    let mut form = Form::new("game.change");
    let file = form.add_text("console.roster_file", "", LONGEST_PATH);
    form.explain(|lang, _| tr!(lang, "console.roster_help"));
    open(FormDialog::new("console.roster_title", form, move |form, cx| {
        let path = form.text(file).trim();
        if path.is_empty() {
            let question = tr!(cx.lang, "console.confirm_no_roster");
            let command = Command::SetRoster(SetRoster::default());
            return Navigation::back_then(open(Confirm::sending(question, command)));
        }
        match command_for(read, path, cx.lang) {
            Ok(command) => cx.send_and_open(command),
            Err(cause) => cx.show_lasting_error(cause),
        }
        Navigation::Stay
    }))
}

fn command_for(read: RosterReader, path: &str, lang: Lang) -> Result<Command, String> {
    let students = read(path, lang)?;
    let (count, command) = (students.len(), Command::SetRoster(complete!(SetRoster { students })));
    // JSON is the longer encoding, and a host closes the connection on a frame that is too long.
    match Encoding::Json.encode_request(&Request::new(u64::MAX, command.clone())) {
        Frame::Text(text) if text.len() <= MAX_REQUEST_BYTES => Ok(command),
        _ => Err(tr!(lang, "console.roster_too_long", count = count)),
    }
}
