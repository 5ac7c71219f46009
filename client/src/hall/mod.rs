//! The screens outside any room, from the first menu to the lobby and what it lists.

mod history;
mod instructions;
mod join;
mod lobby;
mod room_list;
pub mod standings;
#[cfg(test)]
mod tests;
mod welcome;

pub use history::History;
pub use instructions::Instructions;
pub use join::Join;
pub use lobby::Lobby;
pub use welcome::Welcome;
