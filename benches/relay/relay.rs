//! The least that a WebSocket game server can do for a move: it checks the turn and the cell, and
//! tells the room. It stores nothing and looks for no winner.
//!
//! Start it as `relay PORT`, and connect to `/ROOM/SEAT`, where the seat is 0 or 1.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use anyhow::Context;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::{Request, Response};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

type Rooms = Arc<Mutex<HashMap<String, Arc<Mutex<Room>>>>>;

struct Room {
    is_taken: [bool; 225],
    moves: u32,
    players: Vec<mpsc::Sender<Message>>,
}

#[derive(serde::Deserialize)]
struct Move {
    cell: usize,
}

impl Room {
    fn new() -> Self {
        Self { is_taken: [false; 225], moves: 0, players: Vec::new() }
    }

    fn play(&mut self, seat: u32, Move { cell }: Move) {
        if self.is_taken.get(cell) != Some(&false) || self.moves % 2 != seat {
            return;
        }
        self.is_taken[cell] = true;
        self.moves += 1;
        let moved = format!(r#"{{"moves":{},"cell":{cell},"seat":{seat}}}"#, self.moves);
        let moved = Message::text(moved);
        self.players.retain(|player| player.try_send(moved.clone()).is_ok());
    }
}

async fn serve(stream: TcpStream, rooms: Rooms) -> anyhow::Result<()> {
    stream.set_nodelay(true)?;
    // The default buffers take 128 KiB for each connection.
    let small_buffers = WebSocketConfig::default()
        .read_buffer_size(4096)
        .write_buffer_size(0)
        .max_write_buffer_size(65536);
    let mut path = String::new();
    let read_path = |request: &Request, response: Response| {
        path = request.uri().path().into();
        Ok(response)
    };
    let mut socket =
        tokio_tungstenite::accept_hdr_async_with_config(stream, read_path, Some(small_buffers))
            .await?;
    let (room, seat) = path.rsplit_once('/').context("the path must be /ROOM/SEAT")?;
    let seat = seat.parse()?;
    let new_room = || Arc::new(Mutex::new(Room::new()));
    let room = rooms.lock().unwrap().entry(room.into()).or_insert_with(new_room).clone();
    let (sender, mut outbox) = mpsc::channel(64);
    room.lock().unwrap().players.push(sender);
    loop {
        tokio::select! {
            received = socket.next() => match received {
                Some(Ok(Message::Text(text))) => {
                    let played = serde_json::from_str(&text)?;
                    room.lock().unwrap().play(seat, played);
                }
                Some(Ok(_)) => {}
                _ => return Ok(()),
            },
            message = outbox.recv() => match message {
                Some(message) => socket.send(message).await?,
                None => return Ok(()),
            },
        }
    }
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let port: u16 = std::env::args().nth(1).context("usage: relay PORT")?.parse()?;
    let listener = TcpListener::bind(("127.0.0.1", port)).await?;
    let rooms = Rooms::default();
    println!("listening");
    loop {
        let (stream, _) = listener.accept().await?;
        tokio::spawn(serve(stream, rooms.clone()));
    }
}
