//! The task that owns a room: judge, save, then tell.

use std::sync::Arc;

use gridhall_protocol::{Command, PlayerId, RoomId};
use tokio::sync::{mpsc, oneshot};

use super::viewers::Viewers;
use super::work::Search;
use super::{Asker, Decision, Kind, Ms, Scene, record};
use crate::hall::{Card, Hall};
use crate::refusal::{Refusal, refusal};
use crate::store::Change;

/// How long a finished room stays in memory for viewers who do nothing.
const LINGER_MS: Ms = 15 * 60 * 1000;
/// How long to wait before storing a due fact again, after the disk has failed.
const RETRY_MS: Ms = 1000;

pub enum Letter {
    Command(Box<Order>),
    /// This player has connected, gone, or been renamed. The hall knows which.
    Recheck(PlayerId),
    /// The teacher has changed the [`Policy`](super::Policy).
    Refresh,
}

pub struct Order {
    pub asker: Asker,
    pub command: Command,
    pub received: Ms,
    pub reply: oneshot::Sender<Result<(), Refusal>>,
}

pub struct Room<K: Kind> {
    hall: Arc<Hall>,
    id: RoomId,
    state: K,
    /// How many facts are stored.
    stored: u32,
    viewers: Viewers,
    /// The members as the hall knows them, and whether the room was finished then.
    enrolled: (Vec<PlayerId>, bool),
    search: Search<K>,
    /// Something has changed that not everyone has been shown.
    unshown: bool,
    next_showing: Ms,
    next_try: Ms,
    last_letter: Ms,
}

impl<K: Kind> Room<K> {
    pub fn new(hall: Arc<Hall>, id: RoomId, state: K, stored: u32) -> Self {
        Self {
            last_letter: hall.now(),
            // Opening an old game must not put it back on its players' screens.
            enrolled: if state.is_finished() {
                (state.members(), true)
            } else {
                Default::default()
            },
            hall,
            id,
            state,
            stored,
            viewers: Viewers::default(),
            search: Search::none(),
            unshown: true,
            next_showing: 0,
            next_try: 0,
        }
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Letter>) {
        self.enrol();
        for member in self.state.members() {
            self.recheck(member);
        }
        loop {
            // A move that was received before the flag fell must be judged before it.
            if inbox.is_empty() {
                self.catch_up(self.hall.now()).await;
                if self.is_spent() && self.hall.rooms.retire(&self.id, &mut inbox) {
                    return;
                }
            }
            self.show(None);
            let wake = self.hall.sleep_until(self.wake_time());
            tokio::select! {
                biased;
                report = self.search.report() => {
                    self.state.absorb(report);
                    self.unshown = true;
                }
                letter = inbox.recv() => match letter {
                    Some(letter) => self.read(letter).await,
                    None => return,
                },
                () = wake => {}
            }
        }
    }

    async fn read(&mut self, letter: Letter) {
        self.last_letter = self.hall.now();
        match letter {
            Letter::Recheck(player) => self.recheck(player),
            Letter::Refresh => {
                self.unshown = true;
                self.catch_up(self.last_letter).await;
            }
            Letter::Command(order) => {
                let Order { asker, command, received, reply } = *order;
                self.catch_up(received).await;
                let outcome = self.obey(asker, &command, received).await;
                // The view goes first, so a client that has its reply has the view it led to.
                self.show(outcome.is_ok().then_some(asker.player));
                reply.send(outcome).ok();
            }
        }
    }

    async fn obey(&mut self, asker: Asker, command: &Command, now: Ms) -> Result<(), Refusal> {
        if !matches!(command, Command::Watch(_)) {
            let decision =
                self.with_scene(now, |scene| self.state.decide(asker, command, scene))?;
            if matches!(command, Command::Join(_)) && !decision.facts.is_empty() {
                self.hall.people().may_hold(asker.player, &self.id)?;
            }
            self.commit(decision).await?;
        }
        match command {
            Command::Leave(_) => self.hall.people().stop_watching(asker.player, &self.id),
            // Closing a room from a list is no wish to see it.
            Command::Close(_) => return Ok(()),
            _ if matches!(command, Command::Watch(_)) || !self.viewers.has(asker.player) => {
                self.hall.start_watching(asker.player, &self.id);
            }
            _ => return Ok(()),
        }
        self.recheck(asker.player);
        Ok(())
    }

