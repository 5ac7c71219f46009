//! `gridhall gomoku show`, through the built program.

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
    let file = encoding_rs::GBK.encode("(;B[aa])(;PB[李雷]PW[韩淺]RE[0];B[hh];W[ao])").0;
    let answer: Value = serde_json::from_str(&show(&file, &["--game", "2", "--json"]).1).unwrap();
    let expected = json!({
        "size": 15, "rule": "freestyle", "moves": ["h8", "a1"], "black": "李雷", "white": "韩淺",
        "result": {"winner": null}, "games": 2,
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
