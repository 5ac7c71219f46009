//! The teacher's console.
//!
//! A teacher's command is one binding, with its form beside it if it has one. It goes in the file
//! of its page, or in a `_commands` file if it works on every page.

mod action;
mod attendance;
mod boards_page;
mod class_list;
mod classes_page;
mod hall_commands;
mod join_page;
mod lesson_commands;
mod screen;
mod students_page;
#[cfg(test)]
mod tests;
mod tournament_page;

pub use screen::Console;
