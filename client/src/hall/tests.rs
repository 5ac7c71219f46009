use gridhall_protocol::Lang;
use serde_json::json;

use crate::options::Start;
use crate::state::Outgoing;
use crate::testing::TestClient;
use crate::ui::Key::{Down, Enter, Esc, F};
use crate::ui::Theme;

#[test]
fn the_screens_around_the_games_are_safe_at_every_size() {
    let mut client = TestClient::new(Lang::Zh, Theme::new(true, false), Start::Welcome);
    for keys in [&[][..], &[Down, Enter], &[Esc, Down, Down, Enter], &[F(1)]] {
        client.press(keys);
        client.survives_any_size();
    }
    let mut client = TestClient::in_lobby(Lang::En);
    client.receive(
        json!({"lobby": {"rooms": [{"room": "r", "title": "\x1b[2J李雷 vs Ada", "watchers": 2}]}}),
    );
    assert!(!client.screen().contains('\x1b'));
    for keys in [&[][..], &[Enter], &[Esc, Esc]] {
        client.press(keys);
        client.survives_any_size();
    }
}

#[test]
fn the_hello_says_that_unknown_values_are_read_and_they_are() {
    let [address, name, code] = ["laptop", "Ada", "1234"].map(|text| Some(text.to_owned()));
    let mut client =
        TestClient::new(Lang::En, Theme::new(true, false), Start::Join { address, name, code });
    let Some(Outgoing::Connect(_, hello)) = client.app.take_outgoing().pop() else { panic!() };
    assert_eq!(hello.knows, ["any_value"]);
    client.welcome(false);
    client.open_room(1, json!({"gomoku": {"size": 15, "rule": "newer", "moves": ["h8"]}}));
    assert!(client.screen().contains("▸h8"));
}
