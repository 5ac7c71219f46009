//! Compares the board with the rules of `gridhall_games`, over seeded random games.

use gridhall_games::gomoku::BoardResult;

use super::random_games::in_random_games;
use super::*;

#[test]
fn fives_and_forbidden_points_agree_with_the_rules() {
    let (mut fives, mut forbidden) = (0, 0);
    in_random_games(60, |game, board| {
        for point in game.points().filter(|&point| game.stone(point).is_none()) {
            let mut next = game.clone();
            let legal = next.play(point).is_ok();
            let five = matches!(next.outcome(), Some(BoardResult::Five { .. }));
            assert_eq!(board.allows(game.turn(), point.into()), legal, "{point} in {game:?}");
            assert_eq!(board.cells(game.turn(), Threat::Five).contains(point.into()), five);
            fives += usize::from(five);
            forbidden += usize::from(!legal);
        }
    });
    assert!(fives > 100 && forbidden > 100, "{fives} fives, {forbidden} forbidden points");
}

fn neighbourhood_from_scratch(game: &Game, point: Point, colour: Colour) -> Neighbourhood {
    let mut neighbourhood = Neighbourhood::default();
    let reach = if game.rule().wins(colour, 6) { 4 } else { 5 };
    for (index, (columns, rows)) in Cell::RAYS.into_iter().enumerate() {
        let seen: Vec<_> = (1..=reach)
            .map_while(|n| point.shifted(columns * n, rows * n, game.size()))
            .map(|point| game.stone(point))
            .take_while(|&stone| stone != Some(colour.other()))
            .collect();
        let own = (0..).zip(&seen).filter(|(_, stone)| stone.is_some());
        let ray = own.fold(Ray::empty(seen.len() as u32), |ray, (at, _)| ray.with_stone(at));
        RuleTables::new(game.rule(), colour).update_ray(
            &mut neighbourhood,
            index / 2,
            index % 2,
            |_| ray,
        );
    }
    neighbourhood
}

#[test]
fn updates_and_undos_agree_with_a_new_computation() {
    in_random_games(30, |game, board| {
        let (hash, detour) = (board.hash(), board.cells_from(game.turn(), Threat::Three));
        detour.into_iter().for_each(|cell| board.play(cell));
        detour.into_iter().for_each(|_| board.undo());
        assert_eq!(board.hash(), hash);

        let mut threats = ThreatIndex::default();
        for point in game.points().filter(|&point| game.stone(point).is_none()) {
            let neighbourhoods =
                Colour::BOTH.map(|colour| neighbourhood_from_scratch(game, point, colour));
            assert_eq!(board.neighbourhoods[point.into()], neighbourhoods);
            threats.update(point.into(), &Default::default(), &neighbourhoods);
        }
        assert_eq!(board.threats, threats);
    });
}
