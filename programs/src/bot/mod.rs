//! A Gomocup program on this computer plays in a hall.

mod chooser;

use std::collections::HashMap;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{anyhow, bail};
use gridhall_client::Address;
use gridhall_protocol::command::{Hello, NewRoom};
use gridhall_protocol::gomoku::{Forfeit, NewGame, SeatChoice};
use gridhall_protocol::{Code, Command, Lang, RoomId, complete, gomoku_text, tr};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{sleep, timeout};

use crate::gomocup::{GameSettings, Player, Program};
use crate::hall_client::{HallClient, HallEvent, Seat};
use chooser::MoveChooser;

/// Each takes a process, so no more challengers are invited beyond it.
const MAX_GAMES: usize = 4;
const TICK: Duration = Duration::from_millis(100);
/// Between tries to open a room that the hall refuses.
const REOPEN_DELAY: Duration = Duration::from_secs(5);
const TIME_TO_LEAVE: Duration = Duration::from_secs(1);

pub struct Options {
    pub program: Program,
    /// The size and the rule are those of the rooms that the bot opens for challengers.
    pub settings: GameSettings,
    /// The bot joins this room, and opens none.
    pub room: Option<RoomId>,
    pub lang: Lang,
}

impl Options {
    /// Starts the program once, so that a mistyped command loses no game. It blocks.
    pub fn check_program(&self) -> anyhow::Result<()> {
        let started =
            Player::new(self.program.clone(), self.settings, Arc::default()).check_start();
        started.map_err(|failure| anyhow!(self.program.cannot_start_sentence(&failure, self.lang)))
    }
}

pub struct Bot {
    client: HallClient,
    options: Options,
    /// Shows a line of news to the bot's owner.
    print: fn(&str),
    next_invitation: Instant,
    to_join: Option<RoomId>,
    games: HashMap<RoomId, GameState>,
    thinking: JoinSet<(RoomId, MoveChooser, Decision)>,
    cancel_thinking: Arc<AtomicBool>,
    last_refusal: String,
}

struct GameState {
    /// `None` while a blocking task has it.
    chooser: Option<MoveChooser>,
    /// Kept until the position changes, to be sent again after a pause or a lost connection.
    decision: Option<Decision>,
}

enum Decision {
    Send(Turn, Command),
    Forfeit {
        cause: String,
    },
    /// In place of a forfeit that the host has refused. An older host does not know that command.
    Resign,
}

/// A position, and whether a colour is to be chosen in it, which leaves the position as it is.
type Turn = (u64, bool);

fn turn(seat: Seat<'_>) -> Turn {
    (seat.update.position, seat.must_choose())
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.cancel_thinking.store(true, Ordering::Relaxed);
    }
}

impl Bot {
    /// Returns once the hall has accepted the bot.
    pub async fn connect(
        address: &Address,
        hello: Hello,
        options: Options,
        print: fn(&str),
    ) -> anyhow::Result<Self> {
        Ok(Self {
            client: HallClient::connect(address, hello).await?,
            to_join: options.room.clone(),
            options,
            print,
            next_invitation: Instant::now(),
            games: HashMap::new(),
            thinking: JoinSet::new(),
            cancel_thinking: Arc::default(),
            last_refusal: String::new(),
        })
    }

    /// Plays until `stop` completes, or the hall removes the bot.
    pub async fn run(mut self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        (self.print)(&tr!(self.options.lang, "bot.joined", name = self.client.name));
        let mut stop = pin!(stop);
        loop {
            tokio::select! {
                // A system that shuts down ends the program too, and that must not lose the game.
                biased;
                () = &mut stop => break,
                event = self.client.next() => self.handle(event)?,
                Some(finished) = self.thinking.join_next() => {
                    let (room, chooser, decision) = finished?;
                    self.keep_decision(room, chooser, decision);
                }
                () = sleep(TICK) => {}
            }
            if self.client.is_ready() {
                self.remove_finished_games();
                self.start_thinking();
                if let Some(command) = self.next_command().filter(|_| !self.client.hall.paused) {
                    self.client.send(command);
                }
            }
        }
        timeout(TIME_TO_LEAVE, self.withdraw_invitation()).await.ok();
        Ok(())
    }

    fn keep_decision(&mut self, room: RoomId, chooser: MoveChooser, decision: Decision) {
        if let Decision::Forfeit { cause } = &decision {
            (self.print)(&tr!(self.options.lang, "bot.forfeit", room = room, cause = cause));
        }
        self.games.insert(room, GameState { chooser: Some(chooser), decision: Some(decision) });
    }

    fn handle(&mut self, event: HallEvent) -> anyhow::Result<()> {
        match event {
            HallEvent::Disconnected => (self.print)(&tr!(self.options.lang, "bot.lost")),
            HallEvent::Reconnected => (self.print)(&tr!(self.options.lang, "bot.back")),
            HallEvent::Dismissed(reason) => bail!(reason),
            HallEvent::Done { command: Command::Join(_), .. } => self.to_join = None,
            HallEvent::Done { command: Command::Create(_), room: Some(room), .. } => {
                (self.print)(&tr!(self.options.lang, "bot.waiting", room = room));
            }
            HallEvent::Refused { refused, .. }
                if matches!(refused.code, Code::Stale | Code::Paused) => {}
            HallEvent::Refused { command: Command::Forfeit(forfeit), refused } => {
                let is_temporary = matches!(refused.code, Code::TooFast | Code::StoreFailed);
                if let Some(game) = self.games.get_mut(&forfeit.room).filter(|_| !is_temporary) {
                    game.decision = Some(Decision::Resign);
                }
            }
            HallEvent::Refused { command: Command::Join(_), refused } => bail!(refused.message),
            HallEvent::Refused { command, refused } => {
                if matches!(command, Command::Create(_)) {
                    self.next_invitation = Instant::now() + REOPEN_DELAY;
                }
                if refused.message != self.last_refusal {
                    self.last_refusal.clone_from(&refused.message);
                    (self.print)(&refused.message);
                }
            }
            HallEvent::Done { .. } | HallEvent::Updated => {}
        }
        Ok(())
    }

