//! Study boards and exercises on the pages.

use serde_json::json;

use super::page::{Page, with_browser};
use crate::study::LOST_BY_WHITE;
use crate::support::CODE;

const THREATS: &str = "document.querySelectorAll('.threat').length";

#[test]
fn a_student_opens_a_file_tries_a_variation_saves_it_and_plays_on() {
    with_browser(|host| {
        let (page, file) =
            (Page::student(host, "Ada", json!({})), host.folder.path().join("game.sgf"));
        std::fs::write(&file, "h8 a1 i8 a15 j8 ".repeat(1000)).unwrap();
        page.click("Study a position")
            .upload("Or a file", &file)
            .click("Start")
            .sees("12000 bytes at most");
        let file = host.folder.path().join("short.txt");
        std::fs::write(&file, "h8 a1 i8 a15 j8").unwrap();
        page.upload("Or a file", &file).click("Start").shows("Black j8 makes an open three.");
        assert_eq!(page.evaluate(THREATS), 1);
        page.click("o1 empty").sees("Black wins in 3").press("[").sees("White to move");
        page.click("k8 empty").has("button", "3… k8").download("Save as SGF", &file);
        assert!(std::fs::read_to_string(&file).unwrap().ends_with("(;W[oo])\n(;W[kh]))\n"));
        page.click("Threats").loses("White k8 blocks an open three.");
        page.click("Play on against the AI")
            .click("Start")
            .sees("Began from a position with 6 stones");
    });
}

#[test]
fn a_phone_learns_from_a_lost_game_and_the_wall_follows() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({"phone": true}));
        let mut bo = host.player("Bo");
        let room = bo.create(json!({"gomoku": {}}));
        page.tap("Join");
        for (index, at) in LOST_BY_WHITE.split(' ').enumerate() {
            bo.see(&room, |view| view["white"] == "Ada" && view["position"] == index);
            if index % 2 == 0 {
                bo.does("place", &room, json!({"at": at}));
            } else {
                page.sees("Your move").tap(&format!("{at} empty")).tap(&format!("Place at {at}"));
            }
        }
        page.tap("Learn from the mistakes")
            .shows("White played o1 here")
            .shows_button("Show the answer");
        page.tap("i11 empty").tap("Place at i11").shows("i11 loses");

        let mut teacher = host.teacher();
        teacher.obeyed("look", json!({"at": "lobby"}));
        let lobby = teacher.hear("lobby", |lobby| lobby["rooms"][0]["kind"] == "study");
        teacher.obeyed("feature", json!({"room": lobby["rooms"][0]["room"]}));
        let wall = Page::open(host, &format!("wall?code={CODE}"), json!({}));
        page.tap("Show the answer")
            .tap("See why o1 was wrong")
            .shows("After o1, Black wins by force");
        wall.shows("After o1, Black wins by force");
    });
}
