//! A tour room as one user sees it.

use gridhall_games::tour::{Size, Stuck};
use gridhall_protocol::tour::{Showing, TourBackdrop, TourView};
use gridhall_protocol::{RoomId, View};

use crate::state::Context;

/// The newest view of a tour, with the user's role in it.
pub struct TourState<'a> {
    pub view: &'a TourView,
    pub size: Size,
    pub backdrop: Option<&'a TourBackdrop>,
    pub position: u64,
    /// The user made the room or is the teacher, and it is still open.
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
            position: received.update.position,
            leads: !is_closed && (view.leader_id == cx.me() || cx.is_teacher()),
            is_closed,
            local_step,
            showing: if local_step.is_some() { Showing::Board } else { view.showing },
        })
    }

    pub fn stuck(&self) -> Option<&[Stuck]> {
        self.backdrop?.stuck.as_deref()
    }

    pub fn plays_by_hand(&self) -> bool {
        self.leads && self.view.settings.by_hand
    }
}
