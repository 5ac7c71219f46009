//! Judging the commands of a race.

use std::ops::RangeInclusive;

use gridhall_games::puzzle::{Board, Size};
use gridhall_protocol::puzzle::{self as wire, Action, Ask, NewPuzzle, NewRace, Phase, Slide};
use gridhall_protocol::{Command, PlayerId, complete};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::facts::{Fact, Ranking, Setup};
use super::state::{Race, Racer};
use crate::kinds::puzzle::deal::{BoardRequest, Origin};
use crate::kinds::puzzle::slide;
use crate::refusal::{Refusal, refusal, require};
use crate::room::{Asker, Context, Decided, Decision, Facts, Hold, new_room_id};

const MOST_RACERS: usize = 200;
const MINUTE_MS: u64 = 60_000;
const LIMIT_MS: RangeInclusive<u64> = 1000..=60 * MINUTE_MS;

/// The first facts of a race among `racers`. If `leader` is not one of them, it is a race that the
/// teacher sets for the class, and its countdown begins by itself.
pub fn create_for(leader: PlayerId, racers: &[PlayerId], new: &NewRace, seed: u64) -> Facts<Fact> {
    require!(!racers.is_empty(), NotNow, "race.refusal.nobody");
    require!(racers.len() <= MOST_RACERS, RoomFull, "race.refusal.full", most = MOST_RACERS);
    let (size, distance, goal) = (new.size, new.distance, new.goal.clone());
    let board = complete!(NewPuzzle { size, distance, start: None, goal });
    let BoardRequest { goal, origin: Origin::Random { distance, .. } } =
        BoardRequest::new(&board, seed)?
    else {
        unreachable!("a board with no start is dealt")
    };
    let usual_minutes = if goal.size() == Size::Three { 5 } else { 10 };
    let limit_ms = new.limit_ms.unwrap_or(usual_minutes * MINUTE_MS);
    require!(LIMIT_MS.contains(&limit_ms), BadSetting, "race.refusal.limit");
    let assigned = !racers.contains(&leader);
    let ranking = if new.ranking == wire::Ranking::Moves { Ranking::Moves } else { Ranking::Time };
    let setup = Setup { leader, assigned, goal, distance, seed, ranking, limit_ms };
    Ok(opening(setup, racers.to_vec()))
}

fn opening(setup: Setup, racers: Vec<PlayerId>) -> Vec<Fact> {
    let countdown = setup.assigned.then_some(Fact::CountdownBegun);
    [Fact::Opened { setup, racers }].into_iter().chain(countdown).collect()
}

impl Race {
    pub(super) fn judge(
        &self,
        asker: Asker,
        command: &Command,
        context: &Context<'_>,
    ) -> Decided<Fact> {
        let facts = match command {
            Command::Slide(slide) => self.slide(asker.player, slide, context),
            Command::Join(_) => self.join(asker.player),
            Command::Leave(_) => Ok(self.leave(asker.player)),
            Command::Start(_) => self.start(asker, context),
            Command::Resign(_) => {
                self.racing(asker.player).map(|_| vec![Fact::Resigned { player: asker.player }])
            }
            Command::Close(_) => self.close(asker, context),
            Command::Rematch(_) => return self.another_round(asker, context),
            Command::Puzzle(Ask { action: Action::Replay(racer), .. }) => {
                self.replay(asker.player, *racer)
            }
            Command::Hint(_) => Err(refusal!(NotAllowed, "race.refusal.no_hint")),
            _ => Err(refusal!(NotAllowed, "refusal.wrong_room")),
        };
        facts.map(|facts| self.with_ending(facts, context).into())
    }

    /// Ends the race in the same write if `facts` finish its last racer.
    fn with_ending(&self, mut facts: Vec<Fact>, context: &Context<'_>) -> Vec<Fact> {
        let done = match facts.as_slice() {
            [Fact::Resigned { player }] => Some(player),
            [Fact::Slid { player, moves, .. }] => Some(player).filter(|&player| {
                let end = self.racers[player].board.and_then(|board| board.play(moves).ok());
                end == Some(self.setup.goal)
            }),
            _ => None,
        };
        if done.is_some_and(|done| self.racers.iter().all(|(id, r)| id == done || r.is_done())) {
            facts.push(Fact::Ended { at_ms: self.elapsed(context) });
        }
        facts
    }

    pub(super) fn elapsed(&self, context: &Context<'_>) -> u64 {
        self.clock.elapsed(context.now).min(self.setup.limit_ms)
    }

    fn is_led_by(&self, asker: Asker) -> bool {
        asker.teacher || asker.player == self.setup.leader
    }

    fn ensure_unfinished(&self) -> Result<(), Refusal> {
        require!(self.phase != Phase::Finished, GameOver, "race.refusal.over");
        Ok(())
    }

    /// The player's part in the race, and their board, if they are still at it.
    fn racing(&self, player: PlayerId) -> Result<(&Racer, Board), Refusal> {
        let racer = self.racers.get(&player);
        let racer = racer.ok_or_else(|| refusal!(NotAllowed, "race.refusal.not_racing"))?;
        self.ensure_unfinished()?;
        require!(!racer.is_done(), GameOver, "race.refusal.done");
        Ok((racer, racer.board.ok_or_else(|| refusal!(NotNow, "race.refusal.not_begun"))?))
    }

