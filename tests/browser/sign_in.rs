//! Getting in, and getting back in.

use serde_json::json;

use super::page::{Page, with_browser};
use crate::support::CODE;

#[test]
fn a_wrong_code_and_a_taken_name_are_said_in_either_language() {
    with_browser(|host| {
        let _ben = host.player("Ben");
        let page = Page::open(host, "", json!({"locale": "zh-CN"}));
        assert_eq!(page.evaluate("isSecureContext"), false);
        page.click("English").fill("Name", "ben").fill("Join code", "0000").press("Enter");
        page.sees("That is not this hall's join code");
        page.fill("Join code", CODE).click("Join").sees("Someone here is already called ben");
        page.fill("Name", "李明").click("Join").sees("Lobby · 2 here");
        page.click("中文").sees("五子棋").reload().sees("五子棋");
    });
}

#[test]
fn a_seat_outlasts_a_reload_a_restart_and_leaving() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        page.click("Play the AI").click("h8 empty").has("button", "h8 black");
        page.reload().has("button", "h8 black").sees("Your move");
        host.kill();
        page.sees("Connection lost").click("a1 empty").sees("Not sent");
        host.restart();
        page.loses("Connection lost").click("a2 empty").has("button", "a2 black");
        page.has("button", "a1 empty");

        page.click("Back to the lobby").click("Leave").click("Yes");
        page.fill("Name", "ADA").click("Join").sees("Is that you?").click("Yes");
        page.has("button", "a2 black");
    });
}

#[test]
fn a_tab_that_is_replaced_or_removed_stays_out() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        let token = page.evaluate("JSON.parse(sessionStorage['gridhall / identity']).token");
        let elsewhere =
            host.connect(gridhall_protocol::Encoding::Bincode).hello(json!({"token": token}));
        page.sees("You have joined from another window").fill("Name", "Ada").click("Join");
        page.click("Yes").sees("Rooms");
        host.teacher().obeyed("remove", json!({"player": elsewhere.id}));
        page.sees("The teacher has signed you out").reload().has("button", "Join");
    });
}

#[test]
fn a_tab_that_the_hall_has_forgotten_takes_no_name_by_itself() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        host.kill();
        std::fs::remove_dir_all(host.data()).unwrap();
        host.restart();
        page.sees("This hall no longer knows you");
        let _next_ada = host.player("Ada");
        page.fill("Name", "Ada")
            .click("Join")
            .click("Yes")
            .sees("Someone here is already called Ada");
    });
}

#[test]
fn the_pages_work_behind_a_proxy_under_a_path() {
    with_browser(|host| {
        let under = json!({"under": "/school/hall"});
        let wall = Page::open(host, &format!("wall?code={CODE}"), under.clone());
        wall.sees("/school/hall").has("img", "A QR code that opens the hall");
        let page = Page::student(host, "Ada", under);
        page.click("Play the AI").click("h8 empty").has("button", "h8 black");
        wall.sees("AI level 3");
        page.back().sees("Ada vs AI level 3");
    });
}

const TYPED_NAME: &str = "document.querySelector('#name').value";

#[test]
fn the_next_student_at_a_computer_finds_an_empty_form_and_gets_no_seat_by_a_name() {
    with_browser(|host| {
        let (mut teacher, page) =
            (host.teacher(), Page::student(host, "Sam", json!({"phone": true})));
        page.click("Play the AI").tap("h8 empty").tap("h8 empty").has("button", "h8 black");
        page.back().shows("Sam").click("Leave").click("Yes").has("button", "Join");
        assert_eq!(page.evaluate(TYPED_NAME), "");
        page.fill("Name", "Sam").press("Enter").sees("Is that you?").press("Enter");
        page.loses("Is that you?").sees("Someone here is already called Sam");

        teacher.obeyed("look", json!({"at": "class"}));
        let first = teacher.hear("class", |_| true)["students"][0]["player"].clone();
        teacher.obeyed("rename", json!({"player": first, "name": "Sam A"}));
        page.click("Join").sees("Sam A vs AI").has("button", "Watch").lacks_button("Open");
        let second =
            teacher.hear("class", |class| class["students"][1].is_object())["students"][1].clone();
        teacher.obeyed("rename", json!({"player": second["player"], "name": "Sam B"}));
        page.sees("changed your name").shows("Sam B");
    });
}

#[test]
fn a_student_on_the_list_returns_by_number_or_name_and_a_new_lesson_clears_the_page() {
    with_browser(|host| {
        let mut teacher = host.teacher();
        teacher.obeyed("set_roster", json!({"students": [{"number": "008", "name": "Finn"}]}));
        let page = Page::student(host, "8", json!({}));
        page.click("Play the AI").click("h8 empty").has("button", "h8 black");
        for typed in ["Finn", "008"] {
            page.click("Back to the lobby").click("Leave").click("Yes");
            page.fill("Name", typed).click("Join").has("button", "h8 black");
        }
        teacher.obeyed("new_lesson", json!({}));
        page.has("button", "Join");
        assert_eq!([page.evaluate(TYPED_NAME), page.evaluate("location.hash")], ["", ""]);
    });
}

#[test]
fn with_pins_a_shared_computer_forgets_the_student_and_their_record_follows_them() {
    with_browser(|host| {
        let mut teacher = host.teacher();
        teacher.obeyed("begin_lesson", json!({"class": "7B"}));
        teacher.obeyed("set_roster", json!({"students": [{"number": "8", "name": "Finn"}]}));
        teacher.obeyed("set_hall", json!({"pins": true}));
        teacher.obeyed("look", json!({"at": "class"}));
        let pin = teacher.hear("class", |_| true)["students"][0]["pin"].clone();
        let page = Page::open(host, &format!("?code={CODE}"), json!({}));
        page.fill("Name", "8").click("Join").sees("Type your PIN too");
        assert_eq!(page.evaluate("document.activeElement.id"), "pin");
        page.fill("PIN", pin.as_str().unwrap()).press("Enter").sees("Rooms").reload().sees("Finn");
        page.click("Play the AI").click("h8 empty").click("Resign").click("Yes").back();
        page.click("Leave")
            .click("Yes")
            .fill("Name", "Finn")
            .click("Join")
            .sees("Type your PIN too");
        assert_eq!(
            page.evaluate("JSON.stringify([localStorage, sessionStorage]).includes('token')"),
            false
        );

        teacher.obeyed("new_lesson", json!({}));
        page.fill("PIN", pin.as_str().unwrap()).press("Enter").click("History");
        page.sees("Gomoku: 0 won, 0 drawn, 1 lost");
    });
}
