//! Races, searches and tours.

use gridhall_protocol::Encoding;
use serde_json::{Value, json};

use super::page::{Page, with_browser};
use crate::support::{CODE, gridhall};

fn solution(board: &Value) -> String {
    let solved = gridhall().args(["puzzle", "solve", "--json", &board.to_string()]).output();
    let answer: Value = serde_json::from_slice(&solved.unwrap().stdout).unwrap();
    answer["moves"].as_str().unwrap().to_owned()
}

/// The key for a move of the blank, and the key that takes it back.
fn arrows(step: char) -> [&'static str; 2] {
    match step {
        'U' => ["ArrowUp", "ArrowDown"],
        'D' => ["ArrowDown", "ArrowUp"],
        'L' => ["ArrowLeft", "ArrowRight"],
        _ => ["ArrowRight", "ArrowLeft"],
    }
}

#[test]
fn a_browser_races_a_bincode_client_and_sees_the_debrief() {
    with_browser(|host| {
        let wall = Page::open(host, &format!("wall?code={CODE}"), json!({}));
        let page = Page::student(host, "Ada", json!({}));
        let mut ben = host.player_in("Ben", Encoding::Bincode);
        let room = ben.create(json!({"race": {"distance": 8, "limit_ms": 3_600_000}}));
        page.click("Join").sees("2 racers");
        ben.obeyed("start", json!({"room": room}));
        let moves = solution(&ben.see(&room, |view| view["phase"] == "running")["board"]);

        page.has("button", "blank");
        let [there, back] = arrows(moves.chars().next().unwrap());
        page.press(there).press(back).sees("2 moves").reload().has("button", "blank");
        for step in moves.chars() {
            page.press(arrows(step)[0]);
        }
        page.sees("Solved! Your place so far: 1");
        let boards = "[...document.querySelectorAll('.tiles svg')].map(board => board.ariaLabel)";
        assert_eq!(wall.sees("Ada").sees("/8").evaluate(boards), json!([]));
        host.teacher().obeyed("feature", json!({"room": room}));
        wall.sees("1 of 2 solved it");
        assert_eq!(wall.evaluate(boards), json!(["1 2 3; 8 blank 4; 7 6 5"]));

        ben.obeyed("slide", json!({"room": room, "after": 0, "moves": moves}));
        assert_eq!(ben.look(&room)["standings"][0]["moves"], 10);
        page.sees("Ada won").sees("The shortest solution has 8 moves").sees("1 move, circled");
        page.click("To the end").sees("10 / 10").click_text("Ben").loses("circled in red");
        ben.obeyed("rematch", json!({"room": room}));
        page.sees("The board appears when the race starts");
    });
}

#[test]
fn a_typed_puzzle_is_judged_and_solved_by_tapping() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({"phone": true}));
        page.tap("Solve one alone").fill("Start", "213804765").tap("Start").sees("Unsolvable");
        page.has("img", "2 1 3; 8 blank 4; 7 6 5");
        page.fill("Start", "123784_65").tap("Start").tap("Hint").sees("Hint: slide 7");
        page.tap("7").tap("8").sees("Solved with hints in 2 moves");
        page.tap("To the start").has("img", "1 2 3; 7 8 4; blank 6 5").tap("Replay");
        page.has("img", "1 2 3; blank 8 4; 7 6 5");

        page.back()
            .tap("Solve one alone")
            .fill("Start", "123456708")
            .tap("1 2 3; 4 5 6; 7 8 blank");
        page.tap("Start").tap("8").sees("Solved in 1 move");
        page.back().tap("Solve one alone").fill("Start", "102345687").fill("Goal", "_12 345 687");
        page.tap("Start").tap("1").sees("Solved in 1 move");
    });
}

#[test]
fn a_browser_follows_a_tour_and_can_look_back() {
    with_browser(|host| {
        let mut ben = host.player_in("Ben", Encoding::Bincode);
        let room = ben.create(json!({"tour": {"rows": 6, "cols": 6, "start": [3, 3]}}));
        let picture = |view: &Value| {
            let ([row, column], step) = ([&view["current"][0], &view["current"][1]], &view["step"]);
            format!("A 6x6 board. The knight is on {row},{column}, square {step} of its path.")
        };
        ben.obeyed("step", json!({"room": room}));
        let second = picture(&ben.look(&room));
        let page = Page::student(host, "Ada", json!({}));
        page.click("Watch").has("img", &second);
        ben.obeyed("step", json!({"room": room}));
        page.has("img", &picture(&ben.look(&room))).click("One back").has("img", &second);

        ben.obeyed("tour", json!({"room": room, "action": {"seek": 1000}}));
        let last = picture(&ben.see(&room, |view| view["step"] == 36));
        page.sees("Looking back").sees("2 / 36").has("img", &second).click("Follow again");
        page.sees("The tour is complete").has("img", &last).reload().has("img", &last);
        ben.obeyed("new_start", json!({"room": room}));
        page.has("img", "A 6x6 board. The knight is on 3,4, square 1 of its path.");
    });
}

#[test]
fn a_browser_leads_a_tour_and_follows_a_search() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        page.click("Watch a tour").fill("Board", "5").fill("Start (row, column)", "1,2");
        page.click("Start").sees("every move changes colour").click_text("Try anyway");
        page.sees("1 / 25").click("Change");
        page.fill("Start (row, column)", "（１，１）").click("Start").click("Step").sees("2 / 25");
        page.click("To the end").sees("The tour is complete");

        let mut ben = host.player_in("Ben", Encoding::Bincode);
        let room = ben.create(json!({"search": {"puzzle": {"start": "283164705"}}}));
        page.click("Back to the lobby").click("Watch").has("img", "2 8 3; 1 6 4; 7 blank 5");
        ben.obeyed("puzzle", json!({"room": room, "action": {"seek": 2}}));
        page.sees("Step 2").sees("2+3=5");
        ben.obeyed("puzzle", json!({"room": room, "action": {"seek": 1000}}));
        page.sees("A shortest solution has 5 moves").sees("↑↑←↓→").has("cell", "BFS");
        ben.does("close", &room, json!({}));
        page.sees("This room is closed");
    });
}

#[test]
fn a_tour_takes_an_order_of_trial_and_a_tapped_start_and_goes_to_a_dead_end() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({}));
        let picture = |square, step| {
            format!("A 5x5 board. The knight is on {square}, square {step} of its path.")
        };
        page.click("Watch a tour").fill("Board", "5").select("Algorithm", "Plain backtracking");
        page.fill("Order of trial", "1234").click("Start").sees("each of the eight moves once");
        page.fill("Order of trial", "87654321").click("Start").sees("Tap a square to start there");
        page.point_at("img", &picture("1,1", 1), "0.52 0.52").click_here();
        page.has("img", &picture("3,3", 1)).click("Step").has("img", &picture("4,5", 2));
        page.click("Next dead end").sees("Dead end at");
    });
}

#[test]
fn a_race_begins_on_a_small_phone_with_its_board_goal_and_clock_in_view() {
    with_browser(|host| {
        let page = Page::student(host, "Ada", json!({"phone": true}));
        page.tap("New race")
            .tap("Start")
            .has("button", "Start the race")
            .evaluate("scrollTo(0, 9999)");
        page.tap("Start the race").shows_button("blank").shows("Goal").shows("Time left");
        (1..=8).for_each(|tile| _ = page.shows_button(&tile.to_string()));
    });
}
