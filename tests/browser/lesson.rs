//! What the teacher's commands do to a student's page and to the wall.

use gridhall_protocol::Encoding;
use serde_json::json;

use super::page::{Page, with_browser};
use crate::support::keys::ENTER;
use crate::support::{CODE, Game, TEACHER_KEY, Terminal};

const MARKUP: &str = "<img src=x onerror=alert(1)> & <b>quiet</b>";

#[test]
fn a_student_is_paired_paused_and_brought_along() {
    with_browser(|host| {
        let mut teacher = host.teacher();
        let _ben = host.player_in("Ben", Encoding::Bincode);
        let page = Page::student(host, "Ada", json!({"phone": true}));
        page.click("Custom game");
        teacher.obeyed("pair_all", json!({}));
        page.has("button", "h8 empty").sees("Ben").loses("New game");

        teacher.obeyed("pause_all", json!({"paused": true}));
        teacher.obeyed("announce", json!({"text": MARKUP}));
        page.sees("The teacher has paused the hall").sees(MARKUP);
        teacher.obeyed("pause_all", json!({"paused": false}));
        page.loses("The teacher has paused the hall");

        let tour = teacher.create(json!({"tour": {}}));
        teacher.obeyed("gather", json!({"room": tour}));
        page.sees("Led by Teacher").reload().sees("Led by Teacher");
        teacher.obeyed("gather", json!({}));
        page.has("button", "h8 empty");
        teacher.obeyed("race_for_all", json!({}));
        page.has("button", "blank");
    });
}

#[test]
fn the_wall_follows_a_lesson_and_takes_no_seat() {
    with_browser(|host| {
        let mut teacher = host.teacher();
        let wall = Page::open(host, "wall?code=0000", json!({}));
        wall.sees("That is not this hall's join code").fill("Join code", CODE);
        wall.click("Show the hall").sees("Here: 0").sees(CODE);
        let (ada, ben) = (host.player("<b>Ada</b>"), host.player("Ben"));
        wall.sees("Here: 2").sees("<b>Ada</b>");

        let mut game = Game::between(ada, ben, json!({}));
        game.play("h8 i9");
        let mut cy = host.player("Cy");
        let waiting = cy.create(json!({"gomoku": {}}));
        wall.sees("(free seat)").sees("<b>Ada</b>");
        assert_eq!(wall.evaluate("document.querySelectorAll('.stone').length"), 2);
        assert_eq!(cy.look(&waiting)["white"], json!(null));

        let ais = teacher.create(json!({"gomoku": {"black": {"ai": 2}, "white": {"ai": 2}}}));
        teacher.obeyed("feature", json!({"room": ais}));
        wall.has("img", "Black's chance of winning, move by move").loses("<b>Ada</b>");
        teacher.obeyed("feature", json!({}));
        teacher.obeyed("start_tournament", json!({}));
        wall.sees("Round 1 of").has("cell", "Cy");

        host.restart();
        host.teacher().obeyed("announce", json!({"text": MARKUP}));
        wall.sees(MARKUP).has("cell", "Cy");
        host.teacher().obeyed("new_code", json!({}));
        wall.sees("The join code has changed");
    });
}

#[test]
fn the_terminal_console_leads_pages_through_a_tournament() {
    with_browser(|host| {
        let folder = tempfile::tempdir().unwrap();
        let key = folder.path().join("key.txt");
        std::fs::write(&key, TEACHER_KEY).unwrap();
        let console =
            Terminal::run(&["join", &host.address, "--teacher-key-file", key.to_str().unwrap()]);
        let pages =
            ["Ada", "Ben", "Cy"].map(|name| Page::student(host, name, json!({"phone": true})));
        console.wait_for("Here: 3");
        console.press(&format!("mEyes front{ENTER}"));
        pages.iter().for_each(|page| _ = page.shows("Eyes front"));
        console.press(&format!("4t{ENTER}"));
        pages.iter().for_each(|page| _ = page.shows("Round 1 of").loses("Eyes front"));
        let has_bye = "document.body.innerText.includes('You have no opponent in round 1')";
        assert_eq!(pages.iter().filter(|page| page.evaluate(has_bye) == true).count(), 1);
        console.press(" ");
        pages.iter().for_each(|page| _ = page.shows("The teacher has paused the hall"));
    });
}
