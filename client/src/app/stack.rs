//! The stack of screens: input, navigation and drawing, and telling the host what is visible.

use std::time::Instant;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::hall::Look;
use gridhall_protocol::{Command, RoomId, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::{banners, header};
use crate::hall::{Instructions, Join, Welcome};
use crate::options::Start;
use crate::rooms::gomoku::GameScreen;
use crate::screen::{AnyScreen, Navigation, mount};
use crate::state::{Context, LocalKind, Outgoing};
use crate::ui::{Input, Key, Ui};

/// No screen is usable in fewer rows.
const LEAST_HEIGHT: u16 = 17;

pub struct App {
    pub(crate) cx: Context,
    /// The last is on top. The program ends when there is none.
    pub(super) stack: Vec<Box<dyn AnyScreen>>,
    /// The live list that the host was last asked for.
    pub(super) subscribed: Look,
    /// The rooms that are watched only to be shown as thumbnails.
    pub(super) previewed: Vec<RoomId>,
    /// Until the next key, a new announcement is shown whole, even if it covers the screen.
    pub(super) has_new_announcement: bool,
    /// Where the reminder of another room was last drawn.
    reminder_area: Option<(Rect, RoomId)>,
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
        let (subscribed, previewed, has_new_announcement, reminder_area) = Default::default();
        let mut app =
            Self { cx, stack, subscribed, previewed, has_new_announcement, reminder_area };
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
        let slow = banners::slow_from(&self.cx).filter(|&from| from > self.cx.now);
        screens.chain(self.cx.notice.as_ref().and_then(|notice| notice.until)).chain(slow).min()
    }

    pub fn on_time(&mut self, now: Instant) {
        self.cx.now = now;
        self.refresh();
    }

    pub fn on_input(&mut self, input: Input, now: Instant) {
        (self.cx.now, self.cx.notice, self.has_new_announcement) = (now, None, false);
        if let Some(room) = self.reminded_room(&input) {
            self.cx.send_and_open(Command::Watch(InRoom::from(&room)));
        } else if let Some(top) = self.stack.last_mut() {
            let navigation = top.input(input, &mut self.cx);
            self.navigate(navigation);
        }
        self.refresh();
    }

    /// The room that this input opens, if it is F4 or a click on a reminder.
    fn reminded_room(&self, input: &Input) -> Option<RoomId> {
        match *input {
            Input::Key(Key::F(4)) => {
                Some(banners::reminder(self.visible_room().as_ref(), &self.cx)?.0)
            }
            Input::Click(at) => {
                Some(self.reminder_area.clone().filter(|(area, _)| area.contains(at))?.1)
            }
            _ => None,
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        use Constraint::{Fill, Length};
        let [top, middle, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).areas(buffer.area);
        let (first, count, cx) = (self.first_visible(), self.stack.len(), &self.cx);
        let (title, properties) =
            self.stack.get(first).map(|main| (main.title(cx), main.properties()))?;
        let banners = banners::current(properties.room.as_ref(), cx);
        let spare_rows = middle.height.saturating_sub(properties.least_height.max(LEAST_HEIGHT));
        let banner_rows = banners::height(&banners, middle.width).min(spare_rows).max(1);
        let body = Rect { height: middle.height.saturating_sub(banner_rows), ..middle };
        let mut caret = None;
        for (index, screen) in self.stack.iter_mut().enumerate().skip(first) {
            caret = screen.draw(buffer, body, (index + 1 == count).then_some(footer), cx);
        }
        let watchers = properties.room.and_then(|room| Some(cx.room(&room)?.update.watchers));
        let mut ui = Ui::new(buffer, &cx.theme, cx.lang);
        header::draw(&mut ui, top, &title, watchers.unwrap_or(0), cx);
        let most_rows = if self.has_new_announcement { middle.height } else { banner_rows };
        self.reminder_area = banners::draw(&mut ui, middle, banners, most_rows, cx);
        cx.theme.adapt(buffer);
        caret
    }

    pub(super) fn visible_room(&self) -> Option<RoomId> {
        self.stack.get(self.first_visible())?.properties().room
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
        self.cx.send_queued();
        self.close_outdated_dialog();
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

    fn close_outdated_dialog(&mut self) {
        let needs = self.stack.last().and_then(|top| top.properties().needs);
        if needs
            .is_some_and(|(room, action)| self.cx.room(&room).is_some_and(|r| !r.allows(action)))
        {
            self.stack.pop();
            self.cx.show_info(tr!(self.cx.lang, "app.no_longer_possible"));
        }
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

    pub(super) fn leave_if_not_shown(&mut self, room: &RoomId) {
        if self.cx.is_connected()
            && !self.previewed.contains(room)
            && !self.shown_rooms().contains(room)
        {
            self.cx.send(Command::Leave(InRoom::from(room)));
            let received = self.cx.session.as_mut().and_then(|session| session.rooms.get_mut(room));
            received.into_iter().for_each(|received| received.is_current = false);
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
