//! What the host's messages do to the state and to the stack of screens.

use std::rc::Rc;
use std::time::Instant;

use gridhall_protocol::class::HallState;
use gridhall_protocol::command::{InRoom, SetLang};
use gridhall_protocol::hall::{LiveList, Look};
use gridhall_protocol::message::{RoomUpdate, Welcome};
use gridhall_protocol::{Command, Message, RoomId, complete, tr};

use super::stack::App;
use crate::console::Console;
use crate::hall::{Join, Lobby};
use crate::net::link::{Ending, LinkEvent};
use crate::rooms;
use crate::screen::{AnyScreen, mount};
use crate::state::{ReceivedRoom, Role, Status};

impl App {
    pub fn on_link(&mut self, event: LinkEvent, now: Instant) {
        self.cx.now = now;
        let Some(session) = &mut self.cx.session else { return };
        match event {
            LinkEvent::Welcomed(welcome) => self.on_welcome(welcome),
            LinkEvent::Message(message) => self.on_message(message),
            LinkEvent::RoundTrip(time) => session.round_trip = Some(time),
            LinkEvent::Lost => {
                if std::mem::replace(&mut session.status, Status::Reconnecting) == Status::Connected
                {
                    // An older notice would hide the one about the connection.
                    self.cx.notice = None;
                }
                self.cx.opening.clear();
            }
            LinkEvent::Ended(ending) => self.on_link_ended(ending),
        }
        self.refresh();
    }

    fn on_welcome(&mut self, welcome: Welcome) {
        let Some(session) = &mut self.cx.session else { return };
        let has_console = welcome.teacher && !session.is_solo();
        let is_first = session.welcome.replace(welcome).is_none();
        (session.status, self.subscribed, self.previewed) =
            (Status::Connected, Look::default(), Vec::new());
        if is_first {
            self.stack.truncate(1);
            self.stack.push(if has_console {
                mount(Console::default())
            } else {
                mount(Lobby::new(true))
            });
            return;
        }
        self.cx.show_info(tr!(self.cx.lang, "link.back"));
        self.cx.send(Command::SetLang(complete!(SetLang { lang: self.cx.lang })));
        for room in self.shown_rooms() {
            self.cx.send(Command::Watch(InRoom::from(&room)));
        }
    }

    fn on_link_ended(&mut self, ending: Ending) {
        let Some(session) = &self.cx.session else { return };
        let sentence = match ending {
            Ending::Failed(error) => error.sentence(self.cx.lang, &session.address),
            Ending::Dismissed(goodbye) => goodbye.message,
            Ending::Refused(refused) => {
                self.cx.hello_refusal = Some(refused.code);
                refused.message
            }
        };
        if session.welcome.is_some() {
            self.stack.truncate(1);
            if let Role::Student(login) = &session.role {
                self.stack.push(mount(Join::new(login.clone())));
            }
        }
        self.cx.disconnect();
        self.cx.show_lasting_error(sentence);
    }

    fn on_message(&mut self, message: Message) {
        let Some(session) = &mut self.cx.session else { return };
        match message {
            Message::Done(done) => {
                if self.cx.opening.remove(&done.id) {
                    match done.room {
                        Some(room) => self.show_room(&room),
                        None => self.close_from(self.first_visible() + 1),
                    }
                }
                done.message.into_iter().for_each(|words| self.cx.show_lasting_info(words));
            }
            Message::Refused(refused) => {
                self.cx.opening.remove(&refused.id);
                self.cx.last_refused = Some(refused.id);
                self.cx.show_error(refused.message);
            }
            Message::Room(update) => self.on_room_update(*update),
            Message::Backdrop(backdrop) => {
                drop(session.backdrops.insert(backdrop.room.clone(), Rc::new(backdrop)))
            }
            Message::Hall(state) => self.on_hall_state(state),
            Message::Lobby(lobby) => session.lobby = Some(lobby),
            Message::Class(class) => session.class = Some(class),
            Message::History(history) => session.history = Some(history),
            Message::Goodbye(goodbye) => self.cx.show_error(goodbye.message),
            _ => {}
        }
    }

