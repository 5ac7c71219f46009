//! A room with one game of gomoku in it.

mod actions;
mod ai;
mod clock;
mod create;
mod decide;
mod facts;
mod ladder;
mod offers;
mod results;
mod seats;
mod state;
mod swap2;
mod view;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::gomoku::{GameView, NewGame};
use gridhall_protocol::teach::Stones;
use gridhall_protocol::{Command, Lang, PlayerId, RoomAction, RoomId, Text, complete, tr};

pub use facts::{ClassGames, Seat};
use facts::{Fact, Reason};
pub use state::Gomoku;

use crate::room::{
    Asker, Contest, Context, Damage, Decided, Description, Facts, Kind, Member, Ms, Part, Status,
    Work,
};

impl Gomoku {
    /// Whether a person's time is passing. The AI is charged by its search instead.
    fn clock_should_run(&self, context: &Context<'_>) -> bool {
        let may_move = |player| !(self.gives_help() && context.is_in_contest(player));
        let is_held = self.awaiting_return || context.policy.hold.is_some();
        let is_live = self.is_full() && self.result.is_none();
        is_live && !is_held && self.seat(self.to_act()).player().is_some_and(may_move)
    }

    fn time_spent(&self, now: Ms) -> Option<Fact> {
        let (colour, ms) = self.clock.as_ref()?.spent(now)?;
        Some(Fact::TimeSpent { colour, ms })
    }

    fn members(&self) -> Vec<Member> {
        let contest = if self.setup.in_tournament {
            Contest::Always
        } else if self.is_between_two_people() || self.is_set_by_teacher() {
            Contest::WhileHintsAreOff
        } else {
            Contest::None
        };
        let parts = (self.players().map(|player| (player, Part::Plays(contest))))
            .chain(self.setup.creator.map(|player| (player, Part::Created)))
            .chain(self.invited.map(|player| (player, Part::Invited)));
        let mut members: Vec<_> = parts.map(|(player, part)| Member { player, part }).collect();
        members.sort_by_key(|member| member.player);
        members.dedup_by_key(|member| member.player);
        members
    }
}

impl Kind for Gomoku {
    const NAME: &'static str = "gomoku";

    type Settings = NewGame;
    type Fact = Fact;
    type Audience = view::Audience;
    type View = GameView;
    type Job = ai::Job;
    type Report = ai::Report;

    fn create(creator: PlayerId, new: &NewGame, seed: u64) -> Facts<Fact> {
        create::for_creator(creator, new, seed)
    }

    fn open(first: &Fact) -> Result<Self, Damage> {
        match first {
            Fact::Opened(setup) => Self::new(setup),
            other => Err(Damage(format!("{other:?} came first"))),
        }
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        self.apply(fact)
    }

    fn is_stored(fact: &Fact) -> bool {
        !matches!(fact, Fact::Stepped | Fact::ReviewAsked | Fact::OfferDeclined)
    }

    fn resume(&mut self) {
        self.awaiting_return = true;
    }

    fn decide(&self, asker: Asker, command: &Command, context: &Context<'_>) -> Decided<Fact> {
        let mut decision = self.judge(asker, command, context)?;
        // Whatever changes the turn, the time up to now belongs to the one whose turn it was.
        if decision.facts.iter().any(Self::is_stored) {
            decision.facts.splice(..0, self.time_spent(context.now));
        }
        Ok(decision)
    }

    fn sample_commands(&self, room: &RoomId, _: PlayerId) -> Vec<(RoomAction, Command)> {
        actions::sample_commands(self, room)
    }

    /// They resign, so that nobody waits for them. A game that others play goes on.
    fn on_removal(&self, player: PlayerId, context: &Context<'_>) -> Vec<Fact> {
        if self.invited == Some(player) {
            return vec![Fact::InvitationDeclined];
        }
        let asker = Asker { player, teacher: false };
        let decide = |command| self.decide(asker, &command, context);
        (decide(Command::Resign(InRoom::default())))
            .or_else(|_| decide(Command::Close(InRoom::default())))
            .map_or(Vec::new(), |decision| decision.facts)
    }

    fn due(&self, context: &Context<'_>) -> Vec<Fact> {
        let (clock, spent) = (self.clock.as_ref(), self.time_spent(context.now));
        if clock.and_then(clock::Clock::flag_time).is_some_and(|time| time <= context.now) {
            let flag = Fact::Ended { winner: Some(self.to_act().other()), reason: Reason::Time };
            return spent.into_iter().chain([flag]).collect();
        }
        let is_held = clock.is_some_and(|clock| clock.running().is_none());
        spent.filter(|_| is_held).map_or_else(|| self.ai_move(context), |spent| vec![spent])
    }

    fn settle(&mut self, context: &Context<'_>) {
        self.awaiting_return =
            self.awaiting_return && !self.players().all(|player| context.is_present(player));
        self.shown_at.get_or_insert(context.now);
        let (to_act, runs) =
            (self.to_act(), self.clock.is_some() && self.clock_should_run(context));
        match &mut self.clock {
            Some(clock) if runs => clock.run(to_act, context.now),
            Some(clock) => clock.hold(context.now),
            None => {}
        }
    }

    fn alarm(&self, context: &Context<'_>) -> Option<Ms> {
        self.clock.as_ref().and_then(clock::Clock::flag_time).or_else(|| self.ai_move_time(context))
    }

    fn job(&self, context: &Context<'_>) -> Option<ai::Job> {
        self.needed_search(context)
    }

    fn work(&self, job: &ai::Job) -> Work<ai::Report> {
        self.search(*job)
    }

    fn absorb(&mut self, report: ai::Report) {
        self.take_report(report);
    }

    fn audience(&self, viewer: Option<Asker>, context: &Context<'_>) -> view::Audience {
        self.audience_of(viewer, context)
    }

    fn view(&self, audience: view::Audience, context: &Context<'_>) -> GameView {
        self.game_view(audience, context)
    }

    fn describe(view: &GameView, lang: Lang) -> Description {
        view::describe(view, lang)
    }

    fn stones(view: &GameView) -> Option<Stones> {
        Some(complete!(Stones { size: view.size, moves: view.moves.clone() }))
    }

    fn status(&self) -> Status {
        let finished = self.is_finished();
        let was_played = finished && (self.ending().is_some() || !self.game.moves().is_empty());
        let everyone = || {
            self.players().chain(self.setup.creator).chain(self.former_players.clone()).collect()
        };
        let declined = || Text::new(|lang| tr!(lang, "notice.invitation_declined"));
        Status {
            position: self.position,
            members: self.members(),
            history_of: was_played.then(everyone),
            assigned: self.is_set_by_teacher(),
            joinable: !self.is_full() && !finished && self.invited.is_none(),
            finished,
            next_room: self.rematch.clone(),
            gives_help: self.gives_help(),
            needs_hints: false,
            stepping: false,
            notice: self.invitation_declined.then(declined),
        }
    }
}
