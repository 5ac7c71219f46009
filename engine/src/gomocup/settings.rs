//! What `INFO` has told us, and how much time and memory that leaves for a move.

use std::time::{Duration, Instant};

use gridhall_games::gomoku::{Level, Rule};

use super::command::CommandError;
use crate::search::{MAX_THREADS, SearchLimits};

pub struct Settings {
    turn: Duration,
    /// For the whole game.
    allowance: Option<Duration>,
    left: Option<Duration>,
    max_memory: Option<u64>,
    max_nodes: Option<u64>,
    rule_bits: i64,
    pub threads: usize,
    pub level: Option<Level>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            turn: Duration::from_secs(5),
            allowance: None,
            left: None,
            max_memory: None,
            max_nodes: None,
            rule_bits: 0,
            threads: 1,
            level: None,
        }
    }
}

impl Settings {
    /// The protocol allows no reply to `INFO`, so what cannot be understood is ignored.
    pub fn set(&mut self, key: &str, value: &str) {
        let Ok(number) = value.parse::<i64>() else { return };
        let time = milliseconds(number);
        let limit = (number > 0).then_some(number as u64);
        match key {
            "timeout_turn" => self.turn = time,
            "timeout_match" => {
                self.allowance = limit.map(|_| time);
                self.restart_clock();
            }
            "time_left" => self.left = Some(time),
            "max_memory" => self.max_memory = limit,
            "rule" => self.rule_bits = number,
            "max_node" => self.max_nodes = limit,
            "thread_num" => self.threads = number.clamp(1, MAX_THREADS as i64) as usize,
            "level" => self.level = limit.map(|number| Level::nearest(number.min(8) as u8)),
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule, CommandError> {
        match self.rule_bits {
            bits if bits & 8 != 0 => Err(CommandError::Caro),
            bits if bits & 4 != 0 => Ok(Rule::Renju),
            bits if bits & 1 != 0 => Ok(Rule::Standard),
            _ => Ok(Rule::Freestyle),
        }
    }

    pub fn restart_clock(&mut self) {
        self.left = self.allowance;
    }

    /// Not every manager sends `time_left`, so we keep the clock too.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    pub fn limits(&self, asked: Instant) -> SearchLimits {
        let turn = search_time(self.turn);
        let left = self.left.map(|left| left.saturating_sub(Duration::from_millis(50)));
        SearchLimits {
            deadline: Some(asked + left.map_or(turn, |left| turn.min(left / 8))),
            soft_deadline: left.map(|left| asked + left / 25),
            wants_score: false,
            ..SearchLimits::nodes(self.max_nodes.unwrap_or(u64::MAX))
        }
    }

    /// No more than a move can fill, since a large table is slow to clear and to reach.
    pub fn table_bytes(&self) -> usize {
        const BYTES_PER_MILLISECOND: u64 = 48 << 10;
        const REST_OF_PROGRAM: u64 = 8 << 20;
        let longest = self.allowance.map_or(self.turn, |all| self.turn.min(all / 8));
        let useful = (longest.as_millis() as u64 * BYTES_PER_MILLISECOND).min(64 << 20);
        let allowed = self.max_memory.map_or(u64::MAX, |max| max.saturating_sub(REST_OF_PROGRAM));
        useful.min(allowed / 2).max(1 << 16) as usize
    }
}

pub fn milliseconds(number: i64) -> Duration {
    Duration::from_millis(number.clamp(0, i32::MAX.into()) as u64)
}

/// The part of a turn that is for the search. Writing the reply, and being scheduled to, take time too.
pub fn search_time(turn: Duration) -> Duration {
    turn.saturating_sub((turn / 20).clamp(Duration::from_millis(3), Duration::from_millis(100)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(info: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        info.iter().for_each(|(key, value)| settings.set(key, value));
        settings
    }

    fn move_ms(settings: &Settings) -> u128 {
        let now = Instant::now();
        (settings.limits(now).deadline.unwrap() - now).as_millis()
    }

    #[test]
    fn zero_means_at_once_for_a_turn_and_no_limit_for_a_match() {
        assert_eq!(move_ms(&settings(&[("timeout_turn", "0")])), 0);
        let unlimited = settings(&[("timeout_turn", "1000"), ("timeout_match", "0")]);
        assert_eq!(move_ms(&unlimited), 950);
        assert_eq!(move_ms(&settings(&[("time_left", "-20")])), 0);
    }

    #[test]
    fn the_longest_game_fits_the_match_time() {
        let (mut settings, mut total) = (settings(&[("timeout_match", "10000")]), 0);
        for _ in 0..200 {
            let time = move_ms(&settings);
            settings.spend(Duration::from_millis(time as u64));
            total += time;
        }
        assert!((9000..10_000).contains(&total), "{total}");
    }

    #[test]
    fn the_table_leaves_room_under_the_memory_limit() {
        assert_eq!(settings(&[("max_memory", "0")]).table_bytes(), 64 << 20);
        assert_eq!(settings(&[("max_memory", "16777216")]).table_bytes(), 4 << 20);
    }
}
