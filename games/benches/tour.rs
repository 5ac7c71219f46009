//! The linear construction beside a tuned Warnsdorff loop, and how its time grows with the area.
//!
//! Run with `cargo bench -p gridhall-games --bench tour`. It fails if a ratio is missed.

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::time::Instant;

use gridhall_games::tour::{
    Numbering, Order, Problem, Size, Square, construct, mark, stuck_starts,
};

const ROUNDS: usize = 15;
const SQUARES_PER_SAMPLE: f64 = 1e7;
const LEAST_SPEED_UP: f64 = 2.0;
/// The most that ten times the area may cost. Above 10, because larger boards outgrow the caches.
const MOST_GROWTH: f64 = 15.0;

fn linear(side: u16) -> Vec<u32> {
    let problem = Problem::new(Size::new(side, side).unwrap(), Square::new(1, 1)).unwrap();
    construct(problem).unwrap().numbers()
}

/// Warnsdorff's rule from the corner, as fast as we could make it: a byte a square for exit counts
/// that are kept up to date, a margin in place of edge tests, and a minimum without branches.
/// Returns the step numbers, margin included, and how many squares it reached.
fn warnsdorff(side: u16) -> (Vec<u32>, usize) {
    const TAKEN: u8 = 64;
    let (side, width) = (usize::from(side), usize::from(side) + 4);
    // With ties broken in this order, the rule gets round most of a large board.
    let steps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    let leaps = steps.map(|(right, down): (isize, isize)| down * width as isize + right);
    let mut exits = vec![2 * TAKEN; width * width];
    let inside = |line: usize, step| (2..side + 2).contains(&line.wrapping_add_signed(step));
    for row in 2..side + 2 {
        let line = &mut exits[row * width..][..width];
        line[2..side + 2].fill(8);
        let near_edge =
            if (4..side).contains(&row) { [2..4, side..side + 2] } else { [2..4, 4..side + 2] };
        for column in near_edge.into_iter().flatten() {
            let on_board =
                steps.iter().filter(|step| inside(column, step.0) && inside(row, step.1));
            line[column] = on_board.count() as u8;
        }
    }
    let mut numbers = vec![0; width * width];
    let (mut at, mut reached) = (2 * width + 2, 0);
    loop {
        reached += 1;
        numbers[at] = reached;
        exits[at] = 2 * TAKEN;
        let mut best = usize::MAX;
        for (way, leap) in leaps.iter().enumerate() {
            let count = &mut exits[at.wrapping_add_signed(*leap)];
            *count -= 1;
            best = best.min(usize::from(*count) * 8 + way);
        }
        if best / 8 >= usize::from(TAKEN) {
            return (numbers, reached as usize);
        }
        at = at.wrapping_add_signed(leaps[best % 8]);
    }
}

fn nanoseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let began = Instant::now();
    black_box(work());
    began.elapsed().as_secs_f64() * 1e9
}

/// Nanoseconds a board. Every sample covers as many squares and keeps its results, or else small
/// boards would fit between interruptions, and reuse memory that large ones must get afresh.
fn sample<T>(side: u16, solve: impl Fn(u16) -> T) -> f64 {
    let boards = (SQUARES_PER_SAMPLE / f64::from(side).powi(2)).round();
    nanoseconds(|| (0..boards as usize).map(|_| solve(black_box(side))).collect::<Vec<_>>())
        / boards
}

/// Takes a sample in a new process. The allocator keeps small freed blocks and gives large ones
/// back, so in one process only the largest board would pay for its page faults.
fn sample_afresh(contestant: &str, side: u16) -> f64 {
    let mut child = Command::new(std::env::current_exe().unwrap());
    let done = child.args(["sample", contestant, &side.to_string()]).output().unwrap();
    String::from_utf8(done.stdout).unwrap().trim().parse().unwrap()
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().collect();
    if let [_, command, contestant, side] = &arguments[..]
        && command == "sample"
    {
        let side = side.parse().unwrap();
        let time =
            if contestant == "linear" { sample(side, linear) } else { sample(side, warnsdorff) };
        println!("{time}");
        return ExitCode::SUCCESS;
    }
    let sides = [316, 1_000, 3_162];
    for side in sides {
        let size = Size::new(side, side).unwrap();
        mark(size, &linear(side), Numbering::FromOne).expect("what is timed is a tour");
    }
    let reached = warnsdorff(1_000).1;

    // The contestants take turns and each keeps its best time, so a busy machine favours none.
    let (mut rule, mut ours) = (f64::MAX, [f64::MAX; 3]);
    for _ in 0..ROUNDS {
        rule = rule.min(sample_afresh("warnsdorff", 1_000) / reached as f64);
        for (best, side) in ours.iter_mut().zip(sides) {
            *best = best.min(sample_afresh("linear", side) / f64::from(side).powi(2));
        }
    }
    println!("Warnsdorff 1000x1000: {rule:5.2} ns a square, over the {reached} that it reached");
    for (time, side) in ours.iter().zip(sides) {
        println!("linear {:>13}: {time:5.2} ns a square", format!("{side}x{side}"));
    }
    let speed_up = rule / ours[1];
    let growth = [10.0 * ours[1] / ours[0], 10.0 * ours[2] / ours[1]];
    println!("speed-up: {speed_up:.2} (at least {LEAST_SPEED_UP})");
    println!("cost of ten times the area: {growth:.1?} (at most {MOST_GROWTH})");

    let map = || stuck_starts(Size::new(100, 100).unwrap(), Order::default(), || false);
    println!("map of stuck starts on 100x100: {:.2} s", nanoseconds(map) / 1e9);

    let met = speed_up >= LEAST_SPEED_UP && growth.iter().all(|&growth| growth <= MOST_GROWTH);
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
