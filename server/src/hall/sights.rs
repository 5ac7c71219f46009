//! The live lists. Only those who look at one are sent it, a few times a second at most.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridhall_protocol::class::{Class, Presence};
use gridhall_protocol::hall::{Lobby, Look, Sight};
use gridhall_protocol::{Lang, Message, PlayerId, RoomId, make};
use tokio::sync::Notify;

use super::{Card, Hall};
use crate::outbox::{Outbox, Parcel, Topic};
use crate::{limits, lock};

const REFRESH_GAP: Duration = Duration::from_millis(250);

#[derive(Clone)]
struct Looker {
    look: Look,
    lang: Lang,
    outbox: Arc<Outbox>,
}

#[derive(Default)]
pub struct Sights {
    lookers: Mutex<HashMap<PlayerId, Looker>>,
    stale: Notify,
}

impl Sights {
    pub fn changed(&self) {
        self.stale.notify_one();
    }

    pub fn look(&self, player: PlayerId, look: Look, lang: Lang, outbox: &Arc<Outbox>) {
        if look.at == Sight::Nothing {
            return self.forget(player, outbox);
        }
        lock(&self.lookers).insert(player, Looker { look, lang, outbox: outbox.clone() });
        self.changed();
    }

    pub fn forget(&self, player: PlayerId, outbox: &Arc<Outbox>) {
        let mut lookers = lock(&self.lookers);
        if lookers.get(&player).is_some_and(|looker| Arc::ptr_eq(&looker.outbox, outbox)) {
            lookers.remove(&player);
        }
        self.changed();
    }
}

impl Hall {
    /// Never returns.
    pub async fn keep_sights_fresh(&self) {
        loop {
            self.sights.stale.notified().await;
            self.refresh_sights();
            tokio::time::sleep(REFRESH_GAP).await;
        }
    }

    fn refresh_sights(&self) {
        let lookers = lock(&self.sights.lookers).clone();
        if lookers.is_empty() {
            return;
        }
        let cards = self.rooms.cards();
        let mut made = HashMap::new();
        for (player, Looker { look, lang, outbox }) in lookers {
            let own = self.people().held(player);
            let is_wall = self.people().is_wall(player);
            let key = (look.at as u8, look.page, lang.code(), own.clone(), is_wall);
            let parcel = made.entry(key).or_insert_with(|| {
                Parcel::new(match look.at {
                    Sight::Class => Message::Class(self.class(is_wall)),
                    _ => Message::Lobby(self.lobby(&cards, &own, look.page, lang)),
                })
            });
            outbox.post(Topic::Sight, parcel.clone());
        }
    }

    fn lobby(&self, cards: &[(RoomId, Card)], own: &[RoomId], page: u32, lang: Lang) -> Lobby {
        let pages = cards.len().div_ceil(limits::PAGE).max(1) as u32;
        let page = page.min(pages - 1);
        let those = |yours| {
            let matching = cards.iter().filter(move |(room, _)| own.contains(room) == yours);
            matching.map(move |(_, card)| (card, yours))
        };
        let shown = those(true).chain(those(false)).skip(page as usize * limits::PAGE);
        let rooms = shown.take(limits::PAGE).filter_map(|(card, yours)| card.listing(lang, yours));
        make!(Lobby { rooms: rooms.collect(), page, pages, online: self.people().online() })
    }

    /// Anyone with the code can open a wall, so it learns nothing of the roster.
    fn class(&self, for_wall: bool) -> Class {
        let people = self.people();
        let mut students = people.attendance();
        if for_wall {
            students.retain(|student| student.presence != Presence::Disconnected);
            students.iter_mut().for_each(|student| student.number = None);
        } else {
            students.extend(self.lesson.roster().absent(&people));
        }
        make!(Class { code: self.door.code(), addresses: self.door.addresses.clone(), students })
    }
}
