//! One connection: read a frame, answer it, and pass on whatever is in the outbox.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, WebSocket};
use futures_util::{FutureExt, SinkExt};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use gridhall_protocol::message::GoodbyeReason;
use gridhall_protocol::{Encoding, Message, printable};
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};

use super::Peer;
use super::client::Client;
use super::first_release::FirstRelease;
use crate::clock::Ms;
use crate::hall::Hall;
use crate::limits;
use crate::outbox::{self, Outbox, SharedMessage};
use crate::refusal::refusal;

/// Even refusing a flood costs something, so it is read no faster than this.
const FLOOD_PAUSE: Duration = Duration::from_millis(1);

struct Session {
    hall: Arc<Hall>,
    peer: Arc<Peer>,
    encoding: Encoding,
    outbox: Arc<Outbox>,
    rate: DefaultDirectRateLimiter,
    client: Client,
    /// How many gaps in the hall's time there had been at the last ping.
    gaps_at_ping: u64,
    first_release: Option<Box<FirstRelease>>,
}

pub(super) fn run(
    hall: Arc<Hall>,
    mut socket: WebSocket,
    encoding: Encoding,
    peer: Arc<Peer>,
    first_release: Option<Box<FirstRelease>>,
) -> impl Future<Output = ()> {
    let quota = Quota::per_second(limits::COMMANDS_PER_SECOND).allow_burst(limits::COMMAND_BURST);
    let outbox = Arc::new(Outbox::new(peer.reached));
    let mut session = Session {
        client: Client::new(hall.clone(), peer.permit.address, outbox.clone()),
        gaps_at_ping: hall.clock.gaps(),
        hall,
        peer,
        encoding,
        outbox,
        first_release,
        rate: RateLimiter::direct(quota),
    };
    async move { session.serve(&mut socket).await.unwrap_or_default() }
}

impl Session {
    /// Returns `None` when the connection breaks, and `Some` when we end it.
    async fn serve(&mut self, socket: &mut WebSocket) -> Option<()> {
        let began = self.hall.clock.now();
        let mut last_heard = began;
        let mut heartbeat = interval_at(Instant::now() + limits::HEARTBEAT, limits::HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut stopping = pin!(self.peer.stopping.clone().cancelled_owned());
        loop {
            let (mut reply, mut is_ping_due) = (None, false);
            tokio::select! {
                frame = socket.recv() => {
                    reply = self.read(frame?.ok()?).await;
                    last_heard = self.hall.clock.now();
                    // What the command has posted is written below, and needs no round of its own.
                    self.outbox.changed().now_or_never();
                }
                () = self.outbox.changed() => {}
                _ = heartbeat.tick() => {
                    let unknown = !self.client.is_known() && self.since(began) >= limits::GREETING;
                    if unknown || self.since(last_heard) >= limits::SILENCE {
                        return Some(());
                    }
                    is_ping_due = true;
                }
                () = &mut stopping => self.outbox.close(GoodbyeReason::Stopping),
            }
            let last = reply.into_iter().chain(self.ping(is_ping_due));
            timeout(limits::SILENCE, self.write(socket, last)).await.ok()?.ok()?;
            if let Some(reason) = self.outbox.goodbye() {
                let goodbye = Box::pin(self.say_goodbye(socket, reason));
                return timeout(limits::SILENCE, goodbye).await.ok()?.ok();
            }
        }
    }

    fn since(&self, time: Ms) -> Duration {
        Duration::from_millis(self.hall.clock.now().saturating_sub(time))
    }

    /// A ping carries the count of gaps, so its pong shows that the connection has outlived them.
    fn ping(&mut self, is_due: bool) -> Option<ws::Message> {
        let gaps = self.hall.clock.gaps();
        let follows_gap = std::mem::replace(&mut self.gaps_at_ping, gaps) != gaps;
        (is_due || follows_gap).then(|| ws::Message::Ping(gaps.to_be_bytes().to_vec().into()))
    }

    /// Writes the waiting views and then `last`, in as few packets as will hold them.
    async fn write(
        &mut self,
        socket: &mut WebSocket,
        last: impl Iterator<Item = ws::Message>,
    ) -> Result<(), axum::Error> {
        let Self { outbox, encoding, first_release, client, .. } = self;
        let waiting = outbox.take().flat_map(|shared| {
            let more = first_release.as_mut().and_then(|it| it.after(&shared.message, client.lang));
            [shared.frame(*encoding)]
                .into_iter()
                .chain(more.map(|it| outbox::frame(*encoding, &it)))
        });
        for frame in waiting.chain(last) {
            socket.feed(frame).await?;
        }
        socket.flush().await
    }

    async fn say_goodbye(
        &self,
        socket: &mut WebSocket,
        reason: GoodbyeReason,
    ) -> Result<(), axum::Error> {
        socket.feed(outbox::frame(self.encoding, &self.client.goodbye(reason))).await?;
        socket.close().await
    }

    /// The reply to a frame, if it calls for one now.
    async fn read(&mut self, frame: ws::Message) -> Option<ws::Message> {
        let received = self.hall.clock.now();
        let too_fast = self.rate.check().is_err();
        if too_fast {
            sleep(FLOOD_PAUSE).await;
        }
        if matches!(&frame, ws::Message::Pong(gaps) if **gaps == self.gaps_at_ping.to_be_bytes()) {
            self.client.note_survival(self.gaps_at_ping);
        }
        let is_command = matches!(frame, ws::Message::Text(_) | ws::Message::Binary(_));
        if !is_command || self.outbox.goodbye().is_some() {
            return None;
        }
        let (id, outcome) = match self.encoding.decode_request(&frame.into_data()) {
            Err(bad) => {
                let cause = printable(&bad.cause, 160);
                (bad.id, Err(refusal!(BadMessage, "refusal.bad_message", cause = cause)))
            }
            Ok(request) if too_fast => (request.id, Err(refusal!(TooFast, "refusal.too_fast"))),
            // Boxed, so that an idle connection does not hold the space that a command needs.
            Ok(request) => (request.id, Box::pin(self.client.obey(request, received)).await),
        };
        let reply =
            outcome.unwrap_or_else(|refusal| Some(refusal.into_message(id, self.client.lang)))?;
        if matches!(reply, Message::Welcome(_)) {
            // Other replies follow their views. A welcome goes first, so that a client knows who
            // it is before it sees a room.
            self.outbox.post_first(SharedMessage::new(reply));
            return None;
        }
        Some(outbox::frame(self.encoding, &reply))
    }
}
