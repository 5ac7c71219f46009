use gridhall_games::tour::{Order, Square, Stepper, stuck_starts};
use gridhall_protocol::Lang;
use gridhall_protocol::tour::{NewTour, Progress};
use serde_json::{Value, json};

use crate::testing::TestClient;
use crate::ui::{Key, Theme};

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

fn in_room(view: Value) -> TestClient {
    let mut client = TestClient::in_lobby(Lang::En);
    client.open_room(0, view);
    client
}

fn picking(size: &str) -> TestClient {
    let mut client = in_room(view(json!({}), 0));
    client.press(&[Key::Char('o'), Key::Down]);
    client.type_in(&format!("{size}\n"));
    client
}

#[test]
fn squares_differ_without_colour_or_symbols() {
    let mut client = TestClient::in_lobby_with(Lang::En, Theme::new(false, true), false);
    client.open_room(0, view(json!({}), 12));
    assert!(client.screen().is_ascii());
    insta::assert_snapshot!(client.screen());
}

#[test]
fn a_search_shows_its_stack_in_both_languages() {
    let mut client = in_room(hard_search(50));
    insta::assert_snapshot!("search", client.screen());
    client.press(&[Key::F(2)]);
    insta::assert_snapshot!("search_zh", client.screen());
}

#[test]
fn a_watcher_looks_around_and_comes_back() {
    let led_by_ben = |steps| {
        let mut view = view(json!({}), steps);
        view["tour"]["leader_id"] = "p2".into();
        view
    };
    let mut client = in_room(led_by_ben(9));
    client.press(&[Key::Right, Key::Right, Key::Left]);
    client.receive_view(1, led_by_ben(30));
    assert!(client.screen().contains("Square 11 of 64"));
    client.type_in("g50\n");
    assert!(client.screen().contains("Square 50 of 64"));
    client.type_in("f");
    assert!(client.screen().contains("Square 31 of 64"));
    assert_eq!(client.sent(), [] as [Value; 0]);
}

#[test]
fn a_bad_start_is_explained_and_asked_for_again() {
    let mut client = picking("5");
    client.type_in("6,1\n");
    assert!(client.screen().contains("6,1 is not on this 5x5 board"));
    client.type_in("1,2\n");
    insta::assert_snapshot!(client.screen());
    assert_eq!(client.sent(), [] as [Value; 0]);
    client.press(&[Key::Down, Key::Enter]);
    assert_eq!(client.sent()[0]["tour"]["action"]["set"]["start"], json!([2, 2]));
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
    let mut client = in_room(map.clone());
    let stuck = stuck_starts("7".parse().unwrap(), Order::default(), || false).unwrap().unwrap();
    client.receive(json!({"backdrop": {"room": "r", "tour": {"stuck": stuck}}}));
    assert!(client.screen().contains("Working"), "a backdrop waits for its view");
    client.receive_view(0, map);
    client.survives_any_size();
    client.press(&[Key::Tab, Key::Enter]);
    let next = stuck.iter().find(|stuck| stuck.start > Square::new(1, 7)).unwrap_or(&stuck[0]);
    let sent = client.sent();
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
