//! Letting people in: the join code, the teacher's key, names and tokens.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use gridhall_games::gomoku::Level;
use gridhall_games::typed;
use gridhall_protocol::command::{Hello, Role};
use gridhall_protocol::gomoku::Sitter;
use gridhall_protocol::message::Welcome;
use gridhall_protocol::{Lang, Name, PlayerId, gomoku_text, make};
use rand::Rng;
use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

use super::Hall;
use super::people::{REHEARSAL, STUDENT, TEACHER};
use super::turnstile::Turnstile;
use crate::class::RosterEntry;
use crate::outbox::Outbox;
use crate::refusal::{Refusal, require};
use crate::store::{Change, PlayerRow, reads, wall_ms};
use crate::{limits, lock};

/// A player who comes back within this long of their last game's end is shown how it ended.
const RECENT_MS: i64 = 15 * 60 * 1000;

pub struct Door {
    code: Mutex<String>,
    teacher_key: String,
    /// Where other computers reach the hall, the likeliest first.
    pub addresses: Vec<String>,
    turnstile: Turnstile,
    /// The keys of newcomers who are being stored: taken already, but not yet theirs.
    arriving: Mutex<HashSet<String>>,
}

impl Door {
    pub fn new(code: String, teacher_key: String) -> Self {
        let (addresses, turnstile, arriving) = Default::default();
        Self { code: Mutex::new(code), teacher_key, addresses, turnstile, arriving }
    }

    pub fn code(&self) -> String {
        lock(&self.code).clone()
    }

    pub fn set_code(&self, code: String) {
        *lock(&self.code) = code;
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

fn role_of(hello: &Hello) -> &'static str {
    match hello.role {
        Role::Rehearsal => REHEARSAL,
        _ if hello.teacher_key.is_some() => TEACHER,
        _ => STUDENT,
    }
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
        let mut tokens =
            hello.token.iter().chain(&hello.new_token).filter(|_| hello.role != Role::Wall);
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
            None if hello.role == Role::Wall => {
                return Ok(make!(Welcome { player: self.people().connect_wall(outbox.clone()) }));
            }
            None => self.register(hello).await?,
        };
        let rooms = self.people().connect(row.id, outbox.clone());
        self.recall(row.id, &rooms);
        self.sights.changed();
        let teacher = row.role == TEACHER || role_of(hello) == TEACHER;
        Ok(make!(Welcome { player: row.id, name: row.name, token, teacher }))
    }

    pub fn see_out(&self, player: PlayerId, outbox: &Arc<Outbox>) {
        let rooms = self.people().disconnect(player, outbox);
        self.recheck(player, &rooms);
        self.sights.forget(player, outbox);
    }

    async fn register(&self, hello: &Hello) -> Result<(PlayerRow, String), Refusal> {
        let entry = self.entry_for(hello)?;
        let token = hello.new_token.clone().unwrap_or_else(new_secret);
        require!((32..=128).contains(&token.len()), BadMessage, "refusal.bad_token");

        let key =
            entry.number.as_ref().map_or_else(|| entry.name.key(), |number| format!("\0{number}"));
        let row = {
            let mut arriving = lock(&self.door.arriving);
            let row = self.row_for(&entry, hello)?;
            require!(
                arriving.insert(key.clone()),
                NameTaken,
                "refusal.name_taken",
                name = entry.name
            );
            PlayerRow { token_hash: Some(hash(&token)), ..row }
        };
        let stored = self.store.write(vec![Change::PutPlayer(row.clone())]).await;
        if stored.is_ok() {
            self.people().put(row.clone());
        }
        lock(&self.door.arriving).remove(&key);
        stored?;
        Ok((row, token))
    }

    /// Who the hello claims to be: whoever it names, or with a roster, one of those on it.
    fn entry_for(&self, hello: &Hello) -> Result<RosterEntry, Refusal> {
        let name = Name::new(&hello.name)?;
        require!(!is_an_ais(&name), NameTaken, "refusal.name_taken", name = name);
        let roster = self.lesson.roster();
        if roster.is_empty() || hello.teacher_key.is_some() {
            return Ok(RosterEntry::new(None, name));
        }
        require!(hello.role != Role::Rehearsal, Locked, "class.rehearsal_needs_key");
        roster.find(&name)
    }

    /// The player that the hello may have: a new one, or one that it can prove a right to.
    fn row_for(&self, entry: &RosterEntry, hello: &Hello) -> Result<PlayerRow, Refusal> {
        let (role, is_locked) = (role_of(hello), self.lesson.rules().locked);
        let mut people = self.people();
        if let Some(holder) = people.holder_of(entry) {
            // The key proves as much as a token does, and a released student has no token.
            let is_theirs = holder.role == role && (role == TEACHER || holder.token_hash.is_none());
            require!(is_theirs, NameTaken, "refusal.name_taken", name = entry.name);
            return Ok(holder.clone());
        }
        let is_shut_out = is_locked && hello.teacher_key.is_none();
        require!(!is_shut_out || role != REHEARSAL, Locked, "class.rehearsal_needs_key");
        require!(!is_shut_out, Locked, "class.locked");
        let most = limits::PLAYERS;
        require!(
            people.count() < most || role == TEACHER,
            TooMany,
            "refusal.too_many_players",
            most = most
        );
        let (name, number) = (entry.name.to_string(), entry.number.clone());
        Ok(PlayerRow {
            id: people.new_id(),
            name,
            role: role.into(),
            number,
            current: true,
            token_hash: None,
        })
    }

    async fn recall_last_game(&self, player: PlayerId) {
        let since = wall_ms() - RECENT_MS;
        let last = self.store.read(move |db| reads::last_finished(db, player, since)).await;
        if let Ok(Some(room)) = last {
            self.start_watching(player, &room);
        }
    }
}
