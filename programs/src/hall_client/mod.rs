//! One player's connection to a hall, for `bot` and `rehearsal`.
//!
//! It keeps the newest view of each of its rooms, and waits for one reply at a time. Its owner
//! decides from those views alone, so a lost command or a restart needs no special case.

mod seat;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::bail;
use gridhall_client::{Address, Ending, Link, LinkEvent};
use gridhall_protocol::class::HallState;
use gridhall_protocol::command::Hello;
use gridhall_protocol::hall::Lobby;
use gridhall_protocol::message::{Refused, RoomUpdate};
use gridhall_protocol::{Command, Message, PlayerId, Request, RoomId, printable, tr};

pub use seat::Seat;

/// After a welcome, for the views of the rooms to arrive. After a refusal, to limit the retries.
const SEND_DELAY: Duration = Duration::from_millis(400);
/// How much of a host's sentence is shown.
const MAX_CHARS: usize = 300;

pub struct HallClient {
    pub me: PlayerId,
    pub name: String,
    pub hall: HallState,
    pub lobby: Lobby,
    pub rooms: BTreeMap<RoomId, RoomUpdate>,
    link: Link,
    /// `None` while the connection is lost.
    ready_at: Option<Instant>,
    pending: Option<(Request, Instant)>,
    last_id: u64,
}

pub enum HallEvent {
    /// The connection is lost, and a new one is being tried.
    Disconnected,
    Reconnected,
    Done {
        command: Command,
        room: Option<RoomId>,
        took: Duration,
    },
    Refused {
        command: Command,
        refused: Refused,
    },
    /// A view has changed.
    Updated,
    /// The hall has ended the connection for good, for this reason.
    Dismissed(String),
}

impl HallClient {
    /// Returns once the hall has accepted the player.
    pub async fn connect(address: &Address, hello: Hello) -> anyhow::Result<Self> {
        let lang = hello.lang;
        let mut link = Link::open(address.clone(), hello);
        let welcome = match link.next().await {
            Some(LinkEvent::Welcomed(welcome)) => welcome,
            Some(LinkEvent::Ended(Ending::Failed(error))) => bail!(error.sentence(lang, address)),
            Some(LinkEvent::Ended(ending)) => bail!(reason(ending)),
            _ => bail!(tr!(lang, "link.dropped", address = address)),
        };
        Ok(Self {
            me: welcome.player,
            name: printable(&welcome.name, MAX_CHARS),
            hall: HallState::default(),
            lobby: Lobby::default(),
            rooms: BTreeMap::new(),
            link,
            ready_at: Some(Instant::now() + SEND_DELAY),
            pending: None,
            last_id: 0,
        })
    }

    pub fn is_connected(&self) -> bool {
        self.ready_at.is_some()
    }

    /// Whether the views can be trusted, and a command can be sent.
    pub fn is_ready(&self) -> bool {
        self.pending.is_none() && self.ready_at.is_some_and(|time| time <= Instant::now())
    }

    /// Whether the teacher has assigned nothing, and allows free play.
    pub fn is_free(&self) -> bool {
        let HallState { no_free_play, gathered, tournament, .. } = &self.hall;
        let is_assigned = |update: &RoomUpdate| update.assigned && !update.finished;
        !no_free_play
            && gathered.is_none()
            && tournament.as_ref().is_none_or(|tournament| tournament.finished)
            && !self.rooms.values().any(is_assigned)
    }

    /// How long the command that was sent last has gone without a reply.
    pub fn waited(&self) -> Duration {
        self.pending.as_ref().map_or(Duration::ZERO, |(_, sent)| sent.elapsed())
    }

    pub fn send(&mut self, command: Command) {
        self.last_id += 1;
        let request = Request::new(self.last_id, command);
        self.link.send(request.clone());
        self.pending = Some((request, Instant::now()));
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> HallEvent {
        match self.link.next().await {
            Some(LinkEvent::Message(message)) => self.handle(message),
            Some(LinkEvent::Welcomed(welcome)) => {
                (self.me, self.ready_at) = (welcome.player, Some(Instant::now() + SEND_DELAY));
                self.rooms.clear();
                HallEvent::Reconnected
            }
            Some(LinkEvent::Lost) if self.is_connected() => {
                (self.ready_at, self.pending) = (None, None);
                HallEvent::Disconnected
            }
            Some(LinkEvent::Ended(ending)) => HallEvent::Dismissed(reason(ending)),
            Some(_) => HallEvent::Updated,
            None => std::future::pending().await,
        }
    }

    fn handle(&mut self, message: Message) -> HallEvent {
        let mut answered = |id| self.pending.take_if(|(request, _)| request.id == id);
        match message {
            Message::Done(done) => {
                if let Some((Request { command, .. }, sent)) = answered(done.id) {
                    return HallEvent::Done { command, room: done.room, took: sent.elapsed() };
                }
            }
            Message::Refused(mut refused) => {
                if let Some((Request { command, .. }, _)) = answered(refused.id) {
                    self.ready_at = Some(Instant::now() + SEND_DELAY);
                    refused.message = printable(&refused.message, MAX_CHARS);
                    return HallEvent::Refused { command, refused };
                }
            }
            Message::Room(update) => drop(self.rooms.insert(update.room.clone(), *update)),
            Message::Hall(hall) => self.hall = hall,
            Message::Lobby(lobby) => self.lobby = lobby,
            _ => {}
        }
        HallEvent::Updated
    }
}

fn reason(ending: Ending) -> String {
    let sentence = match ending {
        Ending::Failed(error) => error.to_string(),
        Ending::Refused(refused) => refused.message,
        Ending::Dismissed(goodbye) => goodbye.message,
        other => format!("{other:?}"),
    };
    printable(&sentence, MAX_CHARS)
}
