//! Loading a class list: a form that asks for the file, and then a screen that shows what was read.

mod columns;
mod commands;
mod preview;

use gridhall_protocol::class::SetRoster;
use gridhall_protocol::{Command, tr};

use self::preview::Preview;
use crate::screen::{Confirm, FormDialog, Navigation, open};
use crate::state::AnyRosterReader;
use crate::ui::Form;

const LONGEST_PATH: usize = 1000;

pub fn form(read: AnyRosterReader) -> Navigation {
    let mut form = Form::new("key.open");
    let file = form.add_text("console.roster_file", "", LONGEST_PATH);
    form.explain(|lang, _| tr!(lang, "console.roster_help"));
    open(FormDialog::new("console.roster_title", form, move |form, cx| {
        let path = form.text(file).trim();
        if path.is_empty() {
            let question = tr!(cx.lang, "console.confirm_no_roster");
            let command = Command::SetRoster(SetRoster::default());
            return Navigation::back_then(open(Confirm::sending(question, command)));
        }
        Preview::new(read.clone(), path, cx).map(open).unwrap_or_else(|cause| {
            cx.show_lasting_error(cause);
            Navigation::Stay
        })
    }))
}
