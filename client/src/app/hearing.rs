//! What the hall's messages do to the stack of screens.

use std::rc::Rc;

use gridhall_protocol::class::HallState;
use gridhall_protocol::command::{InRoom, SetLang};
use gridhall_protocol::hall::{Look, Sight};
use gridhall_protocol::message::{RoomUpdate, Welcome};
use gridhall_protocol::{Command, Message, RoomId, make, tr};

use super::App;
use crate::net::link::Ending;
use crate::screen::{AnyScreen, mount};
use crate::screens;
use crate::session::{Role, Seen, Status};

impl App {
    pub(super) fn welcomed(&mut self, welcome: Welcome) {
        let Some(session) = &mut self.cx.session else { return };
        let leads = welcome.teacher && !session.is_solo();
        let is_first = session.welcome.replace(welcome).is_none();
        (session.status, self.looking, self.glancing) =
            (Status::Connected, Look::default(), Vec::new());
        if is_first {
            self.stack.truncate(1);
            self.stack.push(screens::home(leads));
            return;
        }
        self.cx.say(tr!(self.cx.lang, "link.back"));
        self.cx.send(Command::SetLang(make!(SetLang { lang: self.cx.lang })));
        for room in self.shown_rooms() {
            self.cx.send(Command::Watch(InRoom::from(&room)));
        }
    }

    pub(super) fn ended(&mut self, ending: Ending) {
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

    pub(super) fn hear(&mut self, message: Message) {
        let Some(session) = &mut self.cx.session else { return };
        match message {
            Message::Done(done) => {
                if self.cx.entering.remove(&done.id) {
                    match done.room {
                        Some(room) => self.show_room(&room),
                        None => self.close_from(self.first_in_sight() + 1),
                    }
                }
                done.message.into_iter().for_each(|words| self.cx.tell(words));
            }
            Message::Refused(refused) => {
                self.cx.entering.remove(&refused.id);
                self.cx.last_refused = Some(refused.id);
                self.cx.complain(refused.message);
            }
            Message::Room(update) => self.see(*update),
            Message::Backdrop(backdrop) => {
                drop(session.backdrops.insert(backdrop.room.clone(), Rc::new(backdrop)))
            }
            Message::Hall(state) => self.follow_teacher(state),
            Message::Lobby(lobby) => session.lobby = Some(lobby),
            Message::Class(class) => session.class = Some(class),
            Message::History(history) => session.history = Some(history),
            Message::Goodbye(goodbye) => self.cx.complain(goodbye.message),
            _ => {}
        }
    }

    fn follow_teacher(&mut self, state: HallState) {
        let before = self.cx.gathered().cloned();
        self.cx.session.iter_mut().for_each(|session| session.hall = state.clone());
        let now = self.cx.gathered().cloned();
        let place = |room: &RoomId| {
            self.stack.iter().position(|screen| screen.traits().room.as_ref() == Some(room))
        };
        // Whoever is let go is back where they were, unless that is this very room.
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
        let seen = self.cx.room(room).zip(self.cx.me());
        seen.is_some_and(|(seen, me)| {
            !seen.update.finished && screens::takes_part(&seen.update.view, me)
        })
    }

    fn see(&mut self, update: RoomUpdate) {
        let Some(session) = &mut self.cx.session else { return };
        let (room, next, assigned) = (update.room.clone(), update.next.clone(), update.assigned);
        let seen =
            Seen { update, at: self.cx.now, backdrop: session.backdrops.get(&room).cloned() };
        let before = session.rooms.insert(room.clone(), seen);
        let (shown, is_mine) = (self.shown_rooms(), self.takes_part(&room));
        match (before, next) {
            _ if self.cx.gathered() == Some(&room) && shown.last() != Some(&room) => {
                self.bring_to(&room)
            }
            // A rematch has just begun, and everyone who is looking goes along.
            (Some(before), Some(next))
                if shown.last() == Some(&room) && before.update.next.is_none() =>
            {
                self.cx.enter(Command::Watch(InRoom::from(&next)));
            }
            (None, _) if assigned && is_mine => self.show_room(&room),
            // A room from an earlier run of this client: go back into it, or stop watching it.
            (None, _)
                if !shown.contains(&room)
                    && !self.glancing.contains(&room)
                    && self.cx.entering.is_empty() =>
            {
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

    fn screen_for(&mut self, room: &RoomId) -> Option<Box<dyn AnyScreen>> {
        let screen = self.cx.room(room).and_then(|seen| screens::for_room(&seen.update));
        if screen.is_none() {
            self.cx.complain(tr!(self.cx.lang, "app.unknown_room"));
        }
        screen
    }

    /// Shows the teacher's room over whatever the student was doing, which waits beneath it.
    fn bring_to(&mut self, room: &RoomId) {
        self.close_from(self.first_in_sight() + 1);
        let screen = self.screen_for(room);
        self.stack.extend(screen);
    }

    /// Shows a room in place of any dialog, and of any other room.
    fn show_room(&mut self, room: &RoomId) {
        let Some(screen) = self.screen_for(room) else { return };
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
