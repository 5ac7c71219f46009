use std::collections::HashSet;

use rand::prelude::*;

use super::*;

fn players(count: u32) -> Vec<PlayerId> {
    (1..=count).map(PlayerId).collect()
}

fn tournament(system: System, count: u32) -> Tournament {
    Tournament {
        id: 1,
        started_ms: 0,
        system,
        planned_rounds: 20,
        games: class::Games::default().into(),
        entrants: players(count),
        founders: count as usize,
        withdrawn: Vec::new(),
        rounds: Vec::new(),
        ended: false,
        put_away: false,
        class: ClassId::NONE,
        break_seconds: None,
        break_ends: None,
    }
}

fn play_round(tournament: &mut Tournament, present: &[PlayerId], rng: &mut StdRng) {
    let (pairs, byes) = tournament.pair(present);
    let mut everyone: Vec<_> = pairs.as_flattened().iter().chain(&byes).copied().collect();
    everyone.sort();
    assert_eq!(everyone, present, "each is paired or has a bye, once");
    let game = |players: [PlayerId; 2]| {
        let result = *[GameResult::Won(players[0]), GameResult::Won(players[1]), GameResult::Drawn]
            .choose(rng)
            .unwrap();
        Pairing { players, room: "r".into(), result: Some(result) }
    };
    tournament.rounds.push(Round { games: pairs.into_iter().map(game).collect(), byes });
}

fn meetings(tournament: &Tournament) -> HashSet<[PlayerId; 2]> {
    tournament.pairings().map(|game| game.players).map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

fn worst_colour_balance(tournament: &Tournament) -> usize {
    let games_as =
        |player, side: usize| tournament.pairings().filter(|g| g.players[side] == player).count();
    tournament
        .entrants
        .iter()
        .map(|&player| games_as(player, 0).abs_diff(games_as(player, 1)))
        .max()
        .unwrap()
}

/// Tries every way.
fn can_pair_afresh(waiting: &[PlayerId], met: &HashSet<[PlayerId; 2]>) -> bool {
    let Some((&first, others)) = waiting.split_first() else { return true };
    others.iter().filter(|&&other| !met.contains(&[first, other])).any(|other| {
        can_pair_afresh(&others.iter().filter(|&p| p != other).copied().collect::<Vec<_>>(), met)
    })
}

#[test]
fn a_swiss_class_has_no_repeats_no_second_byes_and_even_colours() {
    let mut rng = StdRng::seed_from_u64(1);
    for count in [15, 16, 31, 60, 61] {
        let mut swiss = tournament(System::Swiss, count);
        (0..7).for_each(|_| play_round(&mut swiss, &players(count), &mut rng));
        assert_eq!(meetings(&swiss).len(), 7 * (count as usize / 2));
        assert!(swiss.standings().iter().all(|row| row.byes <= 1));
        assert!(worst_colour_balance(&swiss) <= 3, "{count}: {}", worst_colour_balance(&swiss));
    }
}

#[test]
fn a_swiss_repeats_a_pairing_only_when_it_must() {
    let mut rng = StdRng::seed_from_u64(2);
    for count in [2, 4, 6, 8, 10].repeat(10) {
        let mut swiss = tournament(System::Swiss, count);
        for _ in 0..count + 1 {
            let met = meetings(&swiss);
            play_round(&mut swiss, &players(count), &mut rng);
            let all_new = meetings(&swiss).len() == met.len() + count as usize / 2;
            assert_eq!(all_new, can_pair_afresh(&players(count), &met));
        }
    }
}

#[test]
fn a_round_robin_has_everyone_meet_once_in_the_fewest_rounds() {
    let mut rng = StdRng::seed_from_u64(3);
    for count in 2..=13 {
        let mut robin = tournament(System::RoundRobin, count);
        (1..count.next_multiple_of(2))
            .for_each(|_| play_round(&mut robin, &players(count), &mut rng));
        assert!(robin.is_finished());
        assert_eq!(meetings(&robin).len() as u32, count * (count - 1) / 2);
        assert!(worst_colour_balance(&robin) <= 1);
    }
}

#[test]
fn a_round_robin_takes_in_a_late_arrival_and_makes_up_for_an_absence() {
    let mut rng = StdRng::seed_from_u64(4);
    let mut robin = tournament(System::RoundRobin, 6);
    play_round(&mut robin, &players(6), &mut rng);
    play_round(&mut robin, &players(5), &mut rng);
    robin.entrants.push(PlayerId(7));
    while robin.has_rounds_left() {
        play_round(&mut robin, &players(7), &mut rng);
        assert!(robin.rounds.len() <= 11);
    }
    assert_eq!((meetings(&robin).len(), robin.pairings().count()), (21, 21));
}

#[test]
fn standings_match_a_table_worked_by_hand() {
    let [a, b, c, d, e] = [1, 2, 3, 4, 5].map(PlayerId);
    let round = |games: [([PlayerId; 2], GameResult); 2], bye| Round {
        games: games
            .map(|(players, result)| Pairing { players, room: "r".into(), result: Some(result) })
            .into(),
        byes: vec![bye],
    };
    let mut swiss = tournament(System::Swiss, 5);
    swiss.rounds = vec![
        round([([a, b], GameResult::Won(a)), ([c, d], GameResult::Drawn)], e),
        round([([e, a], GameResult::Won(a)), ([b, c], GameResult::Won(b))], d),
    ];
    let rows = swiss.standings();
    let rows: Vec<_> =
        rows.iter().map(|r| (r.rank, r.player, r.half_points, r.buchholz, r.berger)).collect();
    // d drew with c (1) and had a bye worth their own 3. e lost to a (4), and had a bye worth 2.
    assert_eq!(
        rows,
        [(1, a, 4, 4, 8), (2, d, 3, 4, 7), (3, e, 2, 6, 4), (4, b, 2, 5, 2), (5, c, 1, 5, 3)]
    );

    swiss.withdraw(a);
    let rows: Vec<_> = swiss.standings().iter().map(|r| (r.rank, r.player, r.buchholz)).collect();
    assert_eq!(rows, [(1, d, 4), (2, e, 6), (3, b, 5), (4, c, 5)]);
}

#[test]
fn a_round_robin_does_not_wait_for_someone_who_was_removed() {
    let mut rng = StdRng::seed_from_u64(5);
    let mut robin = tournament(System::RoundRobin, 6);
    play_round(&mut robin, &players(6), &mut rng);
    robin.withdraw(PlayerId(6));
    while robin.has_rounds_left() {
        play_round(&mut robin, &players(5), &mut rng);
        assert!(robin.rounds.len() <= 7);
    }
    assert_eq!(meetings(&robin).len(), 10 + 1);
}
