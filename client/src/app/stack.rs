//! The stack of screens: input, navigation and drawing, and telling the host what is visible.

use std::time::Instant;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::hall::Look;
use gridhall_protocol::{Command, RoomId, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position};

use super::bars;
use crate::hall::{Instructions, Join, Welcome};
use crate::options::Start;
use crate::rooms::gomoku::GameScreen;
use crate::screen::{AnyScreen, Navigation, mount};
use crate::state::{Context, LocalKind, Outgoing};
use crate::ui::{Input, Ui};

pub struct App {
    pub(crate) cx: Context,
    /// The last is on top. The program ends when there is none.
    pub(super) stack: Vec<Box<dyn AnyScreen>>,
    /// The live list that the host was last asked for.
    pub(super) subscribed: Look,
    /// The rooms that are watched only to be shown as thumbnails.
    pub(super) previewed: Vec<RoomId>,
}

impl App {
    pub fn new(mut cx: Context, start: Start) -> Self {
        let mut stack = vec![mount(Welcome::default())];
        match start {
            Start::Welcome => {}
            Start::Join { address, name, code } => {
                stack.push(mount(Join::start(&mut cx, address, name, code)))
            }
            Start::Host(hall) => cx.connect_to_local_hall(LocalKind::Host, hall),
            Start::Teach { address, name, key } => cx.connect_as_teacher(address, name, key),
            Start::Replay(game) => stack.push(mount(GameScreen::of_record(&mut cx, *game))),
        }
        let mut app = Self { cx, stack, subscribed: Look::default(), previewed: Vec::new() };
        app.refresh();
        app
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.cx.outgoing)
    }

    pub fn wake_time(&self) -> Option<Instant> {
        let visible = &self.stack[self.first_visible()..];
        let screens =
            visible.iter().filter_map(|screen| Some(self.cx.now + screen.wake_in(&self.cx)?));
        screens.chain(self.cx.notice.as_ref().and_then(|notice| notice.until)).min()
    }

    pub fn on_time(&mut self, now: Instant) {
        self.cx.now = now;
        self.refresh();
    }

    pub fn on_input(&mut self, input: Input, now: Instant) {
        (self.cx.now, self.cx.notice) = (now, None);
        if let Some(top) = self.stack.last_mut() {
            let navigation = top.input(input, &mut self.cx);
            self.navigate(navigation);
        }
        self.refresh();
    }

    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        use Constraint::{Fill, Length};
        let [header, body, notice, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(buffer.area);
        let (first, count, cx) = (self.first_visible(), self.stack.len(), &self.cx);
        let mut caret = None;
        for (index, screen) in self.stack.iter_mut().enumerate().skip(first) {
            caret = screen.draw(buffer, body, (index + 1 == count).then_some(footer), cx);
        }
        let main = self.stack.get(first)?;
        let watchers =
            main.properties().room.and_then(|room| Some(cx.room(&room)?.update.watchers));
        let mut ui = Ui::new(buffer, &cx.theme, cx.lang);
        bars::header(&mut ui, header, &main.title(cx), watchers.unwrap_or(0), cx);
        bars::notice(&mut ui, body.union(notice), cx);
        cx.theme.adapt(buffer);
        caret
    }

    pub(super) fn first_visible(&self) -> usize {
        self.stack.iter().rposition(|screen| !screen.properties().is_dialog).unwrap_or(0)
    }

    pub(super) fn shown_rooms(&self) -> Vec<RoomId> {
        self.stack.iter().filter_map(|screen| screen.properties().room).collect()
    }

    pub(crate) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Stay => {}
            Navigation::Open(screen) => self.stack.push(screen),
            Navigation::Back if self.is_in_gathered_room() => {
                self.cx.show_error(tr!(self.cx.lang, "app.gathered"))
            }
            Navigation::Back => self.close_from(self.stack.len().saturating_sub(1)),
            Navigation::BackThen(next) => {
                self.navigate(Navigation::Back);
                self.navigate(*next);
            }
            Navigation::Menu => {
                self.stack.last_mut().into_iter().for_each(|top| top.show_menu(&self.cx))
            }
            Navigation::Instructions => self.stack.push(mount(Instructions::default())),
            Navigation::Quit => self.stack.clear(),
        }
    }

    /// Lets the visible screens react to a change, and tells the host what they now show.
    pub(super) fn refresh(&mut self) {
        self.cx.notice.take_if(|notice| notice.until.is_some_and(|until| until <= self.cx.now));
        let first = self.first_visible();
        self.stack[first..].iter_mut().for_each(|screen| screen.update(&mut self.cx));
        let main = self.stack.get(self.first_visible());
        let look = main.map(|screen| screen.properties().look).unwrap_or_default();
        if look != self.subscribed && self.cx.is_connected() {
            self.subscribed = look;
            self.cx.send(Command::Look(look));
        }
        self.update_previews();
    }

    fn is_in_gathered_room(&self) -> bool {
        let top = self.stack.last().and_then(|top| top.properties().room);
        top.is_some() && top.as_ref() == self.cx.gathered()
    }

    fn update_previews(&mut self) {
        let wanted: Vec<_> =
            self.stack.iter().flat_map(|screen| screen.properties().previews).collect();
        if !self.cx.is_connected() {
            return;
        }
        let before = std::mem::replace(&mut self.previewed, wanted.clone());
        before.iter().for_each(|room| self.leave_if_not_shown(room));
        for room in wanted.iter().filter(|room| !before.contains(room)) {
            self.cx.send(Command::Watch(InRoom::from(room)));
        }
    }

    fn leave_if_not_shown(&mut self, room: &RoomId) {
        if self.cx.is_connected()
            && !self.previewed.contains(room)
            && !self.shown_rooms().contains(room)
        {
            self.cx.send(Command::Leave(InRoom::from(room)));
        }
    }

    /// Closes the screen at `index` and all above it.
    pub(super) fn close_from(&mut self, index: usize) {
        let closed: Vec<_> = self.stack.drain(index..).map(|screen| screen.properties()).collect();

        for properties in closed {
            if properties.is_home {
                self.cx.disconnect();
            } else if let Some(room) = properties.room {
                self.leave_if_not_shown(&room);
            }
        }
    }
}
