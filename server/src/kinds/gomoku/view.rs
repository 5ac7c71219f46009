//! What each viewer of a gomoku room is shown.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{GameView, Handover, Sitter};
use gridhall_protocol::{Lang, PlayerId, gomoku_text, make, tr};

use super::Gomoku;
use super::facts::Seat;
use crate::room::{Description, Scene};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Audience {
    /// Sees the board alone: everyone in a live game between people, and whoever faces the AI.
    Plain,
    /// Also sees what the AI thinks.
    Informed,
}

impl Gomoku {
    pub(super) fn audience_of(&self, viewer: Option<PlayerId>) -> Audience {
        let looks_on = viewer.is_none_or(|player| self.colour_of(player).is_none());
        if self.result.is_some() || (looks_on && self.has_ai()) {
            Audience::Informed
        } else {
            Audience::Plain
        }
    }

    pub(super) fn game_view(&self, audience: Audience, scene: &Scene<'_>) -> GameView {
        let name = |seat| match seat {
            Seat::Open => None,
            Seat::Player(player) => Some((scene.name)(player)),
            Seat::Ai(level) => Some(gomoku_text::sitter(Lang::En, Sitter::Ai(level))),
        };
        let is_away =
            |&colour: &Colour| self.seat(colour).player().is_some_and(|p| !(scene.is_present)(p));
        let handovers = self.handovers.iter().map(|h| {
            make!(Handover {
                after: h.after as u16,
                colour: h.colour,
                from: name(h.from),
                to: name(h.to)
            })
        });
        let [black, white] = self.seats;
        let mut view = make!(GameView {
            size: self.game.size(),
            rule: self.game.rule(),
            moves: self.game.moves().to_vec(),
            black: name(black),
            black_id: black.player(),
            black_ai: black.level(),
            white: name(white),
            white_id: white.player(),
            white_ai: white.level(),
            away: Colour::BOTH.into_iter().filter(is_away).collect(),
            creator: self.setup.creator,
            turn: self.game.turn(),
            opening: self.opening(),
            review: self.thinking.review.clone(),
            forbidden: self.game.forbidden_points(),
            result: self.result.clone(),
            offer: self.offer,
            clock: self.clock.as_ref().map(|clock| clock.view(scene.now)),
            pace: self.is_exhibition().then_some(self.pace),
            hint: self.thinking.hint,
            handovers: handovers.collect(),
        });
        if audience == Audience::Informed && self.evaluations.iter().any(Option::is_some) {
            view.evaluations = self.evaluations.clone();
        }
        if audience == Audience::Informed {
            view.analysis = self.thinking.analysis.clone();
        }
        view
    }
}

pub fn describe(view: &GameView, lang: Lang) -> Description {
    let sitters = Colour::BOTH.map(|colour| view.sitter(colour));
    let [black, white] = sitters.map(|sitter| gomoku_text::sitter(lang, sitter));
    let progress = || match sitters.contains(&Sitter::Open) {
        true => tr!(lang, "gomoku.seat_free"),
        false => tr!(lang, "gomoku.moves", count = view.moves.len()),
    };
    Description {
        title: tr!(lang, "gomoku.versus", black = black, white = white),
        detail: gomoku_text::settings(lang, view),
        status: gomoku_text::result(lang, view).unwrap_or_else(progress),
    }
}
