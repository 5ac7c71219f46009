//! The stack of screens. It does no I/O of its own.

mod hearing;

use std::time::Instant;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::hall::Look;
use gridhall_protocol::{Command, RoomId, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position};

use crate::context::{Context, Move, Outgoing};
use crate::input::Input;
use crate::local::LocalKind;
use crate::net::link::LinkEvent;
use crate::run::Start;
use crate::screen::{AnyScreen, mount};
use crate::session::Status;
use crate::ui::Ui;
use crate::{chrome, screens};

pub struct App {
    pub(crate) cx: Context,
    /// The last is on top. The program ends when there is none.
    stack: Vec<Box<dyn AnyScreen>>,
    /// What the host believes that we look at.
    looking: Look,
    /// The rooms that are watched only to be shown small.
    glancing: Vec<RoomId>,
}

impl App {
    pub fn new(mut cx: Context, start: Start) -> Self {
        match start {
            Start::Welcome => {}
            Start::Join { address, name, code } => {
                screens::Join::open(&mut cx, address, name, code)
            }
            Start::Host(hall) => cx.adopt(LocalKind::Host, hall),
            Start::Teach { address, name, key } => cx.teach(address, name, key),
            Start::Replay(game) => screens::replay(&mut cx, *game),
        }
        let stack = vec![mount(screens::Welcome::default())];
        let mut app = Self { cx, stack, looking: Look::default(), glancing: Vec::new() };
        app.settle();
        app
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.cx.outgoing)
    }

    pub fn wake_time(&self) -> Option<Instant> {
        let in_sight = &self.stack[self.first_in_sight()..];
        let screens =
            in_sight.iter().filter_map(|screen| Some(self.cx.now + screen.wake_in(&self.cx)?));
        screens.chain(self.cx.notice.as_ref().and_then(|notice| notice.until)).min()
    }

    pub fn on_time(&mut self, now: Instant) {
        self.cx.now = now;
        self.settle();
    }

    pub fn on_input(&mut self, input: Input, now: Instant) {
        (self.cx.now, self.cx.notice) = (now, None);
        if let Some(top) = self.stack.last_mut() {
            top.input(input, &mut self.cx);
        }
        self.settle();
    }

    pub fn on_link(&mut self, event: LinkEvent, now: Instant) {
        self.cx.now = now;
        let Some(session) = &mut self.cx.session else { return };
        match event {
            LinkEvent::Welcomed(welcome) => self.welcomed(welcome),
            LinkEvent::Message(message) => self.hear(message),
            LinkEvent::RoundTrip(time) => session.round_trip = Some(time),
            LinkEvent::Lost => {
                if std::mem::replace(&mut session.status, Status::Reconnecting) == Status::Connected
                {
                    // Whatever was being said would hide the news.
                    self.cx.notice = None;
                }
                self.cx.entering.clear();
            }
            LinkEvent::Ended(ending) => self.ended(ending),
        }
        self.settle();
    }

    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        use Constraint::{Fill, Length};
        let [header, body, notice, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(buffer.area);
        let (first, count, cx) = (self.first_in_sight(), self.stack.len(), &self.cx);
        let mut caret = None;
        for (index, screen) in self.stack.iter_mut().enumerate().skip(first) {
            caret = screen.draw(buffer, body, (index + 1 == count).then_some(footer), cx);
        }
        let main = self.stack.get(first)?;
        let watchers = main.traits().room.and_then(|room| Some(cx.room(&room)?.update.watchers));
        let mut ui = Ui::new(buffer, &cx.theme, cx.lang);
        chrome::header(&mut ui, header, &main.title(cx), watchers.unwrap_or(0), cx);
        chrome::notice(&mut ui, body.union(notice), cx);
        cx.theme.adapt(buffer);
        caret
    }

    fn first_in_sight(&self) -> usize {
        self.stack.iter().rposition(|screen| !screen.traits().is_dialog).unwrap_or(0)
    }

    fn shown_rooms(&self) -> Vec<RoomId> {
        self.stack.iter().filter_map(|screen| screen.traits().room).collect()
    }

    /// Lets the screens react, moves between them, and tells the host what is now in sight.
    fn settle(&mut self) {
        self.cx.notice.take_if(|notice| notice.until.is_some_and(|until| until <= self.cx.now));
        loop {
            for step in std::mem::take(&mut self.cx.moves) {
                match step {
                    Move::Open(screen) => self.stack.push(screen),
                    Move::Back if self.is_held_by_teacher() => {
                        self.cx.complain(tr!(self.cx.lang, "app.gathered"))
                    }
                    Move::Back => self.close_from(self.stack.len().saturating_sub(1)),
                    Move::Menu => {
                        self.stack.last_mut().into_iter().for_each(|top| top.show_menu(&self.cx))
                    }
                    Move::Quit => self.stack.clear(),
                }
            }
            let first = self.first_in_sight();
            self.stack[first..].iter_mut().for_each(|screen| screen.update(&mut self.cx));
            if self.cx.moves.is_empty() {
                break;
            }
        }
        let main = self.stack.get(self.first_in_sight());
        let look = main.map(|screen| screen.traits().look).unwrap_or_default();
        if look != self.looking && self.cx.is_connected() {
            self.looking = look;
            self.cx.send(Command::Look(look));
        }
        self.update_glances();
    }

    fn is_held_by_teacher(&self) -> bool {
        let top = self.stack.last().and_then(|top| top.traits().room);
        top.is_some() && top.as_ref() == self.cx.gathered()
    }

    fn update_glances(&mut self) {
        let wanted: Vec<_> = self.stack.iter().flat_map(|screen| screen.traits().glances).collect();
        if !self.cx.is_connected() {
            return;
        }
        let before = std::mem::replace(&mut self.glancing, wanted.clone());
        before.iter().for_each(|room| self.leave_if_unseen(room));
        for room in wanted.iter().filter(|room| !before.contains(room)) {
            self.cx.send(Command::Watch(InRoom::from(room)));
        }
    }

    fn leave_if_unseen(&mut self, room: &RoomId) {
        if self.cx.is_connected()
            && !self.glancing.contains(room)
            && !self.shown_rooms().contains(room)
        {
            self.cx.send(Command::Leave(InRoom::from(room)));
        }
    }

    /// Closes the screen at `index` and all above it.
    fn close_from(&mut self, index: usize) {
        let closed: Vec<_> = self.stack.drain(index..).map(|screen| screen.traits()).collect();

        for traits in closed {
            if traits.is_home {
                self.cx.disconnect();
            } else if let Some(room) = traits.room {
                self.leave_if_unseen(&room);
            }
        }
    }
}
