//! The whole app with no terminal, network or clock: tests pass in messages and time, so that
//! screens repeat exactly.

use std::time::{Duration, Instant};

use gridhall_protocol::{Command, Encoding, Lang, Request};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use serde_json::{Value, json};

use crate::app::App;
use crate::net::link::LinkEvent;
use crate::options::Start;
use crate::state::{Context, Outgoing, Profile};
use crate::ui::{Input, Key, Theme, text};

/// The user is Ada, `p1`.
pub struct TestClient {
    pub app: App,
    now: Instant,
}

impl TestClient {
    pub fn new(lang: Lang, theme: Theme, start: Start) -> Self {
        let now = Instant::now();
        let launcher = Box::new(|_, _| Err("no hall in tests".to_owned()));
        Self {
            app: App::new(Context::new(lang, theme, Profile::default(), launcher, now), start),
            now,
        }
    }

    pub fn in_lobby(lang: Lang) -> Self {
        Self::in_lobby_with(lang, Theme::new(true, false), false)
    }

    pub fn in_lobby_with(lang: Lang, theme: Theme, teacher: bool) -> Self {
        let [address, name, code] = ["laptop", "Ada", "1234"].map(|text| Some(text.to_owned()));
        let mut client = Self::new(lang, theme, Start::Join { address, name, code });
        client.welcome(teacher);
        client.answered();
        client
    }

    pub fn welcome(&mut self, teacher: bool) {
        let welcome = json!({"player": "p1", "name": "Ada", "teacher": teacher});
        self.link(LinkEvent::Welcomed(serde_json::from_value(welcome).unwrap()));
    }

    pub fn link(&mut self, event: LinkEvent) {
        self.app.on_link(event, self.now);
    }

    /// A message from the host, as JSON.
    pub fn receive(&mut self, message: Value) {
        let message = Encoding::Json.decode_message(message.to_string().as_bytes());
        self.link(LinkEvent::Message(message.unwrap()));
    }

    /// A view of room `r`, such as `{"gomoku": {...}}`.
    pub fn receive_view(&mut self, position: u64, view: Value) {
        self.receive(json!({"room": {"room": "r", "position": position, "view": view}}));
    }

    /// Opens room `r` from the lobby, as a user would.
    pub fn open_room(&mut self, position: u64, view: Value) {
        self.receive(json!({"lobby": {"rooms": [{"room": "r"}], "pages": 1}}));
        self.press(&[Key::Right, Key::Enter]);
        let request = self.requests().pop().expect("a command was sent");
        self.receive_view(position, view);
        self.receive(json!({"done": {"id": request.id, "room": "r"}}));
        self.answered();
    }

    pub fn press(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.app.on_input(Input::Key(key), self.now));
    }

    pub fn type_in(&mut self, typed: &str) {
        typed
            .chars()
            .for_each(|c| self.press(&[if c == '\n' { Key::Enter } else { Key::Char(c) }]));
    }

    /// Clicks on these words, on an 80x24 screen.
    pub fn click_on(&mut self, words: &str) {
        let screen = self.screen();
        let found = screen
            .lines()
            .enumerate()
            .find_map(|(y, row)| Some((text::width(&row[..row.find(words)?]), y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {words:?} on:\n{screen}"));
        self.app.on_input(Input::Click(Position::new(x, y as u16)), self.now);
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.app.on_time(self.now);
    }

    /// A view of room `r`, with what the user may do in it.
    pub fn receive_view_allowing(&mut self, actions: &[&str], view: Value) {
        self.receive(
            json!({"room": {"room": "r", "position": 4, "view": view, "actions": actions}}),
        );
    }

    fn requests(&mut self) -> Vec<Request> {
        let request = |outgoing| if let Outgoing::Request(it) = outgoing { Some(it) } else { None };
        self.app.take_outgoing().into_iter().filter_map(request).collect()
    }

    /// The commands sent since the last call, as JSON, less those that only choose a live list.
    pub fn sent(&mut self) -> Vec<Value> {
        as_json(self.requests())
    }

    /// As [`Self::sent`], but each is answered with `done`, so those that waited for it follow.
    pub fn answered(&mut self) -> Vec<Value> {
        let mut all = Vec::new();
        while let requests = self.requests()
            && !requests.is_empty()
        {
            requests.iter().for_each(|request| self.receive(json!({"done": {"id": request.id}})));
            all.extend(requests);
        }
        as_json(all)
    }

    pub fn draw(&mut self, width: u16, height: u16) -> (Buffer, Option<Position>) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let caret = self.app.draw(&mut buffer);
        (buffer, caret)
    }

    pub fn screen(&mut self) -> String {
        self.screen_of(80, 24)
    }

    pub fn screen_of(&mut self, width: u16, height: u16) -> String {
        let (buffer, _) = self.draw(width, height);
        let row = |y| {
            let (mut row, mut x) = (String::new(), 0);
            while x < width {
                row += buffer[(x, y)].symbol();
                x += text::width(buffer[(x, y)].symbol()).max(1);
            }
            row.trim_end().to_owned()
        };
        (0..height).map(row).collect::<Vec<_>>().join("\n")
    }

    /// Draws at many sizes, from nothing to huge. None may panic, or lose the caret off the edge.
    pub fn survives_any_size(&mut self) {
        let widths = [0, 1, 2, 3, 5, 9, 20, 34, 45, 79];
        let small = widths
            .into_iter()
            .flat_map(|width| [0, 1, 2, 3, 4, 6, 11, 19, 23].map(|height| (width, height)));
        for (width, height) in small.chain([(1, 200), (600, 1), (600, 4), (120, 30), (240, 70)]) {
            let (buffer, caret) = self.draw(width, height);
            assert!(caret.is_none_or(|caret| buffer.area.contains(caret)), "{width}x{height}");
        }
    }
}

fn as_json(requests: Vec<Request>) -> Vec<Value> {
    let commands = requests.into_iter().map(|request| request.command);
    commands.filter(|command| !matches!(command, Command::Look(_))).map(|it| json!(it)).collect()
}
