//! The stack of screens, and what the hall's messages do to it. It does no I/O of its own.

use std::time::Instant;

use gridhall_protocol::command::{InRoom, SetLang};
use gridhall_protocol::hall::{Look, Sight};
use gridhall_protocol::message::{RoomUpdate, Welcome};
use gridhall_protocol::{Command, Message, RoomId, make, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position};

use crate::context::{Context, Move, Outgoing};
use crate::input::Input;
use crate::local::LocalKind;
use crate::net::link::{Ending, LinkEvent};
use crate::run::Start;
use crate::screen::{AnyScreen, mount};
use crate::session::{Role, Seen, Status};
use crate::ui::Ui;
use crate::{chrome, screens};

pub struct App {
    cx: Context,
    /// The last is on top. The program ends when there is none.
    stack: Vec<Box<dyn AnyScreen>>,
    /// What the host believes that we look at.
    looking: Look,
}

impl App {
    pub fn new(mut cx: Context, start: Start) -> Self {
        match start {
            Start::Welcome => {}
            Start::Join { address, name, code } => {
                screens::Join::open(&mut cx, address, name, code)
            }
            Start::Host(hall) => cx.adopt(LocalKind::Host, hall),
        }
        let stack = vec![mount(screens::Welcome::default())];
        let mut app = Self { cx, stack, looking: Look::default() };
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
                session.status = Status::Reconnecting;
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
    }

    /// Closes the screen at `index` and all above it.
    fn close_from(&mut self, index: usize) {
        let closed: Vec<_> = self.stack.drain(index..).map(|screen| screen.traits()).collect();
        let still_shown = self.shown_rooms();
        for traits in closed {
            if traits.is_home {
                self.cx.disconnect();
            } else if let Some(room) = traits.room.filter(|room| !still_shown.contains(room))
                && self.cx.is_connected()
            {
                self.cx.send(Command::Leave(InRoom::from(&room)));
            }
        }
    }

    fn welcomed(&mut self, welcome: Welcome) {
        let Some(session) = &mut self.cx.session else { return };
        let is_first = session.welcome.replace(welcome).is_none();
        (session.status, self.looking) = (Status::Connected, Look::default());
        if is_first {
            let home = screens::home(matches!(session.role, Role::Host(_)));
            self.stack.truncate(1);
            self.stack.push(home);
            return;
        }
        self.cx.say(tr!(self.cx.lang, "link.back"));
        self.cx.send(Command::SetLang(make!(SetLang { lang: self.cx.lang })));
        for room in self.shown_rooms() {
            self.cx.send(Command::Watch(InRoom::from(&room)));
        }
    }

    fn ended(&mut self, ending: Ending) {
        let Some(session) = &self.cx.session else { return };
        let sentence = match ending {
            Ending::Failed(error) => error.sentence(self.cx.lang, &session.address),
            Ending::Dismissed(goodbye) => goodbye.message,
            Ending::Refused(refused) => {
                self.cx.refused_at_door = Some(refused.code);
                refused.message
            }
        };
        if session.welcome.is_some() {
            self.stack.truncate(1);
            if let Role::Guest(visit) = &session.role {
                self.stack.push(mount(screens::Join::new(visit.clone())));
            }
        }
        self.cx.disconnect();
        self.cx.advise(sentence);
    }

    fn hear(&mut self, message: Message) {
        let Some(session) = &mut self.cx.session else { return };
        match message {
            Message::Done(done) if self.cx.entering.remove(&done.id) => {
                done.room.iter().for_each(|room| self.show_room(room));
            }
            Message::Refused(refused) => {
                self.cx.entering.remove(&refused.id);
                self.cx.complain(refused.message);
            }
            Message::Room(update) => self.see(*update),
            Message::Lobby(lobby) => session.lobby = Some(lobby),
            Message::Class(class) => session.class = Some(class),
            Message::History(history) => session.history = Some(history),
            Message::Goodbye(goodbye) => self.cx.complain(goodbye.message),
            _ => {}
        }
    }

    fn see(&mut self, update: RoomUpdate) {
        let Some(session) = &mut self.cx.session else { return };
        let (room, next) = (update.room.clone(), update.next.clone());
        let is_mine = !update.finished
            && session.me().is_some_and(|me| screens::takes_part(&update.view, me));
        let before = session.rooms.insert(room.clone(), Seen { update, at: self.cx.now });
        let is_shown = self.shown_rooms().contains(&room);
        match (before, next) {
            // A rematch has just begun, and everyone who is looking goes along.
            (Some(before), Some(next)) if is_shown && before.update.next.is_none() => {
                self.cx.enter(Command::Watch(InRoom::from(&next)));
            }
            // A room from an earlier run of this client: go back into it, or stop watching it.
            (None, _) if !is_shown && self.cx.entering.is_empty() => {
                let in_lobby =
                    self.stack.last().is_some_and(|top| top.traits().look.at == Sight::Lobby);
                if is_mine && in_lobby {
                    self.show_room(&room);
                } else if !is_mine {
                    self.cx.send(Command::Leave(InRoom::from(&room)));
                }
            }
            _ => {}
        }
    }

    /// Shows a room in place of any dialog, and of any other room.
    fn show_room(&mut self, room: &RoomId) {
        let Some(screen) = self.cx.room(room).and_then(|seen| screens::for_room(&seen.update))
        else {
            return self.cx.complain(tr!(self.cx.lang, "app.unknown_room"));
        };
        let gives_way =
            |screen: &dyn AnyScreen| screen.traits().is_dialog || screen.traits().room.is_some();
        let first =
            self.stack.iter().position(|screen| gives_way(&**screen)).unwrap_or(self.stack.len());
        if self.stack.get(first).and_then(|screen| screen.traits().room).as_ref() == Some(room) {
            return self.close_from(first + 1);
        }
        self.close_from(first);
        self.stack.push(screen);
    }
}
