//! The class and the roster that a host is started with.

use std::sync::Arc;

use gridhall_protocol::Text;

use super::{classes, lessons, roster};
use crate::hall::{self, Hall, RosterEntry};
use crate::refusal::{Refusal, require};

/// Begins a lesson unless the one in hand is that class's, and then sets the roster unless it is
/// empty. Returns how the roster has changed, if it has.
pub async fn prepare_lesson(
    hall: &Arc<Hall>,
    class: Option<&str>,
    entries: &[RosterEntry],
) -> Result<Option<Text>, Refusal> {
    hall::roster::check(entries)?;
    let in_hand = hall.classes().in_hand().clone();
    let is_other_list = class.is_none() && roster::is_other_class(hall, in_hand.id, entries);
    require!(
        !is_other_list || in_hand.name().is_none(),
        BadSetting,
        "class.other_list",
        class = in_hand.name
    );
    let wanted = class.map_or(Ok(in_hand.clone()), |name| classes::named_or_new(hall, name))?;
    if wanted.id != in_hand.id || is_other_list || lessons::was_left_open(hall) {
        lessons::begin(hall, wanted).await?.carry_out(hall).await?;
    }
    if entries.is_empty() {
        return Ok(None);
    }
    let class = hall.classes().in_hand().clone();
    let mut plan = roster::plan(hall, class, entries);
    plan.reply.take_if(|_| plan.players.is_empty());
    plan.carry_out(hall).await
}
