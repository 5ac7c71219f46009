//! One WebSocket to a hall.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use gridhall_protocol::{
    Encoding, Frame, Lang, MAX_MESSAGE_BYTES, Message, Request, printable, tr,
};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message as Packet};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::address::Address;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const PING_INTERVAL: Duration = Duration::from_secs(4);
/// Wi-Fi that drops sends no close. This long without an answer to a ping is how we find out.
const SILENCE_LIMIT: Duration = Duration::from_secs(6);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConnectionError {
    #[error("the computer is there, but nothing listens on that port")]
    NotListening,
    #[error("no answer: {0}")]
    Unreachable(String),
    #[error("no secure connection: {0}")]
    Insecure(String),
    #[error("something answers there, but it is not a hall")]
    NotAHall,
    #[error("the connection was lost")]
    Lost,
}

impl ConnectionError {
    fn of_opening(error: tungstenite::Error) -> Self {
        let tungstenite::Error::Io(error) = error else { return Self::NotAHall };
        if error.kind() == ErrorKind::ConnectionRefused {
            Self::NotListening
        } else if error.get_ref().is_some_and(|cause| cause.is::<rustls::Error>()) {
            Self::Insecure(error.to_string())
        } else {
            Self::Unreachable(error.to_string())
        }
    }

    /// The cause, and what to do about it.
    pub fn sentence(&self, lang: Lang, address: &Address) -> String {
        match self {
            Self::NotListening => tr!(lang, "link.not_listening", address = address),
            Self::Unreachable(cause) => {
                tr!(lang, "link.unreachable", address = address, cause = printable(cause, 80))
            }
            Self::Insecure(cause) => {
                tr!(lang, "link.insecure", address = address, cause = printable(cause, 80))
            }
            Self::NotAHall => tr!(lang, "link.not_a_hall", address = address),
            Self::Lost => tr!(lang, "link.dropped", address = address),
        }
    }
}

pub struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    encoding: Encoding,
    next_ping: Instant,
    /// When the unanswered ping was sent, and when anything last came since.
    pinged: Option<(Instant, Instant)>,
    round_trip: Option<Duration>,
}

impl Connection {
    /// Connects, offering these encodings. The host picks one.
    pub async fn open(address: &Address, offer: &[Encoding]) -> Result<Self, ConnectionError> {
        let uri = address.url().parse().map_err(|_| ConnectionError::NotAHall)?;
        let request = offer.iter().fold(ClientRequestBuilder::new(uri), |request, encoding| {
            request.with_sub_protocol(encoding.subprotocol())
        });
        let config = WebSocketConfig::default()
            .read_buffer_size(4 << 10)
            .max_frame_size(Some(MAX_MESSAGE_BYTES))
            .max_message_size(Some(MAX_MESSAGE_BYTES));
        let connecting = connect_async_with_config(request, Some(config), true);
        let timed_out = |_| tungstenite::Error::Io(ErrorKind::TimedOut.into());
        let connected = timeout(CONNECT_TIMEOUT, connecting).await.map_err(timed_out).flatten();
        let (socket, response) = connected.map_err(ConnectionError::of_opening)?;
        let agreed = response.headers().get("sec-websocket-protocol");
        let encoding = agreed.and_then(|name| Encoding::of_subprotocol(name.to_str().ok()?));
        let encoding = encoding.ok_or(ConnectionError::NotAHall)?;
        let next_ping = Instant::now() + Duration::from_millis(500);
        Ok(Self { socket, encoding, next_ping, pinged: None, round_trip: None })
    }

    /// How long the last ping took.
    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    pub async fn send(&mut self, request: &Request) -> Result<(), ConnectionError> {
        self.write(match self.encoding.encode_request(request) {
            Frame::Text(text) => Packet::text(text),
            Frame::Binary(bytes) => Packet::binary(bytes),
        })
        .await
    }

    /// The next message that this version knows. Safe to cancel.
    pub async fn receive(&mut self) -> Result<Message, ConnectionError> {
        loop {
            if let Some(message) = self.listen().await? {
                return Ok(message);
            }
        }
    }

    /// As [`Connection::receive`], but it also returns, with `None`, when any other frame arrives.
    pub(crate) async fn listen(&mut self) -> Result<Option<Message>, ConnectionError> {
        loop {
            let deadline =
                self.pinged.map_or(self.next_ping, |(_, received)| received + SILENCE_LIMIT);
            match tokio::time::timeout_at(deadline.into(), self.socket.next()).await {
                Ok(Some(Ok(packet))) => return Ok(self.read(packet)),
                Err(_) if self.pinged.is_none() => {
                    self.pinged = Some((Instant::now(), Instant::now()));
                    self.write(Packet::Ping(Default::default())).await?;
                }
                _ => return Err(ConnectionError::Lost),
            }
        }
    }

    fn read(&mut self, packet: Packet) -> Option<Message> {
        let now = Instant::now();
        self.pinged = self.pinged.map(|(sent, _)| (sent, now));
        match packet {
            Packet::Text(_) | Packet::Binary(_) => {
                return self.encoding.decode_message(&packet.into_data()).ok();
            }
            Packet::Pong(_) => {
                self.round_trip = self.pinged.take().map(|(sent, _)| now - sent);
                self.next_ping = now + PING_INTERVAL;
            }
            _ => {}
        }
        None
    }

    async fn write(&mut self, packet: Packet) -> Result<(), ConnectionError> {
        let sent = timeout(SILENCE_LIMIT, self.socket.send(packet)).await;
        sent.ok().and_then(Result::ok).ok_or(ConnectionError::Lost)
    }
}
