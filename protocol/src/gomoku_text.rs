//! Sentences about gomoku that the command line, the host and the client share.

use gridhall_games::gomoku::{Colour, Forbidden, Illegal, Level, Rule};

use crate::gomoku::{GameResult, GameView, Occupant, Reason, TimeControl};
use crate::{Lang, tr};

pub fn colour(lang: Lang, colour: Colour) -> String {
    match colour {
        Colour::Black => tr!(lang, "gomoku.black"),
        Colour::White => tr!(lang, "gomoku.white"),
    }
}

pub fn rule(lang: Lang, rule: Rule) -> String {
    tr!(lang, &format!("gomoku.rule.{}", rule.name()))
}

pub fn sitter(lang: Lang, sitter: Occupant<'_>) -> String {
    match sitter {
        Occupant::Open => tr!(lang, "gomoku.open_seat"),
        Occupant::Person(_, name) => name.to_owned(),
        Occupant::Ai(level) => tr!(lang, "gomoku.ai", level = level),
    }
}

/// What the level sees, in a few words.
pub fn level(lang: Lang, level: Level) -> String {
    tr!(lang, &format!("level.sees_{level}"))
}

/// Minutes, then seconds of increment, as players write it: `5+3`.
pub fn time_control(control: TimeControl) -> String {
    let rounded = |number: f64| (number * 100.0).round() / 100.0;
    let (minutes, seconds) = (control.base_ms as f64 / 60e3, control.increment_ms as f64 / 1e3);
    format!("{}+{}", rounded(minutes), rounded(seconds))
}

/// The game and its settings: `Gomoku 15x15 freestyle 5+3`.
pub fn settings(lang: Lang, view: &GameView) -> String {
    let game = tr!(lang, "gomoku.settings", size = view.size, rule = rule(lang, view.rule));
    match view.clock {
        Some(clock) => format!("{game} {}", time_control(clock.control)),
        None => game,
    }
}

/// How the game ended, with the winner's name, and with the earlier result if it was corrected.
pub fn result(lang: Lang, view: &GameView) -> Option<String> {
    let result = one_result(lang, view, view.result.as_ref()?);
    let Some(earlier) = &view.overruled else { return Some(result) };
    let earlier = one_result(lang, view, earlier);
    Some(tr!(lang, "gomoku.result.overruled", result = result, earlier = earlier))
}

fn one_result(lang: Lang, view: &GameView, result: &GameResult) -> String {
    let Some(winner) = result.winner else {
        return match result.reason {
            Reason::Agreement => tr!(lang, "gomoku.result.agreement"),
            Reason::FullBoard => tr!(lang, "gomoku.result.full_board"),
            Reason::Closed => tr!(lang, "gomoku.result.closed"),
            Reason::Adjudication => tr!(lang, "gomoku.result.ruled_draw"),
            _ => tr!(lang, "gomoku.result.draw"),
        };
    };
    // With one name in both seats, only the colour says who won.
    let sitters_differ = view.sitter(winner) != view.sitter(winner.other());
    let name = match view.sitter(winner) {
        Occupant::Open => colour(lang, winner),
        named if sitters_differ => sitter(lang, named),
        _ => colour(lang, winner),
    };
    match result.reason {
        Reason::Five => tr!(lang, "gomoku.result.five", name = name),
        Reason::Resign => tr!(lang, "gomoku.result.resign", name = name),
        Reason::Time => tr!(lang, "gomoku.result.time", name = name),
        Reason::Adjudication => tr!(lang, "gomoku.result.ruled_win", name = name),
        Reason::Abandoned => tr!(lang, "gomoku.result.abandoned", name = name),
        Reason::Forfeit => {
            let cause = result.cause.as_deref().unwrap_or_default();
            tr!(lang, "gomoku.result.forfeit", name = name, cause = cause)
        }
        _ => tr!(lang, "gomoku.result.win", name = name),
    }
}

pub fn illegal(lang: Lang, illegal: Illegal) -> String {
    match illegal {
        Illegal::GameOver => tr!(lang, "gomoku.illegal.game_over"),
        Illegal::OffBoard { point, size } => {
            tr!(lang, "gomoku.illegal.off_board", point = point, size = size)
        }
        Illegal::Occupied { point, by: Colour::Black } => {
            tr!(lang, "gomoku.illegal.holds_black", point = point)
        }
        Illegal::Occupied { point, by: Colour::White } => {
            tr!(lang, "gomoku.illegal.holds_white", point = point)
        }
        Illegal::Forbidden { point, rule } => match rule {
            Forbidden::Overline => tr!(lang, "gomoku.illegal.overline", point = point),
            Forbidden::DoubleFour => tr!(lang, "gomoku.illegal.double_four", point = point),
            Forbidden::DoubleThree => tr!(lang, "gomoku.illegal.double_three", point = point),
        },
    }
}
