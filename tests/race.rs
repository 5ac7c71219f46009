//! Races, through the built binary and real sockets.

use crate::support::{Host, Player, gridhall};
use gridhall_protocol::Encoding;
use serde_json::{Value, json};

/// Ada leads and speaks JSON. Ben speaks bincode.
struct Race {
    ada: Player,
    ben: Player,
    room: String,
}

impl Race {
    fn new(host: &Host, settings: Value) -> Self {
        let (mut ada, mut ben) = (host.player("Ada"), host.player_in("Ben", Encoding::Bincode));
        let room = ada.create(json!({"race": settings}));
        ben.obeyed("join", json!({"room": room}));
        Self { ada, ben, room }
    }

    /// Starts it, and returns a shortest solution from the command line's own search.
    fn start(&mut self) -> String {
        self.ada.does("start", &self.room, json!({}));
        let view = self.ben.see(&self.room, |view| view["phase"] == "running");
        let [board, goal] = ["board", "goal"].map(|key| view[key].to_string());
        let solved =
            gridhall().args(["puzzle", "solve", &board, "--goal", &goal, "--json"]).output();
        let answer: Value = serde_json::from_slice(&solved.unwrap().stdout).unwrap();
        answer["moves"].as_str().unwrap().to_owned()
    }
}

fn slide(after: usize, moves: &str) -> Value {
    json!({"after": after, "moves": moves})
}

/// The first move, taken back again.
fn detour(solution: &str) -> String {
    let pair = ["UD", "DU", "LR", "RL"].into_iter().find(|pair| pair[..1] == solution[..1]);
    pair.unwrap().to_owned()
}

