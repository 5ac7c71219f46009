//! Learning from the mistakes of a game.

use super::*;

fn exercise(player: &mut Player, moves: &str, colour: &str) -> String {
    let room = player.create(json!({"study": {"moves": moves, "mistakes_of": [colour]}}));
    player.see(&room, |view| view["position"] == 1);
    room
}

fn tries(player: &mut Player, room: &str, at: &str) -> Value {
    let position = player.look(room)["position"].as_u64().unwrap();
    player.does("place", room, json!({"at": at}));
    player.see(room, |view| view["position"] == position + 2)
}

fn next(player: &mut Player, room: &str) -> Value {
    player.does("study", room, json!({"action": "next"}));
    player.look(room)
}

#[test]
fn a_losing_move_is_mended_by_any_good_block_and_then_refuted() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let game = LOST_BY_WHITE;
    let room = exercise(&mut ada, game, "white");
    let view = ada.look(&room);
    assert_eq!(
        english(&view["sentence"]),
        "White played o1 here, and that loses by force. Find a better move"
    );
    assert_eq!((moves(&view).as_str(), &view["analysis"]), ("h8 i9 i8 i10 j8", &json!(null)));
    assert_eq!(ada.cannot("undo", &room, json!({})), "not_now");

    assert!(
        english(&tries(&mut ada, &room, "o1")["sentence"]).contains("the move that was played")
    );
    let view = tries(&mut ada, &room, "i11");
    assert!(english(&view["sentence"]).starts_with("i11 loses: after "));
    assert_eq!(
        (&view["exercise"]["wrong"], &view["exercise"]["is_right"]),
        (&json!(["o1", "i11"]), &json!(false))
    );
    let answer = next(&mut ada, &room);
    assert!(
        answer["exercise"]["is_right"].is_null()
            && ["g8", "k8"].contains(&answer["moves"][5].as_str().unwrap())
    );

    let room = exercise(&mut ada, game, "white");
    assert_eq!(
        tries(&mut ada, &room, answer["moves"][5].as_str().unwrap())["exercise"]["is_right"],
        true
    );
    let view = next(&mut ada, &room);
    assert_eq!(english(&view["sentence"]), "After o1, Black wins by force, as the numbers show");
    assert_eq!(
        (&view["numbered_from"], view["winning_line"].as_array().unwrap().len()),
        (&json!(5), 5)
    );
    assert!(next(&mut ada, &room)["exercise"].is_null());
}

#[test]
fn every_move_that_wins_mends_a_missed_win() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    // Black's o15 lets White's open three win.
    let game = "h8 c3 i8 c4 j8 c5 o15 c6 c7 c2";
    for winning in ["g8", "k8"] {
        let room = exercise(&mut ada, game, "black");
        while !english(&ada.look(&room)["sentence"]).contains("o15 here, and missed a forced win") {
            next(&mut ada, &room);
        }
        assert_eq!(tries(&mut ada, &room, "a1")["exercise"]["is_right"], false);
        let view = tries(&mut ada, &room, winning);
        assert_eq!(
            english(&view["sentence"]),
            format!("Yes! {winning} wins by force, as the numbers show")
        );
    }
}

#[test]
fn a_game_without_a_proven_mistake_says_so() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let room = exercise(&mut ada, "h8 i9", "black");
    assert!(english(&ada.look(&room)["sentence"]).starts_with("The AI can prove no mistake"));
}
