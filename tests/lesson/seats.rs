//! Giving up a seat, and keeping one for a friend.

use serde_json::{Value, json};

use super::offers;
use crate::support::{Game, Host, Player};

fn own_history(player: &mut Player) -> Value {
    player.obeyed("history", json!({"mine": true}));
    player.hear("history", |_| true)["rooms"].clone()
}

#[test]
fn a_player_who_gives_up_the_seat_can_be_claimed_against_and_keeps_the_game() {
    for to in [json!("open"), json!({"ai": 1})] {
        let host = Host::start();
        let mut game = Game::new(&host, json!({}));
        game.play("h8 a1 i8 a2 j8 a3 k8");
        let Game { black, white, room } = &mut game;
        assert_eq!(black.cannot("claim", room, json!({})), "not_now");
        white.does("seat", room, json!({"colour": "white", "to": to}));
        assert!(offers(&black.look(room), "claim"));
        black.obeyed("claim", json!({"room": room}));
        let view = black.look(room);
        assert_eq!(
            [&view["white"], &view["result"]["winner"], &view["result"]["reason"]],
            ["Ben", "black", "abandoned"]
        );
        for player in [black, white] {
            assert_eq!(own_history(player)[0]["room"], room.as_str());
        }
    }
}

#[test]
fn playing_on_against_a_new_opponent_ends_the_claim_but_not_the_history() {
    let host = Host::start();
    let (mut game, mut cy) = (Game::new(&host, json!({})), host.player("Cy"));
    game.play("h8 a1");
    game.white.does("seat", &game.room, json!({"colour": "white", "to": "open"}));
    cy.does("join", &game.room, json!({}));
    game.play("i8");
    assert_eq!(game.black.cannot("claim", &game.room, json!({})), "not_now");
    cy.does("resign", &game.room, json!({}));
    assert_eq!(own_history(&mut game.white)[0]["room"], game.room.as_str());
}

#[test]
fn a_seat_is_kept_for_the_friend_who_was_asked_until_they_answer() {
    let host = Host::start();
    let [mut ada, mut ben, mut cy] = ["Ada", "Ben", "Cy"].map(|name| host.player(name));
    let challenge = json!({"gomoku": {"opponent": ben.id}});
    let declined = ada.create(challenge.clone());
    assert!(offers(&ben.see(&declined, |_| true), "accept"));
    assert_eq!(cy.cannot("join", &declined, json!({})), "room_full");
    ben.does("answer", &declined, json!({"accept": false}));
    assert!(ada.see(&declined, |view| view["finished"] == true)["notice"].is_object());

    let accepted = ada.create(challenge);
    ben.does("answer", &accepted, json!({"accept": true}));
    ada.see(&accepted, |view| view["white"] == "Ben" && view["invited"].is_null());
}
