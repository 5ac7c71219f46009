//! Signing in: which player a `hello` speaks for, and whether it may.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use gridhall_games::gomoku::Level;
use gridhall_protocol::command::{self, Hello};
use gridhall_protocol::gomoku::Occupant;
use gridhall_protocol::message::Welcome;
use gridhall_protocol::{Lang, Name, PlayerId, complete, gomoku_text};

use super::keys::{CONSOLE_SETTING, hash, new_secret, read_code};
use super::login_throttle::LoginThrottle;
use super::{Hall, People, RosterEntry, Rules, rooms};
use crate::limits;
use crate::outbox::Outbox;
use crate::refusal::{Refusal, require};
use crate::room::{Asker, Host};
use crate::store::{Change, PlayerRow, Role, reads, wall_ms};
use crate::sync::lock;

/// A player who comes back within this long of their last game's end is shown how it ended.
const RECENT_MS: i64 = 15 * 60 * 1000;

pub struct Auth {
    code: Mutex<String>,
    teacher_key: String,
    /// Where other computers reach the hall, the likeliest first.
    pub addresses: Vec<String>,
    throttle: LoginThrottle,
    /// The names and numbers of newcomers who are being stored: taken already, but not yet theirs.
    arriving: Mutex<HashSet<String>>,
    console: tokio::sync::Mutex<Option<PlayerId>>,
}