    fn on_hall_state(&mut self, state: HallState) {
        let before = self.cx.gathered().cloned();
        self.cx.session.iter_mut().for_each(|session| session.hall = state.clone());
        let now = self.cx.gathered().cloned();
        let place = |room: &RoomId| {
            self.stack.iter().position(|screen| screen.properties().room.as_ref() == Some(room))
        };
        // A student who is released goes back, unless they take part in this room.
        if let Some(room) = before.filter(|room| Some(room) != now.as_ref())
            && !self.takes_part(&room)
            && let Some(index) = place(&room)
        {
            self.close_from(index);
        }
        if let Some(room) = now.filter(|room| self.shown_rooms().last() != Some(room)) {
            self.cx.send(Command::Watch(InRoom::from(&room)));
        }
    }

    fn takes_part(&self, room: &RoomId) -> bool {
        let received = self.cx.room(room).zip(self.cx.me());
        received.is_some_and(|(received, me)| {
            !received.update.finished && rooms::kind_of(&received.update.view).takes_part(me)
        })
    }

    fn on_room_update(&mut self, update: RoomUpdate) {
        let Some(session) = &mut self.cx.session else { return };
        let (room, next, assigned) = (update.room.clone(), update.next.clone(), update.assigned);
        let received = ReceivedRoom {
            update,
            at: self.cx.now,
            backdrop: session.backdrops.get(&room).cloned(),
        };
        let before = session.rooms.insert(room.clone(), received);
        let (shown, is_mine) = (self.shown_rooms(), self.takes_part(&room));
        match (before, next) {
            _ if self.cx.gathered() == Some(&room) && shown.last() != Some(&room) => {
                self.show_gathered_room(&room)
            }
            // A rematch has just begun, and everyone who sees this room moves to it.
            (Some(before), Some(next))
                if shown.last() == Some(&room) && before.update.next.is_none() =>
            {
                self.cx.send_and_open(Command::Watch(InRoom::from(&next)));
            }
            (None, _) if assigned && is_mine => self.show_room(&room),
            // A room from an earlier run of this client: go back into it, or stop watching it.
            (None, _)
                if !shown.contains(&room)
                    && !self.previewed.contains(&room)
                    && self.cx.opening.is_empty() =>
            {
                let in_lobby = self
                    .stack
                    .last()
                    .is_some_and(|top| top.properties().look.at == LiveList::Lobby);
                if is_mine && in_lobby {
                    self.show_room(&room);
                } else if !is_mine {
                    self.cx.send(Command::Leave(InRoom::from(&room)));
                }
            }
            _ => {}
        }
    }

    fn screen_for(&mut self, room: &RoomId) -> Option<Box<dyn AnyScreen>> {
        let view = self.cx.room(room).map(|received| &received.update.view);
        let screen = view.map(|view| rooms::kind_of(view).screen(room.clone()));
        // The view of a kind of room that only a newer host has cannot be read, and so never arrives.
        if screen.is_none() {
            self.cx.show_error(tr!(self.cx.lang, "app.unknown_room"));
        }
        screen
    }

    /// Shows the teacher's room over whatever the student was doing, which stays open below it.
    fn show_gathered_room(&mut self, room: &RoomId) {
        self.close_from(self.first_visible() + 1);
        let screen = self.screen_for(room);
        self.stack.extend(screen);
    }

    /// Shows a room in place of any dialog, and of any other room.
    fn show_room(&mut self, room: &RoomId) {
        let Some(screen) = self.screen_for(room) else { return };
        let is_replaced = |screen: &dyn AnyScreen| {
            screen.properties().is_dialog || screen.properties().room.is_some()
        };
        let first =
            self.stack.iter().position(|screen| is_replaced(&**screen)).unwrap_or(self.stack.len());
        if self.stack.get(first).and_then(|screen| screen.properties().room).as_ref() == Some(room)
        {
            return self.close_from(first + 1);
        }
        self.close_from(first);
        self.stack.push(screen);
    }
}
