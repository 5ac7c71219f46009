//! `gomoku analyse`, `gomoku review`, `match` and `bench`, through the built program.

#[cfg(unix)]
mod other_programs;

use std::io::Write;
use std::process::{Command, Output};

use serde_json::{Value, json};

const ENGINE: &str = env!("CARGO_BIN_EXE_pbrain-gridhall");

fn run(language: &str, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridhall"));
    command.args(["--lang", language]).args(arguments).output().unwrap()
}

fn answer(status: i32, arguments: &[&str]) -> Value {
    let output = run("en", &[arguments, &["--json"]].concat());
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn complaint(arguments: &[&str]) -> String {
    let output = run("en", arguments);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn file(text: &str) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

#[test]
fn analyse_counts_the_plies_to_the_five() {
    let double_three = answer(0, &["gomoku", "analyse", "--moves", "h8 a1 i8 a3 j9 o5 j10 o1"]);
    assert_eq!(double_three["win_in"], 5);
    let lost = answer(0, &["gomoku", "analyse", "--moves", "H8,a1,i8,a3,j8,o5,ｋ８"]);
    assert_eq!((&lost["win_in"], &lost["loss_in"]), (&Value::Null, &json!(2)));
}

#[test]
fn analyse_lists_forbidden_points_and_avoids_them() {
    let moves = "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1";
    let renju = answer(0, &["gomoku", "analyse", "--moves", moves, "--rule", "renju"]);
    let forbidden = renju["forbidden"].as_array().unwrap();
    assert!(forbidden.contains(&json!("g7")) && !forbidden.contains(&renju["best"]));
    let free = answer(0, &["gomoku", "analyse", "--moves", moves, "--time-ms", "0"]);
    assert_eq!((&free["best"], &free["forbidden"]), (&json!("g7"), &json!([])));
}

#[test]
fn several_threads_prove_the_same_win() {
    let moves = "h8 a1 i9 o1";
    let arguments =
        ["gomoku", "analyse", "--moves", moves, "--time-ms", "600000", "--threads", "3"];
    assert!(answer(0, &arguments)["win_in"].is_u64());
}

#[test]
fn analyse_speaks_both_languages() {
    for (language, words) in
        [("en", "Best move for Black: l8. It makes five."), ("zh", "黑方的最佳着法：l8。")]
    {
        let output = run(language, &["gomoku", "analyse", "--moves", "h8 g8 i8 a1 j8 a3 k8 a5"]);
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(words) && text.contains(" 8 . . . . . . O X X X X ."), "{text}");
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (moves, flags, cause) in [
        ("h8 hh", &[][..], "move 2 (hh): that is not a point"),
        ("h8 \x1b[2J", &[], "move 2 (?[2J): that is not a point"),
        ("h8 h8", &[], "h8 already holds a black stone"),
        ("k10", &["--size", "9"], "k10 is not on this 9x9 board"),
        ("h8 a1 i8 a3 j9 a5 j10 a7 j8", &["--rule", "renju"], "two open threes"),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5", &[], "The game is over"),
        ("h8", &["--size", "21"], "--size"),
        ("h8", &["--rule", "caro"], "renju"),
        ("h8", &["--threads", "0"], "--threads"),
    ] {
        let complaint = complaint(&[&["gomoku", "analyse", "--moves", moves], flags].concat());
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn review_marks_an_unplayed_five() {
    let review = answer(0, &["gomoku", "review", "--moves", "a1 h8 b1 e12 c1 k4 d1 l13 o15 e1"]);
    let expected = json!({"move": 9, "played": "o15", "kind": "missed_win", "better": "e1"});
    assert!(review["remarks"].as_array().unwrap().contains(&expected), "{review}");
}

#[test]
fn equal_engines_split_every_pair() {
    let openings = file("# Black wins this one.\nh8 a1 i9 o1\n\n");
    let path = openings.path().to_str().unwrap();
    let levels = ["--first-info", "level=5", "--second-info", "level=5", "--time-ms", "60000"];
    let result = answer(
        0,
        &[&["match", ENGINE, ENGINE, "--games", "4", "--openings", path], &levels[..]].concat(),
    );
    assert_eq!([&result["wins"], &result["losses"], &result["draws"]], [2, 2, 0]);
    assert_eq!((&result["elo"], &result["forfeits"]), (&json!(0.0), &json!([0, 0])));
}

#[test]
fn the_sequential_test_stops_early_with_its_verdict() {
    for (first, second, status) in [("level=4", "level=1", 0), ("level=1", "level=4", 1)] {
        let test =
            ["match", ENGINE, ENGINE, "--sprt", "-100,100", "--size", "11", "--time-ms", "60000"];
        let result = answer(
            status,
            &[&test[..], &["--first-info", first, "--second-info", second]].concat(),
        );
        assert_eq!(result["sprt"]["passed"], status == 0);
        assert!(result["wins"].as_u64().unwrap() + result["losses"].as_u64().unwrap() < 20);
    }
}

#[test]
fn a_match_that_cannot_begin_says_why() {
    assert!(complaint(&["match", ENGINE, "./no-such-engine"]).contains("./no-such-engine"));
    assert!(complaint(&["match", ENGINE, ENGINE, "--sprt", "5,0"]).contains("the lower first"));
    assert!(complaint(&["match", ENGINE, ENGINE, "--first-info", "level"]).contains("KEY=VALUE"));
    for (text, cause) in [
        ("h8 i9\nh8 h8\n", "line 2: At move 2"),
        ("# nothing\n", "no opening"),
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5", "over"),
        ("(;SZ[15];B[hh])(;SZ[19];B[jj])", "game 2: its board is 19x19"),
    ] {
        let openings = file(text);
        let path = openings.path().to_str().unwrap();
        let complaint = complaint(&["match", ENGINE, ENGINE, "--openings", path]);
        assert!(complaint.contains(cause), "{complaint}");
    }
    let double_three =
        file("(;RU[freestyle];B[hh];W[aa];B[ih];W[ac];B[jg];W[ae];B[jf];W[ag];B[jh])");
    let path = double_three.path().to_str().unwrap();
    let complaint = complaint(&["match", ENGINE, ENGINE, "--rule=renju", "--openings", path]);
    assert!(complaint.contains("two open threes"), "{complaint}");
}

/// A change that is not meant to alter the engine's play must keep this number.
#[test]
fn the_bench_has_its_known_node_count() {
    assert_eq!(answer(0, &["bench"])["nodes"], 646748);
}
