//! The bot's games: which to think about, and what to send next.

use std::collections::HashMap;
use std::io::{self, Write};
use std::pin::pin;
use std::time::{Duration, Instant};

use anyhow::bail;
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::gomoku::{NewGame, SeatChoice};
use gridhall_protocol::{Code, Command, Lang, RoomId, gomoku_text, make, printable, tr};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{sleep, timeout};

use super::brain::{Brain, Program};
use crate::commands::analyse::BoardArgs;
use crate::guest::seat::Seat;
use crate::guest::{Guest, News};

/// Each takes a process, so no more challengers are invited beyond it.
const MOST_GAMES: usize = 4;
const TICK: Duration = Duration::from_millis(100);
/// Between tries to open a room that the hall refuses.
const REOPENING: Duration = Duration::from_secs(5);
const LEAVING: Duration = Duration::from_secs(1);

pub struct Bot {
    guest: Guest,
    program: Program,
    lang: Lang,
    /// The board for challengers, unless the bot was sent to one room.
    invitation: Option<BoardArgs>,
    next_invitation: Instant,
    to_join: Option<RoomId>,
    tables: HashMap<RoomId, Table>,
    thinking: JoinSet<(RoomId, Table)>,
    last_refusal: String,
}

#[derive(Default)]
struct Table {
    /// `None` while it is away thinking.
    brain: Option<Brain>,
    /// Kept until the game moves on, to be sent again after a pause or a lost connection.
    decision: Option<(Turn, Command)>,
    has_forfeited: bool,
}

/// A position, and whether a colour is to be chosen in it, which leaves the position as it is.
type Turn = (u64, bool);

fn turn(seat: Seat<'_>) -> Turn {
    (seat.update.position, seat.must_choose())
}

/// The games go on even if nobody reads this.
fn say(line: String) {
    writeln!(io::stdout(), "{}", printable(&line, 500)).ok();
}

impl Bot {
    pub fn new(guest: Guest, program: Program, board: BoardArgs, room: Option<RoomId>) -> Self {
        Self {
            guest,
            lang: program.lang,
            program,
            invitation: room.is_none().then_some(board),
            next_invitation: Instant::now(),
            to_join: room,
            tables: HashMap::new(),
            thinking: JoinSet::new(),
            last_refusal: String::new(),
        }
    }

    pub async fn run(mut self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        say(tr!(self.lang, "bot.joined", name = self.guest.name));
        let mut stop = pin!(stop);
        loop {
            tokio::select! {
                // Ctrl-C reaches the program too, and its death must not resign the game.
                biased;
                () = &mut stop => break,
                news = self.guest.next() => self.hear(news)?,
                Some(thought) = self.thinking.join_next() => {
                    let (room, table) = thought?;
                    self.tables.insert(room, table);
                }
                () = sleep(TICK) => {}
            }
            if self.guest.is_ready() {
                self.clear_tables();
                self.set_thinking();
                if let Some(command) = self.next_command().filter(|_| !self.guest.hall.paused) {
                    self.guest.send(command);
                }
            }
        }
        timeout(LEAVING, self.withdraw_invitation()).await.ok();
        Ok(())
    }

    fn hear(&mut self, news: News) -> anyhow::Result<()> {
        match news {
            News::Lost => say(tr!(self.lang, "bot.lost")),
            News::Back => say(tr!(self.lang, "bot.back")),
            News::Dismissed(reason) => bail!(reason),
            News::Done { command: Command::Join(_), .. } => self.to_join = None,
            News::Done { command: Command::Create(_), room: Some(room), .. } => {
                say(tr!(self.lang, "bot.waiting", room = room));
            }
            News::Refused { refused, .. } if matches!(refused.code, Code::Stale | Code::Paused) => {
            }
            News::Refused { command: Command::Join(_), refused } => bail!(refused.message),
            News::Refused { command, refused } => {
                if matches!(command, Command::Create(_)) {
                    self.next_invitation = Instant::now() + REOPENING;
                }
                if refused.message != self.last_refusal {
                    self.last_refusal.clone_from(&refused.message);
                    say(refused.message);
                }
            }
            News::Done { .. } | News::Seen => {}
        }
        Ok(())
    }

