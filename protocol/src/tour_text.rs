//! Sentences about knight's tours that the command line, the host and the client share.