impl Auth {
    pub fn new(code: String, teacher_key: String, console: Option<PlayerId>) -> Self {
        let (addresses, throttle, arriving) = Default::default();
        Self {
            code: code.into(),
            teacher_key,
            addresses,
            throttle,
            arriving,
            console: console.into(),
        }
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

    /// Checks the key if one is given or needed, and otherwise the code.
    fn check(&self, hello: &Hello) -> Result<(), Refusal> {
        // Comparing hashes takes the same time however much of a guess is right.
        if hello.teacher_key.is_some() || hello.role == command::Role::Console {
            let key = hello.teacher_key.as_deref().unwrap_or_default().trim();
            require!(hash(key) == hash(&self.teacher_key), BadKey, "refusal.bad_key");
        } else {
            let code = read_code(&hello.code).unwrap_or_default();
            require!(hash(&code) == hash(&self.code()), BadCode, "refusal.bad_code");
        }
        Ok(())
    }
}

/// Finds or makes the player that `hello` speaks for. Their views then go to `outbox`.
pub async fn sign_in(
    hall: &Arc<Hall>,
    id: u64,
    hello: &Hello,
    address: IpAddr,
    outbox: &Arc<Outbox>,
) -> Result<Welcome, Refusal> {
    let most = limits::TOKENS;
    require!(hello.tokens.len() <= most, BadMessage, "refusal.too_many_tokens", most = most);
    let has_no_token = matches!(hello.role, command::Role::Wall | command::Role::Console);
    let known = own_tokens(hello).filter(|_| !has_no_token).find_map(|token| {
        hall.people().with_token(&hash(token)).map(|row| (row.clone(), token.clone()))
    });
    if known.is_none() || hello.teacher_key.is_some() {
        hall.auth.throttle.pass(address, || hall.auth.check(hello)).await?;
    }
    outbox.note_survival(hall.clock.gaps());
    let (row, token) = match (known, hello.role) {
        (Some(known), _) => {
            recall_last_game(hall, known.0.id).await;
            known
        }
        (None, command::Role::Wall) => {
            let (player, name, token) =
                (hall.people().connect_wall(outbox.clone()), "".into(), "".into());
            return Ok(complete!(Welcome {
                id,
                player,
                name,
                token,
                teacher: false,
                number: None
            }));
        }
        (None, command::Role::Console) => (console(hall, hello).await?, String::new()),
        (None, _) => register(hall, hello).await?,
    };
    let PlayerRow { id: player, name, role, number, .. } = row;
    let teacher = role == Role::Teacher || role_of(hello) == Role::Teacher;
    {
        let mut people = hall.people();
        // The teacher may have removed them since their token was found.
        people.ensure_in_hall(player)?;
        people.connect(Asker { player, teacher }, outbox.clone());
    }
    rooms::recall(hall, player);
    hall.subscriptions.changed();
    Ok(complete!(Welcome { id, player, name, token, teacher, number }))
}

pub fn disconnect(hall: &Hall, player: PlayerId, outbox: &Arc<Outbox>) {
    let rooms = hall.people().disconnect(player, outbox);
    hall.rooms.recheck(player, &rooms);
    hall.subscriptions.unsubscribe(player, outbox);
}

fn own_tokens(hello: &Hello) -> impl Iterator<Item = &String> {
    hello.token.iter().chain(&hello.new_token)
}

fn role_of(hello: &Hello) -> Role {
    match hello.role {
        command::Role::Rehearsal => Role::Rehearsal,
        _ if hello.teacher_key.is_some() => Role::Teacher,
        _ => Role::Student,
    }
}

/// It writes only the first time, so that the teacher can get in when the disk is full.
async fn console(hall: &Hall, hello: &Hello) -> Result<PlayerRow, Refusal> {
    let mut console = hall.auth.console.lock().await;
    if let Some(row) = console.and_then(|id| hall.people().row(id).cloned()) {
        return Ok(row);
    }
    let entry = RosterEntry::new(None, Name::new(&hello.name)?);
    let holder = hall.people().holder_of(&entry).filter(|row| row.role == Role::Teacher).cloned();
    let row = holder.unwrap_or_else(|| new_row(&mut hall.people(), &entry, Role::Teacher));
    let setting = Change::set_json(CONSOLE_SETTING, &row.id);
    hall.write(vec![Change::PutPlayer(row.clone()), setting]).await?;
    hall.people().put(row.clone());
    *console = Some(row.id);
    Ok(row)
}

async fn register(hall: &Hall, hello: &Hello) -> Result<(PlayerRow, String), Refusal> {
    let rules = hall.lesson.rules();
    let removed: Vec<_> =
        rules.removed.iter().filter_map(|&id| hall.people().row(id).cloned()).collect();
    let was_removed = |token| removed.iter().any(|row| row.token_hash == Some(hash(token)));
    require!(!own_tokens(hello).any(|token| was_removed(token)), Locked, "class.removed");
    let entry = entry_for(hall, hello)?;
    let is_barred = hello.teacher_key.is_none() && removed.iter().any(|row| entry.describes(row));
    require!(!is_barred, Locked, "class.removed");

    let holder = hall.people().holder_of(&entry).cloned();
    if let Some(row) = holder
        && let Some(token) = hello.tokens.iter().find(|token| row.token_hash == Some(hash(token)))
    {
        recall_last_game(hall, row.id).await;
        return Ok((row, token.clone()));
    }

    let token = hello.new_token.clone().unwrap_or_else(new_secret);
    require!((32..=128).contains(&token.len()), BadMessage, "refusal.bad_token");
    let key =
        entry.number.as_ref().map_or_else(|| entry.name.key(), |number| format!("\0{number}"));
    let row = {
        let mut arriving = lock(&hall.auth.arriving);
        let row = row_for(&mut hall.people(), &entry, hello, &rules)?;
        require!(arriving.insert(key.clone()), NameTaken, "refusal.name_taken", name = entry.name);
        PlayerRow { token_hash: Some(hash(&token)), ..row }
    };
    let stored = hall.write(vec![Change::PutPlayer(row.clone())]).await;
    if stored.is_ok() {
        hall.people().put(row.clone());
    }
    lock(&hall.auth.arriving).remove(&key);
    stored.map(|()| (row, token))
}

/// Who the hello claims to be: whoever it names, or with a roster, one of those on it.
fn entry_for(hall: &Hall, hello: &Hello) -> Result<RosterEntry, Refusal> {
    let name = Name::new(&hello.name)?;
    require!(!is_an_ais(&name), NameTaken, "refusal.name_taken", name = name);
    let roster = hall.lesson.roster();
    if roster.is_empty() || hello.teacher_key.is_some() {
        return Ok(RosterEntry::new(None, name));
    }
    require!(role_of(hello) != Role::Rehearsal, Locked, "class.rehearsal_needs_key");
    roster.find(&name)
}

fn is_an_ais(name: &Name) -> bool {
    let levels = (1..=Level::HARDEST.number()).map(|number| Occupant::Ai(Level::nearest(number)));
    let mut names = levels.flat_map(|ai| [Lang::En, Lang::Zh].map(|l| gomoku_text::sitter(l, ai)));
    let key = name.key();
    key.starts_with("ai") && names.any(|taken| Name::key_of(&taken) == key)
}

/// The player that the hello may have: a new one, or one that it can prove a right to.
fn row_for(
    people: &mut People,
    entry: &RosterEntry,
    hello: &Hello,
    rules: &Rules,
) -> Result<PlayerRow, Refusal> {
    let role = role_of(hello);
    if let Some(holder) = people.holder_of(entry) {
        // The key proves as much as a token does, and a released student has no token.
        let is_theirs =
            holder.role == role && (role == Role::Teacher || holder.token_hash.is_none());
        require!(is_theirs, NameTaken, "refusal.name_taken", name = entry.name);
        return Ok(holder.clone());
    }
    let is_shut_out = rules.locked && hello.teacher_key.is_none();
    require!(!is_shut_out || role != Role::Rehearsal, Locked, "class.rehearsal_needs_key");
    require!(!is_shut_out, Locked, "class.locked");
    let (has_space, most) = (people.count() < limits::PLAYERS, limits::PLAYERS);
    require!(has_space || role == Role::Teacher, TooMany, "refusal.too_many_players", most = most);
    Ok(new_row(people, entry, role))
}

fn new_row(people: &mut People, entry: &RosterEntry, role: Role) -> PlayerRow {
    let (name, number) = (entry.name.to_string(), entry.number.clone());
    PlayerRow { id: people.new_id(), name, role, number, current: true, token_hash: None }
}

async fn recall_last_game(hall: &Hall, player: PlayerId) {
    let since = wall_ms() - RECENT_MS;
    let last = hall.store.read(move |db| reads::last_finished(db, player, since)).await;
    if let Ok(Some(room)) = last {
        hall.set_looking(player, &room, true);
    }
}
