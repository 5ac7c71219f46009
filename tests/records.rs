//! `gridhall gomoku show` and `--moves`, through the built program.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

/// The exit status, and all that is printed.
fn show(record: &[u8], options: &[&str]) -> (i32, String) {
    let mut command = crate::support::gridhall();
    command.args(["gomoku", "show", "-"]).args(options);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(record).unwrap();
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

#[test]
fn it_prints_the_board_and_the_moves() {
    let expected = "\
A?[2J vs White
Gomoku 9x9 freestyle
White wins on time

 9 . . . . . . . . .
 8 . . . . . . . . .
 7 . . . . . . . . .
 6 . . . . . . . . .
 5 . . . . X . . . .
 4 . . . . . . . . .
 3 . . . . . . . . .
 2(O). . . . . . . .
 1 . . . . . . . . .
   a b c d e f g h i

  1. e5    2. a2

X is Black, O is White, and ( ) marks the last stone
";
    assert_eq!(show(b"(;SZ[9]PB[A\x1b[2J]RE[W+T];B[ee];W[ah])", &[]), (0, expected.into()));
}

#[test]
fn one_game_of_a_gbk_file_is_picked() {
    // In GBK, the second byte of 淺 is a backslash.
    let file =
        encoding_rs::GBK.encode("(;B[aa])(;EV[校内比赛]PB[李雷]PW[韩淺]RE[0];B[hh];W[ao])").0;
    let answer: Value = serde_json::from_str(&show(&file, &["--game", "2", "--json"]).1).unwrap();
    let expected = json!({
        "size": 15, "rule": "freestyle", "moves": ["h8", "a1"], "black": "李雷", "white": "韩淺",
        "result": {"winner": null}, "games": 2, "warnings": [],
    });
    assert_eq!(answer, expected);
    let (status, said) = show(&file, &["--game", "3"]);
    assert!(status == 2 && said.contains("the last is game 2"), "{said}");
}

#[test]
fn an_illegal_move_is_named() {
    let (status, said) = show(b"h8 t20", &["--lang", "zh"]);
    assert!(status == 2 && said.contains("第 2 手不能下在 t20"), "{said}");
    assert_eq!(show(b"h8 t20", &["--size", "20"]).0, 0);
}

#[test]
fn a_warning_is_printed_and_is_in_the_json() {
    let (status, said) = show(b"(;GM[2]SZ[15]RE[W+F];B[hh])", &[]);
    assert!(status == 0 && said.contains("White wins by forfeit"), "{said}");
    assert!(said.contains("Warning: The record's type is GM[2]"), "{said}");
    let (_, said) = show(b"(;B[hh];W[tt])", &["--json", "--lang", "zh"]);
    let answer: Value = serde_json::from_str(said.lines().next().unwrap()).unwrap();
    assert_eq!(answer["warnings"], json!(["已略去对局结尾的停一手"]));
}

#[test]
fn the_moves_option_takes_every_record() {
    let sgf = "(;B[aa];W[ho];B[ba];W[hm];B[ca];W[hk];B[da])";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, sgf).unwrap();
    let c5 = "{[C5][a][b];B(A,15);W(H,1);B(B,15);W(H,3);B(C,15);W(H,5);B(D,15)}";
    let path = file.path().to_str().unwrap();
    for moves in ["a15h1b15h3c15h5d15", "1. a15 h1 2. b15 h3 3. c15 h5 4. d15", sgf, c5, path] {
        let mut command = crate::support::gridhall();
        command.args(["gomoku", "analyse", "--time-ms", "0", "--json", "--moves", moves]);
        let answer: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        assert_eq!(answer["best"], "e15", "{moves}");
    }
}