    /// Stores the facts and only then applies them. If anything fails, the room is as it was.
    async fn commit(&mut self, decision: Decision<K::Fact>) -> Result<(), Refusal> {
        if decision.facts.is_empty() {
            return Ok(());
        }
        let mut next = self.state.clone();
        if let Err(damage) = decision.facts.iter().try_for_each(|fact| next.evolve(fact)) {
            tracing::error!("room {} decided on facts that it cannot apply: {damage}", self.id);
            return Err(refusal!(StoreFailed, "refusal.damaged_room", room = self.id));
        }
        let facts = record::rows::<K>(&decision.facts);
        let count = facts.len() as u32;
        if count > 0 {
            let room = self.id.clone();
            let mut changes = vec![Change::Append { room, first_seq: self.stored, facts }];
            if next.is_finished() && !self.state.is_finished() {
                let members = next.is_worth_listing().then(|| next.members());
                changes.push(Change::FinishRoom { room: self.id.clone(), members });
            }
            match decision.sequel {
                Some((id, facts)) => Box::pin(self.hall.open::<K>(id, &facts, changes)).await?,
                None => self.hall.store.write(changes).await?,
            }
        }
        if next.is_finished() && next.is_assigned() {
            self.hall.lesson.note_result();
        }
        self.stored += count;
        self.state = next;
        self.unshown = true;
        self.enrol();
        self.settle();
        Ok(())
    }

    /// Applies whatever has fallen due by `now`.
    async fn catch_up(&mut self, now: Ms) {
        self.settle();
        while now >= self.next_try {
            let facts = self.with_scene(now, |scene| self.state.due(scene));
            if facts.is_empty() {
                return;
            }
            if self.commit(facts.into()).await.is_err() {
                self.next_try = self.hall.now() + RETRY_MS;
            }
        }
    }

    fn settle(&mut self) {
        let Self { hall, viewers, state, search, .. } = self;
        with_scene(hall, viewers, hall.now(), |scene| {
            state.settle(scene);
            search.follow(state.job(scene), state, &hall.pool);
        });
    }

    /// Tells the hall who belongs here, so that their views follow them to any connection.
    fn enrol(&mut self) {
        let now = (self.state.members(), self.state.is_finished());
        if now == self.enrolled {
            return;
        }
        let (before, _) = std::mem::replace(&mut self.enrolled, now.clone());
        let (members, finished) = now;
        self.hall.people().enrol(&self.id, &before, if finished { &[] } else { &members });
        for player in members.into_iter().filter(|player| !before.contains(player)) {
            self.recheck(player);
        }
    }

    fn recheck(&mut self, player: PlayerId) {
        let people = self.hall.people();
        self.viewers.set(player, people.outbox_in(player, &self.id), people.is_wall(player));
        drop(people);
        self.unshown = true;
        self.settle();
    }

    /// Shows everyone what is new, or only `asker` if everyone was shown too lately.
    fn show(&mut self, asker: Option<PlayerId>) {
        if !self.unshown {
            return;
        }
        let now = self.hall.now();
        let Self { id, state, viewers, .. } = &*self;
        if now >= self.next_showing {
            let public = self.with_scene(now, |scene| viewers.show_all(id, state, scene));
            self.hall.post_card(id, Card::new(state, public));
            // On a slow host the showing can outlast the interval, and would then follow every
            // command. Resting twice as long as it took leaves most of the time for commands.
            let shown = self.hall.now();
            let interval = viewers.count() as u64 * K::MICROS_PER_VIEWER / 1000;
            self.next_showing = shown + interval.max(2 * (shown - now));
            self.unshown = false;
        } else if let Some(player) = asker {
            self.with_scene(now, |scene| viewers.show_one(player, id, state, scene));
        }
    }

    fn wake_time(&self) -> Option<Ms> {
        let now = self.hall.now();
        let alarm = self.with_scene(now, |scene| self.state.alarm(scene));
        let due = if self.next_try > now { Some(self.next_try) } else { alarm };
        let showing = self.unshown.then_some(self.next_showing);
        let lingering = self.state.is_finished().then_some(self.last_letter + LINGER_MS);
        [due, showing, lingering].into_iter().flatten().min()
    }

    fn is_spent(&self) -> bool {
        self.state.is_finished()
            && (self.viewers.count() == 0 || self.hall.now() >= self.last_letter + LINGER_MS)
    }

    fn with_scene<T>(&self, now: Ms, act: impl FnOnce(&Scene<'_>) -> T) -> T {
        with_scene(&self.hall, &self.viewers, now, act)
    }
}

fn with_scene<T>(hall: &Hall, viewers: &Viewers, now: Ms, act: impl FnOnce(&Scene<'_>) -> T) -> T {
    act(&Scene {
        now,
        entropy: rand::random(),
        viewers: viewers.count(),
        policy: hall.lesson.policy(),
        is_present: &|player| viewers.has(player),
        name: &|player| hall.people().name(player),
    })
}
