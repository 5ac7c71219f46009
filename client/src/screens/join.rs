//! Asking for a hall's address, a name and the join code.

use gridhall_games::typed;
use gridhall_protocol::{Code, Name, tr};
use ratatui::layout::Rect;

use crate::context::Context;
use crate::input::Key;
use crate::net::Address;
use crate::profile::Visit;
use crate::screen::{Binding, Screen, Traits};
use crate::ui::{Form, FormAction, TextId, Ui, take_rows};

pub struct Join {
    form: Form,
    address: TextId,
    name: TextId,
    code: TextId,
}

impl Join {
    /// Joins at once if told everything. What it was not told, it fills in from the last visit.
    pub fn open(
        cx: &mut Context,
        address: Option<String>,
        name: Option<String>,
        code: Option<String>,
    ) {
        let told = [address.is_some(), name.is_some(), code.is_some()];
        let last = cx.profile.memory().visits.first().cloned().unwrap_or_default();
        let mut join = Self::new(Visit {
            address: address.unwrap_or(last.address),
            name: name.unwrap_or(last.name),
            code: code.unwrap_or(last.code),
            token: String::new(),
        });
        match join.fields().into_iter().zip(told).find(|(_, told)| !told) {
            Some((untold, _)) => join.form.focus(join.first_empty().unwrap_or(untold)),
            None => join.submit(cx),
        }
        cx.open(join);
    }

    pub fn new(visit: Visit) -> Self {
        let mut form = Form::new("join.button");
        let address = form.add_text("join.address", &visit.address, 200);
        form.explain(|lang, _| tr!(lang, "join.address_help"));
        // One more than fits, so that a name that is too long is refused rather than cut.
        let name = form.add_text("join.name", &visit.name, Name::MAX_CHARS + 1);
        form.explain(|lang, _| tr!(lang, "join.name_help"));
        let code = form.add_text("join.code", &visit.code, 24);
        form.explain(|lang, _| tr!(lang, "join.code_help"));
        Self { form, address, name, code }
    }

    fn fields(&self) -> [TextId; 3] {
        [self.address, self.name, self.code]
    }

    fn first_empty(&self) -> Option<TextId> {
        self.fields().into_iter().find(|&field| self.form.text(field).trim().is_empty())
    }

    fn submit(&mut self, cx: &mut Context) {
        match self.read(cx) {
            Ok((address, name, code)) => cx.join(address, name.to_string(), code),
            Err((field, complaint)) => {
                self.form.focus(field);
                cx.advise(complaint);
            }
        }
    }

    fn read(&self, cx: &Context) -> Result<(Address, Name, String), (TextId, String)> {
        let text = |field| self.form.text(field);
        let address = text(self.address).parse::<Address>();
        let address = address.map_err(|bad| (self.address, bad.sentence(cx.lang)))?;
        let name = Name::new(text(self.name)).map_err(|bad| (self.name, bad.sentence(cx.lang)))?;
        Ok((address, name, typed::plain(text(self.code)).split_whitespace().collect()))
    }
}

impl Screen for Join {
    type Action = FormAction;

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "join.title")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<FormAction>> {
        self.form.keys(cx.lang)
    }

    fn act(&mut self, action: FormAction, cx: &mut Context) {
        match (action, self.first_empty()) {
            (FormAction::Submit, Some(empty)) => self.form.focus(empty),
            (FormAction::Submit, None) => self.submit(cx),
            (FormAction::Cancel, _) => {
                cx.disconnect();
                cx.back();
            }
            _ => self.form.act(action),
        }
    }

    fn typed(&mut self, key: Key, _: &mut Context) {
        self.form.typed(key);
    }

    fn update(&mut self, cx: &mut Context) {
        match cx.refused_at_door.take() {
            Some(Code::BadCode) => self.form.focus(self.code),
            Some(Code::BadName | Code::NameTaken) => self.form.focus(self.name),
            _ => {}
        }
    }

    fn draw(&mut self, ui: &mut Ui<'_, FormAction>, area: Rect, cx: &Context) {
        let mut inside = ui.dialog(area, 56, self.form.height() + 1, &self.title(cx));
        self.form.draw(ui, take_rows(&mut inside, self.form.height()), |action| action);
        if let Some(session) = &cx.session {
            ui.centred(
                inside,
                &tr!(ui.lang, "join.connecting", address = session.address),
                ui.theme.accent,
            );
        }
    }

    fn traits(&self) -> Traits {
        Traits { takes_text: true, ..Traits::default() }
    }
}
