//! What every kind of room has in common.
//!
//! A kind is a pure state machine: it does no I/O and reads no clock. [`task`] runs one.

pub mod record;
pub mod task;
mod viewers;
mod work;

use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gridhall_protocol::message::Backdrop;
use gridhall_protocol::{Command, Lang, PlayerId, RoomId, View};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pool::{Priority, Tools};
use crate::refusal::Refusal;

/// Milliseconds since the hall was opened. Unlike the system clock, it never jumps.
pub type Ms = u64;

/// All that a room knows of the world at one moment.
pub struct Scene<'a> {
    /// For a command, the moment that the host received it.
    pub now: Ms,
    /// Fresh random bits.
    pub entropy: u64,
    /// How many connected players are in the room, playing or not.
    pub viewers: usize,
    pub policy: Policy,
    pub is_present: &'a dyn Fn(PlayerId) -> bool,
    pub name: &'a dyn Fn(PlayerId) -> String,
}

/// What the teacher has ruled for the whole hall.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Policy {
    /// Students' commands are refused before a kind sees them. A kind must stop its own clocks,
    /// and whatever in it runs by itself.
    pub paused: bool,
    /// Students' `hint` is refused before a kind sees it. A kind must refuse any other such help.
    pub no_hints: bool,
}

/// Who sent a command.
#[derive(Clone, Copy, Debug)]
pub struct Asker {
    pub player: PlayerId,
    pub teacher: bool,
}

/// What a command leads to.
#[derive(Debug)]
pub struct Decision<F> {
    pub facts: Vec<F>,
    /// A new room of the same kind, opened in the same write: its id and its first facts.
    pub sequel: Option<(RoomId, Vec<F>)>,
}

impl<F> From<Vec<F>> for Decision<F> {
    fn from(facts: Vec<F>) -> Self {
        Self { facts, sequel: None }
    }
}

/// A fact that cannot follow those before it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damage(pub String);

impl Damage {
    pub fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// A room in a list, in one language.
pub struct Description {
    pub title: String,
    pub detail: String,
    pub status: String,
}

/// A search, ready to run on the pool. It calls its last argument with each report; a room that
/// is busy gets only the newest, and always the last.
pub type Work<R> = Box<dyn FnOnce(&mut Tools, &AtomicBool, &mut dyn FnMut(R)) + Send>;

/// One kind of room.
pub trait Kind: Clone + Send + Sync + 'static {
    /// In the store, and as the key of the view.
    const NAME: &'static str;
    /// Views go out at most once in this many microseconds for each viewer, so that the cost of
    /// a crowded room stays linear. Whoever sent a command sees its effect at once regardless.
    const MICROS_PER_VIEWER: u64 = 200;

    /// Something that happened: an enum whose variants are in the past tense and have named fields.
    type Fact: Serialize + DeserializeOwned + Debug + Send + Sync;
    /// Viewers with equal audiences get the same view, which is encoded once.
    type Audience: Copy + Eq + std::hash::Hash + Send;
    /// Names a search and all that its result depends on.
    type Job: PartialEq + Send + Sync;
    type Report: Clone + Send + Sync;

    /// The room after its first fact.
    fn open(first: &Self::Fact) -> Result<Self, Damage>;
    fn evolve(&mut self, fact: &Self::Fact) -> Result<(), Damage>;
    /// A fact that only asks for something to be shown need not survive a restart.
    fn is_stored(_fact: &Self::Fact) -> bool {
        true
    }
    /// Called once on a room that was read back from the store rather than just opened.
    fn restored(&mut self) {}

    /// Judges a command. `watch` never comes here, and `leave` comes before the viewer goes.
    /// A teacher's `close` must finish any room that is not finished.
    fn decide(
        &self,
        asker: Asker,
        command: &Command,
        scene: &Scene<'_>,
    ) -> Result<Decision<Self::Fact>, Refusal>;
    /// The facts that nobody asked for: a fallen flag, a move that the AI has found.
    fn due(&self, scene: &Scene<'_>) -> Vec<Self::Fact>;
    /// Starts and stops timers after anything has happened. Timers are not stored.
    fn settle(&mut self, scene: &Scene<'_>);
    /// When [`Kind::due`] will next have something, if nothing else happens first.
    fn alarm(&self, scene: &Scene<'_>) -> Option<Ms>;

    /// The search that the room needs now. When this changes, the one before is cancelled and
    /// its reports are dropped. It must change once the last report is absorbed.
    fn job(&self, scene: &Scene<'_>) -> Option<Self::Job>;
    fn work(&self, job: &Self::Job) -> (Priority, Work<Self::Report>);
    fn absorb(&mut self, report: Self::Report);

    /// `None` is a stranger: the lobby, the history, the projector.
    fn audience(&self, viewer: Option<PlayerId>) -> Self::Audience;
    /// The only road from the state to a socket. What is hidden from an audience is left out here.
    fn view(&self, audience: Self::Audience, scene: &Scene<'_>) -> View;
    /// What is too big to repeat in each view, the same for every audience. It is sent again
    /// whenever this is another `Arc`. Its `room` is filled in on the way.
    fn backdrop(&self) -> Option<&Arc<Backdrop>> {
        None
    }
    /// Puts a stranger's view into words.
    fn describe(view: &View, lang: Lang) -> Option<Description>;

    fn position(&self) -> u64;
    /// Those who get the room's views whenever they are connected: its players and its creator.
    fn members(&self) -> Vec<PlayerId>;
    /// Whether `player` takes part, rather than looks on.
    fn is_playing(&self, player: PlayerId) -> bool;
    /// Whether the teacher made it for the class, so that its players' screens go to it.
    fn is_assigned(&self) -> bool {
        false
    }
    fn is_joinable(&self) -> bool;
    /// Once true, always true. A finished room leaves the lobby, and in time the memory.
    fn is_finished(&self) -> bool;
    /// Whether a finished room belongs in the history.
    fn is_worth_listing(&self) -> bool;
    fn next_room(&self) -> Option<RoomId>;
}

/// Seven characters, none of which can be mistaken for another.
pub fn new_room_id(mut entropy: u64) -> RoomId {
    const ALPHABET: &[u8] = b"23456789abcdefghjkmnpqrstuvwxy";
    let mut id = String::new();
    for _ in 0..7 {
        id.push(char::from(ALPHABET[(entropy % ALPHABET.len() as u64) as usize]));
        entropy /= ALPHABET.len() as u64;
    }
    id.as_str().into()
}