    fn seats(&self) -> impl Iterator<Item = Seat<'_>> {
        self.guest.rooms.values().filter_map(|update| Seat::of(update, self.guest.me))
    }

    /// Ends the processes of games that are over, and forgets their rooms.
    fn clear_tables(&mut self) {
        let (rooms, me) = (&mut self.guest.rooms, self.guest.me);
        let seat_in = |room: &RoomId| Seat::of(rooms.get(room)?, me);
        let is_over = |room: &RoomId, table: &mut Table| {
            table.brain.is_some() && !seat_in(room).is_some_and(Seat::is_playing)
        };
        for (room, table) in self.tables.extract_if(is_over) {
            if let Some(result) =
                seat_in(&room).and_then(|s| gomoku_text::result(self.lang, s.view))
            {
                say(tr!(self.lang, "bot.in_room", room = room, news = result));
            }
            spawn_blocking(move || drop(table));
        }
        rooms.retain(|room, update| {
            let has_offer = Seat::of(update, me).and_then(Seat::answer).is_some();
            !update.finished || has_offer || self.tables.contains_key(room)
        });
    }

    fn set_thinking(&mut self) {
        let (me, lang) = (self.guest.me, self.lang);
        let seats = self.guest.rooms.values().filter_map(|update| Seat::of(update, me));
        for seat in seats.filter(|seat| seat.is_playing()) {
            let table = self.tables.entry(seat.update.room.clone()).or_insert_with(|| {
                let opponent = gomoku_text::sitter(lang, seat.opponent());
                say(tr!(lang, "bot.playing", room = seat.update.room, opponent = opponent));
                Table { brain: Some(Brain::new(&self.program, seat)), ..Table::default() }
            });
            let is_decided = table.decision.as_ref().is_some_and(|(at, _)| *at == turn(seat));
            let is_due = seat.is_to_act() && !is_decided && !table.has_forfeited;
            let Some(mut brain) = table.brain.take_if(|_| is_due) else { continue };
            let update = seat.update.clone();
            self.thinking.spawn_blocking(move || {
                let seat = Seat::of(&update, me).expect("the same view");
                let decision = brain.decide(seat).map(|command| (turn(seat), command));
                if let Err(cause) = &decision {
                    say(tr!(lang, "bot.forfeit", room = update.room, cause = cause));
                }
                let has_forfeited = decision.is_err();
                (update.room, Table { brain: Some(brain), decision: decision.ok(), has_forfeited })
            });
        }
    }

    fn next_command(&self) -> Option<Command> {
        let play = |seat: Seat<'_>| {
            let table = self.tables.get(&seat.update.room).filter(|_| seat.is_playing())?;
            if table.has_forfeited {
                return Some(Command::Resign((&seat.update.room).into()));
            }
            let (at, command) = table.decision.as_ref()?;
            (seat.is_to_act() && *at == turn(seat)).then(|| command.clone())
        };
        (self.seats().find_map(play))
            .or_else(|| self.seats().find_map(Seat::answer))
            .or_else(|| Some(Command::Join(self.to_join.as_ref()?.into())))
            .or_else(|| self.tend_invitation())
    }

    /// Keeps one room open for challengers, and none while the teacher has other plans.
    fn tend_invitation(&self) -> Option<Command> {
        let BoardArgs { size, rule } = *self.invitation.as_ref()?;
        let wanted = usize::from(self.guest.is_free() && self.tables.len() < MOST_GAMES);
        let open: Vec<_> = self.seats().filter(|seat| seat.is_waiting_for_opponent()).collect();
        if let Some(surplus) = open.get(wanted) {
            return Some(surplus.give_up());
        }
        let game = make!(NewGame { black: SeatChoice::Open, white: SeatChoice::Me, size, rule });
        let is_due = open.len() < wanted && self.next_invitation <= Instant::now();
        is_due.then_some(Command::Create(NewRoom::Gomoku(game)))
    }

    /// Games that have begun stay as they are, for the bot's next run.
    async fn withdraw_invitation(&mut self) {
        let open = self.seats().find(|seat| seat.is_waiting_for_opponent()).map(Seat::give_up);
        let Some(close) = open else { return };
        self.guest.send(close);
        while matches!(self.guest.next().await, News::Seen) {}
    }
}
