//! PINs: who needs one, who can see one, and how guessing is limited.

use gridhall_protocol::Encoding;
use serde_json::json;

use super::*;
use crate::support::{CODE, TEACHER_KEY, Terminal, keys};

fn pin_of(teacher: &mut Player, name: &str) -> String {
    student(teacher, name)["pin"].as_str().unwrap().to_owned()
}

fn hello(name: &str, pin: &str) -> Value {
    json!({"name": name, "code": CODE, "pin": pin})
}

fn refusal(host: &Host, fields: Value) -> String {
    let mut connection = host.connect(Encoding::Json);
    assert_eq!(connection.refused("hello", fields), "bad_pin");
    connection.latest["refused"]["message"].as_str().unwrap().to_owned()
}

#[test]
fn a_pin_signs_its_owner_in_on_any_computer_all_term() {
    let (mut host, mut teacher) = class_a();
    teacher.obeyed("set_hall", json!({"pins": true}));
    let (own, other) = (pin_of(&mut teacher, "Ann"), pin_of(&mut teacher, "Abe"));
    assert_eq!(host.refuses("Ann"), "bad_pin");
    refusal(&host, hello("Ann", &other));
    let mut first = host.connect(Encoding::Json).hello(hello("Ann", &own));
    refusal(&host, json!({"name": "Ann", "code": CODE, "tokens": [first.token]}));
    teacher.obeyed("set_hall", json!({"locked": true}));
    assert_eq!(host.connect(Encoding::Bincode).hello(hello("1", &own)).id, first.id);
    assert_eq!(first.hear("goodbye", |_| true)["reason"], "replaced");
    refusal(&host, json!({"name": "Ann", "code": CODE, "token": first.token}));

    lesson(&mut teacher, "B");
    host.player("Bea");
    host.restart();
    let mut teacher = host.teacher();
    lesson(&mut teacher, "A");
    teacher.obeyed("set_roster", listed("1=Ann; 2=Abe; 3=Amy; 4=Cy"));
    assert_eq!((pin_of(&mut teacher, "Ann"), pin_of(&mut teacher, "Cy").len()), (own, 4));
    teacher.obeyed("set_hall", json!({"pins": false}));
    assert!(student(&mut teacher, "Ann")["pin"].is_null());
    assert_eq!(host.player("Ann").id, first.id);
}

#[test]
fn guessing_stops_after_five_tries_and_a_new_pin_lets_the_owner_in() {
    let host = Host::start();
    let mut teacher = host.teacher();
    teacher.obeyed("set_hall", json!({"pins": true}));
    teacher.obeyed("set_roster", listed("Ann; Abe"));
    let old = pin_of(&mut teacher, "Ann");
    teacher.obeyed("new_lesson", json!({}));
    for _ in 0..5 {
        assert!(refusal(&host, hello("Ann", "wrong")).contains("not your PIN"));
    }
    assert!(refusal(&host, hello("Ann", &old)).contains("Wait a minute"));
    host.connect(Encoding::Json).hello(hello("Abe", &pin_of(&mut teacher, "Abe")));
    let ann = student(&mut teacher, "Ann")["player"].clone();
    teacher.obeyed("new_pin", json!({"player": ann}));
    assert!(refusal(&host, hello("Ann", &old)).contains("not your PIN"));
    host.connect(Encoding::Json).hello(hello("Ann", &pin_of(&mut teacher, "Ann")));
}

#[test]
fn pins_are_on_the_slips_and_on_no_projected_screen() {
    let (host, mut teacher) = class_a();
    teacher.obeyed("set_roster", listed("1=Ann; 2=<b>Abe"));
    let told = teacher.obeyed("set_hall", json!({"pins": true}))["message"].clone();
    let (slips, pin) =
        (host.data().join("export/class-1-A/pins.html"), pin_of(&mut teacher, "<b>Abe"));
    assert!(told.as_str().unwrap().contains(slips.to_str().unwrap()), "{told}");
    assert!(lines(&slips).concat().contains(&format!("PIN {pin}</b>2 &lt;b&gt;Abe")));
    let _abe = host.connect(Encoding::Json).hello(hello("2", &pin));
    let console = json!({"name": "Console", "role": "console", "teacher_key": TEACHER_KEY});
    for mut screen in [host.wall(), host.connect(Encoding::Json).hello(console)] {
        assert!(student(&mut screen, "<b>Abe")["pin"].is_null());
    }
    teacher.obeyed("set_hall", json!({"pins": false}));
    assert!(!slips.exists());
}

#[test]
fn the_terminal_asks_for_the_pin_and_keeps_no_token() {
    let (host, mut teacher) = class_a();
    teacher.obeyed("set_hall", json!({"pins": true}));
    let data = host.folder.path().join("client");
    let arguments =
        ["join", &host.address, "--name", "1", "--code", CODE, "--data", data.to_str().unwrap()];
    let client = Terminal::run(&arguments);
    client.wait_for("Type your PIN too");
    client.press(&pin_of(&mut teacher, "Ann"));
    client.wait_for("****");
    client.press(keys::ENTER);
    client.wait_for("Ann 1");
    teacher.obeyed("announce", json!({"text": "Welcome back"}));
    client.wait_for("Welcome back");
    assert!(!lines(&data.join("client.json")).concat().contains("token"));
    Terminal::run(&arguments).wait_for("Type your PIN too");
}
