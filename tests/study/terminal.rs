//! A study board and an exercise in the terminal client, at 80x24.

use super::*;
use crate::support::{Game, Terminal, keys};

#[test]
fn a_student_pastes_moves_tries_a_variation_and_saves_it() {
    let host = Host::start();
    let ada = Terminal::joined(&host, "Ada");
    ada.click_on("Study a position");
    ada.wait_for("Leave it empty");
    ada.press("\x1b[200~# from a book\r\nh8 a1 i8\r\na15 j8\x1b[201~\r");
    ada.wait_for("Black j8 makes an open three.");
    ada.press("o1\r");
    ada.wait_for("Black wins in 3");
    ada.press("[k8\r");
    ada.wait_for("▸ 3… k8");
    let file = host.folder.path().join("own.sgf");
    for expected in ["Saved as", "exists already"] {
        ada.press("w");
        ada.wait_for("study.sgf");
        ada.press(&format!("\x15{}\r", file.display()));
        ada.wait_for(expected);
    }
    assert!(std::fs::read_to_string(file).unwrap().ends_with("(;W[oo])\n(;W[kh]))\n"));
    ada.press(keys::ESC);
    for (columns, rows) in [(1, 1), (7, 3), (40, 17), (200, 4), (200, 60)] {
        ada.wait_for_redraw(|| ada.resize(columns, rows));
    }
    ada.wait_for("Variations 2/2");
}

#[test]
fn a_watcher_switches_the_commentary_off_and_then_learns_from_the_game() {
    let host = Host::start();
    let mut game = Game::new(&host, json!({}));
    let (before, after) = LOST_BY_WHITE.split_once(" o1").unwrap();
    game.play(before);
    let cy = Terminal::joined(&host, "Cy");
    cy.click_on(" vs ");
    cy.wait_for("Black j8 makes an open three.");
    cy.press("*");
    cy.wait_until("no commentary", |screen| !screen.contents().contains("open three"));
    game.play(&format!("o1{after}"));
    cy.wait_for("l learn from the mistakes");
    cy.press("l");
    cy.wait_for("Mistake 1 of");
    cy.press("y");
    cy.wait_for("see why");
}
