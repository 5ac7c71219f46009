//! Who is at the other end of a connection, and where each of their commands goes.

use std::net::IpAddr;
use std::sync::Arc;

use gridhall_protocol::command::{AnyRoom, Hello, NewRoom, Route, SessionCommand, TeacherCommand};
use gridhall_protocol::hall::{LiveList, Look};
use gridhall_protocol::message::{Done, Goodbye, GoodbyeReason};
use gridhall_protocol::question::{Action, Ask};
use gridhall_protocol::{Command, Lang, Message, Request, RoomId, complete, tr};

use crate::clock::Ms;
use crate::hall::{Hall, Screen, auth, history, opening, rooms};
use crate::outbox::{Outbox, SharedMessage, Topic};
use crate::refusal::{Refusal, refusal, require};
use crate::room::Asker;
use crate::teacher::{self, RosterParts};

pub struct Client {
    hall: Arc<Hall>,
    address: IpAddr,
    outbox: Arc<Outbox>,
    pub lang: Lang,
    look: Look,
    /// `None` until the welcome.
    asker: Option<Asker>,
    screen: Screen,
    /// The beginning of a roster, from `roster_part`.
    roster_parts: RosterParts,
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(asker) = self.asker {
            auth::disconnect(&self.hall, asker.player, &self.outbox);
        }
    }
}

impl Client {
    pub fn new(hall: Arc<Hall>, address: IpAddr, outbox: Arc<Outbox>) -> Self {
        let (lang, look, screen, roster_parts) = Default::default();
        Self { hall, address, outbox, lang, look, asker: None, screen, roster_parts }
    }

    pub fn is_known(&self) -> bool {
        self.asker.is_some()
    }

    fn is_wall(&self) -> bool {
        self.screen == Screen::Wall
    }

    pub fn note_survival(&self, gaps: u64) {
        if let Some(asker) = self.asker.filter(|_| self.outbox.note_survival(gaps)) {
            self.hall.recheck(asker.player);
        }
    }

    fn lesson_is_over(&self) -> bool {
        self.asker.is_some_and(|Asker { player, .. }| {
            !self.hall.lesson.rules().removed.contains(&player)
                && !self.hall.people().is_in_hall(player)
        })
    }

    pub fn goodbye(&self, reason: GoodbyeReason) -> Message {
        let message = match reason {
            GoodbyeReason::Replaced => tr!(self.lang, "goodbye.replaced"),
            GoodbyeReason::Removed if self.is_wall() => tr!(self.lang, "goodbye.new_code"),
            GoodbyeReason::Removed if self.asker.is_some_and(|asker| asker.teacher) => {
                tr!(self.lang, "access.signed_out")
            }
            GoodbyeReason::Removed if self.lesson_is_over() => {
                tr!(self.lang, "goodbye.lesson_over")
            }
            GoodbyeReason::Removed => tr!(self.lang, "goodbye.removed"),
            _ => tr!(self.lang, "goodbye.stopping"),
        };
        Message::Goodbye(complete!(Goodbye { reason, message }))
    }

    /// `None` means that the reply will come through the outbox.
    pub async fn obey(
        &mut self,
        request: Request,
        received: Ms,
    ) -> Result<Option<Message>, Refusal> {
        use Command::{Hello, Leave, Look, Ping, SetLang, Watch};
        let Request { id, command, .. } = request;
        let only_looks =
            matches!(command, Hello(_) | Ping(_) | SetLang(_) | Look(_) | Watch(_) | Leave(_));
        require!(only_looks || !self.is_wall(), NotAllowed, "refusal.wall_only_looks");
        let asks_class = match &command {
            Command::Create(NewRoom::Minimax(new)) => new.ask,
            other => matches!(other, Command::Question(Ask { action: Action::Ask, .. })),
        };
        require!(!asks_class || self.asker()?.teacher, NotAllowed, "refusal.teacher_only");
        let reply = self.route(id, command, received).await?;
        // A question to the class brings the class to it.
        if asks_class && let Some(Message::Done(Done { room, .. })) = &reply {
            let gather = TeacherCommand::Gather(complete!(AnyRoom { room: room.clone() }));
            Box::pin(teacher::obey(&self.hall, self.asker()?, gather, self.lang)).await?;
        }
        Ok(reply)
    }

