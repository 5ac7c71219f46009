//! What a viewer may do. One function judges both the commands that arrive and the actions that a
//! view offers, so the two cannot disagree.

use gridhall_protocol::command::InRoom;
use gridhall_protocol::question::{Action, Ask};
use gridhall_protocol::{Command, PlayerId, RoomAction, RoomId};

use super::{Asker, Context, Decided, Hold, Kind, Policy};
use crate::refusal::{Refusal, require};

/// Applies the teacher's rules for all rooms, and then the kind's own.
pub fn decide<K: Kind>(
    state: &K,
    asker: Asker,
    command: &Command,
    context: &Context<'_>,
) -> Decided<K::Fact> {
    if !asker.teacher {
        permit_student(asker.player, command, context)?;
    }
    let decision = state.decide(asker, command, context)?;
    // Accepting an offer can open a room too.
    let may_open = asker.teacher || !context.policy.no_free_play;
    require!(may_open || decision.sequel.is_none(), NotAllowed, "class.no_free_play");
    Ok(decision)
}

fn permit_student(
    player: PlayerId,
    command: &Command,
    context: &Context<'_>,
) -> Result<(), Refusal> {
    let policy = context.policy;
    // A teacher may well pause the hall to ask a question.
    let is_answer = matches!(command, Command::Question(Ask { action: Action::Answer(_), .. }));
    let goes_on = matches!(command, Command::Leave(_)) || (is_answer && policy.gathered);
    require!(!policy.is_paused() || goes_on, Paused, "class.paused");
    if let Command::Rematch(_) = command {
        require!(!policy.no_free_play, NotAllowed, "class.no_free_play");
    }
    if let Command::Hint(_) | Command::Threats(_) = command {
        require!(!policy.no_hints, NotAllowed, "class.no_hints");
        context.ensure_no_contest(player)?;
    }
    Ok(())
}

pub fn allowed_actions<K: Kind>(
    state: &K,
    room: &RoomId,
    viewer: Asker,
    context: &Context<'_>,
) -> Vec<RoomAction> {
    let in_room = || InRoom::from(room);
    let common = [
        (RoomAction::Join, Command::Join(in_room())),
        (RoomAction::Close, Command::Close(in_room())),
        (RoomAction::Rematch, Command::Rematch(in_room())),
        (RoomAction::Resign, Command::Resign(in_room())),
        (RoomAction::Hint, Command::Hint(in_room())),
    ];
    let mut allowed = Vec::new();
    for (action, command) in common.into_iter().chain(state.sample_commands(room, viewer.player)) {
        if !allowed.contains(&action) && would_act(state, viewer, &command, context) {
            allowed.push(action);
        }
    }
    allowed
}

pub fn would_act<K: Kind>(
    state: &K,
    asker: Asker,
    command: &Command,
    context: &Context<'_>,
) -> bool {
    decide(state, asker, command, context)
        .map_or_else(|refusal| refusal.is_an_answer, |decision| !decision.facts.is_empty())
}

/// The facts that close a room on the teacher's behalf: none, if it has finished.
pub fn closing<K: Kind>(state: &K, player: PlayerId, context: &Context<'_>) -> Vec<K::Fact> {
    let (asker, close) = (Asker { player, teacher: true }, Command::Close(InRoom::default()));
    state.decide(asker, &close, context).map(|decision| decision.facts).unwrap_or_default()
}

/// The facts that a pause would store now, such as the time that a turn has used.
pub fn pausing<K: Kind>(state: &K, context: &Context<'_>) -> Vec<K::Fact> {
    let policy = Policy { hold: Some(Hold::Paused), ..context.policy };
    let (mut state, paused) = (state.clone(), Context { policy, ..*context });
    state.settle(&paused);
    state.due(&paused)
}
