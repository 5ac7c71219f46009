//! Sentences about sliding puzzles that the command line, the host and the client share.
