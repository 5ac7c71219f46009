//! A gomoku position in words and figures, for games and study boards alike.

use gridhall_games::gomoku::threats::{self, Effect, Shape};
use gridhall_games::gomoku::{ClassicalOpening, Colour, Game};
use gridhall_protocol::gomoku::{Analysis, Commentary, Threat};
use gridhall_protocol::{Lang, Text, complete, gomoku_text, tr};

/// `win_in` is given if the last move began a forced win.
pub fn commentary(game: &Game, win_in: Option<u16>) -> Commentary {
    let opening = ClassicalOpening::of(game).map(|opening| {
        let family = if opening.is_direct { "direct" } else { "indirect" };
        let key = format!("opening.{family}_{}", opening.number);
        Text::new(|lang| tr!(lang, "comment.opening", name = tr!(lang, &key)))
    });
    let sentence = threats::of_last_move(game).map(|effect| {
        Text::new(|lang| match (sentence(lang, game, effect), win_in) {
            (sentence, None) => sentence,
            (sentence, Some(count)) => {
                tr!(lang, "comment.forced_win", sentence = sentence, count = count)
            }
        })
    });
    let threats = threats::on_board(game).into_iter();
    let threats = threats.map(|threats::Threat { colour, stones, points }| {
        complete!(Threat { colour, stones, points })
    });
    complete!(Commentary { opening, sentence, threats: threats.collect() })
}

fn sentence(lang: Lang, game: &Game, Effect { made, blocked, left }: Effect) -> String {
    let colour = gomoku_text::colour(lang, game.turn().other());
    let point = game.moves()[game.moves().len() - 1];
    let one = |deed| tr!(lang, "comment.one", colour = colour, point = point, deed = deed);
    // Beside a real threat, an open two is not worth a word.
    let has_threat = made.max(blocked).max(left) > Some(Shape::OpenTwo);
    let [made, blocked] =
        [made, blocked].map(|it| it.filter(|&shape| !has_threat || shape > Shape::OpenTwo));
    let makes = made.map(|made| tr!(lang, "comment.makes", shape = name(lang, made)));
    let blocks = blocked.map(|blocked| tr!(lang, "comment.blocks", shape = name(lang, blocked)));
    let leaves = left.map(|left| match blocked {
        Some(_) => tr!(lang, "comment.blocks_part"),
        None => tr!(lang, "comment.leaves", shape = name(lang, left)),
    });
    match (blocks, makes, leaves) {
        (_, Some(first), Some(second)) => {
            tr!(lang, "comment.but", colour = colour, point = point, first = first, second = second)
        }
        (Some(first), Some(second), None) => {
            tr!(lang, "comment.two", colour = colour, point = point, first = first, second = second)
        }
        (_, _, Some(deed)) | (_, Some(deed), _) | (Some(deed), _, _) => one(deed),
        _ if game.moves().len() == 1 => one(tr!(lang, "comment.begins")),
        _ => one(tr!(lang, "comment.quiet")),
    }
}

fn name(lang: Lang, shape: Shape) -> String {
    let key = match shape {
        Shape::OpenTwo => "comment.open_two",
        Shape::OpenThree => "comment.open_three",
        Shape::DoubleThree => "comment.double_three",
        Shape::Four => "comment.four",
        Shape::FourThree => "comment.four_three",
        Shape::DoubleFour => "comment.double_four",
        Shape::OpenFour => "comment.open_four",
    };
    tr!(lang, key)
}

/// For the side to move, in percent. Only a proof gives 0 or 100.
pub fn chance(found: &gridhall_engine::Analysis) -> u8 {
    let percent = (found.winning_chance() * 100.0).round() as u8;
    if found.win_in.or(found.loss_in).is_some() { percent } else { percent.clamp(1, 99) }
}

pub fn analysis(game: &Game, found: &gridhall_engine::Analysis) -> Analysis {
    let own_chance = chance(found);
    complete!(Analysis {
        after: game.moves().len() as u16,
        depth: found.depth,
        nodes: found.nodes,
        line: found.line.clone(),
        candidates: found.candidates.iter().map(|candidate| candidate.point).collect(),
        black_chance: if game.turn() == Colour::Black { own_chance } else { 100 - own_chance },
        win_in: found.win_in,
        loss_in: found.loss_in,
    })
}
