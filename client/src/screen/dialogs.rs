//! Dialogs that any screen can open: a question, and a form.

use gridhall_protocol::{Command, RoomAction, RoomId, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::traits::{Navigation, Properties, Screen};
use crate::state::Context;
use crate::ui::{Binding, Form, FormAction, Key, Ui, take_rows, text};

const WIDTH: u16 = 56;

/// Asks before something that cannot be taken back. It starts on "no".
pub struct Confirm {
    question: String,
    on_yes: bool,
    needs: Option<(RoomId, RoomAction)>,
    then: Box<dyn Fn(&mut Context) -> Navigation>,
}

#[derive(Clone)]
pub enum Reply {
    Toggle,
    Give(bool),
}

impl Confirm {
    /// The navigation that `then` returns applies once the dialog has closed.
    pub fn new(question: String, then: impl Fn(&mut Context) -> Navigation + 'static) -> Self {
        Self { question, on_yes: false, needs: None, then: Box::new(then) }
    }

    pub fn sending(question: String, command: Command) -> Self {
        Self::new(question, move |cx| {
            cx.send(command.clone());
            Navigation::Stay
        })
    }

    /// It closes by itself when the room no longer allows the action.
    pub fn while_allowed(self, room: &RoomId, action: RoomAction) -> Self {
        Self { needs: Some((room.clone(), action)), ..self }
    }
}

impl Screen for Confirm {
    type Action = Reply;

    fn title(&self, _: &Context) -> String {
        String::new()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Reply>> {
        vec![
            Binding::hidden(Key::Left, Reply::Toggle).or(Key::Right).or(Key::Tab),
            Binding::hidden(Key::Enter, Reply::Give(self.on_yes)),
            Binding::note("←→", tr!(cx.lang, "key.choose")),
            Binding::new(Key::Char('y'), tr!(cx.lang, "key.yes"), Reply::Give(true)),
            Binding::new(Key::Char('n'), tr!(cx.lang, "key.no"), Reply::Give(false)).or(Key::Esc),
        ]
    }

    fn act(&mut self, reply: Reply, cx: &mut Context) -> Navigation {
        match reply {
            Reply::Toggle => {
                self.on_yes = !self.on_yes;
                Navigation::Stay
            }
            Reply::Give(true) => Navigation::back_then((self.then)(cx)),
            Reply::Give(false) => Navigation::Back,
        }
    }

    fn draw(&mut self, ui: &mut Ui<'_, Reply>, area: Rect, _: &Context) {
        let width = text::width(&self.question).clamp(24, WIDTH);
        let height = text::wrap(&self.question, width).len() as u16 + 2;
        let inside = ui.dialog(area, width, height, "");
        let mut rest = ui.paragraph(inside, &self.question, Style::new());
        take_rows(&mut rest, 1);
        for (yes, key) in [(true, "key.yes"), (false, "key.no")] {
            let label = text::capitalised(&tr!(ui.lang, key));
            ui.button(&mut rest, &label, self.on_yes == yes, Reply::Give(yes));
        }
    }

    fn properties(&self) -> Properties {
        Properties { is_dialog: true, needs: self.needs.clone(), ..Properties::default() }
    }
}

type Submit = Box<dyn Fn(&mut Form, &mut Context) -> Navigation>;

/// It stays open when submitted, so that a refused form can be corrected. It closes when the host
/// has done a command sent with [`Context::send_and_open`], or when `submit` returns `Back`.
pub struct FormDialog {
    title: &'static str,
    form: Form,
    submit: Submit,
}

impl FormDialog {
    pub fn new(
        title: &'static str,
        form: Form,
        submit: impl Fn(&mut Form, &mut Context) -> Navigation + 'static,
    ) -> Self {
        Self { title, form, submit: Box::new(submit) }
    }

    /// A form that makes one command, and closes when the host has done it.
    pub fn sending(
        title: &'static str,
        form: Form,
        command: impl Fn(&Form) -> Command + 'static,
    ) -> Self {
        Self::new(title, form, move |form, cx| {
            cx.send_and_open(command(form));
            Navigation::Stay
        })
    }
}

impl Screen for FormDialog {
    type Action = FormAction;

    fn title(&self, cx: &Context) -> String {
        text::capitalised(&tr!(cx.lang, self.title))
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<FormAction>> {
        self.form.keys(cx.lang)
    }

    fn act(&mut self, action: FormAction, cx: &mut Context) -> Navigation {
        match action {
            FormAction::Submit => (self.submit)(&mut self.form, cx),
            FormAction::Cancel => Navigation::Back,
            FormAction::Focus(_) | FormAction::Turn(..) => {
                self.form.act(action);
                Navigation::Stay
            }
        }
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        self.form.typed(key, cx.lang);
    }

    fn draw(&mut self, ui: &mut Ui<'_, FormAction>, area: Rect, cx: &Context) {
        let inside = ui.dialog(area, WIDTH, self.form.height(), &self.title(cx));
        self.form.draw(ui, inside, |action| action);
    }

    fn properties(&self) -> Properties {
        Properties { is_dialog: true, takes_text: self.form.is_typing(), ..Properties::default() }
    }
}
