//! A tournament over several lessons.

use serde_json::json;

use super::*;

fn tournament(teacher: &mut Player, holds: impl Fn(&Value) -> bool) -> Value {
    teacher.obeyed("ping", json!({}));
    teacher.hear("hall", |hall| holds(&hall["tournament"]))["tournament"].clone()
}

#[test]
fn an_unfinished_game_waits_for_next_week_with_its_clocks_standing() {
    for other_class in [None, Some("B")] {
        let (mut host, mut teacher) = class_a();
        let (mut ann, abe) = (host.player("Ann"), host.player("Abe"));
        teacher.obeyed(
            "start_tournament",
            json!({"rounds": 2, "games": {"clock": {"base_ms": 600_000}}}),
        );
        let room = ann.assigned_room();
        let free_game = ann.create(json!({"gomoku": {}}));
        let left = |view: &Value| view["clock"]["black_ms"].as_u64().unwrap();
        ann.look_until(&room, |view| left(view) < 599_900);
        if let Some(class) = other_class {
            lesson(&mut teacher, class);
            tournament(&mut teacher, Value::is_null);
            let _class = host.students(2);
            teacher.obeyed("start_tournament", json!({}));
            host.restart();
            teacher = host.teacher();
        }
        let told = teacher.obeyed("begin_lesson", json!({"class": "A"}))["message"].clone();
        assert!(told.as_str().unwrap().contains("stopped at round 1"), "{told}");
        assert_eq!(tournament(&mut teacher, Value::is_object)["playing"], 1);

        let mut ann = host.player("Ann");
        assert_eq!(
            (ann.assigned_room(), ann.look(&free_game)["finished"].clone()),
            (room.clone(), json!(true))
        );
        let waiting = ann.look(&room);
        assert!(
            waiting["clock"]["running"].is_null() && (500_000..599_900).contains(&left(&waiting))
        );
        // An absent opponent does not hold the class up, only the next round.
        teacher.obeyed("ai_for_all", json!({}));
        assert_eq!(teacher.refused("next_round", json!({"after": 1})), "not_now");
        assert_eq!(ann.look(&room)["clock"], waiting["clock"]);

        let mut back = host.player("Abe");
        assert_eq!(back.id, abe.id);
        ann.see(&room, |view| view["clock"]["running"] == "black");
        back.does("resign", &room, json!({}));
        let standings = &tournament(&mut teacher, |it| it["playing"] == 0)["standings"];
        assert_eq!(
            (&standings[0]["name"], &standings[0]["half_points"]),
            (&json!("Ann"), &json!(2))
        );
        teacher.obeyed("next_round", json!({"after": 1}));
    }
}

#[test]
fn rounds_follow_by_themselves_unless_the_teacher_pauses() {
    let (host, mut teacher) = class_a();
    let (mut ann, _abe) = (host.player("Ann"), host.player("Abe"));
    assert_eq!(teacher.refused("start_tournament", json!({"break_seconds": 4000})), "bad_setting");
    teacher.obeyed("start_tournament", json!({"rounds": 4, "break_seconds": 0}));
    let first = ann.assigned_room();
    ann.does("resign", &first, json!({}));
    tournament(&mut teacher, |it| it["round"] == 2 && it["playing"] == 1);

    teacher.obeyed("pause_all", json!({"paused": true}));
    teacher.obeyed("adjudicate", json!({"room": ann.assigned_room()}));
    assert_eq!(tournament(&mut teacher, |it| it["in_break"] == true)["round"], 2);
    teacher.obeyed("pause_all", json!({"paused": false}));
    tournament(&mut teacher, |it| it["round"] == 3);

    teacher.obeyed("set_break", json!({}));
    teacher.obeyed("adjudicate", json!({"room": ann.assigned_room()}));
    assert_eq!(tournament(&mut teacher, |it| it["playing"] == 0)["in_break"], false);
}

#[test]
fn with_no_class_a_new_lesson_says_that_it_ends_the_tournament_and_so_does_the_export() {
    let host = Host::start();
    let (mut teacher, _class) = (host.teacher(), host.students(2));
    teacher.obeyed("start_tournament", json!({"rounds": 3}));
    let told = teacher.obeyed("new_lesson", json!({}))["message"].clone();
    assert!(told.as_str().unwrap().contains("has ended at round 1"), "{told}");
    let rows = exported(&host, &[], "results.csv");
    assert!(rows.len() == 3 && rows[1..].iter().all(|row| row.contains("not final")), "{rows:?}");
}
