//! What a screen can read and do.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use gridhall_protocol::class::{Class, Tournament};
use gridhall_protocol::command::{self, Hello, KNOWS, SetLang};
use gridhall_protocol::gomoku::GameView;
use gridhall_protocol::hall::{Listing, Lobby};
use gridhall_protocol::{Code, Command, Lang, PlayerId, Request, RoomId, complete, tr};

use super::local_hall::{Launcher, LocalHall, LocalKind, RosterReader};
use super::profile::{Profile, SavedLogin};
use super::session::{ReceivedRoom, Role, Session, Status};
use crate::net::Address;
use crate::ui::Theme;

const NOTICE_TIME: Duration = Duration::from_secs(6);

pub struct Context {
    pub lang: Lang,
    pub theme: Theme,
    /// Screens never read the clock, so that tests can set it.
    pub now: Instant,
    pub profile: Profile,
    pub session: Option<Session>,
    /// A game read from a file, which needs no hall.
    pub record: Option<GameView>,
    pub notice: Option<Notice>,
    /// Why the last hello was refused, until the join screen has pointed at the field.
    pub hello_refusal: Option<Code>,
    /// The id of the last command that was refused, for a screen that has shown its effect early.
    pub last_refused: Option<u64>,
    pub roster_reader: Option<RosterReader>,

    pub(crate) outgoing: Vec<Outgoing>,
    /// The commands whose `done` opens a room.
    pub(crate) opening: HashSet<u64>,
    launcher: Launcher,
    last_id: u64,
}

/// A line above the keys. The next key takes it away.
pub struct Notice {
    pub text: String,
    pub is_error: bool,
    pub until: Option<Instant>,
}

#[derive(Debug, PartialEq)]
pub enum Outgoing {
    Connect(Address, Hello),
    Request(Request),
    Disconnect,
}

impl Context {
    pub fn new(
        lang: Lang,
        theme: Theme,
        profile: Profile,
        launcher: Launcher,
        now: Instant,
    ) -> Self {
        Self {
            lang,
            theme,
            now,
            profile,
            session: None,
            record: None,
            notice: None,
            hello_refusal: None,
            last_refused: None,
            roster_reader: None,

            outgoing: Vec::new(),
            opening: HashSet::new(),
            launcher,
            last_id: 0,
        }
    }

    pub fn show_info(&mut self, text: String) {
        self.notice = Some(Notice { text, is_error: false, until: Some(self.now + NOTICE_TIME) });
    }

    /// Information that takes a while to read, which stays until the next key.
    pub fn show_lasting_info(&mut self, text: String) {
        self.notice = Some(Notice { text, is_error: false, until: None });
    }

    pub fn show_error(&mut self, text: String) {
        self.notice = Some(Notice { text, is_error: true, until: Some(self.now + NOTICE_TIME) });
    }

    /// An error with advice in it, which stays until the next key.
    pub fn show_lasting_error(&mut self, text: String) {
        self.notice = Some(Notice { text, is_error: true, until: None });
    }

    pub fn me(&self) -> Option<PlayerId> {
        self.session.as_ref()?.me()
    }

    pub fn is_teacher(&self) -> bool {
        self.session
            .as_ref()
            .and_then(|s| s.welcome.as_ref())
            .is_some_and(|welcome| welcome.teacher)
    }

