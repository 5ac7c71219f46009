//! What a screen is, and how it asks the app to show another.

use std::time::Duration;

use gridhall_protocol::hall::Look;
use gridhall_protocol::{RoomAction, RoomId};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::state::Context;
use crate::ui::{Binding, Input, Key, Ui};

pub trait Screen: 'static {
    /// Something that the user can do here, by key, by click or from the menu.
    type Action: Clone;

    fn title(&self, cx: &Context) -> String;
    /// What can be done just now, the most useful first. The first binding of a key wins.
    fn keys(&self, cx: &Context) -> Vec<Binding<Self::Action>>;
    fn act(&mut self, action: Self::Action, cx: &mut Context) -> Navigation;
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
    fn properties(&self) -> Properties {
        Properties::default()
    }
}

/// The change to the stack of screens that an action asks for. Only the app makes the change.
#[must_use]
pub enum Navigation {
    Stay,
    /// Shows this screen on top. [`open`](super::open) makes this value.
    Open(Box<dyn AnyScreen>),
    /// Closes the top screen.
    Back,
    /// Closes the top screen, and then makes another change.
    BackThen(Box<Navigation>),
    /// Lists everything that the top screen can do.
    Menu,
    Instructions,
    Quit,
}

impl Navigation {
    pub fn back_then(next: Self) -> Self {
        Self::BackThen(Box::new(next))
    }
}

/// What the app does for a screen.
#[derive(Clone, Default)]
pub struct Properties {
    /// It is drawn over the screen below, which then takes no input.
    pub is_dialog: bool,
    /// Every character is text to it, `?` too.
    pub takes_text: bool,
    /// It is where a session begins. Closing it leaves the hall.
    pub is_home: bool,
    /// The room that it shows: watched again after a reconnect, and left when it closes.
    pub room: Option<RoomId>,
    /// Rooms that it shows as thumbnails, which are watched for as long as they are listed here.
    pub previews: Vec<RoomId>,
    /// The live list that it shows.
    pub look: Look,
    /// A dialog that leads to this action closes when the room no longer allows it.
    pub needs: Option<(RoomId, RoomAction)>,
    /// The messages at the bottom leave it at least this many rows.
    pub least_height: u16,
}

impl Properties {
    pub fn of_room(room: &RoomId) -> Self {
        Self { room: Some(room.clone()), ..Self::default() }
    }
}

/// A [`Screen`] of any type, as the app holds it.
pub trait AnyScreen {
    fn title(&self, cx: &Context) -> String;
    fn properties(&self) -> Properties;
    fn input(&mut self, input: Input, cx: &mut Context) -> Navigation;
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
