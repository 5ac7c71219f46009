//! A room in which a group races on one sliding puzzle, and then goes through the debrief.

mod clock;
mod decide;
mod facts;
mod results;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use gridhall_games::puzzle::{Board, Mark};
use gridhall_protocol::command::InRoom;
use gridhall_protocol::puzzle::{Action, Ask, NewRace, Phase, RaceView};
use gridhall_protocol::{Command, Lang, PlayerId, RoomAction, RoomId};

pub(super) use decide::create_for;
use facts::Fact;
pub use results::RacerResult;
pub use state::Race;

use super::puzzle::deal::{self, BoardRequest, Dealt};
use super::puzzle::slide;
use crate::refusal::Refusal;
use crate::room::{
    Asker, Contest, Context, Damage, Decided, Description, Facts, Kind, Member, Ms, Opening, Part,
    Status, Work, new_room_id,
};

const COUNTDOWN_MS: Ms = 3000;

/// The race that the teacher sets for the class.
pub fn for_class(teacher: PlayerId, class: &[PlayerId], new: &NewRace) -> Result<Opening, Refusal> {
    let facts = create_for(teacher, class, new, rand::random())?;
    Opening::new::<Race>(new_room_id(rand::random()), &facts)
}

#[derive(PartialEq)]
pub enum Job {
    Deal(BoardRequest),
    Mark { racer: PlayerId, start: Board },
}

#[derive(Clone)]
pub enum Report {
    Dealt(Option<Dealt>),
    Marked(PlayerId, Arc<[Mark]>),
}

impl Race {
    /// An attempt that is on someone's screen with no marks. Those that were asked for go first.
    fn next_to_mark(&self, context: &Context<'_>) -> Option<PlayerId> {
        let asked = self.replays.values().copied();
        let best = self.best_first().first().map(|&(id, _)| id);
        let own = self.racers.keys().copied().filter(|&id| context.is_present(id));
        asked.chain(best).chain(own).find(|id| self.racers[id].marks.is_none())
    }

    fn members(&self) -> Vec<Member> {
        let contest = match self.phase {
            Phase::Waiting => Contest::None,
            _ if self.setup.assigned => Contest::Always,
            _ => Contest::WhileHintsAreOff,
        };
        let racers = self.racers.iter().map(|(&player, racer)| Member {
            player,
            part: Part::Plays(if racer.is_done() { Contest::None } else { contest }),
        });
        let leader = Some(self.setup.leader).filter(|leader| !self.racers.contains_key(leader));
        racers.chain(leader.map(|player| Member { player, part: Part::Created })).collect()
    }
}

impl Kind for Race {
    const NAME: &'static str = "race";
    /// Each racer has a view of their own, with everyone's standing in it.
    const MICROS_PER_VIEWER: u64 = 4000;

    type Settings = NewRace;
    type Fact = Fact;
    type Audience = view::Audience;
    type View = RaceView;
    type Job = Job;
    type Report = Report;

    fn create(creator: PlayerId, new: &NewRace, seed: u64) -> Facts<Fact> {
        create_for(creator, &[creator], new, seed)
    }

