//! One simulated student, who looks at the screen now and then and does the next thing.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use gridhall_games::gomoku::{Colour, Level};
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::gomoku::{NewGame, SeatChoice};
use gridhall_protocol::hall::{Look, Sight};
use gridhall_protocol::message::RoomUpdate;
use gridhall_protocol::puzzle::{NewRace, Phase, RaceView, Slide, Standing};
use gridhall_protocol::{Code, Command, Lang, RoomId, View, make, tr};
use rand::seq::IndexedRandom;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::report::Report;
use super::wits::{self, Wits};
use crate::guest::seat::Seat;
use crate::guest::{Guest, News};

const THINKING_MS: Range<u64> = 600..2000;
const SLIDING_MS: Range<u64> = 250..750;
/// A command with no reply for this long is an error.
const PATIENCE: Duration = Duration::from_secs(10);
const TIDYING: Duration = Duration::from_secs(10);
const TIDYING_GAP: Duration = Duration::from_millis(100);
/// A racer gives up after this many.
const MOST_SLIDES: u32 = 100;
/// At each look: that a race's leader waits for nobody more, and that a watcher moves on.
const CHANCE_OF_IMPATIENCE: f64 = 0.3;

/// What a student does while the teacher sets nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Habit {
    OpensGames,
    OpensRaces,
    /// Joins whatever the nearest opener before them opens.
    Joins,
    PlaysTheAi,
    Watches,
}

/// The room that a group's opener is waiting in.
pub type Club = watch::Sender<Option<RoomId>>;

/// Even a small class gets some of each habit.
pub fn cast(count: u32) -> impl Iterator<Item = (Habit, Club)> {
    use Habit::{Joins, OpensGames, OpensRaces, PlaysTheAi, Watches};
    let dozen = [
        [OpensGames, Joins, PlaysTheAi, Watches],
        [OpensRaces, Joins, Joins, PlaysTheAi],
        [OpensGames, Joins, OpensGames, Joins],
    ];
    let mut club = Club::default();
    dozen.into_iter().flatten().cycle().zip(1..=count).map(move |(habit, number)| {
        if habit != Joins {
            club = Club::default();
        }
        let has_no_partner = habit == OpensGames && number == count;
        (if has_no_partner { PlaysTheAi } else { habit }, club.clone())
    })
}

pub struct Student {
    guest: Guest,
    habit: Habit,
    club: Club,
    wits: Arc<Wits>,
    lang: Lang,
    sees_lobby: bool,
    report: Report,
}

impl Student {
    pub fn new(guest: Guest, habit: Habit, club: Club, wits: Arc<Wits>, lang: Lang) -> Self {
        let report = Report::of_student();
        Self { guest, habit, club, wits, lang, sees_lobby: false, report }
    }

    /// Plays until the bell's sender is dropped, or the teacher sends the student away.
    pub async fn attend(mut self, mut bell: watch::Receiver<()>) -> Report {
        let mut next_look = Instant::now();
        loop {
            tokio::select! {
                _ = bell.changed() => break,
                news = self.guest.next() => if !self.hear(news) { return self.report },
                () = sleep_until(next_look) => next_look = Instant::now() + self.look(),
            }
        }
        timeout(TIDYING, self.tidy()).await.ok();
        if !self.guest.is_connected() {
            self.report.note_error(tr!(self.lang, "rehearse.never_back"));
        } else if self.guest.waited() > PATIENCE / 2 {
            self.report.note_error(tr!(self.lang, "rehearse.no_reply"));
        }
        self.report
    }

    /// Says whether the student is still in the class.
    fn hear(&mut self, news: News) -> bool {
        match news {
            News::Dismissed(_) => return false,
            News::Back => {
                self.report.reconnects += 1;
                self.sees_lobby = false;
            }
            News::Done { command, took, .. } => {
                self.report.note_latency(took);
                if took > PATIENCE {
                    self.report.note_error(tr!(self.lang, "rehearse.no_reply"));
                }
                match command {
                    Command::Place(_) => self.report.stones += 1,
                    Command::Slide(_) => self.report.slides += 1,
                    Command::Look(_) => self.sees_lobby = true,
                    Command::Leave(left) => drop(self.guest.rooms.remove(&left.room)),
                    _ => {}
                }
            }
            News::Refused { command, refused } if !self.was_overtaken(&command, refused.code) => {
                self.report.note_error(refused.message);
            }
            News::Refused { .. } | News::Lost | News::Seen => {}
        }
        true
    }

