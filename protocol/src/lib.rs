//! What a gridhall host and its clients say to each other, and the translations that they share.

pub mod puzzle_text;
mod text;
pub mod tour_text;

pub use text::{Lang, translate};

rust_i18n::i18n!("locales");
