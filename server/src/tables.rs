//! The cache of 4x4 pattern tables.
