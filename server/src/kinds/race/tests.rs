//! The race as a pure state machine.
