//! One connection: read a command, answer it, and pass on whatever is in the outbox.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, WebSocket};
use futures_util::SinkExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use gridhall_protocol::command::{Hello, InRoom, Role};
use gridhall_protocol::hall::{Look, Sight};
use gridhall_protocol::message::{Done, Goodbye, Parting};
use gridhall_protocol::{Command, Encoding, Lang, Message, Request, make, printable, tr};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

use super::Peer;
use crate::hall::Hall;
use crate::outbox::{self, Outbox, Parcel, Topic};
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Ms};
use crate::{kinds, limits};

/// Even refusing a flood costs something, so it is read no faster than this.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

struct Session {
    hall: Arc<Hall>,
    peer: Arc<Peer>,
    encoding: Encoding,
    outbox: Arc<Outbox>,
    rate: DefaultDirectRateLimiter,
    lang: Lang,
    look: Look,
    /// `None` until the welcome.
    asker: Option<Asker>,
    is_wall: bool,
}

pub(super) fn run(
    hall: Arc<Hall>,
    socket: WebSocket,
    encoding: Encoding,
    peer: Arc<Peer>,
) -> impl Future<Output = ()> {
    let quota = Quota::per_second(limits::COMMANDS_PER_SECOND).allow_burst(limits::COMMAND_BURST);
    let mut session = Session {
        hall,
        peer,
        encoding,
        outbox: Arc::default(),
        rate: RateLimiter::direct(quota),
        lang: Lang::default(),
        look: Look::default(),
        asker: None,
        is_wall: false,
    };
    let mut socket = socket;
    async move { session.converse(&mut socket).await.unwrap_or_default() }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(asker) = self.asker {
            self.hall.see_out(asker.player, &self.outbox);
        }
    }
}

