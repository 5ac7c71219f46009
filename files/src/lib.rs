//! Readers for the files that teachers and students give to gridhall.
