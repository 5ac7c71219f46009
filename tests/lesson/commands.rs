//! A teacher's command happens once, and whole. Kills during one are in `kills.rs`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{Host, Player};

#[test]
fn two_pairings_sent_back_to_back_seat_everyone_once() {
    let host = Host::start();
    let (mut teacher, _class) = (host.teacher(), host.students(10));
    teacher.send("pair_all", json!({}));
    teacher.obeyed("pair_all", json!({}));
    teacher.obeyed("look", json!({"at": "lobby"}));
    let lobby = teacher.hear("lobby", |lobby| lobby["rooms"][4].is_object());
    let rooms = lobby["rooms"].as_array().unwrap();
    let views: Vec<_> =
        rooms.iter().map(|room| teacher.look(room["room"].as_str().unwrap())).collect();
    let seated: HashSet<_> =
        views.iter().flat_map(|view| [&view["black"], &view["white"]]).collect();
    assert_eq!((rooms.len(), seated.len()), (5, 10));
}

#[test]
fn a_race_outlives_its_leader() {
    let host = Host::start();
    let (mut teacher, mut ben) = (host.teacher(), host.player("Ben"));
    let mut open_race = |name| {
        let mut leader = host.player(name);
        let race = leader.create(json!({"race": {}}));
        ben.does("join", &race, json!({}));
        (leader, race)
    };
    let ((mut removed, running), (gone, waiting)) = (open_race("Ada"), open_race("Cy"));
    removed.does("start", &running, json!({}));
    ben.see(&running, |view| view["phase"] == "running");
    teacher.obeyed("remove", json!({"player": removed.id}));
    let view = ben.look(&running);
    assert_eq!([&view["phase"], &view["leader"]], ["running", &ben.id]);

    assert_eq!(ben.cannot("start", &waiting, json!({})), "not_allowed");
    drop(gone);
    ben.see(&waiting, |view| super::offers(view, "start"));
    ben.does("start", &waiting, json!({}));
}

#[test]
fn a_removed_student_stays_out_until_released_and_stands_once_in_the_standings() {
    let mut host = Host::start();
    let (mut teacher, class) = (host.teacher(), host.students(4));
    let names = |teacher: &mut Player| {
        teacher.obeyed("ping", json!({}));
        let standings = teacher.hear("hall", |_| true)["tournament"]["standings"].clone();
        standings.as_array().unwrap().iter().filter(|row| row["name"] == "Student 0").count()
    };
    teacher.obeyed("start_tournament", json!({}));
    teacher.obeyed("remove", json!({"player": class[0].id}));
    host.restart();
    let mut teacher = host.teacher();
    assert_eq!((host.refuses("student 0").as_str(), names(&mut teacher)), ("locked", 0));
    let renamed = json!({"name": "Eve", "code": crate::support::CODE, "token": class[0].token});
    assert_eq!(host.connect(class[0].encoding).refused("hello", renamed), "locked");

    teacher.obeyed("release", json!({"player": class[0].id}));
    assert_eq!(host.player("Student 0").id, class[0].id);
    assert_eq!(names(&mut teacher), 1);
}

#[test]
fn what_the_teacher_showed_gives_way_to_the_next_activity() {
    let host = Host::start();
    let (mut teacher, _class) = (host.teacher(), host.students(2));
    let [shown, other] = [(); 2].map(|()| teacher.create(json!({"tour": {}})));
    let after = |teacher: &mut Player, command, fields| -> Value {
        teacher.obeyed("announce", json!({"text": "Look"}));
        teacher.obeyed("feature", json!({"room": shown}));
        teacher.hear("hall", |hall| hall["featured"] == shown.as_str());
        teacher.obeyed(command, fields);
        teacher.hear("hall", |hall| hall["featured"].is_null())
    };
    assert_eq!(after(&mut teacher, "gather", json!({"room": other}))["gathered"], other);
    for command in ["pair_all", "ai_for_all", "race_for_all", "start_tournament"] {
        let hall = after(&mut teacher, command, json!({}));
        assert!(hall["gathered"].is_null() && hall["announcement"].is_null(), "{command}: {hall}");
    }
}
