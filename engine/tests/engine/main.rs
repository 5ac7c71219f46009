//! The engine, tested through its public API. All of these are one test binary, so that it is linked once.

mod common;
mod levels;
mod play;
mod review;
mod study;
mod tactics;
