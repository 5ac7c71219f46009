//! Who plays whom in the next round, and with which colour.

use std::collections::{HashMap, HashSet};

use gridhall_protocol::PlayerId;

use super::{System, Tournament};

/// Opponents looked at, for each number of repeats. Pairing 500 with no backtracking takes 62,500.
const BUDGET: u32 = 200_000;

/// `None` is the bye, which is matched like any other opponent: nobody should meet it twice.
type Entrant = Option<PlayerId>;

#[derive(Default)]
struct Past {
    met: HashSet<(Entrant, Entrant)>,
    /// Games as the first player less games as the second, and the sign of the last game.
    colours: HashMap<Entrant, (i32, i32)>,
    half_points: HashMap<Entrant, u16>,
}

impl Tournament {
    /// The pairs, each with its first player first, and those who get a bye.
    pub(super) fn pair(&self, present: &[PlayerId]) -> (Vec<[PlayerId; 2]>, Vec<PlayerId>) {
        let past = self.past();
        let pairs = match self.system {
            System::RoundRobin => self.round_robin(present, &past),
            System::Swiss => self.swiss(present, &past),
        };
        let is_unpaired = |player: &&PlayerId| !pairs.as_flattened().contains(player);
        let byes = present.iter().filter(is_unpaired).copied().collect();
        (pairs, byes)
    }

    fn past(&self) -> Past {
        let mut past = Past::default();
        for game in self.pairings() {
            let [first, second] = game.players.map(Some);
            past.met.extend([(first, second), (second, first)]);
            for (player, sign) in [(first, 1), (second, -1)] {
                let (balance, _) = past.colour(player);
                past.colours.insert(player, (balance + sign, sign));
            }
        }
        for &player in self.rounds.iter().flat_map(|round| &round.byes) {
            past.met.extend([(Some(player), None), (None, Some(player))]);
        }
        let standings = self.standings();
        past.half_points =
            standings.iter().map(|row| (Some(row.player), row.half_points)).collect();
        past
    }

    fn swiss(&self, present: &[PlayerId], past: &Past) -> Vec<[PlayerId; 2]> {
        let ranked = self.standings().into_iter().map(|row| row.player);
        let pairs = past.matching(ranked.filter(|player| present.contains(player)).collect());
        let order = |[a, b]: [PlayerId; 2]| {
            if past.colour(Some(a)) <= past.colour(Some(b)) { [a, b] } else { [b, a] }
        };
        pairs.into_iter().map(order).collect()
    }

    /// The circle method among those who began. Whoever that leaves free, because they came late
    /// or their opponent is absent, is matched with someone else whom they have yet to meet.
    fn round_robin(&self, present: &[PlayerId], past: &Past) -> Vec<[PlayerId; 2]> {
        let is_new = |&[a, b]: &[PlayerId; 2]| !past.met.contains(&(Some(a), Some(b)));
        let (turning, round) = (self.founders.next_multiple_of(2) - 1, self.rounds.len());
        let founder = |index: usize| {
            self.entrants.get(index).filter(|p| index < self.founders && present.contains(p))
        };
        let circle = (0..turning.div_ceil(2)).filter_map(|offset| {
            let facing = if offset == 0 { turning } else { (round + turning - offset) % turning };
            Some([*founder((round + offset) % turning)?, *founder(facing)?])
        });
        let mut pairs: Vec<_> = circle.filter(is_new).collect();
        let free = present.iter().filter(|player| !pairs.as_flattened().contains(player));
        let only_meetings = Past {
            met: past.met.iter().filter(|(a, b)| a.and(*b).is_some()).copied().collect(),
            ..Past::default()
        };
        pairs.extend(only_meetings.matching(free.copied().collect()).into_iter().filter(is_new));
        // By the parity of two places in the list, everyone ends with colours within one of even.
        let place =
            |player| self.entrants.iter().position(|&entrant| entrant == player).unwrap_or(0);
        let order = |[a, b]: [PlayerId; 2]| {
            if (place(a) < place(b)) == ((place(a) + place(b)) % 2 == 1) { [a, b] } else { [b, a] }
        };
        pairs.into_iter().map(order).collect()
    }
}

impl Past {
    fn colour(&self, player: Entrant) -> (i32, i32) {
        self.colours.get(&player).copied().unwrap_or_default()
    }

    /// Pairs neighbours in `ranked`, with as few repeats as can be found.
    fn matching(&self, ranked: Vec<PlayerId>) -> Vec<[PlayerId; 2]> {
        let bye = (ranked.len() % 2 == 1).then_some(None);
        let waiting: Vec<Entrant> = ranked.into_iter().map(Some).chain(bye).collect();
        // Past a few repeats, exactly how many matters less than answering soon.
        let allowances = (0..8).chain([waiting.len()]);
        let mut found =
            allowances.filter_map(|repeats| self.search(&waiting, repeats, &mut BUDGET.clone()));
        found.next().unwrap_or_default().into_iter().filter_map(|[a, b]| Some([a?, b?])).collect()
    }

    /// Gives the best of those waiting the nearest opponent that lets the rest be paired too.
    fn search(
        &self,
        waiting: &[Entrant],
        repeats: usize,
        budget: &mut u32,
    ) -> Option<Vec<[Entrant; 2]>> {
        let Some((&best, others)) = waiting.split_first() else { return Some(Vec::new()) };
        let points = |player| self.half_points.get(&player).copied().unwrap_or(0);
        let mut opponents = others.to_vec();
        opponents.sort_by_key(|&other| {
            // Both are due the same colour if this is positive, and badly if it is over 1.
            let clash = self.colour(best).0 * self.colour(other).0;
            (
                self.met.contains(&(best, other)),
                other.is_none(),
                clash > 1,
                points(best).abs_diff(points(other)),
                clash > 0,
            )
        });
        for other in opponents {
            let repeats_left = repeats.checked_sub(self.met.contains(&(best, other)).into())?;
            *budget = budget.checked_sub(others.len() as u32)?;
            let rest: Vec<_> = others.iter().copied().filter(|&entrant| entrant != other).collect();
            if let Some(mut pairs) = self.search(&rest, repeats_left, budget) {
                pairs.insert(0, [best, other]);
                return Some(pairs);
            }
        }
        None
    }
}
