//! The hall, as a room's task sees it.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use futures_util::future::BoxFuture;
use gridhall_protocol::{PlayerId, RoomId};
use tokio::sync::mpsc;

use super::{Hall, opening, rooms};
use crate::clock::HallClock;
use crate::pool::Pool;
use crate::refusal::Refusal;
use crate::room::{Connection, Contest, Host, Opening, Policy, RoomMessage, RoomSummary, Status};
use crate::store::Change;

impl Host for Hall {
    fn clock(&self) -> &HallClock {
        &self.clock
    }

    fn pool(&self) -> &Pool {
        &self.pool
    }

    fn policy(&self, room: &RoomId) -> Policy {
        self.lesson.policy(room, self.store_failed.load(Ordering::SeqCst))
    }

    fn stepping_rooms(&self) -> &Arc<()> {
        &self.stepping_rooms
    }

    fn name(&self, player: PlayerId) -> String {
        self.people().name(player)
    }

    fn is_in_hall(&self, player: PlayerId) -> bool {
        self.people().is_in_hall(player)
    }

    fn is_teacher(&self, player: PlayerId) -> bool {
        self.people().is_teacher(player)
    }

    fn contest_outside(&self, player: PlayerId, room: &RoomId) -> Contest {
        self.people().contest_outside(player, room)
    }

    fn connection(&self, player: PlayerId, room: &RoomId) -> Option<Connection> {
        self.people().connection(player, room)
    }

    fn may_join(&self, player: PlayerId, room: &RoomId) -> Result<(), Refusal> {
        self.people().may_join(player, room)
    }

    fn set_looking(&self, player: PlayerId, room: &RoomId, looking: bool) -> bool {
        let changed = self.people().interests_mut(player).map(|all| all.set_looking(room, looking));
        let (this, others): (Vec<_>, Vec<_>) =
            changed.into_iter().flatten().partition(|changed| changed == room);
        if !others.is_empty() {
            self.rooms.recheck(player, &others);
        }
        !this.is_empty()
    }

    fn store(
        self: Arc<Self>,
        changes: Vec<Change>,
        sequel: Option<Opening>,
    ) -> BoxFuture<'static, Result<(), Refusal>> {
        match sequel {
            Some(next) => Box::pin(async move { opening::sequel(&self, next, changes).await }),
            None => Box::pin(async move { self.write(changes).await }),
        }
    }

    fn status_changed(&self, room: &RoomId, before: &Status, now: &Status) {
        if before.finished != now.finished {
            self.rooms.set_status(room, now);
        }
        if before.current_members() != now.current_members() {
            rooms::enrol(self, room, before.current_members(), now.current_members());
        }
        if now.finished && now.assigned {
            self.lesson.note_result(room);
        }
    }

    fn publish(&self, room: &RoomId, summary: RoomSummary) {
        self.rooms.set_summary(room, summary);
        self.subscriptions.changed();
    }

    fn retire(&self, room: &RoomId, inbox: &mut mpsc::Receiver<RoomMessage>) -> bool {
        self.rooms.retire(room, inbox)
    }
}
