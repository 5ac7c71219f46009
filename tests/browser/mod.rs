//! The pages in real Chromium, in the same rooms as clients that speak bincode.

mod gomoku;
mod lesson;
mod lobby;
mod network;
mod page;
mod puzzles;
mod sign_in;
mod study;
mod teach;
mod textbook;
mod wall;
