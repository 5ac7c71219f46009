//! Gomoku, with the mouse, a finger and the keyboard.

use gridhall_protocol::Encoding;
use serde_json::{Value, json};

use super::page::{Page, with_browser};
use crate::support::{Host, Player};

/// Ada, in a browser, takes the black seat in a room of Ben's.
fn sit_down(host: &Host, mut settings: Value, options: Value) -> (Page, Player, String) {
    let page = Page::student(host, "Ada", options);
    let mut ben = host.player_in("<i>Ben</i>", Encoding::Bincode);
    (settings["black"], settings["white"]) = ("open".into(), "me".into());
    let room = ben.create(json!({"gomoku": settings}));
    page.sees("vs <i>Ben</i>").click("Join").sees("Your move");
    (page, ben, room)
}

#[track_caller]
fn exchange(page: &Page, ben: &mut Player, room: &str, black: &str, white: &str) {
    for (black, white) in black.split(' ').zip(white.split(' ')) {
        page.click(&format!("{black} empty"));
        ben.see(room, |view| view["moves"].as_array().unwrap().last() == Some(&black.into()));
        ben.does("place", room, json!({"at": white}));
        page.has("button", &format!("{white} white"));
    }
}

#[test]
fn a_browser_plays_a_bincode_client_to_the_end_and_again() {
    with_browser(|host| {
        let clock = json!({"clock": {"base_ms": 3_600_000}});
        let (page, mut ben, room) = sit_down(host, clock, json!({}));
        exchange(&page, &mut ben, &room, "h8 a1", "h9 a2");
        assert_eq!(
            page.evaluate("document.querySelector('[role=log]').lastChild.textContent"),
            "White a2"
        );
        page.sees("59:").click("h9 white").sees("h9 already holds a white stone");

        page.click("Undo").sees("Waiting for your opponent");
        ben.does("answer", &room, json!({"accept": true}));
        page.has("button", "a1 empty");
        ben.does("draw", &room, json!({}));
        page.sees("<i>Ben</i> offers a draw").click("Decline");
        ben.see(&room, |view| view["offer"].is_null());

        exchange(&page, &mut ben, &room, "i8 j8 k8", "i9 j9 k9");
        page.click("i9").has("button", "j8 empty").sees("move 4 of 8").click("To the end");
        page.click("l8 empty").sees("Ada wins with five in a row").click("Rematch");
        ben.see(&room, |view| view["offer"]["kind"] == "rematch");
        ben.does("answer", &room, json!({"accept": true}));
        page.has("button", "h8 empty").sees("<i>Ben</i> to move");
    });
}

#[test]
fn a_touch_aims_before_it_places_and_the_keyboard_reaches_every_point() {
    with_browser(|host| {
        let (page, mut ben, room) = sit_down(host, json!({}), json!({"phone": true}));
        page.tap("g7 empty").has("button", "Place at g7").tap("h8 empty");
        page.has("button", "Place at h8");
        assert_eq!(ben.look(&room)["moves"], json!([]));
        page.tap("h8 empty").has("button", "h8 black");
        ben.does("place", &room, json!({"at": "a1"}));
        page.sees("Your move").press("ArrowUp").press("ArrowRight").press("Enter");
        ben.see(&room, |view| view["moves"] == json!(["h8", "a1", "i9"]));
        assert_eq!(page.evaluate("document.documentElement.scrollWidth"), 360);
    });
}

#[test]
fn renju_marks_and_refuses_a_forbidden_point() {
    with_browser(|host| {
        let (page, mut ben, room) = sit_down(host, json!({"rule": "renju"}), json!({}));
        exchange(&page, &mut ben, &room, "h8 i8 j9 j10", "a1 a3 a5 a7");
        let marked = "[...document.querySelectorAll('[title^=Forbidden]')].map(p => p.ariaLabel)";
        assert_eq!(page.evaluate(marked), json!(["j8 empty"]));
        page.click("j8 empty").sees("it makes two open threes");
    });
}

#[test]
fn swap2_is_set_up_and_chosen_in_a_browser() {
    with_browser(|host| {
        let mut ben = host.player_in("Ben", Encoding::Bincode);
        ben.obeyed("look", json!({"at": "lobby"}));
        let page = Page::student(host, "Ada", json!({}));
        page.click("Play a classmate").select("Opening", "Swap2").select("Board", "9 × 9");
        page.click("Start").sees("Waiting for someone to join");
        let lobby = ben.hear("lobby", |lobby| lobby["rooms"][0].is_object());
        let room = lobby["rooms"][0]["room"].as_str().unwrap();
        ben.obeyed("join", json!({"room": room}));
        page.sees("3 more, Black next")
            .click("e5 empty")
            .sees("2 more, White next")
            .click("e6 empty");
        page.sees("1 more").click("a9 empty").has("button", "a9 black");
        ben.does("choose", room, json!({"choice": "add_two"}));
        for at in ["b2", "c2"] {
            ben.does("place", room, json!({"at": at}));
        }
        page.sees("Your turn to choose")
            .click("Take White")
            .sees("you play White, and Ben plays Black");
        let view = ben.see(room, |view| view["opening"].is_null());
        assert_eq!((&view["white"], &view["size"]), (&json!("Ada"), &json!(9)));
    });
}

#[test]
fn a_small_phone_shows_offers_a_pause_and_the_replay_buttons_with_the_board() {
    with_browser(|host| {
        let (page, mut ben, room) = sit_down(host, json!({}), json!({"phone": true}));
        page.shows_button("a15 empty").shows_button("o1 empty").shows_button("One back");
        page.tap("h8 empty").tap("h8 empty").click("Offer a draw");
        ben.see(&room, |view| view["offer"].is_object());
        ben.does("answer", &room, json!({"accept": false}));
        page.sees("Ben</i> declined your offer");
        ben.does("place", &room, json!({"at": "a1"}));
        ben.does("draw", &room, json!({}));
        page.shows_button("Accept").click("Decline").sees("Your move");

        page.evaluate("scrollTo(0, 9999)");
        host.teacher().obeyed("pause_all", json!({"paused": true}));
        page.shows("The teacher has paused the hall").loses("Your move").lacks_button("Resign");
    });
}

#[test]
fn a_touch_aims_while_the_other_seat_is_free_and_a_seat_given_up_can_be_claimed() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({"phone": true}));
        let mut ben = host.player("Ben");
        ben.obeyed("look", json!({"at": "lobby"}));
        page.click("Play a classmate").click("Start").tap("h8 empty").click("Place at h8");
        page.has("button", "h8 black").has("button", "Undo");
        let lobby = ben.hear("lobby", |lobby| lobby["rooms"][0].is_object());
        let room = lobby["rooms"][0]["room"].as_str().unwrap();
        ben.does("join", room, json!({}));
        ben.does("place", room, json!({"at": "a1"}));
        ben.does("seat", room, json!({"colour": "white", "to": {"ai": 1}}));
        page.click("Claim the win").sees("Ada wins: the opponent gave up the seat");
    });
}

#[test]
fn a_wipe_holds_though_the_ai_moved_while_it_was_asked_about() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        page.click("Watch two AIs")
            .click("Start")
            .click_quickly("Faster", 2)
            .click("Wipe the board");
        page.sees("3.").click("Yes").loses("3.");
    });
}
