//! A connection that heals itself.
//!
//! A command is sent at most once. One that a lost connection may have swallowed is not repeated:
//! the views that follow the next welcome show whether it was obeyed.

use std::time::Duration;

use gridhall_protocol::command::Hello;
use gridhall_protocol::message::{Goodbye, Parting, Refused, Welcome};
use gridhall_protocol::{Code, Command, Encoding, Message, Request};
use rand::Rng;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::{Address, Connection, ConnectionError};

const QUEUE: usize = 256;
const FIRST_WAIT: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(3);

#[derive(Debug)]
#[non_exhaustive]
pub enum LinkEvent {
    Welcomed(Welcome),
    Message(Message),
    RoundTrip(Duration),
    /// The link is trying to get back.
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
    pub fn open(address: Address, hello: Hello) -> Self {
        let (requests, to_send) = mpsc::channel(QUEUE);
        let (report, events) = mpsc::channel(QUEUE);
        let keeper =
            Keeper { address, hello, to_send, report, was_welcomed: false, wait: FIRST_WAIT };
        Self { requests, events, task: tokio::spawn(keeper.run()) }
    }

    /// The queue fills only when the connection is as good as lost, and then drops the request.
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

struct Keeper {
    address: Address,
    hello: Hello,
    to_send: mpsc::Receiver<Request>,
    report: mpsc::Sender<LinkEvent>,
    was_welcomed: bool,
    wait: Duration,
}

impl Keeper {
    async fn run(mut self) {
        let ending = loop {
            match self.converse().await {
                Ok(ending) => break ending,
                Err(error) if !self.was_welcomed => break Ending::Failed(error),
                Err(_) => self.tell(LinkEvent::Lost).await,
            }
            // A whole class loses the Wi-Fi at one moment, and should not come back at one.
            let wait = self.wait.mul_f32(rand::rng().random_range(0.5..=1.0));
            tokio::time::sleep(wait).await;
            self.wait = (self.wait * 2).min(LONGEST_WAIT);
        };
        self.tell(LinkEvent::Ended(ending)).await;
    }

    async fn converse(&mut self) -> Result<Ending, ConnectionError> {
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
        self.hello.token = Some(welcome.token.clone());
        while self.to_send.try_recv().is_ok() {}
        self.tell(LinkEvent::Welcomed(welcome)).await;
        loop {
            tokio::select! {
                Some(request) = self.to_send.recv() => connection.send(&request).await?,
                heard = connection.listen() => match heard? {
                    Some(Message::Goodbye(goodbye)) if goodbye.reason != Parting::Stopping => {
                        return Ok(Ending::Dismissed(goodbye));
                    }
                    Some(message) => self.tell(LinkEvent::Message(message)).await,
                    None => if let Some(time) = connection.round_trip() {
                        self.tell(LinkEvent::RoundTrip(time)).await;
                    },
                },
            }
        }
    }

    fn refused(&self, refused: Refused) -> Result<Ending, ConnectionError> {
        let will_pass = matches!(refused.code, Code::TooFast | Code::StoreFailed);
        if self.was_welcomed && will_pass {
            Err(ConnectionError::Lost)
        } else {
            Ok(Ending::Refused(refused))
        }
    }

    async fn tell(&self, event: LinkEvent) {
        self.report.send(event).await.ok();
    }
}
