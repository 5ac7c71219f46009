use gridhall_protocol::Lang;
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::input::Key;
use crate::testing::Bench;
use crate::ui::Theme;

fn console(lang: Lang) -> Bench {
    let mut bench = Bench::in_lobby_with(lang, Theme::new(true, false), true);
    let presences = ["playing", "idle", "playing", "disconnected", "absent"];
    let student = |n: usize| {
        let player = (n % 5 != 4).then(|| format!("p{}", n + 2));
        json!({"player": player, "name": format!("学生{n}"), "number": format!("{n:03}"), "presence": presences[n % 5]})
    };
    let students: Vec<_> = (0..60).map(student).collect();
    bench.hear(json!({"class": {"code": "482193", "addresses": ["192.168.1.20:7878", "10.0.0.7:7878"], "students": students}}));
    bench
}

fn board(room: &str, assigned: bool) -> Value {
    let view = json!({"size": 15, "moves": ["h8"], "black": "Ada", "black_id": if assigned { "p1" } else { "p8" }, "white_ai": 2});
    json!({"room": {"room": room, "assigned": assigned, "view": {"gomoku": view}}})
}

#[test]
fn the_door_is_made_for_a_projector() {
    assert_snapshot!(console(Lang::En).screen());
}

#[test]
fn sixty_students_fit_80x24_and_any_can_be_managed_with_arrows_and_enter() {
    let mut bench = console(Lang::Zh);
    bench.press(&[Key::Right, Key::Right]);
    assert_snapshot!(bench.screen());
    bench.press(&[Key::Enter]);
    bench.click_on("移除 学生1");
    bench.press(&[Key::Left, Key::Enter]);
    assert_eq!(bench.sent(), [json!({"remove": {"player": "p3"}})]);
}

#[test]
fn boards_are_watched_only_while_they_are_in_sight() {
    let mut bench = console(Lang::En);
    bench.type_in("3");
    bench.hear(json!({"lobby": {"rooms": [{"room": "a", "kind": "gomoku"}, {"room": "b", "kind": "race", "title": "A race"}]}}));
    bench.hear(board("a", false));
    assert_eq!(bench.sent(), [json!({"watch": {"room": "a"}})]);
    assert!(bench.screen().contains("AI level 2") && bench.screen().contains("A race"));
    for page in ["3", "4", "1", "2", "?"] {
        bench.type_in(page);
        bench.survives_any_size();
    }
    assert_eq!(bench.sent(), [json!({"leave": {"room": "a"}})]);
}

#[test]
fn a_students_screen_follows_the_teacher_there_and_back() {
    let mut bench = Bench::in_lobby(Lang::En);
    bench.type_in("\n");
    bench.hear(board("mine", true));
    assert!(bench.screen().contains("(you)"));

    bench
        .hear(json!({"hall": {"gathered": "theirs", "paused": true, "announcement": "Look here"}}));
    assert_eq!(bench.sent(), [json!({"watch": {"room": "theirs"}})]);
    bench.hear(board("theirs", false));
    assert!(bench.screen().contains("Paused. Teacher: Look here"));
    bench.press(&[Key::Esc]);
    assert!(!bench.screen().contains("(you)") && bench.screen().contains("brought everyone here"));

    bench.hear(json!({"hall": {}}));
    assert!(bench.screen().contains("(you)"));
    assert_eq!(bench.sent(), [json!({"leave": {"room": "theirs"}})]);
}
