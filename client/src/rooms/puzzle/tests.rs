//! The screens, driven with no terminal.

use std::time::Duration;

use gridhall_games::puzzle::{Algorithm, Board, Budget, Puzzle, Search, compare};
use gridhall_protocol::Lang;
use gridhall_protocol::puzzle::Line;
use serde_json::{Value, json};

use crate::net::link::LinkEvent;
use crate::state::Outgoing;
use crate::testing::TestClient;
use crate::ui::{Key, Theme};

/// Each is five moves from its goal: `UULDR`, and `DDRRR`.
const EIGHT: &str = "283164705";
const FIFTEEN: &str = "1 2 3 4 0 6 7 8 5 10 11 12 9 13 14 15";

fn board(start: &str, moves: &str) -> Board {
    let moves: gridhall_games::puzzle::Moves = moves.parse().unwrap();
    start.parse::<Board>().unwrap().play(&moves).unwrap()
}

/// Ada has made `moves`.
fn race(start: &str, moves: &str) -> Value {
    json!({"race": {
        "phase": "running", "leader": "p1", "distance": 5, "limit_ms": 300_000, "racers": 3,
        "elapsed_ms": 20_000, "clock_running": true,
        "goal": Board::default_goal(board(start, "").size()),
        "start": board(start, ""), "board": board(start, moves),
        "standings": [
            {"id": "p2", "name": "韩梅梅", "moves": 5, "solved": true, "rank": 1, "time_ms": 8250},
            {"id": "p1", "name": "Ada", "moves": moves.len(), "placed": 4},
            {"id": "p3", "name": "Bartholomew Featherstone", "away": true},
        ],
    }})
}

fn changed(mut view: Value, fields: Value) -> Value {
    let inner = view.as_object_mut().unwrap().values_mut().next().unwrap();
    inner.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    view
}

fn finished_race() -> Value {
    let line = |moves: &str| Line::new(board(EIGHT, ""), &moves.parse().unwrap());
    let marks = ["closer", "away", "closer", "closer"];
    let attempt = json!({"id": "p1", "line": line("ULRU"), "marks": marks});
    changed(
        race(EIGHT, "ULRU"),
        json!({"phase": "finished", "clock_running": false, "optimum": 5,
               "solution": line("UULDR"), "attempt": attempt}),
    )
}

fn solo(start: &str, moves: &str) -> Value {
    let (goal, now) = (Board::default_goal(board(start, "").size()), board(start, moves));
    json!({"puzzle": {
        "id": "p1", "name": "Ada", "goal": goal, "start": board(start, ""), "board": now,
        "moves": moves.len(), "optimum": 5, "solved": now == goal,
    }})
}

fn search(start: &str) -> Value {
    let start = board(start, "");
    let puzzle = Puzzle::new(start, Board::default_goal(start.size())).unwrap();
    let mut search = Search::new(puzzle, Algorithm::AStarManhattan);
    search.advance(3);
    let ends = compare(puzzle, &Budget::nodes(1000)).unwrap();
    let runs =
        ends.iter().map(|end| json!({"algorithm": end.algorithm, "moves": 5, "cost": end.cost}));
    json!({"search": {
        "leader": "p1", "goal": puzzle.goal(), "start": start, "paused": true, "step_ms": 700,
        "step": 3, "last_step": 6, "snapshot": search.snapshot(12),
        "comparison": runs.collect::<Value>(),
    }})
}

fn showing_in(lang: Lang, theme: Theme, view: Value) -> TestClient {
    let mut client = TestClient::in_lobby_with(lang, theme, false);
    client.open_room(0, view);
    client
}

/// In ASCII, where a tile's number is plain text.
fn showing(view: Value) -> TestClient {
    showing_in(Lang::En, Theme::new(false, true), view)
}

/// The main board's tiles as they are drawn, without the blank.
fn drawn(client: &mut TestClient) -> String {
    let screen = client.screen();
    let left = screen.lines().skip(1).take(21).flat_map(|row| row.chars().take(35));
    left.filter(char::is_ascii_digit).collect()
}

fn numbers(moves: &str) -> String {
    board(EIGHT, moves).to_string().replace('0', "")
}

fn slide(after: u32, moves: &str) -> Value {
    json!({"slide": {"room": "r", "after": after, "moves": moves}})
}

#[test]
fn slides_show_at_once_and_a_late_view_does_not_take_them_back() {
    let mut client = showing(race(EIGHT, ""));
    client.press(&[Key::Down, Key::Up, Key::Up]);
    assert_eq!(client.sent(), [slide(0, "U"), slide(1, "U")]);
    client.receive_view(1, race(EIGHT, "U"));
    assert_eq!(drawn(&mut client), numbers("UU"));
    client.press(&[Key::Left]);
    assert_eq!(client.sent(), [slide(2, "L")]);
}

#[test]
fn a_refused_slide_is_taken_back() {
    let mut client = showing(race(EIGHT, ""));
    client.press(&[Key::Up]);
    let Some(Outgoing::Request(request)) = client.app.take_outgoing().pop() else { panic!() };
    assert_eq!(drawn(&mut client), numbers("U"));
    client.receive(json!({"refused": {"id": request.id, "code": "paused", "message": "Paused"}}));
    assert_eq!(drawn(&mut client), numbers(""));
}

