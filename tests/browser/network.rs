//! Through a proxy that delays and loses what is sent.

use serde_json::json;

use super::page::{Page, with_browser};

#[test]
fn every_quick_press_counts_on_a_slow_link() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({"round_trip_ms": 150}));
        page.click("Step through A* or BFS")
            .select("Algorithm", "BFS")
            .click("Start")
            .sees("Step 0");
        page.click_quickly("One on", 10)
            .sees("Step 10")
            .click_quickly("One back", 4)
            .sees("Step 6");
        page.back()
            .click("Watch a tour")
            .click("Start")
            .click_quickly("One on", 10)
            .sees("11 / 64");
        page.click_quickly("One back", 4).sees("7 / 64");

        page.back()
            .click("Solve one alone")
            .fill("Start", "283164705")
            .click("Start")
            .has("button", "blank");
        page.press("ArrowUp").press("ArrowUp").press("ArrowLeft").press("ArrowDown");
        page.has("img", "1 2 3; blank 8 4; 7 6 5").click_quickly("Undo", 4).press("ArrowLeft");
        page.has("img", "2 8 3; 1 6 4; blank 7 5").reload().has("img", "2 8 3; 1 6 4; blank 7 5");
    });
}

#[test]
fn slides_count_once_whichever_way_the_link_lost_them() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({"round_trip_ms": 20}));
        page.click("Solve one alone")
            .fill("Start", "283164705")
            .click("Start")
            .has("button", "blank");
        page.lose_bytes("up down").press("ArrowUp").press("ArrowUp");
        page.sees("Waiting for the host's answer").lose_bytes("").sees("Connected again");
        page.loses("Waiting for the host's answer").lose_bytes("down").press("ArrowLeft");
        page.sees("Waiting for the host's answer").press("ArrowDown").press("ArrowRight");
        page.lose_bytes("").sees("Solved in 5 moves");
    });
}

#[test]
fn a_stone_whose_answer_was_lost_is_not_called_unsent() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({"round_trip_ms": 20}));
        page.click("Play the AI").sees("Your move").lose_bytes("down").click("h8 empty");
        page.sees("Waiting for the host's answer");
        assert_eq!(page.evaluate("document.querySelectorAll('.aimed').length"), 1);
        page.lose_bytes("").sees("had no answer").has("button", "h8 black");
    });
}