impl Session {
    /// Returns `None` when the connection breaks, and `Some` when we end it.
    async fn converse(&mut self, socket: &mut WebSocket) -> Option<()> {
        let began = Instant::now();
        let mut last_heard = began;
        let mut heartbeat = interval_at(began + limits::HEARTBEAT, limits::HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopping = pin!(self.peer.stopping.clone().cancelled_owned());
        loop {
            let mut last = None;
            tokio::select! {
                frame = socket.recv() => {
                    last = self.hear(frame?.ok()?).await;
                    last_heard = Instant::now();
                }
                () = self.outbox.changed() => {}
                _ = heartbeat.tick() => {
                    let unknown = self.asker.is_none() && began.elapsed() >= limits::GREETING;
                    if unknown || last_heard.elapsed() >= limits::SILENCE {
                        return Some(());
                    }
                    last = Some(ws::Message::Ping(Default::default()));
                }
                () = &mut stopping => self.outbox.close(Parting::Stopping),
            }
            timeout(limits::SILENCE, self.write(socket, last)).await.ok()?.ok()?;
            if let Some(reason) = self.outbox.parting() {
                let goodbye = Box::pin(self.say_goodbye(socket, reason));
                return timeout(limits::SILENCE, goodbye).await.ok()?.ok();
            }
        }
    }

    /// Writes the waiting views and then `last`, in as few packets as will hold them.
    async fn write(
        &self,
        socket: &mut WebSocket,
        last: Option<ws::Message>,
    ) -> Result<(), axum::Error> {
        for frame in self.outbox.take().map(|parcel| parcel.frame(self.encoding)).chain(last) {
            socket.feed(frame).await?;
        }
        socket.flush().await
    }

    async fn say_goodbye(
        &self,
        socket: &mut WebSocket,
        reason: Parting,
    ) -> Result<(), axum::Error> {
        let message = match reason {
            Parting::Replaced => tr!(self.lang, "goodbye.replaced"),
            Parting::Removed if self.is_wall => tr!(self.lang, "goodbye.new_code"),
            Parting::Removed => tr!(self.lang, "goodbye.removed"),
            _ => tr!(self.lang, "goodbye.stopping"),
        };
        let goodbye = Message::Goodbye(make!(Goodbye { reason, message }));
        socket.feed(outbox::frame(self.encoding, &goodbye)).await?;
        socket.close().await
    }

    /// The reply to a frame, if it calls for one.
    async fn hear(&mut self, frame: ws::Message) -> Option<ws::Message> {
        let received = self.hall.now();
        let too_fast = self.rate.check().is_err();
        if too_fast {
            sleep(FLOOD_PAUSE).await;
        }
        let is_command = matches!(frame, ws::Message::Text(_) | ws::Message::Binary(_));
        if !is_command || self.outbox.parting().is_some() {
            return None;
        }
        let (id, outcome) = match self.encoding.decode_request(&frame.into_data()) {
            Err(bad) => {
                let cause = printable(&bad.cause, 160);
                (bad.id, Err(refusal!(BadMessage, "refusal.bad_message", cause = cause)))
            }
            Ok(request) if too_fast => (request.id, Err(refusal!(TooFast, "refusal.too_fast"))),
            // Boxed, so that an idle connection does not hold the space that a command needs.
            Ok(request) => (request.id, Box::pin(self.obey(request, received)).await),
        };
        let reply = outcome.unwrap_or_else(|refusal| refusal.into_message(id, self.lang));
        if matches!(reply, Message::Welcome(_)) {
            // Other replies follow their views. A welcome goes first, so that a client knows who
            // it is before it sees a room.
            self.outbox.post_first(Parcel::new(reply));
            return None;
        }
        Some(outbox::frame(self.encoding, &reply))
    }

    async fn obey(&mut self, request: Request, received: Ms) -> Result<Message, Refusal> {
        let Request { id, command, .. } = request;
        if let Command::Hello(hello) = &command {
            return Box::pin(self.greet(id, hello)).await;
        }
        let asker = self.asker.ok_or_else(|| refusal!(NotAllowed, "refusal.hello_first"))?;
        self.permit(asker, &command)?;
        let mut done = match command.room().cloned() {
            Some(room) => {
                self.hall.ask(&room, asker, command, received).await?;
                make!(Done { room: Some(room) })
            }
            None => Box::pin(self.obey_in_hall(asker, command)).await?,
        };
        done.id = id;
        Ok(Message::Done(done))
    }

    fn permit(&self, asker: Asker, command: &Command) -> Result<(), Refusal> {
        use Command::{Leave, Look, Ping, SetLang, Watch};
        let only_looks = matches!(command, Ping(_) | SetLang(_) | Look(_) | Watch(_) | Leave(_));
        require!(only_looks || !self.is_wall, NotAllowed, "refusal.wall_only_looks");
        if asker.teacher { Ok(()) } else { self.hall.lesson.permit(command) }
    }

    async fn greet(&mut self, id: u64, hello: &Hello) -> Result<Message, Refusal> {
        require!(self.asker.is_none(), NotAllowed, "refusal.hello_twice");
        self.lang = hello.lang;
        let mut welcome = self.hall.admit(hello, self.peer.place.address, &self.outbox).await?;
        self.asker = Some(Asker { player: welcome.player, teacher: welcome.teacher });
        self.is_wall = hello.role == Role::Wall;
        self.hall.tell_state(&self.outbox);
        welcome.id = id;
        Ok(Message::Welcome(welcome))
    }

    async fn obey_in_hall(&mut self, asker: Asker, command: Command) -> Result<Done, Refusal> {
        match command {
            Command::Ping(_) => {}
            Command::SetLang(set) => {
                self.lang = set.lang;
                self.hall.sights.look(asker.player, self.look, self.lang, &self.outbox);
            }
            Command::Look(look) => {
                require!(
                    look.at != Sight::Class || asker.teacher || self.is_wall,
                    NotAllowed,
                    "refusal.teacher_only"
                );
                self.look = look;
                self.hall.sights.look(asker.player, look, self.lang, &self.outbox);
            }
            Command::History(query) => {
                let page = self.hall.history(asker.player, query, self.lang).await?;
                self.outbox.post(Topic::History, Parcel::new(Message::History(page)));
            }
            Command::Create(new) => {
                let room = kinds::create(&self.hall, asker.player, &new).await?;
                let watch = Command::Watch(InRoom::from(&room));
                self.hall.ask(&room, asker, watch, self.hall.now()).await?;
                return Ok(make!(Done { room: Some(room) }));
            }
            teachers => {
                let sentence = self.hall.lead(asker, teachers, self.lang).await?;
                return Ok(make!(Done {
                    message: sentence.map(|sentence| sentence.into_words(self.lang))
                }));
            }
        }
        Ok(Done::default())
    }
}
