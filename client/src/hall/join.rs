//! Asking for a hall's address, a name and the join code.

use std::time::Duration;

use gridhall_games::typed;
use gridhall_protocol::{Code, FullName, tr};
use ratatui::layout::Rect;

use crate::net::Address;
use crate::net::discovery::{FoundHall, HallFinder};
use crate::screen::{Confirm, Navigation, Properties, Screen, open};
use crate::state::{Context, SavedLogin};
use crate::ui::{Binding, Form, FormAction, Key, List, TextId, Ui, take_rows};

const POLL_INTERVAL: Duration = Duration::from_millis(250);
const HALL_ROWS: usize = 5;

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction),
    /// Moves the cursor to a hall that was found, or back to the address.
    Point(Option<usize>),
    Pick(usize),
}

pub struct Join {
    form: Form,
    address: TextId,
    name: TextId,
    code: TextId,
    /// It appears when the hall asks for it.
    pin: Option<TextId>,
    finder: Option<HallFinder>,
    halls: Vec<FoundHall>,
    /// Has the cursor while the form has none.
    list: Option<List>,
    /// Once a key has been pressed, the cursor no longer moves by itself.
    is_touched: bool,
}

impl Join {
    /// Joins at once if all three are given. Only the address is filled in from the last login:
    /// the last name and code may be those of another student on this computer.
    pub fn start(
        cx: &mut Context,
        address: Option<String>,
        name: Option<String>,
        code: Option<String>,
    ) -> Self {
        let given = [address.is_some(), name.is_some(), code.is_some()];
        let last = cx.profile.data().logins.first().map(|login| login.address.clone());
        let [address, name, code] = [address.or(last), name, code].map(Option::unwrap_or_default);
        let mut join = Self::new(&address, &name, &code);
        if given == [true; 3]
            && let Some((address, name, code)) = join.checked(cx)
        {
            cx.join(address, name, code, None);
        }
        // A unit test must not talk to the network that it happens to run on.
        if !given[0] && !cfg!(test) {
            join.finder = HallFinder::start();
        }
        join
    }

    /// An empty form for the hall at this address.
    pub fn at(address: &str) -> Self {
        Self::new(address, "", "")
    }

    fn new(address: &str, name: &str, code: &str) -> Self {
        let mut form = Form::new("join.button");
        let address = form.add_text("join.address", address, 200);
        form.explain(|lang, _| tr!(lang, "join.address_help"));
        // One more than fits, so that a name that is too long is refused rather than cut.
        let name = form.add_text("join.name", name, FullName::MAX_CHARS + 1);
        form.explain(|lang, _| tr!(lang, "join.name_help"));
        let code = form.add_text("join.code", code, 24);
        form.explain(|lang, _| tr!(lang, "join.code_help"));
        let (pin, finder, halls, list, is_touched) = Default::default();
        let mut join = Self { form, address, name, code, pin, finder, halls, list, is_touched };
        join.form.focus(join.first_empty().unwrap_or(address));
        join
    }

    fn show_halls(&mut self, halls: Vec<FoundHall>) {
        let pointed = self.list.as_ref().map(|list| self.halls[list.selected()].clone());
        let typed = self.form.text(self.address).parse::<Address>().ok();
        let is_known = halls.iter().any(|hall| Some(&hall.address) == typed.as_ref());
        self.halls = halls;
        if pointed.is_some() || !(self.is_touched || is_known || self.halls.is_empty()) {
            let same = self.halls.iter().position(|hall| Some(hall) == pointed.as_ref());
            self.point_at((!self.halls.is_empty()).then_some(same.unwrap_or(0)));
        }
    }

    fn point_at(&mut self, hall: Option<usize>) {
        match hall {
            Some(index) => {
                self.list.get_or_insert_default().select(index);
                self.form.blur();
            }
            None => {
                self.list = None;
                self.form.focus(self.address);
            }
        }
    }

