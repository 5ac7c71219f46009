use gridhall_protocol::command::{Route, TeacherCommand};
use gridhall_protocol::{Lang, Request};
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::testing::TestClient;
use crate::ui::{Key, Theme};

fn console(lang: Lang) -> TestClient {
    let mut client = TestClient::in_lobby_with(lang, Theme::new(true, false), true);
    let presences = ["playing", "idle", "playing", "disconnected", "absent"];
    let student = |n: usize| {
        let player = (n % 5 != 4).then(|| format!("p{}", n + 2));
        json!({"player": player, "name": format!("学生{n}"), "number": format!("{n:03}"), "presence": presences[n % 5]})
    };
    let students: Vec<_> = (0..60).map(student).collect();
    client.receive(json!({"class": {"code": "482193", "addresses": ["192.168.1.20:7878", "10.0.0.7:7878"], "students": students}}));
    client
}

fn board(room: &str, assigned: bool) -> Value {
    let view = json!({"size": 15, "moves": ["h8"], "black": "Ada", "black_id": if assigned { "p1" } else { "p8" }, "white_ai": 2});
    json!({"room": {"room": room, "assigned": assigned, "view": {"gomoku": view}}})
}

#[test]
fn the_join_page_is_made_for_a_projector() {
    assert_snapshot!(console(Lang::En).screen());
}

#[test]
fn sixty_students_fit_80x24_and_any_can_be_managed_with_arrows_and_enter() {
    let mut client = console(Lang::Zh);
    client.press(&[Key::Right, Key::Right]);
    assert_snapshot!(client.screen());
    client.press(&[Key::Enter]);
    client.click_on("移除 学生1");
    client.press(&[Key::Left, Key::Enter]);
    assert_eq!(client.sent(), [json!({"remove": {"player": "p3"}})]);
}

#[test]
fn boards_are_watched_only_while_they_are_in_sight() {
    let mut client = console(Lang::En);
    client.type_in("3");
    client.receive(json!({"lobby": {"rooms": [{"room": "a", "kind": "gomoku"}, {"room": "b", "kind": "race", "title": "A race"}]}}));
    client.receive(board("a", false));
    assert_eq!(client.sent(), [json!({"watch": {"room": "a"}})]);
    assert!(client.screen().contains("AI level 2") && client.screen().contains("A race"));
    for page in ["3", "4", "1", "2", "?"] {
        client.type_in(page);
        client.survives_any_size();
    }
    assert_eq!(client.sent(), [json!({"leave": {"room": "a"}})]);
}

#[test]
fn a_students_screen_follows_the_teacher_there_and_back() {
    let mut client = TestClient::in_lobby(Lang::En);
    client.type_in("\n");
    client.receive(board("mine", true));
    assert!(client.screen().contains("(you)"));
    assert_eq!(client.sent(), [json!({"watch": {"room": "mine"}})]);

    client.receive(
        json!({"hall": {"gathered": "theirs", "paused": true, "announcement": "Look here"}}),
    );
    assert_eq!(client.sent(), [json!({"watch": {"room": "theirs"}})]);
    client.receive(board("theirs", false));
    assert!(client.screen().contains("Paused. Teacher: Look here"));
    client.press(&[Key::Esc]);
    assert!(
        !client.screen().contains("(you)") && client.screen().contains("brought everyone here")
    );

    client.receive(json!({"hall": {}}));
    assert!(client.screen().contains("(you)"));
    assert_eq!(client.sent(), [json!({"leave": {"room": "theirs"}})]);
}

/// Keys, a line of the menu, and more keys that send a command. A new command does not compile until it is listed here.
fn keys_that_send(command: &TeacherCommand) -> (&'static str, Option<&'static str>, &'static str) {
    match command {
        TeacherCommand::PairAll(_) => ("py", None, ""),
        TeacherCommand::AiForAll(_) => ("a\n", None, ""),
        TeacherCommand::RaceForAll(_) => ("r\n", None, ""),
        TeacherCommand::PauseAll(_) => (" ", None, ""),
        TeacherCommand::Announce(_) => ("mHello\n", None, ""),
        TeacherCommand::Gather(_) => ("?", Some("End the gathering"), ""),
        TeacherCommand::Feature(_) => ("?", Some("Show all rooms"), ""),
        TeacherCommand::SetHall(_) => ("l", None, ""),
        TeacherCommand::Rename(_) => ("2?", Some("Rename"), "\n"),
        TeacherCommand::Remove(_) => ("2?", Some("Remove"), "y"),
        TeacherCommand::Release(_) => ("2?", Some("another computer"), "y"),
        TeacherCommand::NewCode(_) => ("?", Some("Change the join code"), "y"),
        TeacherCommand::NewLesson(_) => ("?", Some("New lesson"), "y"),
        TeacherCommand::StartTournament(_) => ("4t\n", None, ""),
        TeacherCommand::NextRound(_) => ("4n", None, ""),
        TeacherCommand::EndTournament(_) => ("4?", Some("End the tournament"), "y"),
        TeacherCommand::Export(_) => ("e", None, ""),
        TeacherCommand::SetRoster(_) => ("c\ny", None, ""),
    }
}

#[test]
fn the_console_can_send_every_command_of_the_teacher() {
    let name = |command: &Value| command.as_object().unwrap().keys().next().unwrap().clone();
    let mut checked = 0;
    for line in include_str!("../../../tests/frozen/requests.jsonl").lines() {
        let command = serde_json::from_str::<Request>(line).unwrap().command;
        let wanted = name(&json!(command));
        let Route::Teacher(command) = command.route() else { continue };
        let mut client = console(Lang::En);
        client.app.cx.roster_reader = Some(|_, _| Ok(Vec::new()));
        let tournament = (wanted != "start_tournament").then(|| json!({"round": 1, "rounds": 3}));
        client
            .receive(json!({"hall": {"gathered": "a", "featured": "a", "tournament": tournament}}));
        let (first, menu_item, last) = keys_that_send(&command);
        client.type_in(first);
        menu_item.into_iter().for_each(|words| client.click_on(words));
        client.type_in(last);
        assert_eq!(Vec::from_iter(client.sent().iter().map(name)), [wanted]);
        checked += 1;
    }
    assert!(checked >= 18, "{checked}");
}