    async fn route(
        &mut self,
        id: u64,
        command: Command,
        received: Ms,
    ) -> Result<Option<Message>, Refusal> {
        match command.route() {
            Route::Room(room, command) => {
                rooms::ask(&self.hall, &room, self.asker()?, command, received).await?;
                Ok(Some(done(id, Some(room))))
            }
            Route::Session(command) => Box::pin(self.obey_in_session(id, command)).await.map(Some),
            Route::Teacher(mut command) => {
                let asker = self.asker()?;
                require!(asker.teacher, NotAllowed, "refusal.teacher_only");
                self.roster_parts.join(&mut command)?;
                Ok(Box::pin(self.obey_teacher(id, asker, command)).await)
            }
        }
    }

    fn asker(&self) -> Result<Asker, Refusal> {
        self.asker.ok_or_else(|| refusal!(NotAllowed, "refusal.hello_first"))
    }

    async fn obey_in_session(
        &mut self,
        id: u64,
        command: SessionCommand,
    ) -> Result<Message, Refusal> {
        let (hall, asker) = (&self.hall, self.asker());
        match command {
            SessionCommand::Hello(hello) => return self.sign_in(id, &hello).await,
            SessionCommand::Ping(_) => _ = asker?,
            SessionCommand::SetLang(set) => {
                self.lang = set.lang;
                self.subscribe(asker?);
            }
            SessionCommand::Look(look) => {
                let asker = asker?;
                let may_look = match look.at {
                    LiveList::Class => asker.teacher || self.is_wall(),
                    LiveList::Lesson => asker.teacher,
                    _ => true,
                };
                require!(may_look, NotAllowed, "refusal.teacher_only");
                self.look = look;
                self.subscribe(asker);
            }
            SessionCommand::History(query) => {
                let asker = asker?;
                require!(
                    asker.teacher || query.player.is_none(),
                    NotAllowed,
                    "refusal.teacher_only"
                );
                let page = history::page(hall, asker.player, query, self.lang).await?;
                self.outbox.post(Topic::History, SharedMessage::new(Message::History(page)));
            }
            SessionCommand::Create(new) => {
                let asker = asker?;
                let room = opening::create(hall, asker, &new).await?;
                // This makes the first view go out before the reply.
                rooms::ask(hall, &room, asker, Command::Watch((&room).into()), hall.clock.now())
                    .await?;
                return Ok(done(id, Some(room)));
            }
        }
        Ok(done(id, None))
    }

    fn subscribe(&self, asker: Asker) {
        let Self { hall, outbox, look, lang, screen, .. } = self;
        hall.subscriptions.subscribe(asker.player, *look, *lang, *screen, outbox);
        match look.at {
            LiveList::Lesson => hall.overviews.subscribe(outbox, *lang, *screen),
            _ => hall.overviews.unsubscribe(outbox),
        }
    }

    async fn sign_in(&mut self, id: u64, hello: &Hello) -> Result<Message, Refusal> {
        require!(self.asker.is_none(), NotAllowed, "refusal.hello_twice");
        self.lang = hello.lang;
        let welcome = auth::sign_in(&self.hall, id, hello, self.address, &self.outbox).await?;
        self.asker = Some(Asker { player: welcome.player, teacher: welcome.teacher });
        self.screen = hello.role.into();
        self.outbox.post(Topic::Hall, self.hall.state_message());
        Ok(Message::Welcome(welcome))
    }

    /// An export can take many seconds, so the connection goes on meanwhile.
    async fn obey_teacher(
        &self,
        id: u64,
        asker: Asker,
        command: TeacherCommand,
    ) -> Option<Message> {
        let takes_long = matches!(command, TeacherCommand::Export(_));
        let (hall, lang) = (self.hall.clone(), self.lang);
        let reply = async move {
            match teacher::obey(&hall, asker, command, lang).await {
                Ok(words) => {
                    let message = words.map(|words| words.get(lang).to_owned());
                    Message::Done(complete!(Done { id, room: None, message }))
                }
                Err(refusal) => refusal.into_message(id, lang),
            }
        };
        if !takes_long {
            return Some(reply.await);
        }
        let outbox = self.outbox.clone();
        self.hall
            .tasks
            .spawn(async move { outbox.post(Topic::Reply(id), SharedMessage::new(reply.await)) });
        None
    }
}

fn done(id: u64, room: Option<RoomId>) -> Message {
    Message::Done(complete!(Done { id, room, message: None }))
}
