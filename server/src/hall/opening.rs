//! Opening a room that a player asks for, or that follows another. The hall's limits are held here.

use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::RoomId;
use gridhall_protocol::command::NewRoom;
use tokio::time::timeout;

use super::{Hall, Rules, rooms};
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Opening, Part};
use crate::store::Change;
use crate::{kinds, limits};

/// A room must not wait long for a teacher's command, which may be waiting for that room.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

pub async fn create(hall: &Arc<Hall>, asker: Asker, new: &NewRoom) -> Result<RoomId, Refusal> {
    let _people_stay = hall.people_changing.read().await;
    let rules = hall.lesson.rules();
    require!(asker.teacher || !rules.paused, Paused, "class.paused");
    require!(asker.teacher || !rules.no_free_play, NotAllowed, "class.no_free_play");
    let opening = kinds::create(asker.player, new)?;
    let room = opening.id.clone();
    let contest = hall.people().contest_outside(asker.player, &room);
    let status = opening.state.current_status();
    let is_denied = contest.denies_help(rules.no_hints) && status.gives_help;
    require!(!is_denied, NotAllowed, "class.in_contest");
    require!(
        asker.teacher || !(rules.no_hints && status.needs_hints),
        NotAllowed,
        "class.no_hints"
    );
    open(hall, opening, Vec::new()).await?;
    Ok(room)
}

/// Opens the room of a rematch, in one write with the changes of the room before it.
pub(super) async fn sequel(
    hall: &Arc<Hall>,
    opening: Opening,
    mut changes: Vec<Change>,
) -> Result<(), Refusal> {
    let busy = |_| refusal!(NotNow, "class.busy");
    if !opening.state.current_status().assigned {
        let _people_stay =
            timeout(LONGEST_WAIT, hall.people_changing.read()).await.map_err(busy)?;
        return open(hall, opening, changes).await;
    }
    // Another round of the class's race is a new activity, as `race_for_all` is.
    let _turn = timeout(LONGEST_WAIT, hall.lesson.turn.lock()).await.map_err(busy)?;
    require!(hall.activity_rooms().is_empty(), NotNow, "class.other_activity");
    let mut rules = hall.lesson.rules();
    rules.begin_activity();
    changes.push(Change::set_json(Rules::SETTING, &rules));
    open(hall, opening, changes).await?;
    hall.apply_rules(rules);
    hall.send_state_to_everyone();
    Ok(())
}

pub fn ensure_space(hall: &Hall, rooms: usize) -> Result<(), Refusal> {
    let most = limits::ROOMS;
    require!(hall.rooms.has_space_for(rooms), TooMany, "refusal.too_many_rooms", most = most);
    Ok(())
}

async fn open(hall: &Arc<Hall>, opening: Opening, mut changes: Vec<Change>) -> Result<(), Refusal> {
    ensure_space(hall, 1)?;
    let status = opening.state.current_status();
    for member in &status.members {
        if status.assigned || member.part == Part::Invited {
            hall.people().ensure_in_hall(member.player)?;
        } else {
            hall.people().may_join(member.player, &opening.id)?;
        }
    }
    changes.extend(opening.changes(hall.class_in_hand()));
    hall.write(changes).await?;
    rooms::start(hall, opening);
    Ok(())
}
