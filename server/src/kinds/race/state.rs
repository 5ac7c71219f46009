//! A race, and how each fact changes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridhall_games::puzzle::{Board, Mark, Moves};
use gridhall_protocol::puzzle::Phase;
use gridhall_protocol::{PlayerId, RoomId};

use super::clock::Clock;
use super::facts::{Fact, Setup};
use crate::kinds::puzzle::deal::{BoardRequest, Dealer, Origin};
use crate::room::{Damage, Ms};

#[derive(Clone)]
pub struct Race {
    pub(super) setup: Setup,
    pub(super) dealer: Dealer,
    pub(super) phase: Phase,
    pub(super) racers: BTreeMap<PlayerId, Racer>,
    /// The dealt board from the moment that the race runs. Views read this, never the dealer.
    pub(super) revealed: Option<Board>,
    pub(super) clock: Clock,
    pub(super) countdown_ends: Option<Ms>,
    /// After a restart or a gap, nobody is back yet.
    pub(super) awaiting_return: bool,
    pub(super) position: u64,
    pub(super) rematch: Option<RoomId>,
    /// Whose attempt each viewer has asked to see.
    pub(super) replays: BTreeMap<PlayerId, PlayerId>,
    /// Whose attempt is being marked.
    pub(super) marking: Option<PlayerId>,
}

/// The room is cloned for every slide, so what can be long is shared.
#[derive(Clone, Default)]
pub struct Racer {
    pub board: Option<Board>,
    pub moves: Arc<Moves>,
    /// Once solved.
    pub time_ms: Option<Ms>,
    pub resigned: bool,
    pub marks: Option<Arc<[Mark]>>,
}

impl Racer {
    pub fn is_done(&self) -> bool {
        self.resigned || self.time_ms.is_some()
    }
}

impl Race {
    pub(super) fn new(setup: Setup, racers: &[PlayerId]) -> Self {
        let origin = Origin::Random { distance: setup.distance, seed: setup.seed };
        Self {
            setup,
            dealer: Dealer::new(BoardRequest { goal: setup.goal, origin }),
            phase: Phase::Waiting,
            racers: racers.iter().map(|&player| (player, Racer::default())).collect(),
            revealed: None,
            clock: Clock::default(),
            countdown_ends: None,
            awaiting_return: false,
            position: 0,
            rematch: None,
            replays: BTreeMap::new(),
            marking: None,
        }
    }

    pub(super) fn is_gathering(&self) -> bool {
        matches!(self.phase, Phase::Waiting | Phase::Countdown)
    }

    pub(super) fn apply(&mut self, fact: &Fact) -> Result<(), Damage> {
        match *fact {
            Fact::Opened { .. } => return Err(Damage::of("opened twice")),
            Fact::Joined { player } => drop(self.racers.insert(player, Racer::default())),
            Fact::Withdrew { player } => drop(self.racers.remove(&player)),
            Fact::LeadPassed { to } => self.setup.leader = to,
            Fact::Dealt(ref dealt) => self.dealer.accept(dealt)?,
            Fact::CountdownBegun => self.phase = Phase::Countdown,
            Fact::Began => {
                let start = self.dealer.start().ok_or_else(|| Damage::of("began with no board"))?;
                self.racers.values_mut().for_each(|racer| racer.board = Some(start));
                (self.phase, self.revealed) = (Phase::Running, Some(start));
                self.position += 1;
            }
            Fact::Slid { player, ref moves, at_ms } => {
                let goal = self.setup.goal;
                let racer = self.racer_mut(player)?;
                let board = racer.board.ok_or_else(|| Damage::of("a slide before the start"))?;
                racer.board = Some(board.play(moves).map_err(Damage::of)?);
                Arc::make_mut(&mut racer.moves).extend(moves.iter().copied());
                racer.time_ms = (racer.board == Some(goal)).then_some(at_ms);
                self.clock.reach(at_ms);
                self.position += 1;
            }
            Fact::Resigned { player } => self.racer_mut(player)?.resigned = true,
            Fact::ClockStopped { at_ms } => self.clock.stop(at_ms),
            Fact::Ended { at_ms } => {
                self.clock.stop(at_ms);
                self.phase = Phase::Finished;
            }
            Fact::RematchBegun { ref room } => self.rematch = Some(room.clone()),
            Fact::ReplayAsked { viewer, racer } => drop(self.replays.insert(viewer, racer)),
        }
        Ok(())
    }

    fn racer_mut(&mut self, player: PlayerId) -> Result<&mut Racer, Damage> {
        self.racers.get_mut(&player).ok_or_else(|| Damage(format!("{player} does not race")))
    }
}
