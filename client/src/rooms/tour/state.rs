//! A tour room as one user sees it.

use gridhall_games::tour::{Size, Stuck};
use gridhall_protocol::tour::{Showing, TourBackdrop, TourView};
use gridhall_protocol::{RoomAction, RoomId, View};

use crate::state::{Context, ReceivedRoom};

/// The newest view of a tour, with the user's role in it.
pub struct TourState<'a> {
    pub view: &'a TourView,
    pub size: Size,
    pub backdrop: Option<&'a TourBackdrop>,
    received: &'a ReceivedRoom,
    /// The user's steps move the room's knight. Anyone else steps through a copy of their own.
    pub leads: bool,
    pub is_closed: bool,
    /// The step that a watcher sees, while they do not follow the leader.
    pub local_step: Option<u64>,
    pub showing: Showing,
}

impl<'a> TourState<'a> {
    pub fn of_room(room: &RoomId, local_step: Option<u64>, cx: &'a Context) -> Option<Self> {
        let received = cx.room(room)?;
        let View::Tour(view) = &received.update.view else { return None };
        let is_closed = received.update.finished;
        Some(Self {
            view,
            size: view.settings.size()?,
            backdrop: received.backdrop.as_ref().and_then(|backdrop| backdrop.tour.as_ref()),
            received,
            leads: !is_closed && (view.leader_id == cx.me() || cx.is_teacher()),
            is_closed,
            local_step,
            showing: if local_step.is_some() || is_closed { Showing::Board } else { view.showing },
        })
    }

    pub fn allows(&self, action: RoomAction) -> bool {
        self.received.allows(action)
    }

    pub fn stuck(&self) -> Option<&[Stuck]> {
        self.backdrop?.stuck.as_deref()
    }

    pub fn plays_by_hand(&self) -> bool {
        self.leads && self.view.settings.by_hand
    }
}
