//! What fits on the wall, and what stays on it.

use serde_json::json;

use super::page::{Page, with_browser};
use crate::support::{CODE, Host};

fn projector(host: &Host) -> Page {
    Page::open(host, &format!("wall?code={CODE}"), json!({"size": [1920, 1080]}))
}

#[test]
fn the_wall_holds_sixty_long_names_through_a_lesson() {
    with_browser(|host| {
        let (wall, mut teacher) = (projector(host), host.teacher());
        let names: Vec<_> = (10..70).map(|n| format!("Charlotte Moreno-Diaz {n}")).collect();
        let mut class: Vec<_> = names.iter().map(|name| host.player(name)).collect();
        class[0].create(json!({"tour": {}}));
        teacher.obeyed("pause_all", json!({"paused": true}));
        teacher.obeyed("announce", json!({"text": "Look at the screen. ".repeat(10)}));
        wall.shows("Look at the screen").sees("led by").shows(CODE).shows("hall.test");
        names[1..].iter().for_each(|name| _ = wall.shows(name));

        teacher.obeyed("pair_all", json!({"clock": {"base_ms": 600_000}}));
        wall.sees("10:00").loses("Here: 60");
        names.iter().for_each(|name| _ = wall.shows(name));
    });
}

#[test]
fn a_round_replaces_the_one_before_and_tie_breaks_are_shown() {
    with_browser(|host| {
        let (wall, mut teacher, mut class) = (projector(host), host.teacher(), host.students(4));
        let boards = "document.querySelectorAll('.thumbnail').length";
        teacher.obeyed("ai_for_all", json!({"level": 1}));
        wall.sees("Student 3").sees("AI level 1");
        let room = class[0].assigned_room();
        class[0].does("resign", &room, json!({}));
        teacher.obeyed("start_tournament", json!({}));
        wall.has("columnheader", "Buchholz").loses("AI level 1").sees("Student 0");
        assert!(wall.evaluate(boards).as_u64() <= Some(2));
    });
}

#[test]
fn the_debrief_of_the_classs_race_outlasts_a_reload() {
    with_browser(|host| {
        let (wall, mut teacher, mut ada) = (projector(host), host.teacher(), host.player("Ada"));
        teacher.obeyed("race_for_all", json!({"distance": 8}));
        let race = ada.assigned_room();
        wall.sees("0 of 1 solved it");
        ada.does("resign", &race, json!({}));
        wall.sees("The shortest solution has 8 moves")
            .reload()
            .shows("The shortest solution has 8 moves");
    });
}
