//! A class keeps its own students and history, until it is deleted.

use serde_json::json;

use super::*;
use crate::support::{CODE, files_under, set_clock, with_false_clock};

#[test]
fn a_student_is_one_person_all_term_and_sees_no_other_class() {
    let (mut host, mut teacher) = class_a();
    let mut game = won_by_black(host.player("1"), host.player("Abe"));
    lesson(&mut teacher, "B");
    teacher.obeyed("set_roster", listed("1=Bea; 2=Bo"));
    assert!(
        game.black.hear("goodbye", |_| true)["message"]
            .as_str()
            .unwrap()
            .contains("lesson is over")
    );
    host.restart();
    let old_token = json!({"name": "1", "code": CODE, "token": game.black.token});
    let mut bea = host.connect(game.black.encoding).hello(old_token);
    assert_eq!(bea.latest["welcome"]["name"], "Bea");
    assert_eq!(bea.hear("hall", |_| true)["class"], "B");
    assert!(history(&mut bea, false).is_empty());
    assert_eq!(bea.refused("watch", json!({"room": game.room})), "no_such_room");

    let mut teacher = host.teacher();
    lesson(&mut teacher, " ａ");
    teacher.obeyed("new_lesson", json!({}));
    let mut ann = host.player("ann");
    assert_eq!((&ann.id, history(&mut host.resume(&ann), true)), (&game.black.id, vec![game.room]));
    assert_eq!(ann.hear("goodbye", |_| true)["reason"], "replaced");
    assert_eq!([host.refuses("Ann"), host.refuses("Bea")], ["name_taken", "locked"]);
    assert_eq!(student(&mut teacher, "Ann")["attended"], json!([1, 2]));
}

#[test]
fn without_a_roster_a_class_knows_its_students_by_name() {
    let host = Host::start();
    let mut teacher = host.teacher();
    lesson(&mut teacher, "Club");
    let first = [host.player("Nia Okafor"), host.player("Per")];
    teacher.obeyed("new_lesson", json!({}));
    assert_eq!(host.player("okafor, nia").id, first[0].id);
    assert_eq!(student(&mut teacher, "Per")["presence"], "absent");
    teacher.obeyed("set_roster", listed("2024=Per; 2025=Cy"));
    assert_eq!(host.player("2024").id, first[1].id);

    teacher.obeyed("begin_lesson", json!({}));
    assert!(teacher.hear("hall", |hall| hall["class"].is_null()).is_object());
    assert_ne!(host.player("Per").id, first[1].id);
}

#[test]
fn a_class_is_renamed_and_put_away_and_comes_back() {
    let (host, mut teacher) = class_a();
    let ann = host.player("Ann");
    teacher.obeyed("set_roster", json!({"class": "B", "students": [{"name": "Bea"}]}));
    for (command, fields, code) in [
        ("rename_class", json!({"class": "A", "name": "b"}), "name_taken"),
        ("rename_class", json!({"class": "C", "name": "D"}), "not_now"),
        ("begin_lesson", json!({"class": " "}), "bad_name"),
        ("begin_lesson", json!({"class": "\u{1b}[2J"}), "bad_name"),
    ] {
        assert_eq!(teacher.refused(command, fields), code);
    }
    teacher.obeyed("rename_class", json!({"class": "A", "name": "7A"}));
    teacher.obeyed("put_away_class", json!({"class": "7A"}));
    let classes = json!([
        {"name": "7A", "students": 3, "put_away": true},
        {"name": "B", "students": 1, "put_away": false},
    ]);
    assert_eq!(class_view(&mut teacher)["classes"], classes);
    assert_ne!(host.player("Ann").id, ann.id);
    lesson(&mut teacher, "7A");
    assert_eq!(host.player("Ann").id, ann.id);
    assert_eq!(class_view(&mut teacher)["classes"][0]["put_away"], false);
}

#[test]
fn a_deleted_class_is_in_no_file_once_the_backups_are_replaced() {
    for replace_backups in [false, true] {
        let (mut host, mut teacher) = class_a();
        let kept = won_by_black(host.player("Ann"), host.player("Abe"));
        lesson(&mut teacher, "Secret class");
        teacher.obeyed("set_roster", listed("77701=Secret Sam; 77702=Secret Sue"));
        let game = won_by_black(host.player("77701"), host.player("77702"));
        teacher.obeyed("start_tournament", json!({}));
        teacher.obeyed("set_hall", json!({"pins": true}));
        teacher.obeyed("export", json!({}));
        teacher.obeyed("rename_class", json!({"class": "Secret class", "name": "Secret B"}));
        // A clean stop makes a backup.
        crate::support::signal(host.process.id(), "-TERM");
        host.process.wait().unwrap();
        host.restart();
        let (mut teacher, mut sam) = (host.teacher(), host.resume(&game.black));
        let holders = || {
            let has = |bytes: &[u8], text: &str| {
                bytes.windows(text.len()).any(|it| it == text.as_bytes())
            };
            let mut files = files_under(&host.data());
            files
                .retain(|_, bytes| ["Secret", "77701", &game.room].iter().any(|it| has(bytes, it)));
            Vec::from_iter(files.into_keys())
        };
        assert!(holders().len() > 4, "{:?}", holders());

        teacher.obeyed(
            "delete_class",
            json!({"class": "Secret B", "replace_backups": replace_backups}),
        );
        assert_eq!(sam.hear("goodbye", |_| true)["reason"], "removed");
        let left = holders();
        assert!(left.iter().all(|file| file.starts_with(host.data().join("backups"))), "{left:?}");
        assert_eq!(left.is_empty(), replace_backups, "{left:?}");
        teacher.obeyed("look", json!({"at": "lobby"}));
        let lobby = teacher.hear("lobby", |_| true);
        assert_eq!((&lobby["online"], &lobby["rooms"]), (&json!(1), &json!([])));
        lesson(&mut teacher, "A");
        assert_eq!(history(&mut host.player("Abe"), true), [kept.room]);
    }
}

#[test]
fn a_lesson_that_was_left_open_ends_by_itself_on_a_later_day() {
    let folder = tempfile::tempdir().unwrap();
    let Some(program) = with_false_clock(folder.path()) else { return };
    set_clock(folder.path(), -14);
    let mut host = Host::of(program, "127.0.0.1:0", folder, &["--code", CODE, "--class", "A"]);
    let mut teacher = host.teacher();
    host.player("Ann").obeyed("create", json!({"gomoku": {}}));
    set_clock(host.folder.path(), -7);
    teacher.obeyed("look", json!({"at": "class"}));
    teacher.hear("class", |class| class["students"][0]["presence"] == "absent");
    host.player("Ann").obeyed("ping", json!({}));

    // The host now starts on the real day, with the class still in hand.
    host.restart();
    let _ann = host.player("Ann");
    assert_eq!(student(&mut host.teacher(), "Ann")["attended"], json!([1, 2, 3]));
    host.restart();
    assert_eq!(host.refuses("Ann"), "name_taken");
}
