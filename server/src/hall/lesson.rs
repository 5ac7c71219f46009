//! What the teacher has set for this lesson: the rules and the tournament.

use std::collections::HashSet;
use std::sync::Mutex;

use gridhall_protocol::class::HallState;
use gridhall_protocol::{PlayerId, RoomId, complete};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::room::{Hold, Policy};
use crate::store::ClassRow;
use crate::sync::lock;
use crate::tournament::Tournament;

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub paused: bool,
    pub announcement: Option<String>,
    pub gathered: Option<RoomId>,
    pub featured: Option<RoomId>,
    pub locked: bool,
    pub no_hints: bool,
    pub no_free_play: bool,
    /// They cannot sign in until the teacher releases them.
    pub removed: Vec<PlayerId>,
}

impl Rules {
    pub const SETTING: &str = "rules";

    /// Takes down what was shown for the last activity.
    pub fn begin_activity(&mut self) {
        (self.announcement, self.gathered, self.featured) = (None, None, None);
    }

    pub(super) fn differ_for_rooms(&self, other: &Self) -> bool {
        let for_rooms = |rules: &Self| Self {
            announcement: None,
            locked: false,
            removed: Vec::new(),
            ..rules.clone()
        };
        for_rooms(self) != for_rooms(other)
    }
}

pub struct Lesson {
    /// Held across a teacher's command, so that two consoles cannot interleave.
    pub turn: tokio::sync::Mutex<()>,
    /// Held across an export, which needs no turn.
    pub exporting: tokio::sync::Mutex<()>,
    rules: Mutex<Rules>,
    tournament: Mutex<Option<Tournament>>,
    /// The teacher's rooms whose results the tournament has not read.
    new_results: Mutex<HashSet<RoomId>>,
    result_came: Notify,
}

impl Lesson {
    pub fn new(rules: Rules, tournament: Option<Tournament>) -> Self {
        Self {
            turn: Default::default(),
            exporting: Default::default(),
            rules: Mutex::new(rules),
            tournament: Mutex::new(tournament),
            new_results: Mutex::default(),
            result_came: Notify::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        lock(&self.rules).clone()
    }

    pub(super) fn replace_rules(&self, rules: Rules) -> Rules {
        std::mem::replace(&mut lock(&self.rules), rules)
    }

    pub fn tournament(&self) -> Option<Tournament> {
        lock(&self.tournament).clone()
    }

    pub fn set_tournament(&self, tournament: impl Into<Option<Tournament>>) {
        *lock(&self.tournament) = tournament.into().filter(Tournament::is_shown);
    }

    pub(super) fn note_result(&self, room: &RoomId) {
        lock(&self.new_results).insert(room.clone());
        self.result_came.notify_one();
    }

    pub async fn next_result(&self) {
        self.result_came.notified().await;
    }

    pub fn take_new_results(&self) -> HashSet<RoomId> {
        std::mem::take(&mut lock(&self.new_results))
    }

    pub fn keep_for_later(&self, unread: HashSet<RoomId>) {
        lock(&self.new_results).extend(unread);
    }

    pub(super) fn policy(&self, room: &RoomId, store_failed: bool) -> Policy {
        let rules = lock(&self.rules);
        let hold = match &rules.gathered {
            _ if rules.paused => Some(Hold::Paused),
            Some(other) if other != room => Some(Hold::GatheredElsewhere),
            _ => store_failed.then_some(Hold::StoreFailed),
        };
        Policy {
            hold,
            no_hints: rules.no_hints,
            no_free_play: rules.no_free_play,
            gathered: rules.gathered.as_ref() == Some(room),
            featured: rules.featured.as_ref() == Some(room),
        }
    }

    pub(super) fn view(&self, class: &ClassRow, name: &dyn Fn(PlayerId) -> String) -> HallState {
        let Rules {
            paused, announcement, gathered, featured, locked, no_hints, no_free_play, ..
        } = self.rules();
        let tournament = lock(&self.tournament).as_ref().map(|tournament| tournament.view(name));
        complete!(HallState {
            paused,
            announcement,
            gathered,
            featured,
            locked,
            no_hints,
            no_free_play,
            tournament,
            class: class.name().map(String::from),
            pins: class.pins,
        })
    }
}