    fn act_on_form(&mut self, action: FormAction, cx: &mut Context) -> Navigation {
        self.list = None;
        match (action, self.first_empty()) {
            (FormAction::Submit, Some(empty)) => self.form.focus(empty),
            (FormAction::Submit, None) => return self.submit(cx),
            (FormAction::Cancel, _) => {
                cx.disconnect();
                return Navigation::Back;
            }
            _ => self.form.act(action),
        }
        Navigation::Stay
    }

    fn draw_halls(&mut self, ui: &mut Ui<'_, Action>, mut area: Rect) {
        take_rows(&mut area, 1);
        if self.halls.is_empty() {
            ui.paragraph(area, &tr!(ui.lang, "discovery.searching"), ui.theme.faint);
            return;
        }
        ui.paragraph(take_rows(&mut area, 1), &tr!(ui.lang, "discovery.found"), ui.theme.faint);
        let pointed = self.list.as_ref().map(List::selected);
        let rows = self.list.as_mut().unwrap_or(&mut List::default()).rows(area, self.halls.len());
        for (index, row) in rows {
            let FoundHall { name, address } = &self.halls[index];
            ui.item(row, &format!("{:<21} {name}", address.to_string()), pointed == Some(index));
            ui.clickable(row, Action::Pick(index));
        }
    }

    fn fields(&self) -> [TextId; 3] {
        [self.address, self.name, self.code]
    }

    fn first_empty(&self) -> Option<TextId> {
        self.fields().into_iter().find(|&field| self.form.text(field).trim().is_empty())
    }

    /// A name that has joined from this computer before gets that student's seat, so it asks first.
    fn submit(&mut self, cx: &mut Context) -> Navigation {
        let Some((address, name, code)) = self.checked(cx) else { return Navigation::Stay };
        let pin = self.pin.map(|pin| self.form.text(pin).to_owned());
        let login = SavedLogin::new(&address, name.clone(), code.clone());
        if pin.is_some() || cx.profile.token_for(&login).is_none() {
            cx.join(address, name, code, pin);
            return Navigation::Stay;
        }
        self.form.focus(self.name);
        open(Confirm::new(tr!(cx.lang, "join.confirm_same_person", name = name), move |cx| {
            cx.join(address.clone(), name.clone(), code.clone(), None);
            Navigation::Stay
        }))
    }

    /// The address, the name and the code. If one is wrong, it says why and moves the cursor there.
    fn checked(&mut self, cx: &mut Context) -> Option<(Address, String, String)> {
        match self.read(cx) {
            Ok((address, name, code)) => Some((address, name.to_string(), code)),
            Err((field, error)) => {
                self.form.focus(field);
                cx.show_lasting_error(error);
                None
            }
        }
    }

    fn read(&self, cx: &Context) -> Result<(Address, FullName, String), (TextId, String)> {
        let text = |field| self.form.text(field);
        let address = text(self.address).parse::<Address>();
        let address = address.map_err(|bad| (self.address, bad.sentence(cx.lang)))?;
        let name =
            FullName::new(text(self.name)).map_err(|bad| (self.name, bad.sentence(cx.lang)))?;
        Ok((address, name, typed::plain(text(self.code)).split_whitespace().collect()))
    }
}