    pub fn is_solo(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_solo)
    }

    pub fn is_connected(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.status == Status::Connected)
    }

    /// The room that the teacher has brought this screen to.
    pub fn gathered(&self) -> Option<&RoomId> {
        self.session.as_ref()?.hall.gathered.as_ref().filter(|_| !self.is_teacher())
    }

    pub fn tournament(&self) -> Option<&Tournament> {
        self.session.as_ref()?.hall.tournament.as_ref()
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.session.as_ref()?.lobby.as_ref()
    }

    /// The page of open rooms that the host sent last.
    pub fn open_rooms(&self) -> &[Listing] {
        self.lobby().map_or(&[], |lobby| &lobby.rooms)
    }

    pub fn class(&self) -> Option<&Class> {
        self.session.as_ref()?.class.as_ref()
    }

    pub fn room(&self, room: &RoomId) -> Option<&ReceivedRoom> {
        self.session.as_ref()?.rooms.get(room)
    }

    /// Sends a command, and returns its id. A refusal shows by itself, as does being offline.
    pub fn send(&mut self, command: Command) -> Option<u64> {
        if !self.is_connected() {
            self.show_error(tr!(self.lang, "link.not_sent"));
            return None;
        }
        self.last_id += 1;
        self.outgoing.push(Outgoing::Request(Request::new(self.last_id, command)));
        Some(self.last_id)
    }

    /// Sends a command, and when it is done closes any dialog and shows the room that it names.
    pub fn send_and_open(&mut self, command: Command) {
        // A second Enter before the reply would make a second room.
        if self.opening.is_empty() {
            let id = self.send(command);
            self.opening.extend(id);
        }
    }

    /// A setting that is remembered between runs, and is off at first.
    pub fn setting(&self, name: &str) -> bool {
        self.profile.data().switches.get(name).copied().unwrap_or(false)
    }

    pub fn toggle_setting(&mut self, name: &str) {
        let on = !self.setting(name);
        self.profile.change(|data| data.switches.extend([(name.to_owned(), on)])).ok();
    }

    pub fn change_language(&mut self) {
        let lang = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        self.lang = lang;
        self.profile.change(|data| data.lang = Some(lang)).ok();
        if self.is_connected() {
            self.send(Command::SetLang(complete!(SetLang { lang })));
        }
    }

    /// Connects to someone else's hall.
    pub fn join(&mut self, address: Address, name: String, code: String) {
        let mut login =
            SavedLogin { address: address.to_string(), name, code, token: String::new() };
        if let Err(error) = self.profile.claim_token(&mut login) {
            self.show_lasting_error(tr!(self.lang, "link.not_remembered", cause = error));
        }
        let mut hello = self.hello(login.name.clone());
        (hello.code, hello.new_token) = (login.code.clone(), Some(login.token.clone()));
        self.connect(Role::Student(login), address, hello);
    }

    /// Starts a hall on this computer, and connects to it.
    pub fn start_local_hall(&mut self, kind: LocalKind) {
        self.disconnect();
        match (self.launcher)(kind, self.lang) {
            Ok(hall) => self.connect_to_local_hall(kind, hall),
            Err(cause) => self.show_lasting_error(cause),
        }
    }

    pub fn connect_to_local_hall(&mut self, kind: LocalKind, hall: LocalHall) {
        let (address, teacher_key) = (hall.address.into(), Some(hall.teacher_key.clone()));
        // The same token each time makes it the same player, whatever the language is today.
        let new_token = Some(format!("{:-<32.100}", hall.teacher_key));
        let (role, name) = match kind {
            LocalKind::Solo => (Role::Solo(hall), tr!(self.lang, "app.player")),
            LocalKind::Host => (Role::Host(hall), tr!(self.lang, "app.teacher")),
        };
        let mut hello = self.hello(name);
        (hello.teacher_key, hello.new_token) = (teacher_key, new_token);
        self.connect(role, address, hello);
    }

    pub fn connect_as_teacher(&mut self, address: Address, name: String, key: String) {
        let mut hello = self.hello(name);
        hello.teacher_key = Some(key);
        self.connect(Role::Teacher, address, hello);
    }

    /// A hello that has no code, key or token yet.
    fn hello(&self, name: String) -> Hello {
        complete!(Hello {
            name,
            code: String::new(),
            token: None,
            tokens: Vec::new(),
            new_token: None,
            teacher_key: None,
            lang: self.lang,
            role: command::Role::Student,
            knows: KNOWS.iter().map(|&ability| ability.to_owned()).collect()
        })
    }

    fn connect(&mut self, role: Role, address: Address, hello: Hello) {
        self.session = Some(Session::new(role, address.clone()));
        self.outgoing.push(Outgoing::Connect(address, hello));
    }

    pub fn disconnect(&mut self) {
        if self.session.take().is_some() {
            self.opening.clear();
            self.outgoing.push(Outgoing::Disconnect);
        }
    }
}
