//! What the client knows, and the commands that it has yet to send. Nothing here knows of screens.

mod context;
mod local_hall;
mod profile;
mod requests;
mod session;
mod sign_in;

pub use context::{Context, Outgoing};
pub use local_hall::{
    AnyRosterReader, Launcher, LocalHall, LocalKind, RosterFileReader, RosterReader, with_choices,
};
pub use profile::{Profile, SavedLogin};
pub use session::{ReceivedRoom, Role, Status};
