//! The lobby, and what reaches a student who is in it.

use serde_json::json;

use super::page::{Page, with_browser};

#[test]
fn two_ais_show_their_figures_and_the_lobby_is_quiet_afterwards() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        page.click("Watch two AIs").click("Start").click_quickly("Faster", 3).sees("nodes");
        page.back().has("button", "Open").point_at("button", "Play the AI", "0.5 0.5");
        let colour = "getComputedStyle(document.querySelector('button:hover')).backgroundColor";
        assert_eq!(page.evaluate(colour), "rgb(15, 107, 98)");
    });
}

#[test]
fn a_challenge_and_a_running_clock_reach_the_lobby() {
    with_browser(|host| {
        let mut ben = host.player("Ben");
        let page = Page::student(host, "Ada", json!({"phone": true}));
        page.click("Play a classmate").select("Opponent", "Ben").select("You play", "White");
        page.click("Start").shows("Waiting for Ben to accept");
        while ben.rooms.is_empty() {
            ben.receive();
        }
        let room = ben.rooms.keys().next().unwrap().clone();
        let ada = ben.look(&room)["white_id"].clone();
        ben.does("answer", &room, json!({"accept": false}));
        page.shows("The invitation was declined").back();

        let clock = json!({"base_ms": 600_000});
        let room = ben.create(json!({"gomoku": {"opponent": ada, "clock": clock}}));
        page.shows("Ben invites you to a game").click("Go there").click("Accept");
        ben.see(&room, |view| view["white"] == "Ada");
        ben.does("place", &room, json!({"at": "h8"}));
        page.has("button", "h8 black")
            .back()
            .shows("Your clock is running in your game against Ben");
        ben.does("resign", &room, json!({}));
        page.sees("Your game has ended. Ada wins").loses("Your clock");
    });
}

#[test]
fn a_row_stays_under_the_pointer_while_rooms_come_and_go() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        let [mut ben, mut cy, mut di] = ["Ben", "Cy", "Di"].map(|name| host.player(name));
        let above = ben.create(json!({"tour": {}}));
        page.sees("led by Ben");
        let wanted = cy.create(json!({"gomoku": {}}));
        page.point_at("button", "Join", "0.5 0.5");
        ben.does("close", &above, json!({}));
        di.create(json!({"gomoku": {}}));
        page.sees("Di vs").sees("Ended").click_here();
        cy.see(&wanted, |view| view["white"] == "Ada");

        drop(di);
        page.has("button", "h8 empty").back().sees("its player is offline");
    });
}

#[test]
fn only_what_can_be_closed_has_a_button_and_the_history_follows_the_language() {
    with_browser(|host| {
        let (page, mut ben) = (Page::student(host, "Ada", json!({})), host.player("Ben"));
        let room = ben.create(json!({"gomoku": {}}));
        page.click("Join");
        ben.see(&room, |view| view["white"] == "Ada");
        ben.does("place", &room, json!({"at": "h8"}));
        page.has("button", "h8 black").click("Resign").sees("Resign this game?").back();
        page.loses("Resign this game?").has("button", "Open").lacks_button("Close");
        ben.does("resign", &room, json!({}));
        page.click("History").sees("Ada wins by resignation").click("中文").sees("Ada 获胜");
    });
}