    fn slide(&self, player: PlayerId, slide: &Slide, context: &Context<'_>) -> Facts<Fact> {
        let (racer, board) = self.racing(player)?;
        // They would be racing on a stopped clock.
        let is_held = matches!(context.policy.hold, Some(Hold::Paused | Hold::GatheredElsewhere));
        require!(!is_held, Paused, "race.held");
        let moves = slide::judge(slide, racer.moves.len(), board, self.setup.goal)?;
        let at_ms = self.elapsed(context);
        Ok(Vec::from_iter((!moves.is_empty()).then_some(Fact::Slid { player, moves, at_ms })))
    }

    fn join(&self, player: PlayerId) -> Facts<Fact> {
        if self.racers.contains_key(&player) {
            return Ok(Vec::new());
        }
        self.ensure_unfinished()?;
        require!(self.is_gathering(), NotNow, "race.refusal.begun");
        require!(self.has_place(), RoomFull, "race.refusal.full", most = MOST_RACERS);
        Ok(vec![Fact::Joined { player }])
    }

    pub(super) fn has_place(&self) -> bool {
        self.is_gathering() && self.racers.len() < MOST_RACERS
    }

    /// Before the countdown, leaving gives a place up.
    fn leave(&self, player: PlayerId) -> Vec<Fact> {
        if self.phase == Phase::Waiting { self.withdraw(player) } else { Vec::new() }
    }

    /// The last to withdraw closes the room.
    fn withdraw(&self, player: PlayerId) -> Vec<Fact> {
        match self.racers.contains_key(&player) {
            false => Vec::new(),
            true if self.racers.len() == 1 => {
                vec![Fact::Withdrew { player }, Fact::Ended { at_ms: 0 }]
            }
            true => [Fact::Withdrew { player }].into_iter().chain(self.pass_lead(player)).collect(),
        }
    }

    fn pass_lead(&self, from: PlayerId) -> Option<Fact> {
        let others = self.racers.iter().filter(|&(&id, _)| id != from);
        let (&to, _) = others.min_by_key(|(_, racer)| racer.resigned)?;
        (from == self.setup.leader).then_some(Fact::LeadPassed { to })
    }

    /// The race goes on for the others.
    pub(super) fn without(&self, player: PlayerId, context: &Context<'_>) -> Vec<Fact> {
        if self.is_gathering() {
            return self.withdraw(player);
        }
        let resigned = self.racing(player).ok().map(|_| Fact::Resigned { player });
        let rest = self.with_ending(Vec::from_iter(resigned), context);
        self.pass_lead(player).into_iter().chain(rest).collect()
    }

    /// If the leader has gone, any racer may do what the leader would.
    fn ensure_leads_or_stands_in(
        &self,
        asker: Asker,
        context: &Context<'_>,
    ) -> Result<(), Refusal> {
        let Setup { leader, assigned, .. } = self.setup;
        let stands_in =
            !assigned && !context.is_present(leader) && self.racers.contains_key(&asker.player);
        require!(self.is_led_by(asker) || stands_in, NotAllowed, "refusal.creator_only");
        Ok(())
    }

    fn start(&self, asker: Asker, context: &Context<'_>) -> Facts<Fact> {
        self.ensure_leads_or_stands_in(asker, context)?;
        self.ensure_unfinished()?;
        require!(self.phase == Phase::Waiting, NotNow, "race.refusal.begun");
        Ok(vec![Fact::CountdownBegun])
    }

    fn close(&self, asker: Asker, context: &Context<'_>) -> Facts<Fact> {
        require!(self.is_led_by(asker), NotAllowed, "refusal.creator_only");
        self.ensure_unfinished()?;
        Ok(vec![Fact::Ended { at_ms: self.elapsed(context) }])
    }

    fn replay(&self, viewer: PlayerId, racer: PlayerId) -> Facts<Fact> {
        require!(self.has_debrief(), NotNow, "race.refusal.no_debrief");
        require!(self.racers.contains_key(&racer), BadSetting, "race.refusal.no_such_racer");
        let is_new = self.replays.get(&viewer) != Some(&racer);
        Ok(Vec::from_iter(is_new.then_some(Fact::ReplayAsked { viewer, racer })))
    }

    /// Keeps whoever is still here, so that nobody who has gone holds the next round up. A class
    /// is kept whole.
    fn another_round(&self, asker: Asker, context: &Context<'_>) -> Decided<Fact> {
        let Setup { leader, assigned, .. } = self.setup;
        self.ensure_leads_or_stands_in(asker, context)?;
        require!(self.phase == Phase::Finished, NotNow, "race.refusal.no_debrief");
        if self.rematch.is_some() {
            return Ok(Vec::new().into());
        }
        let stays = |&id: &PlayerId| {
            context.is_in_hall(id) && (assigned || id == asker.player || context.is_present(id))
        };
        let racers: Vec<_> = self.racers.keys().copied().filter(stays).collect();
        require!(!racers.is_empty(), NotNow, "race.refusal.nobody");
        let leader = if assigned || racers.contains(&leader) { leader } else { asker.player };
        // Not the context's entropy: the new room's id gives much of that away.
        let seed = StdRng::seed_from_u64(!self.setup.seed).random();
        let room = new_room_id(context.entropy);
        Ok(Decision {
            facts: vec![Fact::RematchBegun { room: room.clone() }],
            sequel: Some((room, opening(Setup { leader, seed, ..self.setup }, racers))),
        })
    }
}