    fn seats(&self) -> impl Iterator<Item = Seat<'_>> {
        self.client.rooms.values().filter_map(|update| Seat::of(update, self.client.me))
    }

    /// Ends the processes of games that are over, and forgets their rooms.
    fn remove_finished_games(&mut self) {
        let (rooms, me) = (&mut self.client.rooms, self.client.me);
        let seat_in = |room: &RoomId| Seat::of(rooms.get(room)?, me);
        let is_over = |room: &RoomId, game: &mut GameState| {
            game.chooser.is_some() && !seat_in(room).is_some_and(Seat::is_playing)
        };
        for (room, game) in self.games.extract_if(is_over) {
            if let Some(result) =
                seat_in(&room).and_then(|s| gomoku_text::result(self.options.lang, s.view))
            {
                (self.print)(&tr!(self.options.lang, "bot.in_room", room = room, news = result));
            }
            spawn_blocking(move || drop(game));
        }
        rooms.retain(|room, update| {
            let has_offer = Seat::of(update, me).and_then(Seat::answer).is_some();
            !update.finished || has_offer || self.games.contains_key(room)
        });
    }

    fn start_thinking(&mut self) {
        let (me, lang) = (self.client.me, self.options.lang);
        let seats = self.client.rooms.values().filter_map(|update| Seat::of(update, me));
        for seat in seats.filter(|seat| seat.is_playing()) {
            let game = self.games.entry(seat.update.room.clone()).or_insert_with(|| {
                let (room, opponent) =
                    (&seat.update.room, gomoku_text::sitter(lang, seat.opponent()));
                (self.print)(&tr!(lang, "bot.playing", room = room, opponent = opponent));
                let (size, rule) = (seat.view.size, seat.view.rule);
                let settings = GameSettings { size, rule, ..self.options.settings };
                let program = self.options.program.clone();
                let player = Player::new(program, settings, self.cancel_thinking.clone());
                GameState { chooser: Some(MoveChooser::new(player, settings.time)), decision: None }
            });
            let is_decided = game.decision.as_ref().is_some_and(|decision| match decision {
                Decision::Send(at, _) => *at == turn(seat),
                Decision::Forfeit { .. } | Decision::Resign => true,
            });
            let is_due = seat.is_to_act() && !is_decided;
            let Some(mut chooser) = game.chooser.take_if(|_| is_due) else { continue };
            let update = seat.update.clone();
            self.thinking.spawn_blocking(move || {
                let seat = Seat::of(&update, me).expect("the same view");
                let decision = match chooser.decide(seat, lang) {
                    Ok(command) => Decision::Send(turn(seat), command),
                    Err(cause) => Decision::Forfeit { cause },
                };
                (update.room, chooser, decision)
            });
        }
    }

    fn next_command(&self) -> Option<Command> {
        let play = |seat: Seat<'_>| {
            let game = self.games.get(&seat.update.room).filter(|_| seat.is_playing())?;
            match game.decision.as_ref()? {
                Decision::Send(at, command) => {
                    (seat.is_to_act() && *at == turn(seat)).then(|| command.clone())
                }
                Decision::Forfeit { cause } => {
                    let (room, cause) = (seat.update.room.clone(), cause.clone());
                    Some(Command::Forfeit(complete!(Forfeit { room, cause })))
                }
                Decision::Resign => Some(Command::Resign((&seat.update.room).into())),
            }
        };
        (self.seats().find_map(play))
            .or_else(|| self.seats().find_map(Seat::answer))
            .or_else(|| Some(Command::Join(self.to_join.as_ref()?.into())))
            .or_else(|| self.update_invitation())
    }

    /// Keeps one room open for challengers, and none while the teacher has assigned something else.
    fn update_invitation(&self) -> Option<Command> {
        if self.options.room.is_some() {
            return None;
        }
        let GameSettings { size, rule, .. } = self.options.settings;
        let wanted = usize::from(self.client.is_free() && self.games.len() < MAX_GAMES);
        let open: Vec<_> = self.seats().filter(|seat| seat.is_waiting_for_opponent()).collect();
        if let Some(surplus) = open.get(wanted) {
            return Some(surplus.give_up());
        }
        let (black, white) = (SeatChoice::Open, SeatChoice::Me);
        let game = complete!(NewGame {
            black,
            white,
            size,
            rule,
            clock: None,
            swap2: false,
            opponent: None,
            moves: Vec::new()
        });
        let is_due = open.len() < wanted && self.next_invitation <= Instant::now();
        is_due.then_some(Command::Create(NewRoom::Gomoku(game)))
    }

    /// Games that have begun stay as they are, for the bot's next run.
    async fn withdraw_invitation(&mut self) {
        let open = self.seats().find(|seat| seat.is_waiting_for_opponent()).map(Seat::give_up);
        let Some(close) = open else { return };
        self.client.send(close);
        while matches!(self.client.next().await, HallEvent::Updated) {}
    }
}
