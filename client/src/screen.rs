//! What a screen is. Its one table of keys drives the keyboard, the last line and the menu.

use std::time::Duration;

use gridhall_protocol::class::AnyRoom;
use gridhall_protocol::hall::Look;
use gridhall_protocol::{Command, RoomId, make, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::chrome;
use crate::context::Context;
use crate::input::{Input, Key};
use crate::screens::Instructions;
use crate::ui::{List, Target, Ui};

pub trait Screen: 'static {
    /// Something that the user can do here, by key, by click or from the menu.
    type Action: Clone;

    fn title(&self, cx: &Context) -> String;
    /// What can be done just now, the most useful first. The first binding of a key wins.
    fn keys(&self, cx: &Context) -> Vec<Binding<Self::Action>>;
    fn act(&mut self, action: Self::Action, cx: &mut Context);
    /// `area` may be of any size, however small.
    fn draw(&mut self, ui: &mut Ui<'_, Self::Action>, area: Rect, cx: &Context);

    /// A key that nothing is bound to, exactly as it was typed or pasted.
    fn typed(&mut self, _key: Key, _cx: &mut Context) {}
    /// Called on the screens in sight after every message, key and wake-up.
    fn update(&mut self, _cx: &mut Context) {}
    /// How soon the screen will look different by itself.
    fn wake_in(&self, _cx: &Context) -> Option<Duration> {
        None
    }
    fn traits(&self) -> Traits {
        Traits::default()
    }
}

/// What the app does for a screen.
#[derive(Clone, Default)]
pub struct Traits {
    /// It is drawn over the screen below, which then takes no input.
    pub is_dialog: bool,
    /// Every character is text to it, `?` too.
    pub takes_text: bool,
    /// It is where a session begins. Closing it leaves the hall.
    pub is_home: bool,
    /// The room that it shows: watched again after a reconnect, and left when it closes.
    pub room: Option<RoomId>,
    /// Rooms that it shows in passing, which are watched for as long as they are listed here.
    pub glances: Vec<RoomId>,
    /// The live list that it shows.
    pub look: Look,
}

#[derive(Clone)]
pub struct Binding<A> {
    keys: Vec<Key>,
    /// The keys as they are shown.
    pub caption: String,
    /// Empty for a binding that is not shown.
    pub label: String,
    pub target: Option<Target<A>>,
    pub in_footer: bool,
}

impl<A> Binding<A> {
    /// Shown on the last line if there is room, and in the menu.
    pub fn new(key: Key, label: String, action: A) -> Self {
        Self::to(key, label, Target::Action(action))
    }

    /// Works, but is not shown: an arrow key, or a second key for something.
    pub fn quiet(key: Key, action: A) -> Self {
        Self::new(key, String::new(), action).in_menu_only()
    }

    /// Only explains keys that are bound quietly.
    pub fn note(caption: &str, label: String) -> Self {
        Self { keys: Vec::new(), caption: caption.into(), label, target: None, in_footer: true }
    }

    /// Has no key, and is reached through the menu.
    pub fn item(label: String, action: A) -> Self {
        Self { target: Some(Target::Action(action)), in_footer: false, ..Self::note("", label) }
    }

    pub fn to(key: Key, label: String, target: Target<A>) -> Self {
        Self { keys: vec![key], caption: key.name(), label, target: Some(target), in_footer: true }
    }

    pub fn or(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    /// The same binding, for a screen whose own actions wrap these.
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Binding<B> {
        let Self { keys, caption, label, target, in_footer } = self;
        let target = target.map(|target| match target {
            Target::Action(action) => Target::Action(wrap(action)),
            Target::Send(command) => Target::Send(command),
            Target::Menu => Target::Menu,
            Target::Instructions => Target::Instructions,
            Target::Language => Target::Language,
            Target::Quit => Target::Quit,
        });
        Binding { keys, caption, label, target, in_footer }
    }

    pub fn in_menu_only(self) -> Self {
        Self { in_footer: false, ..self }
    }
}

/// A [`Screen`] of any type, as the app holds it.
pub trait AnyScreen {
    fn title(&self, cx: &Context) -> String;
    fn traits(&self) -> Traits;
    fn input(&mut self, input: Input, cx: &mut Context);
    fn update(&mut self, cx: &mut Context);
    fn wake_in(&self, cx: &Context) -> Option<Duration>;
    fn show_menu(&mut self, cx: &Context);
    /// Only the top screen is given the `footer`. Returns the text caret.
    fn draw(
        &mut self,
        buffer: &mut Buffer,
        body: Rect,
        footer: Option<Rect>,
        cx: &Context,
    ) -> Option<Position>;
}

pub fn mount(screen: impl Screen) -> Box<dyn AnyScreen> {
    Box::new(Mounted { screen, hotspots: Vec::new(), menu: None })
}

struct Mounted<S: Screen> {
    screen: S,
    /// What a click does where, as last drawn.
    hotspots: Vec<(Rect, Target<S::Action>)>,
    /// The items stay as they were when it opened, so that none moves under the cursor.
    menu: Option<(Vec<Binding<S::Action>>, List)>,
}

impl<S: Screen> Mounted<S> {
    /// The screen's keys, and then those that work everywhere.
    fn bindings(&self, cx: &Context) -> Vec<Binding<S::Action>> {
        if self.menu.is_some() {
            return vec![
                Binding::note("↑↓", tr!(cx.lang, "key.choose")),
                Binding::to(Key::Esc, tr!(cx.lang, "key.close"), Target::Menu)
                    .or(Key::Char('?'))
                    .or(Key::F(1)),
            ];
        }
        let mut bindings = self.screen.keys(cx);
        bindings.extend(self.screen.traits().room.iter().flat_map(|room| teachers_keys(room, cx)));
        let menu_key = if self.screen.traits().takes_text { Key::F(1) } else { Key::Char('?') };
        bindings.extend([
            Binding::to(Key::F(3), tr!(cx.lang, "instructions.title"), Target::Instructions)
                .in_menu_only(),
            Binding::to(Key::F(2), tr!(cx.lang, "app.other_language"), Target::Language)
                .in_menu_only(),
            Binding::to(Key::Ctrl('c'), tr!(cx.lang, "app.quit"), Target::Quit).in_menu_only(),
            Binding::to(menu_key, tr!(cx.lang, "key.menu"), Target::Menu).or(Key::F(1)),
        ]);
        bindings
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        let bound_in = |bindings: &[Binding<S::Action>]| {
            bindings.iter().find(|binding| binding.keys.contains(&key.plain()))?.target.clone()
        };
        let mut target = bound_in(&self.bindings(cx));
        match &mut self.menu {
            None if target.is_none() => self.screen.typed(key, cx),
            Some((items, list)) if target.is_none() => match key {
                Key::Enter => target = items[list.selected()].target.clone(),
                _ if list.press(key, items.len()) => {}
                _ => target = bound_in(items),
            },
            _ => {}
        }
        if let Some(target) = target {
            self.hit(target, cx);
        }
    }

    fn hit(&mut self, target: Target<S::Action>, cx: &mut Context) {
        let menu_was_open = self.menu.take().is_some();
        match target {
            Target::Action(action) => self.screen.act(action, cx),
            Target::Menu if menu_was_open => {}
            Target::Menu => self.show_menu(cx),
            Target::Instructions => cx.open(Instructions::default()),
            Target::Send(command) => _ = cx.send(*command),
            Target::Language => cx.change_language(),
            Target::Quit => cx.quit(),
        }
    }
}

/// What a teacher can do with a room of any kind.
fn teachers_keys<A>(room: &RoomId, cx: &Context) -> Vec<Binding<A>> {
    let Some(session) = cx.session.as_ref().filter(|session| cx.is_teacher() && !session.is_solo())
    else {
        return Vec::new();
    };
    let toggle =
        |key, now: &Option<RoomId>, [begin, end]: [&str; 2], command: fn(AnyRoom) -> Command| {
            let to = Some(room.clone()).filter(|room| now.as_ref() != Some(room));
            let label = tr!(cx.lang, if to.is_some() { begin } else { end });
            Binding::to(key, label, Target::Send(Box::new(command(make!(AnyRoom { room: to })))))
        };
    vec![
        toggle(
            Key::F(5),
            &session.hall.gathered,
            ["console.gather", "console.let_go"],
            Command::Gather,
        ),
        toggle(
            Key::F(6),
            &session.hall.featured,
            ["console.feature", "console.unfeature"],
            Command::Feature,
        )
        .in_menu_only(),
    ]
}

impl<S: Screen> AnyScreen for Mounted<S> {
    fn title(&self, cx: &Context) -> String {
        self.screen.title(cx)
    }

    fn traits(&self) -> Traits {
        self.screen.traits()
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Key(key) => self.press(key, cx),
            Input::Click(at) => {
                let spot = self.hotspots.iter().rev().find(|(area, _)| area.contains(at));
                if let Some((_, target)) = spot.cloned() {
                    self.hit(target, cx);
                }
            }
            // Pasted text is never taken for commands.
            Input::Paste(text) if self.menu.is_none() => {
                text.chars().for_each(|c| self.screen.typed(Key::Char(c), cx));
            }
            Input::Paste(_) => {}
            Input::Interrupt => cx.quit(),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.screen.update(cx);
    }

    fn wake_in(&self, cx: &Context) -> Option<Duration> {
        self.screen.wake_in(cx)
    }

    fn show_menu(&mut self, cx: &Context) {
        self.menu = None;
        let is_item = |binding: &Binding<S::Action>| {
            !binding.label.is_empty() && !matches!(binding.target, None | Some(Target::Menu))
        };
        self.menu =
            Some((self.bindings(cx).into_iter().filter(is_item).collect(), List::default()));
    }

    fn draw(
        &mut self,
        buffer: &mut Buffer,
        body: Rect,
        footer: Option<Rect>,
        cx: &Context,
    ) -> Option<Position> {
        let mut ui = Ui::new(buffer, &cx.theme, cx.lang);
        self.screen.draw(&mut ui, body, cx);
        if let Some(footer) = footer {
            if let Some((items, list)) = &mut self.menu {
                chrome::menu(&mut ui, body, items, list);
            }
            chrome::footer(&mut ui, footer, &self.bindings(cx));
        }
        let caret;
        (self.hotspots, caret) = ui.finish();
        caret.filter(|_| self.menu.is_none())
    }
}
