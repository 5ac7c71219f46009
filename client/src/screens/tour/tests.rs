use gridhall_games::tour::{Order, Square, Stepper, stuck_starts};
use gridhall_protocol::Lang;
use gridhall_protocol::tour::{NewTour, Progress};
use serde_json::{Value, json};

use crate::input::Key;
use crate::testing::Bench;
use crate::ui::Theme;

/// The view of a tour after `steps`, led by Ada.
fn view(settings: Value, steps: u64) -> Value {
    let settings: NewTour = serde_json::from_value(settings).unwrap();
    let problem = settings.problem().unwrap();
    let mut stepper = Stepper::new(problem, settings.algorithm, settings.order).unwrap();
    stepper.seek(steps);
    let path = stepper.trail().path();
    json!({"tour": {
        "start": path[0], "current": path.last(), "step": path.len(), "tail": path,
        "settings": settings, "leader": "Ada", "leader_id": "p1", "step_ms": 500,
        "progress": Progress::of_search(&stepper, &settings), "no_tour": problem.obstacle(),
    }})
}

fn hard_search(steps: u64) -> Value {
    view(json!({"rows": 7, "cols": 7, "start": [1, 7], "algorithm": "stack"}), steps)
}

fn in_room(view: Value) -> Bench {
    let mut bench = Bench::in_lobby(Lang::En);
    bench.enter(0, view);
    bench
}

fn picking(size: &str) -> Bench {
    let mut bench = in_room(view(json!({}), 0));
    bench.press(&[Key::Char('o'), Key::Down]);
    bench.type_in(&format!("{size}\n"));
    bench
}

#[test]
fn squares_differ_without_colour_or_symbols() {
    let mut bench = Bench::in_lobby_with(Lang::En, Theme::new(false, true), false);
    bench.enter(0, view(json!({}), 12));
    assert!(bench.screen().is_ascii());
    insta::assert_snapshot!(bench.screen());
}

#[test]
fn a_search_is_laid_open_in_both_languages() {
    let mut bench = in_room(hard_search(50));
    insta::assert_snapshot!("search", bench.screen());
    bench.press(&[Key::F(2)]);
    insta::assert_snapshot!("search_zh", bench.screen());
}

#[test]
fn a_watcher_looks_around_and_comes_back() {
    let led_by_ben = |steps| {
        let mut view = view(json!({}), steps);
        view["tour"]["leader_id"] = "p2".into();
        view
    };
    let mut bench = in_room(led_by_ben(9));
    bench.press(&[Key::Right, Key::Right, Key::Left]);
    bench.see(1, led_by_ben(30));
    assert!(bench.screen().contains("Square 11 of 64"));
    bench.type_in("g50\n");
    assert!(bench.screen().contains("Square 50 of 64"));
    bench.type_in("f");
    assert!(bench.screen().contains("Square 31 of 64"));
    assert_eq!(bench.sent(), [] as [Value; 0]);
}

#[test]
fn a_bad_start_is_explained_and_asked_for_again() {
    let mut bench = picking("5");
    bench.type_in("6,1\n");
    assert!(bench.screen().contains("6,1 is not on this 5x5 board"));
    bench.type_in("1,2\n");
    insta::assert_snapshot!(bench.screen());
    assert_eq!(bench.sent(), [] as [Value; 0]);
    bench.press(&[Key::Down, Key::Enter]);
    assert_eq!(bench.sent()[0]["tour"]["action"]["set"]["start"], json!([2, 2]));
}

#[test]
fn a_large_board_keeps_the_knight_in_sight() {
    for steps in [0, 777, 5000, 9999] {
        let screen = in_room(view(json!({"rows": 100, "cols": 100}), steps)).screen();
        assert!(screen.contains(&format!("♞{}", steps + 1)), "{screen}");
    }
}

#[test]
fn a_stuck_start_opens_at_its_dead_end() {
    let mut map = hard_search(0);
    map["tour"]["showing"] = "stuck".into();
    let mut bench = in_room(map.clone());
    let stuck = stuck_starts("7".parse().unwrap(), Order::default(), || false).unwrap().unwrap();
    bench.hear(json!({"backdrop": {"room": "r", "tour": {"stuck": stuck}}}));
    assert!(bench.screen().contains("Working"), "a backdrop waits for its view");
    bench.see(0, map);
    bench.survives_any_size();
    bench.press(&[Key::Tab, Key::Enter]);
    let next = stuck.iter().find(|stuck| stuck.start > Square::new(1, 7)).unwrap_or(&stuck[0]);
    let sent = bench.sent();
    assert_eq!(sent[0]["tour"]["action"]["set"]["start"], json!(next.start));
    assert_eq!(sent[1]["tour"]["action"], "next_dead_end");
}

#[test]
fn every_screen_survives_any_size() {
    let mut comparing = hard_search(0);
    comparing["tour"]["showing"] = "comparison".into();
    comparing["tour"]["comparison"] = json!([{"algorithm": "stack", "outcome": "gave_up"}]);
    let boards =
        [(1, 1), (3, 100), (100, 100)].map(|(r, c)| view(json!({"rows": r, "cols": c}), 99));
    for view in boards.into_iter().chain([hard_search(50), comparing]) {
        in_room(view).survives_any_size();
    }
    picking("4x9").survives_any_size();
}
