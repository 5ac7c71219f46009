//! What a room's task can be sent.

use gridhall_protocol::{Command, PlayerId};
use tokio::sync::oneshot;

use super::{Asker, Ms};
use crate::refusal::Refusal;
use crate::store::Change;

pub enum RoomMessage {
    Command(Box<RoomCommand>),
    /// Something about this player has changed, such as their connection. The hall knows what.
    Recheck(PlayerId),
    /// The [`Policy`](super::Policy) has changed, or there has been a gap in the hall's time.
    Refresh,
    /// The room's part in a teacher's command that changes many things in one write.
    Prepare(Intervention, oneshot::Sender<Prepared>),
}

pub struct RoomCommand {
    pub asker: Asker,
    pub command: Command,
    pub received: Ms,
    pub reply: oneshot::Sender<Result<(), Refusal>>,
}

#[derive(Clone, Copy)]
pub enum Intervention {
    Close,
    Remove(PlayerId),
    /// Stops the clock and ends the room's task. The room stays unfinished, for another lesson.
    Suspend,
}

/// A room's changes, not yet stored. The room waits, and does nothing else, until this is
/// confirmed or dropped.
pub struct Prepared {
    pub changes: Vec<Change>,
    /// Carries the channel on which the room says that it has applied and shown them.
    pub(super) stored: oneshot::Sender<oneshot::Sender<()>>,
}

impl Prepared {
    /// Tells the room that its changes are stored, and waits until it has shown them.
    pub async fn confirm(self) {
        let (sender, shown) = oneshot::channel();
        if self.stored.send(sender).is_ok() {
            shown.await.ok();
        }
    }
}
