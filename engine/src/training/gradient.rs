//! The network in floating point, forwards to its loss and backwards to the gradient.

use std::ops::AddAssign;

use super::sample::{LivePoint, Sample};
use crate::network::{CLIP, HALF, HIDDEN, LANES, POOLING, Row, add, dot, layout};

/// Cross-entropies, in nats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
}

impl Loss {
    pub(super) fn per(self, count: usize) -> Self {
        Self { value: self.value / count as f64, policy: self.policy / count as f64 }
    }
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
    }
}

/// How much the policy's loss counts beside the value's.
pub const POLICY_WEIGHT: f32 = 0.25;

/// The network's workings on one position.
pub struct Forward {
    activations: Vec<Row>,
    pooled: Row,
    hidden: Row,
    policy_vector: Row,
    pub log_odds: f32,
}

impl Forward {
    pub fn new(weights: &[Row], sample: &Sample) -> Self {
        let activations: Vec<Row> = sample.points.iter().map(|p| activate(weights, p)).collect();
        let mut pooled = [0.0; LANES];
        activations.iter().for_each(|activation| add(&mut pooled, 1.0 / POOLING, activation));
        let (mut hidden, mut policy_vector) = ([0.0; LANES], weights[layout::POLICY_BIAS]);
        for unit in 0..HIDDEN {
            let input = dot(&weights[layout::HIDDEN_WEIGHTS + unit], &pooled);
            hidden[unit] = (input + weights[layout::HIDDEN_BIAS][unit]).max(0.0);
            add(&mut policy_vector, hidden[unit], &weights[layout::POLICY_WEIGHTS + unit]);
        }
        Self {
            log_odds: dot(&hidden, &weights[layout::VALUE]),
            activations,
            pooled,
            hidden,
            policy_vector,
        }
    }

    /// The probability of each candidate.
    fn policy(&self, weights: &[Row], sample: &Sample) -> Vec<f32> {
        let prior = |(point, activation): (&LivePoint, &Row)| {
            let nearness =
                |age: usize| weights[layout::NEARNESS + age][point.distances[age] as usize];
            dot(activation, &self.policy_vector) + nearness(0) + nearness(1)
        };
        let candidates = sample.points[..sample.candidates].iter().zip(&self.activations);
        let mut odds: Vec<f32> = candidates.map(prior).collect();
        let top = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|prior| *prior = (*prior - top).max(-30.0).exp());
        let total: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|odds| *odds /= total);
        odds
    }
}

/// Adds to `gradient` the slope of the sample's loss with respect to each weight. Each `*_slope`
/// below is that of the loss with respect to one step of [`Forward`], last step first.
pub fn learn(weights: &[Row], sample: &Sample, gradient: &mut [Row]) -> Loss {
    let forward = Forward::new(weights, sample);
    let (chance, target) = (1.0 / (1.0 + (-forward.log_odds).exp()), sample.winning_chance);
    let surprise = |probability: f32| -f64::from(probability.max(1e-9).ln());
    let mut loss = Loss {
        value: f64::from(target) * surprise(chance)
            + f64::from(1.0 - target) * surprise(1.0 - chance),
        policy: 0.0,
    };

    let (mut prior_slopes, mut policy_vector_slope) = (Vec::new(), [0.0; LANES]);
    if let Some(best) = sample.best {
        prior_slopes = forward.policy(weights, sample);
        loss.policy = surprise(prior_slopes[best]);
        prior_slopes[best] -= 1.0;
        for (index, slope) in prior_slopes.iter_mut().enumerate() {
            *slope *= POLICY_WEIGHT;
            add(&mut policy_vector_slope, *slope, &forward.activations[index]);
            for (age, &distance) in sample.points[index].distances.iter().enumerate() {
                gradient[layout::NEARNESS + age][usize::from(distance)] += *slope;
            }
        }
    }

    add(&mut gradient[layout::POLICY_BIAS], 1.0, &policy_vector_slope);
    add(&mut gradient[layout::VALUE], chance - target, &forward.hidden);
    let mut pooled_slope = [0.0; LANES];
    for unit in (0..HIDDEN).filter(|&unit| forward.hidden[unit] > 0.0) {
        let slope = (chance - target) * weights[layout::VALUE][unit]
            + dot(&policy_vector_slope, &weights[layout::POLICY_WEIGHTS + unit]);
        add(
            &mut gradient[layout::POLICY_WEIGHTS + unit],
            forward.hidden[unit],
            &policy_vector_slope,
        );
        gradient[layout::HIDDEN_BIAS][unit] += slope;
        add(&mut gradient[layout::HIDDEN_WEIGHTS + unit], slope, &forward.pooled);
        add(&mut pooled_slope, slope, &weights[layout::HIDDEN_WEIGHTS + unit]);
    }

    for (index, (point, activation)) in sample.points.iter().zip(&forward.activations).enumerate() {
        let prior_slope = prior_slopes.get(index).copied().unwrap_or(0.0);
        let slope: Row = std::array::from_fn(|lane| {
            let is_clipped = (activation[lane] <= 0.0) | (activation[lane] >= CLIP);
            let slope = pooled_slope[lane] / POOLING + prior_slope * forward.policy_vector[lane];
            if is_clipped { 0.0 } else { slope }
        });
        for (rows, slope) in point.rows.iter().zip([slope, swap_halves(&slope)]) {
            rows.iter().for_each(|&row| add(&mut gradient[usize::from(row)], 1.0, &slope));
        }
    }
    loss
}

fn activate(weights: &[Row], point: &LivePoint) -> Row {
    let sum = |rows: &[u16; 5]| {
        let mut sum = [0.0; LANES];
        rows.iter().for_each(|&row| add(&mut sum, 1.0, &weights[usize::from(row)]));
        sum
    };
    let mut activation = sum(&point.rows[0]);
    add(&mut activation, 1.0, &swap_halves(&sum(&point.rows[1])));
    activation.map(|lane| lane.clamp(0.0, CLIP))
}

#[inline(always)]
fn swap_halves(row: &Row) -> Row {
    std::array::from_fn(|lane| row[lane ^ HALF])
}
