//! What a screen can read and do.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use gridhall_protocol::class::Tournament;
use gridhall_protocol::command::{Hello, SetLang};
use gridhall_protocol::gomoku::GameView;
use gridhall_protocol::{Code, Command, Lang, PlayerId, Request, RoomId, make, tr};

use crate::local::{Launcher, LocalHall, LocalKind, RosterReader};
use crate::net::Address;
use crate::profile::{Profile, Visit};
use crate::screen::{AnyScreen, Screen, mount};
use crate::session::{Role, Seen, Session, Status};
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
    pub refused_at_door: Option<Code>,
    /// The id of the last command that was refused, for a screen that has shown its effect early.
    pub last_refused: Option<u64>,
    pub roster_reader: Option<RosterReader>,
    pub(crate) moves: Vec<Move>,
    pub(crate) outgoing: Vec<Outgoing>,
    /// The commands whose `done` opens a room.
    pub(crate) entering: HashSet<u64>,
    launcher: Launcher,
    last_id: u64,
}

/// A line above the keys. The next key takes it away.
pub struct Notice {
    pub text: String,
    pub is_bad: bool,
    pub until: Option<Instant>,
}

/// A change to the stack of screens.
pub(crate) enum Move {
    Open(Box<dyn AnyScreen>),
    Back,
    Menu,
    Quit,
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
            refused_at_door: None,
            last_refused: None,
            roster_reader: None,
            moves: Vec::new(),
            outgoing: Vec::new(),
            entering: HashSet::new(),
            launcher,
            last_id: 0,
        }
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.moves.push(Move::Open(mount(screen)));
    }

    /// Closes the top screen.
    pub fn back(&mut self) {
        self.moves.push(Move::Back);
    }

    /// Lists everything that the top screen can do.
    pub fn show_menu(&mut self) {
        self.moves.push(Move::Menu);
    }

    pub fn quit(&mut self) {
        self.moves.push(Move::Quit);
    }

    pub fn say(&mut self, text: String) {
        self.notice = Some(Notice { text, is_bad: false, until: Some(self.now + NOTICE_TIME) });
    }

    /// News that takes a while to read, which stays until the next key.
    pub fn tell(&mut self, text: String) {
        self.notice = Some(Notice { text, is_bad: false, until: None });
    }

    pub fn complain(&mut self, text: String) {
        self.notice = Some(Notice { text, is_bad: true, until: Some(self.now + NOTICE_TIME) });
    }

    /// A complaint with advice in it, which stays until the next key.
    pub fn advise(&mut self, text: String) {
        self.notice = Some(Notice { text, is_bad: true, until: None });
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

    pub fn room(&self, room: &RoomId) -> Option<&Seen> {
        self.session.as_ref()?.rooms.get(room)
    }

    /// Sends a command, and returns its id. A refusal shows by itself, as does being offline.
    pub fn send(&mut self, command: Command) -> Option<u64> {
        if !self.is_connected() {
            self.complain(tr!(self.lang, "link.not_sent"));
            return None;
        }
        self.last_id += 1;
        self.outgoing.push(Outgoing::Request(Request::new(self.last_id, command)));
        Some(self.last_id)
    }

    /// Sends a command, and when it is obeyed closes any dialog and shows the room that it names.
    pub fn enter(&mut self, command: Command) {
        // A second Enter before the reply would make a second room.
        if self.entering.is_empty() {
            let id = self.send(command);
            self.entering.extend(id);
        }
    }

    /// A setting that is remembered between runs, and is off at first.
    pub fn switch(&self, name: &str) -> bool {
        self.profile.memory().switches.get(name).copied().unwrap_or(false)
    }

    pub fn flip_switch(&mut self, name: &str) {
        let on = !self.switch(name);
        self.profile.change(|memory| memory.switches.extend([(name.to_owned(), on)])).ok();
    }

    pub fn change_language(&mut self) {
        let lang = if self.lang == Lang::En { Lang::Zh } else { Lang::En };
        self.lang = lang;
        self.profile.change(|memory| memory.lang = Some(lang)).ok();
        if self.is_connected() {
            self.send(Command::SetLang(make!(SetLang { lang })));
        }
    }

    /// Connects to someone else's hall.
    pub fn join(&mut self, address: Address, name: String, code: String) {
        let mut visit = Visit { address: address.to_string(), name, code, token: String::new() };
        if let Err(error) = self.profile.claim_token(&mut visit) {
            self.advise(tr!(self.lang, "link.not_remembered", cause = error));
        }
        let new_token = Some(visit.token.clone());
        let hello = make!(Hello { name: visit.name.clone(), code: visit.code.clone(), new_token });
        self.connect(Role::Guest(visit), address, hello);
    }

    /// Starts a hall on this computer, and connects to it.
    pub fn launch(&mut self, kind: LocalKind) {
        self.disconnect();
        match (self.launcher)(kind, self.lang) {
            Ok(hall) => self.adopt(kind, hall),
            Err(cause) => self.advise(cause),
        }
    }

    pub fn adopt(&mut self, kind: LocalKind, hall: LocalHall) {
        let (address, teacher_key) = (hall.address.into(), Some(hall.teacher_key.clone()));
        // The same token each time makes it the same player, whatever the language is today.
        let new_token = Some(format!("{:-<32.100}", hall.teacher_key));
        let (role, name) = match kind {
            LocalKind::Solo => (Role::Solo(hall), tr!(self.lang, "app.player")),
            LocalKind::Host => (Role::Host(hall), tr!(self.lang, "app.teacher")),
        };
        self.connect(role, address, make!(Hello { name, teacher_key, new_token }));
    }

    pub fn teach(&mut self, address: Address, name: String, key: String) {
        self.connect(Role::Teacher, address, make!(Hello { name, teacher_key: Some(key) }));
    }

    fn connect(&mut self, role: Role, address: Address, mut hello: Hello) {
        hello.lang = self.lang;
        self.session = Some(Session::new(role, address.clone()));
        self.outgoing.push(Outgoing::Connect(address, hello));
    }

    pub fn disconnect(&mut self) {
        if self.session.take().is_some() {
            self.entering.clear();
            self.outgoing.push(Outgoing::Disconnect);
        }
    }
}