    fn open(first: &Fact) -> Result<Self, Damage> {
        match first {
            Fact::Opened { setup, racers } => Ok(Self::new(*setup, racers)),
            other => Err(Damage(format!("{other:?} came first"))),
        }
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn is_stored(fact: &Fact) -> bool {
        !matches!(fact, Fact::ReplayAsked { .. })
    }

    fn resume(&mut self) {
        self.awaiting_return = true;
    }

    fn decide(&self, asker: Asker, command: &Command, context: &Context<'_>) -> Decided<Fact> {
        self.judge(asker, command, context)
    }

    fn sample_commands(&self, room: &RoomId, viewer: PlayerId) -> Vec<(RoomAction, Command)> {
        let replay =
            |&racer| (RoomAction::Replay, Command::Puzzle(Ask::new(room, Action::Replay(racer))));
        let slide = self
            .racers
            .get(&viewer)
            .and_then(|racer| Some(slide::sample(room, racer.moves.len(), racer.board?)));
        let start = (RoomAction::Start, Command::Start(InRoom::from(room)));
        // One of two attempts is not the one on the viewer's screen already.
        [start].into_iter().chain(slide).chain(self.racers.keys().take(2).map(replay)).collect()
    }

    fn on_removal(&self, player: PlayerId, context: &Context<'_>) -> Vec<Fact> {
        self.without(player, context)
    }

    fn due(&self, context: &Context<'_>) -> Vec<Fact> {
        let (has_rung, at_ms) =
            (self.alarm(context).is_some_and(|time| time <= context.now), self.elapsed(context));
        Vec::from_iter(match self.phase {
            Phase::Countdown if has_rung => Some(Fact::Began),
            Phase::Waiting | Phase::Countdown => self.dealer.due().map(Fact::Dealt),
            Phase::Running if has_rung => Some(Fact::Ended { at_ms }),
            _ => self.clock.is_held().then_some(Fact::ClockStopped { at_ms }),
        })
    }

    fn settle(&mut self, context: &Context<'_>) {
        // One racer is enough: waiting for all would let one who never returns hold the race up.
        self.awaiting_return =
            self.awaiting_return && !self.racers.keys().any(|&id| context.is_present(id));
        let may_run = !self.awaiting_return && context.policy.hold.is_none();
        let counts_down =
            may_run && self.phase == Phase::Countdown && self.dealer.start().is_some();
        self.countdown_ends =
            counts_down.then(|| self.countdown_ends.unwrap_or(context.now + COUNTDOWN_MS));
        if may_run && self.phase == Phase::Running {
            self.clock.start(context.now);
        } else {
            self.clock.hold(context.now);
        }
        if self.has_debrief() && self.marking.is_none() && context.viewers > 0 {
            self.marking = self.next_to_mark(context);
        }
    }

    fn alarm(&self, _: &Context<'_>) -> Option<Ms> {
        self.countdown_ends.or(self.clock.time_of(self.setup.limit_ms))
    }

    fn job(&self, _: &Context<'_>) -> Option<Job> {
        if self.is_gathering() {
            return self.dealer.job().map(Job::Deal);
        }
        Some(Job::Mark { racer: self.marking?, start: self.revealed? })
    }

    fn work(&self, job: &Job) -> Work<Report> {
        match *job {
            Job::Deal(request) => request.work(Report::Dealt),
            Job::Mark { racer, start } => {
                let moves = self.racers[&racer].moves.clone();
                deal::with_solver(self.setup.goal, move |solver, budget| {
                    let review = solver.review(start, &moves, budget).expect("a deal is solvable");
                    Report::Marked(racer, review.marks.into())
                })
            }
        }
    }

    fn absorb(&mut self, report: Report) {
        match report {
            Report::Dealt(found) => self.dealer.absorb(found),
            Report::Marked(id, marks) => {
                self.racers.entry(id).and_modify(|racer| racer.marks = Some(marks));
                self.marking = None;
            }
        }
    }

    fn audience(&self, viewer: Option<Asker>, _: &Context<'_>) -> view::Audience {
        self.audience_of(viewer.map(|viewer| viewer.player))
    }

    fn view(&self, audience: view::Audience, context: &Context<'_>) -> RaceView {
        self.race_view(audience, context)
    }

    fn describe(view: &RaceView, lang: Lang) -> Description {
        view::describe(view, lang)
    }

    fn status(&self) -> Status {
        let members = self.members();
        Status {
            position: self.position,
            history_of: self.has_debrief().then(|| members.iter().map(|m| m.player).collect()),
            members,
            assigned: self.setup.assigned,
            joinable: self.has_place(),
            finished: self.phase == Phase::Finished,
            next_room: self.rematch.clone(),
            gives_help: false,
            needs_hints: false,
            stepping: false,
            notice: None,
        }
    }
}
