//! The rooms that begin from a position of a game.

use gridhall_games::gomoku::{Colour, Point};
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::gomoku::GameView;
use gridhall_protocol::minimax::{NewMinimax, TypedList};
use gridhall_protocol::study::NewStudy;
use gridhall_protocol::{PlayerId, complete};

fn typed(moves: &[Point]) -> Option<TypedList> {
    Some(TypedList(Vec::from_iter(moves.iter().map(Point::to_string)).join(" ")))
}

pub fn minimax(view: &GameView, shown: usize, ask: bool) -> NewRoom {
    NewRoom::Minimax(complete!(NewMinimax {
        values: None,
        moves: typed(&view.moves[..shown]),
        size: Some(view.size),
        rule: Some(view.rule),
        depth: None,
        width: None,
        no_pruning: false,
        order: Default::default(),
        ask
    }))
}

/// The mistakes are the user's own, or both sides' if the user did not play.
pub fn study(view: &GameView, shown: usize, of_mistakes: bool, me: Option<PlayerId>) -> NewRoom {
    let is_own = |colour| me.is_some_and(|me| view.seats(me, colour));
    let is_wanted = |&colour: &Colour| of_mistakes && (is_own(colour) || !is_own(colour.other()));
    NewRoom::Study(complete!(NewStudy {
        moves: typed(&view.moves),
        file: None,
        size: Some(view.size),
        rule: Some(view.rule),
        shown: Some(shown as u16),
        mistakes_of: Colour::BOTH.into_iter().filter(is_wanted).collect(),
    }))
}