fn column(view: &Value, field: &str) -> Value {
    view["standings"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// Replays a line as a client with no rules does: each tile changes places with the blank.
fn replayed(start: &Value, line: &Value) -> Value {
    let mut board = start.as_array().unwrap().clone();
    for tile in line["tiles"].as_array().unwrap() {
        let [a, b] = [tile, &json!(0)].map(|t| board.iter().position(|held| held == t).unwrap());
        board.swap(a, b);
    }
    board.into()
}

#[test]
fn a_race_hides_its_board_judges_each_slide_and_ends_in_a_debrief() {
    let host = Host::start();
    let mut race = Race::new(&host, json!({"distance": 12, "goal": "123 456 78_"}));
    let (room, mut watcher) = (&race.room.clone(), host.player("Wes"));
    assert_eq!(watcher.look(room)["start"], Value::Null);
    assert_eq!(race.ben.cannot("start", room, json!({})), "not_allowed");
    assert_eq!(race.ben.cannot("slide", room, slide(0, "U")), "not_now");
    let solution = race.start();
    let Race { ada, ben, .. } = &mut race;
    assert_eq!(solution.len(), 12);

    assert_eq!(ben.cannot("slide", room, slide(0, "UUU")), "off_board");
    assert_eq!(ben.cannot("slide", room, slide(0, "sideways")), "bad_message");
    assert_eq!(ben.cannot("hint", room, json!({})), "not_allowed");
    assert_eq!(watcher.cannot("slide", room, slide(0, &solution)), "not_allowed");
    assert_eq!(watcher.cannot("join", room, json!({})), "not_now");
    ben.does("slide", room, slide(0, &(detour(&solution) + &solution)));
    assert_eq!(ben.cannot("slide", room, slide(14, "U")), "game_over");
    let peek = json!({"action": {"replay": ben.id}});
    assert_eq!(ada.cannot("puzzle", room, peek.clone()), "not_now");
    for view in [ada.look(room), watcher.look(room)] {
        assert_eq!(column(&view, "moves"), json!([14, 0]));
        assert!(["attempt", "solution", "optimum"].iter().all(|key| view[key].is_null()));
        assert_ne!(view["board"], view["goal"]);
    }

    ada.does("slide", room, slide(0, &solution[..5]));
    assert_eq!(ada.cannot("slide", room, slide(0, &solution[..5])), "stale");
    ada.does("slide", room, slide(5, &solution[5..]));
    let view = ada.look(room);
    assert_eq!((&view["phase"], &view["optimum"]), (&json!("finished"), &json!(12)));
    assert_eq!(
        (column(&view, "name"), column(&view, "rank")),
        (json!(["Ben", "Ada"]), json!([1, 2]))
    );
    assert_eq!(view["attempt"]["line"]["moves"], solution);

    ada.does("puzzle", room, peek);
    let view = ada.see(room, |view| view["attempt"]["marks"].is_array());
    let mut marks = vec!["closer"; 14];
    marks[1] = "away";
    assert_eq!(
        (&view["attempt"]["id"], &view["attempt"]["marks"]),
        (&json!(ben.id), &json!(marks))
    );
    for line in [&view["attempt"]["line"], &view["solution"]] {
        assert_eq!(replayed(&view["start"], line), json!([1, 2, 3, 4, 5, 6, 7, 8, 0]));
    }
}

#[test]
fn a_race_resumes_after_a_crash_and_its_debrief_outlives_another() {
    let mut host = Host::start();
    let mut race = Race::new(&host, json!({"size": 4, "distance": 20, "ranking": "moves"}));
    let (solution, room) = (race.start(), &race.room);
    race.ben.does("slide", room, slide(0, &solution[..7]));
    let before = race.ben.look(room);

    host.restart();
    let mut ben = host.resume(&race.ben);
    assert_eq!(ben.see(room, |view| view["clock_running"] == true)["board"], before["board"]);
    let mut ada = host.resume(&race.ada);
    ada.does("slide", room, slide(0, &(detour(&solution) + &solution)));
    ben.does("slide", room, slide(7, &solution[7..]));
    let standings = ["name", "moves", "time_ms"].map(|field| column(&ben.look(room), field));
    assert_eq!(standings[..2], [json!(["Ben", "Ada"]), json!([20, 22])]);

    host.restart();
    let mut stranger = host.player("Wes");
    assert_eq!(["name", "moves", "time_ms"].map(|f| column(&stranger.look(room), f)), standings);
    let view = stranger.see(room, |view| view["attempt"]["marks"].is_array());
    assert_eq!(view["attempt"]["marks"], json!(vec!["closer"; 20]));
}

#[test]
fn the_time_limit_ends_a_race_and_the_next_round_keeps_those_who_stayed() {
    let host = Host::start();
    let mut race = Race::new(&host, json!({"limit_ms": 1000}));
    let (room, mut gone) = (&race.room.clone(), host.player("Cy"));
    gone.does("join", room, json!({}));
    race.start();
    let view = race.ada.see(room, |view| view["finished"] == true);
    assert_eq!(
        (column(&view, "solved"), &view["elapsed_ms"]),
        (json!(vec![false; 3]), &json!(1000))
    );

    gone.does("leave", room, json!({}));
    assert_eq!(race.ben.cannot("rematch", room, json!({})), "not_allowed");
    race.ada.does("rematch", room, json!({}));
    let next = race.ben.see(room, |view| view["next"].is_string())["next"].clone();
    let view = race.ben.see(next.as_str().unwrap(), |_| true);
    assert_eq!((column(&view, "name"), &view["phase"]), (json!(["Ada", "Ben"]), &json!("waiting")));
    assert_eq!(view["limit_ms"], 1000);
}

#[test]
fn the_lead_passes_on_and_the_last_to_give_up_ends_the_race() {
    let host = Host::start();
    let mut race = Race::new(&host, json!({}));
    let room = &race.room.clone();
    race.ada.does("leave", room, json!({}));
    race.ada.does("join", room, json!({}));
    std::mem::swap(&mut race.ada, &mut race.ben);
    race.start();
    for (racer, phase) in [(&mut race.ada, "running"), (&mut race.ben, "finished")] {
        racer.does("resign", room, json!({}));
        assert_eq!(racer.look(room)["phase"], phase);
    }
}

#[test]
fn a_race_that_the_teacher_closes_before_it_runs_never_shows_its_board() {
    let host = Host::start();
    let mut race = Race::new(&host, json!({}));
    assert_eq!(race.ben.cannot("close", &race.room, json!({})), "not_allowed");
    host.teacher().does("close", &race.room, json!({}));
    let view = race.ada.see(&race.room, |view| view["finished"] == true);
    assert!(["start", "board", "solution"].iter().all(|key| view[key].is_null()));
}

#[test]
fn bad_settings_are_named() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    for (settings, cause) in [
        (json!({"size": 5}), "3 or 4"),
        (json!({"distance": 0}), "1 to 30"),
        (json!({"distance": 31}), "1 to 30"),
        (json!({"size": 4, "distance": 300}), "1 to 60"),
        (json!({"limit_ms": 0}), "time limit"),
        (json!({"goal": [1, 2, 3, 4, 5, 6, 7, 7, 0]}), "Repeated: 7"),
        (json!({"size": 4, "goal": "123456780"}), "4x4"),
    ] {
        assert_eq!(ada.refused("create", json!({"race": settings})), "bad_setting");
        assert!(ada.latest["refused"]["message"].as_str().unwrap().contains(cause), "{settings}");
    }
}
