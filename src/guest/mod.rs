//! A program's place in a hall: what `bot` and `rehearse` have in common.
//!
//! A guest keeps the newest view of each of its rooms, and has one command under way at a time.
//! Its owner decides from those views alone, so a lost command or a restart needs no special case.

pub mod seat;

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use gridhall_client::{Address, Ending, Link, LinkEvent};
use gridhall_protocol::class::HallState;
use gridhall_protocol::command::Hello;
use gridhall_protocol::hall::Lobby;
use gridhall_protocol::message::{Refused, RoomUpdate};
use gridhall_protocol::{Command, Lang, Message, PlayerId, Request, RoomId, printable, tr};

/// After a welcome, for the views of the guest's rooms to arrive. After a refusal, so as not to nag.
const SETTLING: Duration = Duration::from_millis(400);
/// How much of a host's sentence is shown.
const MOST_CHARS: usize = 300;

#[derive(clap::Args)]
pub struct HallArgs {
    /// The address on the teacher's screen
    #[arg(value_name = "ADDR")]
    address: String,
    /// The join code on the teacher's screen
    #[arg(long, default_value = "", hide_default_value = true)]
    pub code: String,
}

impl HallArgs {
    pub fn address(&self, lang: Lang) -> anyhow::Result<Address> {
        self.address.parse::<Address>().map_err(|bad| anyhow!(bad.sentence(lang)))
    }
}

pub struct Guest {
    pub me: PlayerId,
    pub name: String,
    pub hall: HallState,
    pub lobby: Lobby,
    pub rooms: BTreeMap<RoomId, RoomUpdate>,
    link: Link,
    /// `None` while the connection is lost.
    ready_at: Option<Instant>,
    under_way: Option<(Request, Instant)>,
    last_id: u64,
}

pub enum News {
    /// The connection is lost, and is being mended.
    Lost,
    Back,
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
    Seen,
    /// The hall will not have this guest any more, for this reason.
    Dismissed(String),
}

impl Guest {
    /// Returns once the hall has let the guest in.
    pub async fn enter(address: &Address, hello: Hello) -> anyhow::Result<Self> {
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
            name: printable(&welcome.name, MOST_CHARS),
            hall: HallState::default(),
            lobby: Lobby::default(),
            rooms: BTreeMap::new(),
            link,
            ready_at: Some(Instant::now() + SETTLING),
            under_way: None,
            last_id: 0,
        })
    }

    pub fn is_connected(&self) -> bool {
        self.ready_at.is_some()
    }

    /// Whether the views can be trusted, and a command can be sent.
    pub fn is_ready(&self) -> bool {
        self.under_way.is_none() && self.ready_at.is_some_and(|time| time <= Instant::now())
    }

    /// Whether the teacher has left the class to itself.
    pub fn is_free(&self) -> bool {
        let HallState { no_free_play, gathered, tournament, .. } = &self.hall;
        let is_set = |update: &RoomUpdate| update.assigned && !update.finished;
        !no_free_play
            && gathered.is_none()
            && tournament.as_ref().is_none_or(|tournament| tournament.finished)
            && !self.rooms.values().any(is_set)
    }

    /// How long the command that is under way has gone without a reply.
    pub fn waited(&self) -> Duration {
        self.under_way.as_ref().map_or(Duration::ZERO, |(_, sent)| sent.elapsed())
    }

    pub fn send(&mut self, command: Command) {
        self.last_id += 1;
        let request = Request::new(self.last_id, command);
        self.link.send(request.clone());
        self.under_way = Some((request, Instant::now()));
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> News {
        match self.link.next().await {
            Some(LinkEvent::Message(message)) => self.hear(message),
            Some(LinkEvent::Welcomed(welcome)) => {
                (self.me, self.ready_at) = (welcome.player, Some(Instant::now() + SETTLING));
                self.rooms.clear();
                News::Back
            }
            Some(LinkEvent::Lost) if self.is_connected() => {
                (self.ready_at, self.under_way) = (None, None);
                News::Lost
            }
            Some(LinkEvent::Ended(ending)) => News::Dismissed(reason(ending)),
            Some(_) => News::Seen,
            None => std::future::pending().await,
        }
    }

    fn hear(&mut self, message: Message) -> News {
        let mut answered = |id| self.under_way.take_if(|(request, _)| request.id == id);
        match message {
            Message::Done(done) => {
                if let Some((Request { command, .. }, sent)) = answered(done.id) {
                    return News::Done { command, room: done.room, took: sent.elapsed() };
                }
            }
            Message::Refused(mut refused) => {
                if let Some((Request { command, .. }, _)) = answered(refused.id) {
                    self.ready_at = Some(Instant::now() + SETTLING);
                    refused.message = printable(&refused.message, MOST_CHARS);
                    return News::Refused { command, refused };
                }
            }
            Message::Room(update) => drop(self.rooms.insert(update.room.clone(), *update)),
            Message::Hall(hall) => self.hall = hall,
            Message::Lobby(lobby) => self.lobby = lobby,
            _ => {}
        }
        News::Seen
    }
}

fn reason(ending: Ending) -> String {
    let sentence = match ending {
        Ending::Failed(error) => error.to_string(),
        Ending::Refused(refused) => refused.message,
        Ending::Dismissed(goodbye) => goodbye.message,
        other => format!("{other:?}"),
    };
    printable(&sentence, MOST_CHARS)
}
