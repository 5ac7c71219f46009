//! What the teacher can do in the console.

use std::rc::Rc;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::{Command, Lang, RoomId, tr};

use crate::screen::{Confirm, Navigation, open};
use crate::state::Context;
use crate::ui::Binding;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    /// Where to connect, made for the projector.
    #[default]
    Join,
    Students,
    Boards,
    Tournament,
    Classes,
}

#[derive(Clone)]
pub enum Action {
    Show(Page),
    RoomsPage(u32),
    /// Selects a student or a class, and opens the menu.
    Pick(usize),
    /// Anything that does not change the console itself, so a new command needs no new variant.
    Run(Rc<dyn Fn(&mut Context) -> Navigation>),
}

pub type Keys = Vec<Binding<Action>>;

impl Action {
    pub fn run(run: impl Fn(&mut Context) -> Navigation + 'static) -> Self {
        Self::Run(Rc::new(run))
    }

    pub fn send(command: Command) -> Self {
        Self::run(move |cx| {
            cx.send(command.clone());
            Navigation::Stay
        })
    }

    /// Sends the command once the question is answered with yes.
    pub fn confirm(question: String, command: Command) -> Self {
        Self::run(move |_| open(Confirm::sending(question.clone(), command.clone())))
    }

    pub fn watch(room: &RoomId) -> Self {
        let command = Command::Watch(InRoom::from(room));
        Self::run(move |cx| {
            cx.send_and_open(command.clone());
            Navigation::Stay
        })
    }
}

/// A line in the menu that has no key.
pub fn menu_item(lang: Lang, label: &str, action: Action) -> Binding<Action> {
    Binding::menu_item(tr!(lang, label), action)
}
