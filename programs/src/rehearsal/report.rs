//! What a rehearsal, or one student of it, has seen.

use std::collections::BTreeMap;
use std::time::Duration;

use gridhall_protocol::{Lang, tr};
use serde_json::json;

const MOST_CAUSES_SHOWN: usize = 10;

#[derive(Default)]
pub struct Report {
    /// Those who were let in.
    students: u64,
    pub stones: u64,
    pub slides: u64,
    pub reconnects: u64,
    /// How often each went wrong.
    causes: BTreeMap<String, u64>,
    /// How many commands took each number of tenths of a millisecond, rounded up.
    latencies: BTreeMap<u64, u64>,
}

impl Report {
    pub fn of_student() -> Self {
        Self { students: 1, ..Self::default() }
    }

    pub fn of_error(cause: String) -> Self {
        Self { causes: [(cause, 1)].into(), ..Self::default() }
    }

    pub fn note_error(&mut self, cause: String) {
        self.add(Self::of_error(cause));
    }

    pub fn note_latency(&mut self, took: Duration) {
        *self.latencies.entry((took.as_micros() as u64).div_ceil(100)).or_default() += 1;
    }

    pub fn add(&mut self, other: Self) {
        self.students += other.students;
        self.stones += other.stones;
        self.slides += other.slides;
        self.reconnects += other.reconnects;
        for (cause, count) in other.causes {
            *self.causes.entry(cause).or_default() += count;
        }
        for (tenths, count) in other.latencies {
            *self.latencies.entry(tenths).or_default() += count;
        }
    }

    pub fn is_clean(&self) -> bool {
        self.causes.is_empty()
    }

    fn errors(&self) -> u64 {
        self.causes.values().sum()
    }

    /// The time within which so many percent of the commands were done.
    fn percentile_ms(&self, percent: u64) -> Option<f64> {
        let wanted = (self.latencies.values().sum::<u64>() * percent).div_ceil(100);
        let mut so_far = 0;
        let (&tenths, _) = self.latencies.iter().find(|&(_, count)| {
            so_far += count;
            so_far >= wanted
        })?;
        Some(tenths as f64 / 10.0)
    }

    pub fn as_json(&self) -> String {
        let [p50, p99, max] = [50, 99, 100].map(|percent| self.percentile_ms(percent));
        let fields = json!({
            "students": self.students, "moves": self.stones + self.slides, "slides": self.slides,
            "reconnects": self.reconnects, "errors": self.errors(), "causes": self.causes,
            "p50_ms": p50, "p99_ms": p99, "max_ms": max,
        });
        fields.to_string()
    }

    pub fn as_text(&self, lang: Lang) -> String {
        let Self { students, stones, slides, reconnects, .. } = self;
        let mut lines =
            vec![tr!(lang, "rehearse.played", count = students, stones = stones, slides = slides)];
        if let [Some(p50), Some(p99), Some(max)] = [50, 99, 100].map(|p| self.percentile_ms(p)) {
            lines.push(tr!(lang, "rehearse.latency", p50 = p50, p99 = p99, max = max));
        }
        if *reconnects > 0 {
            lines.push(tr!(lang, "rehearse.reconnects", count = reconnects));
        }
        lines.push(tr!(lang, "rehearse.errors", count = self.errors()));
        let mut causes: Vec<_> = self.causes.iter().collect();
        causes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let commonest = causes.into_iter().take(MOST_CAUSES_SHOWN);
        lines.extend(commonest.map(|(cause, count)| format!("{count:>5}  {cause}")));
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_over_all_students_commands() {
        let mut all = Report::default();
        assert_eq!(all.percentile_ms(99), None);
        for ms in 1..=200 {
            let mut one = Report::default();
            one.note_latency(Duration::from_millis(ms));
            all.add(one);
        }
        assert_eq!([50, 99, 100].map(|p| all.percentile_ms(p).unwrap()), [100.0, 198.0, 200.0]);
    }
}
