//! Runs programs as players: engine matches, bots and simulated students.