#[test]
fn after_a_reconnect_only_the_slides_that_never_arrived_are_sent() {
    let mut client = showing(race(EIGHT, ""));
    client.press(&[Key::Up, Key::Up]);
    client.link(LinkEvent::Lost);
    client.press(&[Key::Left]);
    client.wait(Duration::from_secs(2));
    client.welcome(false);
    client.sent();
    client.receive_view(1, race(EIGHT, "U"));
    assert_eq!(client.sent(), [slide(1, "UL")]);
    assert_eq!(drawn(&mut client), numbers("UUL"));
}

#[test]
fn a_click_slides_a_line_of_tiles_and_reversed_arrows_push_a_tile() {
    let mut client = showing(solo(EIGHT, ""));
    client.click_on("8    |");
    client.type_in("v");
    client.press(&[Key::Right]);
    client.type_in("u");
    client.receive_view(3, solo(EIGHT, "UUL"));
    let undo = json!({"undo": {"room": "r", "position": 3}});
    assert_eq!(client.answered(), [slide(0, "UU"), slide(2, "L"), undo]);
}

#[test]
fn the_review_goes_to_a_wrong_move_plays_by_itself_and_asks_for_other_racers() {
    let mut client = showing(finished_race());
    client.type_in("n");
    insta::assert_snapshot!("race_review", client.screen());
    client.type_in(" ");
    client.wait(Duration::from_millis(450));
    assert!(client.screen().contains("Move 3 slid tile 1: closer"));
    client.press(&[Key::Up]);
    client.click_on("Barth");
    let replay = |id| json!({"puzzle": {"room": "r", "action": {"replay": id}}});
    assert_eq!(client.sent(), [replay("p2"), replay("p3")]);
}

#[test]
fn a_racer_far_down_the_standings_still_sees_their_own_row() {
    let others = (2..60).map(|id| json!({"id": format!("p{id}"), "name": "Other"}));
    let rows: Value = others.chain([json!({"id": "p1", "name": "Ada"})]).collect();
    let mut client = showing(changed(race(EIGHT, ""), json!({"standings": rows})));
    assert!(client.screen().contains(">   Ada"));
}

#[test]
fn a_searchs_keys_are_shown_to_those_who_may_step_it() {
    let mut client = showing(search(EIGHT));
    client.receive_view_allowing(&[], search(EIGHT));
    assert!(!client.screen().contains("Space"), "{}", client.screen());
    client.receive_view_allowing(&["step", "seek", "pace"], search(EIGHT));
    assert!(client.screen().contains("Space"));
    client.press(&[Key::Right, Key::Left]);
    client.click_on("BFS");
    let ask = |action| json!({"puzzle": {"room": "r", "action": action}});
    let all =
        [json!({"step": {"room": "r"}}), ask(json!({"seek": 2})), ask(json!({"algorithm": "bfs"}))];
    assert_eq!(client.answered(), all);
}

#[test]
fn an_unsolvable_board_gets_the_parity_argument_and_is_not_sent() {
    let mut client = TestClient::in_lobby(Lang::En);
    client.click_on("Solve one alone");
    client.click_on("Start");
    client.type_in("213804765\n");
    assert!(client.screen().contains("Start: 8 inversions, which is even."));
    assert_eq!(client.sent(), [] as [Value; 0]);
    client.survives_any_size();
}

#[test]
fn a_win_is_celebrated_and_offers_another_board_as_far_out() {
    let mut client = showing_in(Lang::Zh, Theme::new(true, false), solo(EIGHT, "UULD"));
    client.receive(json!({"room": {"room": "r", "finished": true, "view": solo(EIGHT, "UULDR")}}));
    assert!(client.screen().contains("★ ★ ★  成功！"));
    client.click_on("换一局");
    assert_eq!(client.sent()[0]["create"]["puzzle"]["distance"], 5);
}

#[test]
fn the_screens_fit_80_by_24() {
    let coloured = |lang, view| showing_in(lang, Theme::new(true, false), view).screen();
    insta::assert_snapshot!("race", coloured(Lang::En, race(EIGHT, "U")));
    insta::assert_snapshot!("race_4x4_ascii", showing(race(FIFTEEN, "")).screen());
    insta::assert_snapshot!("search_ascii", showing(search(FIFTEEN)).screen());
}

#[test]
fn every_screen_survives_any_size() {
    let before_start = |phase, countdown_ms: Option<u64>| {
        let fields =
            json!({"phase": phase, "countdown_ms": countdown_ms, "start": null, "board": null});
        changed(race(EIGHT, ""), fields)
    };
    for (lang, is_plain) in [(Lang::Zh, false), (Lang::En, true)] {
        let show = |view| showing_in(lang, Theme::new(!is_plain, is_plain), view);
        let races = [
            before_start("waiting", None),
            before_start("countdown", Some(2500)),
            race(FIFTEEN, ""),
            finished_race(),
        ];
        for view in races.into_iter().chain([solo(FIFTEEN, ""), search(EIGHT), search(FIFTEEN)]) {
            show(view).survives_any_size();
        }
        let mut client = show(solo(EIGHT, "UULD"));
        client.receive_view(1, solo(EIGHT, "UULDR"));
        client.wait(Duration::from_secs(1));
        client.survives_any_size();
    }
}
