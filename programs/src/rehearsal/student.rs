//! One simulated student, who looks at the screen now and then and does the next thing.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use gridhall_games::gomoku::{Colour, Game, Level, Rule};
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::gomoku::{NewGame, SeatChoice};
use gridhall_protocol::hall::{LiveList, Look};
use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::puzzle::{NewRace, Phase, RaceView, Slide, Standing};
use gridhall_protocol::{Code, Command, Lang, RoomId, View, complete, tr};
use rand::seq::IndexedRandom;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::moves::{self, SlideChooser};
use super::report::Report;
use crate::hall_client::{HallClient, HallEvent, Seat};

const THINKING_MS: Range<u64> = 600..2000;
const SLIDING_MS: Range<u64> = 250..750;
/// A command with no reply for this long is an error.
const REPLY_TIMEOUT: Duration = Duration::from_secs(10);
const TIME_TO_LEAVE: Duration = Duration::from_secs(10);
const LEAVE_INTERVAL: Duration = Duration::from_millis(100);
/// A racer gives up after this many.
const MAX_SLIDES: u32 = 100;
/// At each action: that a race's leader waits for nobody more, and that a watcher moves on.
const CHANCE_TO_STOP_WAITING: f64 = 0.3;

/// What a student does while the teacher sets nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    OpensGames,
    OpensRaces,
    /// Joins whatever the nearest opener before them opens.
    Joins,
    PlaysTheAi,
    Watches,
}

/// The room that a group's opener is waiting in.
pub type GroupRoom = watch::Sender<Option<RoomId>>;

/// Even a small class gets some of each activity.
pub fn activities(count: u32) -> impl Iterator<Item = (Activity, GroupRoom)> {
    use Activity::{Joins, OpensGames, OpensRaces, PlaysTheAi, Watches};
    let dozen = [
        [OpensGames, Joins, PlaysTheAi, Watches],
        [OpensRaces, Joins, Joins, PlaysTheAi],
        [OpensGames, Joins, OpensGames, Joins],
    ];
    let mut group_room = GroupRoom::default();
    dozen.into_iter().flatten().cycle().zip(1..=count).map(move |(activity, number)| {
        if activity != Joins {
            group_room = GroupRoom::default();
        }
        let has_no_partner = activity == OpensGames && number == count;
        (if has_no_partner { PlaysTheAi } else { activity }, group_room.clone())
    })
}

pub struct Student {
    client: HallClient,
    activity: Activity,
    group_room: GroupRoom,
    slides: Arc<SlideChooser>,
    lang: Lang,
    sees_lobby: bool,
    report: Report,
}

impl Student {
    pub fn new(
        client: HallClient,
        activity: Activity,
        group_room: GroupRoom,
        slides: Arc<SlideChooser>,
        lang: Lang,
    ) -> Self {
        let report = Report::of_student();
        Self { client, activity, group_room, slides, lang, sees_lobby: false, report }
    }

    /// Plays until the sender of `running` is dropped, or the teacher sends the student away.
    pub async fn run(mut self, mut running: watch::Receiver<()>) -> Report {
        let mut next_action = Instant::now();
        loop {
            tokio::select! {
                _ = running.changed() => break,
                event = self.client.next() => if !self.handle(event) { return self.report },
                () = sleep_until(next_action) => next_action = Instant::now() + self.act(),
            }
        }
        timeout(TIME_TO_LEAVE, self.leave_rooms()).await.ok();
        if !self.client.is_connected() {
            self.report.note_error(tr!(self.lang, "rehearse.never_back"));
        } else if self.client.waited() > REPLY_TIMEOUT / 2 {
            self.report.note_error(tr!(self.lang, "rehearse.no_reply"));
        }
        self.report
    }

    /// Says whether the student is still in the class.
    fn handle(&mut self, event: HallEvent) -> bool {
        match event {
            HallEvent::Dismissed(_) => return false,
            HallEvent::Reconnected => {
                self.report.reconnects += 1;
                self.sees_lobby = false;
            }
            HallEvent::Done { command, took, .. } => {
                self.report.note_latency(took);
                if took > REPLY_TIMEOUT {
                    self.report.note_error(tr!(self.lang, "rehearse.no_reply"));
                }
                match command {
                    Command::Place(_) => self.report.stones += 1,
                    Command::Slide(_) => self.report.slides += 1,
                    Command::Look(_) => self.sees_lobby = true,
                    Command::Leave(left) => drop(self.client.rooms.remove(&left.room)),
                    _ => {}
                }
            }
            HallEvent::Refused { command, refused }
                if !self.was_outdated(&command, refused.code) =>
            {
                self.report.note_error(refused.message);
            }
            HallEvent::Refused { .. } | HallEvent::Disconnected | HallEvent::Updated => {}
        }
        true
    }

    /// Whether the command was right when it was sent, and someone else was quicker.
    fn was_outdated(&self, command: &Command, code: Code) -> bool {
        match code {
            Code::Stale | Code::Paused | Code::GameOver => true,
            Code::RoomFull | Code::NotNow | Code::NoSuchRoom => {
                matches!(command, Command::Join(_) | Command::Watch(_) | Command::Leave(_))
            }
            // Free play has just been turned off, or someone has just sat down.
            Code::NotAllowed => matches!(command, Command::Create(_) | Command::Close(_)),
            _ => false,
        }
    }

