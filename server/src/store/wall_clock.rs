//! The time of day, as it is stored.

use std::time::{SystemTime, UNIX_EPOCH};

/// Milliseconds since 1970. It labels records and times nothing, since the system clock can jump.
pub fn wall_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
