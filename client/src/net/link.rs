//! A connection that reconnects by itself.
//!
//! A command is sent at most once. One that a lost connection may not have delivered is not repeated:
//! the views that follow the next welcome show whether it was obeyed.

use std::time::Duration;

use gridhall_protocol::command::Hello;
use gridhall_protocol::message::{Goodbye, GoodbyeReason, Refused, Welcome};
use gridhall_protocol::{Code, Command, Encoding, Message, Request};
use rand::Rng;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::address::Address;
use super::connection::{Connection, ConnectionError};

const QUEUE: usize = 256;
const FIRST_WAIT: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Debug)]
#[non_exhaustive]
pub enum LinkEvent {
    Welcomed(Welcome),
    Message(Message),
    RoundTrip(Duration),
    /// The link is trying to reconnect.
    Lost,
    /// The link has given up.
    Ended(Ending),
}

#[derive(Debug)]
#[non_exhaustive]
pub enum Ending {
    /// The first connection failed. Once it has worked, the link never gives up for this.
    Failed(ConnectionError),
    Refused(Refused),
    Dismissed(Goodbye),
}

/// Dropping it disconnects.
pub struct Link {
    requests: mpsc::Sender<Request>,
    events: mpsc::Receiver<LinkEvent>,
    task: JoinHandle<()>,
}

impl Link {
    /// If the hall has forgotten the player when it reconnects, it signs in again by name.
    pub fn open(address: Address, hello: Hello) -> Self {
        Self::start(address, hello, true)
    }

    /// Reconnects only as the player who was first welcomed. After a new lesson, the same name or
    /// number can mean a student of the next class.
    pub(crate) fn open_for_one_player(address: Address, hello: Hello) -> Self {
        let has_key = hello.teacher_key.is_some();
        Self::start(address, hello, has_key)
    }

    fn start(address: Address, hello: Hello, repeats_name: bool) -> Self {
        let (requests, to_send) = mpsc::channel(QUEUE);
        let (report, events) = mpsc::channel(QUEUE);
        let task = LinkTask {
            address,
            hello,
            repeats_name,
            to_send,
            report,
            was_welcomed: false,
            wait: FIRST_WAIT,
        };
        Self { requests, events, task: tokio::spawn(task.run()) }
    }

    /// The queue fills only when the connection has stopped working, and then drops the request.
    pub fn send(&self, request: Request) {
        self.requests.try_send(request).ok();
    }

    pub async fn next(&mut self) -> Option<LinkEvent> {
        self.events.recv().await
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.task.abort();
    }
}

struct LinkTask {
    address: Address,
    hello: Hello,
    repeats_name: bool,
    to_send: mpsc::Receiver<Request>,
    report: mpsc::Sender<LinkEvent>,
    was_welcomed: bool,
    wait: Duration,
}

impl LinkTask {
    async fn run(mut self) {
        let ending = loop {
            match self.connect_and_relay().await {
                Ok(ending) => break ending,
                Err(error) if !self.was_welcomed => break Ending::Failed(error),
                Err(_) => self.emit(LinkEvent::Lost).await,
            }
            // A whole class loses the Wi-Fi at one moment, and should not come back at one.
            let wait = self.wait.mul_f32(rand::rng().random_range(0.5..=1.0));
            tokio::time::sleep(wait).await;
            self.wait = (self.wait * 2).min(LONGEST_WAIT);
        };
        self.emit(LinkEvent::Ended(ending)).await;
    }

    async fn connect_and_relay(&mut self) -> Result<Ending, ConnectionError> {
        let mut connection = Connection::open(&self.address, Encoding::ALL).await?;
        connection.send(&Request::new(0, Command::Hello(Box::new(self.hello.clone())))).await?;
        let welcome = loop {
            match connection.receive().await? {
                Message::Welcome(welcome) => break welcome,
                Message::Refused(refused) => return self.refused(refused),
                _ => {}
            }
        };
        (self.was_welcomed, self.wait) = (true, FIRST_WAIT);
        self.hello.token = Some(welcome.token.clone()).filter(|token| !token.is_empty());
        if !self.repeats_name {
            self.hello.name.clear();
            self.hello.tokens.clear();
            self.hello.pin = None;
        }
        while self.to_send.try_recv().is_ok() {}
        self.emit(LinkEvent::Welcomed(welcome)).await;
        loop {
            tokio::select! {
                Some(request) = self.to_send.recv() => connection.send(&request).await?,
                received = connection.listen() => match received? {
                    Some(Message::Goodbye(goodbye)) if goodbye.reason != GoodbyeReason::Stopping => {
                        return Ok(Ending::Dismissed(goodbye));
                    }
                    Some(message) => self.emit(LinkEvent::Message(message)).await,
                    None => if let Some(time) = connection.round_trip() {
                        self.emit(LinkEvent::RoundTrip(time)).await;
                    },
                },
            }
        }
    }

    fn refused(&self, refused: Refused) -> Result<Ending, ConnectionError> {
        let is_temporary = matches!(refused.code, Code::TooFast | Code::StoreFailed);
        if self.was_welcomed && is_temporary {
            Err(ConnectionError::Lost)
        } else {
            Ok(Ending::Refused(refused))
        }
    }

    async fn emit(&self, event: LinkEvent) {
        self.report.send(event).await.ok();
    }
}
