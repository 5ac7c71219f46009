//! The knight's tour screens.

mod board;
mod comparison;
mod faces;
mod keys;
mod own_pace;
mod panel;
mod picker;
mod screen;
mod setup;
#[cfg(test)]
mod tests;

pub use screen::TourScreen;
pub use setup::ACTIVITIES;
