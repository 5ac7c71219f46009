//! The kinds of room: what creates each, and what its view is.

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

use crate::macros::{kinds, wire_type};
use crate::{gomoku, minimax, puzzle, study, tour};

kinds! {
    Gomoku(gomoku::NewGame, gomoku::GameView),
    Tour(tour::NewTour, tour::TourView),
    Race(puzzle::NewRace, puzzle::RaceView),
    Puzzle(puzzle::NewPuzzle, puzzle::PuzzleView),
    Search(puzzle::NewSearch, puzzle::SearchView),
    Minimax(minimax::NewMinimax, minimax::MinimaxView),
    Study(study::NewStudy, study::StudyView),
}

impl Default for View {
    fn default() -> Self {
        Self::Gomoku(Box::default())
    }
}
