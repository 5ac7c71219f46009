//! Which rooms do work. How long the teacher waits is measured in `benches/fairness.rs`.

use serde_json::json;

use crate::support::Host;

#[test]
fn two_ais_play_only_while_someone_looks() {
    let host = Host::start();
    let (mut ada, mut ben) = (host.player("Ada"), host.player("Ben"));
    let two_ais = json!({"gomoku": {"black": {"ai": 5}, "white": {"ai": 5}}});
    let left = ada.create(two_ais.clone());
    ada.obeyed("pace", json!({"room": left, "step_ms": 100}));
    ada.see(&left, |view| view["moves"][0].is_string());
    ada.obeyed("leave", json!({"room": left}));
    let when_left = ada.see(&left, |_| true)["position"].as_u64().unwrap();

    let watched = ben.create(two_ais);
    ben.obeyed("pace", json!({"room": watched, "step_ms": 100}));
    ben.see(&watched, |view| view["moves"][5].is_string());
    // One move may have been found before she left.
    let now = ben.look(&left)["position"].as_u64().unwrap();
    assert!(now <= when_left + 1, "{when_left} became {now}");
    ben.see(&left, |view| view["position"].as_u64() > Some(now + 1));
}

#[test]
fn a_large_tour_that_is_not_in_use_stands_and_goes_on_where_it_was() {
    let host = Host::start();
    let mut ada = host.player("Ada");
    let large = json!({"tour": {"rows": 100, "cols": 100}});
    let first = ada.create(large.clone());
    ada.obeyed("tour", json!({"room": first, "action": {"seek": 500}}));
    let before = ada.see(&first, |view| view["step"].as_u64() > Some(400));
    for _ in 0..3 {
        ada.create(large.clone());
    }
    ada.obeyed("step", json!({"room": first}));
    ada.see(&first, |view| view["step"] == before["step"].as_u64().unwrap() + 1);
}