    /// Does one thing, and says how long until the next.
    fn act(&mut self) -> Duration {
        self.client.rooms.retain(|_, update| !update.finished);
        if matches!(self.activity, Activity::OpensGames | Activity::OpensRaces) {
            let waiting = self.client.rooms.values().find(|update| self.waits_in(update));
            self.group_room.send_replace(waiting.map(|update| update.room.clone()));
        }
        let may_act = self.client.is_ready() && !self.client.hall.paused;
        let command = may_act.then(|| self.next_command()).flatten();
        let pace =
            if matches!(command, Some(Command::Slide(_))) { SLIDING_MS } else { THINKING_MS };
        command.into_iter().for_each(|command| self.client.send(command));
        Duration::from_millis(rand::random_range(pace))
    }

    fn next_command(&self) -> Option<Command> {
        let rooms = || self.client.rooms.values();
        // The teacher's own room stays on the screen.
        let is_own = |update: &&RoomUpdate| {
            !update.assigned && self.client.hall.gathered.as_ref() != Some(&update.room)
        };
        let set = rooms().filter(|update| update.assigned).find_map(|update| self.play(update));
        set.or_else(|| match (self.client.is_free(), rooms().find(is_own)) {
            (true, Some(update)) => self.play(update).or_else(|| self.maybe_stop_watching(update)),
            (true, None) => self.begin_something(),
            (false, _) => rooms().filter(is_own).find_map(|update| self.quit(update)),
        })
    }

    fn begin_something(&self) -> Option<Command> {
        let against = |white| {
            let (black, rule, size) = (SeatChoice::Me, Rule::default(), Game::DEFAULT_SIZE);
            let game = complete!(NewGame {
                black,
                white,
                rule,
                size,
                clock: None,
                swap2: false,
                opponent: None,
                moves: Vec::new()
            });
            Command::Create(NewRoom::Gomoku(game))
        };
        Some(match self.activity {
            Activity::OpensGames => against(SeatChoice::Open),
            Activity::PlaysTheAi => {
                against(SeatChoice::Ai(Level::nearest(rand::random_range(1..=4))))
            }
            Activity::OpensRaces => Command::Create(NewRoom::Race(NewRace::default())),
            Activity::Joins => Command::Join(self.group_room.borrow().as_ref()?.into()),
            Activity::Watches if self.sees_lobby => {
                Command::Watch((&self.client.lobby.rooms.choose(&mut rand::rng())?.room).into())
            }
            Activity::Watches => Command::Look(complete!(Look { at: LiveList::Lobby, page: 0 })),
        })
    }

    fn racing<'a>(&self, update: &'a RoomUpdate) -> Option<(&'a RaceView, &'a Standing)> {
        let View::Race(race) = &update.view else { return None };
        Some((race, race.standings.iter().find(|standing| standing.id == self.client.me)?))
    }

    fn waits_in(&self, update: &RoomUpdate) -> bool {
        Seat::of(update, self.client.me).is_some_and(Seat::is_waiting_for_opponent)
            || self.racing(update).is_some_and(|(race, _)| race.phase == Phase::Waiting)
    }

    fn play(&self, update: &RoomUpdate) -> Option<Command> {
        if let Some(seat) = Seat::of(update, self.client.me) {
            return seat.answer().or_else(|| match (seat.is_to_act(), seat.must_choose()) {
                (false, _) => None,
                (true, true) => Some(seat.choose(Colour::White)),
                (true, false) => Some(seat.place(moves::stone(&seat.game()?)?)),
            });
        }
        let (race, own) = self.racing(update)?;
        let room = update.room.clone();
        match race.phase {
            Phase::Waiting if race.leader == own.id => {
                let starts = race.racers > 2 || rand::random_bool(CHANCE_TO_STOP_WAITING);
                starts.then(|| Command::Start((&room).into()))
            }
            Phase::Running if own.moves >= MAX_SLIDES => self.quit(update),
            Phase::Running if !own.solved && !own.resigned => {
                let moves = self.slides.slide(race.board?, race.goal)?.to_string();
                Some(Command::Slide(complete!(Slide { room, after: own.moves, moves })))
            }
            _ => None,
        }
    }

    fn maybe_stop_watching(&self, update: &RoomUpdate) -> Option<Command> {
        let stops = self.activity == Activity::Watches && rand::random_bool(CHANCE_TO_STOP_WAITING);
        stops.then(|| self.quit(update)).flatten()
    }

    /// Gets out of a room so that nobody is left waiting in it, if that can be done just now.
    fn quit(&self, update: &RoomUpdate) -> Option<Command> {
        let room = (&update.room).into();
        if let Some(seat) = Seat::of(update, self.client.me) {
            return Some(seat.give_up());
        }
        let Some((race, own)) = self.racing(update) else { return Some(Command::Leave(room)) };
        match race.phase {
            Phase::Waiting => Some(Command::Leave(room)),
            _ if race.leader == own.id => Some(Command::Close(room)),
            Phase::Running if !own.solved && !own.resigned => Some(Command::Resign(room)),
            _ => None,
        }
    }

    async fn leave_rooms(&mut self) {
        loop {
            if self.client.is_ready() {
                let gathered = self.client.hall.gathered.as_ref();
                let open = self.client.rooms.values().filter(|update| {
                    !update.finished && (update.assigned || gathered != Some(&update.room))
                });
                match open.into_iter().find_map(|update| self.quit(update)) {
                    Some(command) if !self.client.hall.paused => self.client.send(command),
                    _ => return,
                }
            }
            if let Ok(event) = timeout(LEAVE_INTERVAL, self.client.next()).await
                && !self.handle(event)
            {
                return;
            }
        }
    }
}
