//! Letting people in: the join code, the teacher's key, names and tokens.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use gridhall_games::gomoku::Level;
use gridhall_games::typed;
use gridhall_protocol::command::Hello;
use gridhall_protocol::gomoku::Sitter;
use gridhall_protocol::message::Welcome;
use gridhall_protocol::{Code, Lang, Name, PlayerId, gomoku_text, make};
use rand::Rng;
use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use super::Hall;
use super::people::{STUDENT, TEACHER};
use super::turnstile::Turnstile;
use crate::outbox::Outbox;
use crate::refusal::{Refusal, refusal, require};
use crate::store::{Change, PlayerRow, reads, wall_ms};
use crate::{limits, lock};

/// A player who comes back within this long of their last game's end is shown how it ended.
const RECENT_MS: i64 = 15 * 60 * 1000;

pub struct Door {
    code: String,
    teacher_key: String,
    turnstile: Turnstile,
    arriving: Mutex<Arriving>,
}

/// Newcomers who are being stored. Their names are taken already, but not yet theirs.
#[derive(Default)]
struct Arriving {
    names: HashSet<String>,
    last_id: PlayerId,
}

impl Door {
    pub fn new(code: String, teacher_key: String) -> Self {
        Self { code, teacher_key, turnstile: Turnstile::default(), arriving: Mutex::default() }
    }

    pub fn code(&self) -> String {
        self.code.clone()
    }

    pub fn teacher_key(&self) -> &str {
        &self.teacher_key
    }

    /// Checks the key if one is given, and otherwise the code.
    fn check(&self, hello: &Hello) -> Result<(), Refusal> {
        // Comparing hashes takes the same time however much of a guess is right.
        if let Some(key) = &hello.teacher_key {
            require!(hash(key.trim()) == hash(&self.teacher_key), BadKey, "refusal.bad_key");
        } else {
            let code = read_code(&hello.code).unwrap_or_default();
            require!(hash(&code) == hash(&self.code()), BadCode, "refusal.bad_code");
        }
        Ok(())
    }
}

/// The digits of a code as someone typed it, if there are 4 to 12 and nothing else.
pub fn read_code(typed: &str) -> Option<String> {
    let digits: String = typed::plain(typed).split_whitespace().collect();
    let is_code = (4..=12).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit());
    is_code.then_some(digits)
}

pub fn new_code() -> String {
    rand::rng().random_range(100_000..=999_999).to_string()
}

pub fn new_secret() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 32)
}

fn hash(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}

fn is_an_ais(name: &Name) -> bool {
    let levels = (1..=Level::HARDEST.number()).map(|number| Sitter::Ai(Level::nearest(number)));
    let mut names = levels.flat_map(|ai| [Lang::En, Lang::Zh].map(|l| gomoku_text::sitter(l, ai)));
    let key = name.key();
    key.starts_with("ai") && names.any(|taken| Name::key_of(&taken) == key)
}

impl Hall {
    /// Finds or makes the player that `hello` speaks for. Their views then go to `outbox`.
    pub async fn admit(
        self: &Arc<Self>,
        hello: &Hello,
        address: IpAddr,
        outbox: &Arc<Outbox>,
    ) -> Result<Welcome, Refusal> {
        let mut tokens = hello.token.iter().chain(&hello.new_token);
        let known = tokens.find_map(|token| {
            self.people().with_token(&hash(token)).map(|row| (row.clone(), token.clone()))
        });
        if known.is_none() || hello.teacher_key.is_some() {
            self.door.turnstile.pass(address, || self.door.check(hello)).await?;
        }
        let (row, token) = match known {
            Some(known) => {
                self.recall_last_game(known.0.id).await;
                known
            }
            None => self.register(hello).await?,
        };
        let rooms = self.people().connect(row.id, outbox.clone());
        self.recall(row.id, &rooms);
        self.sights.changed();
        let teacher = row.role == TEACHER || hello.teacher_key.is_some();
        Ok(make!(Welcome { player: row.id, name: row.name, token, teacher }))
    }

    pub fn see_out(&self, player: PlayerId, outbox: &Arc<Outbox>) {
        let rooms = self.people().disconnect(player, outbox);
        self.recheck(player, &rooms);
        self.sights.forget(player, outbox);
    }

    async fn register(&self, hello: &Hello) -> Result<(PlayerRow, String), Refusal> {
        let name = Name::new(&hello.name)
            .map_err(|bad| Refusal::new(Code::BadName, |lang| bad.sentence(lang)))?;
        let token = hello.new_token.clone().unwrap_or_else(new_secret);
        require!((32..=128).contains(&token.len()), BadMessage, "refusal.bad_token");
        let role = if hello.teacher_key.is_some() { TEACHER } else { STUDENT };
        let id = self.reserve(&name, role)?;
        let token_hash = Some(hash(&token));
        let row = PlayerRow {
            id,
            name: name.to_string(),
            role: role.into(),
            number: None,
            current: true,
            token_hash,
        };
        let stored = self.store.write(vec![Change::PutPlayer(row.clone())]).await;
        if stored.is_ok() {
            self.people().put(row.clone());
        }
        lock(&self.door.arriving).names.remove(&name.key());
        stored?;
        Ok((row, token))
    }

    fn reserve(&self, name: &Name, role: &str) -> Result<PlayerId, Refusal> {
        let taken = || refusal!(NameTaken, "refusal.name_taken", name = name);
        let people = self.people();
        let mut arriving = lock(&self.door.arriving);
        if arriving.names.contains(&name.key()) || is_an_ais(name) {
            return Err(taken());
        }
        let id = match people.with_name(name) {
            // The key proves as much as a token does.
            Some(row) if row.role == TEACHER && role == TEACHER => row.id,
            Some(_) => return Err(taken()),
            None => {
                let most = limits::PLAYERS;
                let has_room = people.count() + arriving.names.len() < most || role == TEACHER;
                require!(has_room, TooMany, "refusal.too_many_players", most = most);
                arriving.last_id = PlayerId(arriving.last_id.max(people.last_id()).0 + 1);
                arriving.last_id
            }
        };
        arriving.names.insert(name.key());
        Ok(id)
    }

    async fn recall_last_game(&self, player: PlayerId) {
        let since = wall_ms() - RECENT_MS;
        let last = self.store.read(move |db| reads::last_finished(db, player, since)).await;
        if let Ok(Some(room)) = last {
            self.start_watching(player, &room);
        }
    }
}
