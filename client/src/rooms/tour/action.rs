//! What the user can do in a tour room.

use gridhall_games::tour::Square;
use gridhall_protocol::tour::{self, TourView};

#[derive(Clone)]
pub enum Action {
    Next,
    Back,
    Seek(u64),
    Jump,
    Follow,
    Pause(bool),
    Speed { faster: bool },
    Ask(tour::Action),
    NewStart,
    PickStart,
    SetUp,
    OpenStuck(Square),
    Hint,
    Exits,
    Point(Option<Square>),
    Close,
    Menu,
    Leave,
}

pub fn to_the_end(view: &TourView) -> Action {
    Action::Seek(view.settings.last_step())
}
