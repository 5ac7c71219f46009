//! The keys that a teacher has in a room of any kind.

use gridhall_protocol::class::AnyRoom;
use gridhall_protocol::{Command, RoomId, complete, tr};

use crate::state::Context;
use crate::ui::{Binding, Key, Target};

pub fn for_room<A>(room: &RoomId, cx: &Context) -> Vec<Binding<A>> {
    let Some(session) = cx.session.as_ref().filter(|session| cx.is_teacher() && !session.is_solo())
    else {
        return Vec::new();
    };
    let toggle = |key,
                  now: &Option<RoomId>,
                  [begin, end]: [&str; 2],
                  command: fn(AnyRoom) -> Command| {
        let to = Some(room.clone()).filter(|room| now.as_ref() != Some(room));
        let label = tr!(cx.lang, if to.is_some() { begin } else { end });
        Binding::to(key, label, Target::Send(Box::new(command(complete!(AnyRoom { room: to })))))
    };
    vec![
        toggle(
            Key::F(5),
            &session.hall.gathered,
            ["console.gather", "console.let_go"],
            Command::Gather,
        ),
        toggle(
            Key::F(6),
            &session.hall.featured,
            ["console.feature", "console.unfeature"],
            Command::Feature,
        )
        .in_menu_only(),
    ]
}
