//! The screens, driven with no terminal.
