//! `gridhall roster check`, through the built program. The file's many forms are tested beside
//! the reader.

use std::fs;

use serde_json::{Value, json};

/// The exit status, and all that is printed.
fn check(content: &[u8], options: &[&str]) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, content).unwrap();
    let mut command = crate::support::gridhall();
    let done = command.args(["roster", "check"]).arg(file.path()).args(options).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

#[test]
fn it_prints_the_students_and_what_it_left_out() {
    let roster = "Class 2\nid,name\n007,李雷\n,Ada\n".as_bytes();
    let text = "007  李雷\n     Ada\n2 students\nRow 1 was not taken for a student: Class 2\n";
    assert_eq!(check(roster, &[]), (0, text.into()));
    let answer: Value = serde_json::from_str(&check(roster, &["--json"]).1).unwrap();
    let students = json!([{"id": "007", "name": "李雷"}, {"id": null, "name": "Ada"}]);
    assert_eq!(answer, json!({"students": students}));
}

#[test]
fn a_bad_roster_is_bad_input_in_the_readers_language() {
    let (status, said) = check(b"id,name\n007,Ada\n007,Ben\n", &["--json", "--lang", "zh"]);
    assert!(status == 2 && said.contains("第 2 行和第 3 行的学号都是 007"), "{said}");
    let (status, said) = check(&vec![b'a'; 5 << 20], &[]);
    assert!(status == 2 && said.contains("larger than the limit"), "{said}");
}