impl Screen for Join {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "join.title")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let Some(at) = self.list.as_ref().map(List::selected) else {
            let above =
                self.halls.len().checked_sub(1).filter(|_| self.form.has_focus(self.address));
            let up = above.map(|last| Binding::hidden(Key::Up, Action::Point(Some(last))));
            let form = self.form.keys(cx.lang).into_iter().map(|key| key.map(Action::Form));
            return up.into_iter().chain(form).collect();
        };
        let below = Some(at + 1).filter(|&next| next < self.halls.len());
        vec![
            Binding::hidden(Key::Up, Action::Point(Some(at.saturating_sub(1)))),
            Binding::hidden(Key::Down, Action::Point(below)).or(Key::Tab),
            Binding::note("↑↓", tr!(cx.lang, "key.choose")),
            Binding::new(Key::Enter, tr!(cx.lang, "discovery.pick"), Action::Pick(at)),
            Binding::new(Key::Esc, tr!(cx.lang, "key.back"), Action::Form(FormAction::Cancel)),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        self.is_touched = true;
        match action {
            Action::Form(action) => return self.act_on_form(action, cx),
            Action::Point(hall) => self.point_at(hall),
            Action::Pick(index) => {
                // A click may be meant for a hall that has gone since it was drawn.
                let Some(hall) = self.halls.get(index) else { return Navigation::Stay };
                self.form.set_text(self.address, &hall.address.to_string());
                self.list = None;
                self.form.focus(self.first_empty().unwrap_or(self.name));
            }
        }
        Navigation::Stay
    }

    fn typed(&mut self, key: Key, cx: &mut Context) {
        self.is_touched = true;
        if self.list.is_some() {
            self.point_at(None);
        }
        self.form.typed(key, cx.lang);
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(halls) = self.finder.as_mut().map(HallFinder::halls) {
            self.show_halls(halls);
        }
        match cx.hello_refusal.take() {
            Some(Code::BadCode) => self.form.focus(self.code),
            Some(Code::BadPin) => {
                let pin = *self.pin.get_or_insert_with(|| self.form.add_secret("pin.label", 12));
                self.form.set_text(pin, "");
                self.form.focus(pin);
            }
            Some(Code::BadName | Code::NameTaken | Code::Locked) => self.form.focus(self.name),
            _ => {}
        }
    }

    fn wake_in(&self, _: &Context) -> Option<Duration> {
        self.finder.as_ref().map(|_| POLL_INTERVAL)
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let has_list = self.finder.is_some() || !self.halls.is_empty();
        let list_height =
            if has_list { 2 + self.halls.len().clamp(1, HALL_ROWS) as u16 } else { 0 };
        let height = list_height + self.form.height() + 1;
        let mut inside = ui.dialog(area, 56, height, &self.title(cx));
        if has_list {
            self.draw_halls(ui, take_rows(&mut inside, list_height));
        }
        self.form.draw(ui, take_rows(&mut inside, self.form.height()), Action::Form);
        if let Some(session) = &cx.session {
            ui.centred(
                inside,
                &tr!(ui.lang, "join.connecting", address = session.address),
                ui.theme.accent,
            );
        }
    }

    fn properties(&self) -> Properties {
        Properties { takes_text: true, ..Properties::default() }
    }
}

#[cfg(test)]
mod tests {
    use gridhall_protocol::Lang;

    use super::*;
    use crate::options::Start;
    use crate::testing::TestClient;
    use crate::ui::Theme;

    fn with_halls(count: usize) -> TestClient {
        let hall = |n| FoundHall {
            name: format!("laptop {n}"),
            address: format!("192.0.2.{n}").parse().unwrap(),
        };
        let mut join = Join::at("");
        join.show_halls((1..=count).map(hall).collect());
        let mut client = TestClient::new(Lang::En, Theme::new(false, true), Start::Welcome);
        client.app.navigate(crate::screen::open(join));
        client.wait(Duration::ZERO);
        client
    }

    /// The row of the address field.
    fn address(client: &mut TestClient) -> String {
        client.screen().lines().find(|line| line.contains("Address")).unwrap().to_owned()
    }

    #[test]
    fn a_hall_is_picked_by_keys_or_by_a_click() {
        let mut client = with_halls(9);
        client.press(&[Key::Down, Key::Enter]);
        assert!(address(&mut client).contains("192.0.2.2"));
        client.press(&[Key::Up, Key::Up, Key::Enter]);
        assert!(address(&mut client).contains("192.0.2.9"));
        client.click_on("laptop 3");
        assert!(address(&mut client).contains("192.0.2.3"));
        client.survives_any_size();
    }

    #[test]
    fn typing_goes_to_the_address_while_the_cursor_is_on_a_hall() {
        let mut client = with_halls(1);
        client.type_in("elsewhere");
        assert!(address(&mut client).contains("elsewhere"));
    }
}
