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
    let encoding =
        "Read as UTF-8. If the names look wrong, give another encoding with --encoding\n";
    assert_eq!(check(roster, &[]), (0, format!("{text}{encoding}")));
    let answer: Value = serde_json::from_str(&check(roster, &["--json"]).1).unwrap();
    let students = json!([{"id": "007", "name": "李雷"}, {"id": null, "name": "Ada"}]);
    assert_eq!(answer, json!({"students": students, "encoding": "UTF-8"}));
}

#[test]
fn a_bad_roster_is_bad_input_in_the_readers_language() {
    let (status, said) = check(b"id,name\n007,Ada\n007,Ben\n", &["--json", "--lang", "zh"]);
    assert!(status == 2 && said.contains("第 2 行和第 3 行的学号都是 007"), "{said}");
    let (status, said) = check(&vec![b'a'; 5 << 20], &[]);
    assert!(status == 2 && said.contains("larger than the limit"), "{said}");
}

#[test]
fn the_encoding_is_reported_and_can_be_overridden() {
    let answer = |bytes: &[u8], options: &[&str]| {
        let answer: Value = serde_json::from_str(&check(bytes, options).1).unwrap();
        json!([answer["students"][0]["name"], answer["encoding"]])
    };
    let gbk = encoding_rs::GBK.encode("学号,姓名\n007,李雷\n").0;
    assert_eq!(answer(&gbk, &["--json"]), json!(["李雷", "GBK"]));
    let korean = encoding_rs::EUC_KR.encode("김민").0;
    assert_eq!(answer(&korean, &["--json", "--encoding", "CP949"]), json!(["김민", "EUC-KR"]));

    let (status, said) = check(&gbk, &["--encoding", "utf-8"]);
    assert!(status == 2 && said.contains("not text in UTF-8"), "{said}");
    let (status, said) = check(&gbk, &["--encoding", "chinese2"]);
    assert!(status == 2 && said.contains("Give the name of an encoding"), "{said}");
}

#[test]
fn the_host_reads_its_roster_in_the_encoding_given() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("class.csv");
    fs::write(&file, encoding_rs::EUC_KR.encode("김민\n김민\n").0).unwrap();
    let mut host = crate::support::gridhall();
    host.args(["host", "--headless", "--listen", "127.0.0.1:0", "--encoding", "euc-kr", "--data"]);
    let done = host.arg(folder.path()).arg("--roster").arg(file).output().unwrap();
    let said = String::from_utf8(done.stderr).unwrap();
    assert!(said.contains("Rows 1 and 2 are both 김민"), "{said}");
}