    /// Whether the command was right when it was sent, and someone else was quicker.
    fn was_overtaken(&self, command: &Command, code: Code) -> bool {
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
    fn look(&mut self) -> Duration {
        self.guest.rooms.retain(|_, update| !update.finished);
        if matches!(self.habit, Habit::OpensGames | Habit::OpensRaces) {
            let waiting = self.guest.rooms.values().find(|update| self.waits_in(update));
            self.club.send_replace(waiting.map(|update| update.room.clone()));
        }
        let may_act = self.guest.is_ready() && !self.guest.hall.paused;
        let command = may_act.then(|| self.next_command()).flatten();
        let pace =
            if matches!(command, Some(Command::Slide(_))) { SLIDING_MS } else { THINKING_MS };
        command.into_iter().for_each(|command| self.guest.send(command));
        Duration::from_millis(rand::random_range(pace))
    }

    fn next_command(&self) -> Option<Command> {
        let rooms = || self.guest.rooms.values();
        // The teacher's own room stays on the screen.
        let is_own = |update: &&RoomUpdate| {
            !update.assigned && self.guest.hall.gathered.as_ref() != Some(&update.room)
        };
        let set = rooms().filter(|update| update.assigned).find_map(|update| self.play(update));
        set.or_else(|| match (self.guest.is_free(), rooms().find(is_own)) {
            (true, Some(update)) => self.play(update).or_else(|| self.tire_of(update)),
            (true, None) => self.begin_something(),
            (false, _) => rooms().filter(is_own).find_map(|update| self.quit(update)),
        })
    }

    fn begin_something(&self) -> Option<Command> {
        let against = |white| Command::Create(NewRoom::Gomoku(make!(NewGame { white })));
        Some(match self.habit {
            Habit::OpensGames => against(SeatChoice::Open),
            Habit::PlaysTheAi => against(SeatChoice::Ai(Level::nearest(rand::random_range(1..=4)))),
            Habit::OpensRaces => Command::Create(NewRoom::Race(NewRace::default())),
            Habit::Joins => Command::Join(self.club.borrow().as_ref()?.into()),
            Habit::Watches if self.sees_lobby => {
                Command::Watch((&self.guest.lobby.rooms.choose(&mut rand::rng())?.room).into())
            }
            Habit::Watches => Command::Look(make!(Look { at: Sight::Lobby })),
        })
    }

    fn racing<'a>(&self, update: &'a RoomUpdate) -> Option<(&'a RaceView, &'a Standing)> {
        let View::Race(race) = &update.view else { return None };
        Some((race, race.standings.iter().find(|standing| standing.id == self.guest.me)?))
    }

    fn waits_in(&self, update: &RoomUpdate) -> bool {
        Seat::of(update, self.guest.me).is_some_and(Seat::is_waiting_for_opponent)
            || self.racing(update).is_some_and(|(race, _)| race.phase == Phase::Waiting)
    }

    fn play(&self, update: &RoomUpdate) -> Option<Command> {
        if let Some(seat) = Seat::of(update, self.guest.me) {
            return seat.answer().or_else(|| match (seat.is_to_act(), seat.must_choose()) {
                (false, _) => None,
                (true, true) => Some(seat.choose(Colour::White)),
                (true, false) => Some(seat.place(wits::stone(&seat.game()?)?)),
            });
        }
        let (race, own) = self.racing(update)?;
        let room = update.room.clone();
        match race.phase {
            Phase::Waiting if race.leader == own.id => {
                let starts = race.racers > 2 || rand::random_bool(CHANCE_OF_IMPATIENCE);
                starts.then(|| Command::Start((&room).into()))
            }
            Phase::Running if own.moves >= MOST_SLIDES => self.quit(update),
            Phase::Running if !own.solved && !own.resigned => {
                let moves = self.wits.slide(race.board?, race.goal)?.to_string();
                Some(Command::Slide(make!(Slide { room, after: own.moves, moves })))
            }
            _ => None,
        }
    }

    fn tire_of(&self, update: &RoomUpdate) -> Option<Command> {
        let tires = self.habit == Habit::Watches && rand::random_bool(CHANCE_OF_IMPATIENCE);
        tires.then(|| self.quit(update)).flatten()
    }

    /// Gets out of a room so that nobody is left waiting in it, if that can be done just now.
    fn quit(&self, update: &RoomUpdate) -> Option<Command> {
        let room = (&update.room).into();
        if let Some(seat) = Seat::of(update, self.guest.me) {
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

    async fn tidy(&mut self) {
        loop {
            if self.guest.is_ready() {
                let gathered = self.guest.hall.gathered.as_ref();
                let open = self.guest.rooms.values().filter(|update| {
                    !update.finished && (update.assigned || gathered != Some(&update.room))
                });
                match open.into_iter().find_map(|update| self.quit(update)) {
                    Some(command) if !self.guest.hall.paused => self.guest.send(command),
                    _ => return,
                }
            }
            if let Ok(news) = timeout(TIDYING_GAP, self.guest.next()).await
                && !self.hear(news)
            {
                return;
            }
        }
    }
}
