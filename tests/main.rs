//! The built program, tested from outside. All of these are one test binary, so that it is linked once.

mod bot;
mod browser;
mod class;
mod client;
mod discovery;
mod door;
mod engine_cli;
mod engine_protocol;
mod export;
mod faults;
mod frozen;
mod fuzz;
mod gomoku;
mod link;
mod pages;
mod puzzle_cli;
mod puzzle_rooms;
mod race;
mod records;
mod rehearse;
mod restart;
mod roster;
mod support;
mod tour_cli;
mod tour_room;
mod words;
