//! A race: waiting, the countdown and the run. [`RaceReview`] shows it when it has finished.

use std::time::Duration;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::puzzle::{Phase, RaceView, Standing};
use gridhall_protocol::{Command, PlayerId, RoomAction, RoomId, View, puzzle_text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::{Action, Keys, with_exits};
use super::confetti::Confetti;
use super::layout::{board_and_panel, draw_goal, draw_value};
use super::race_review::{RaceReview, Replay};
use super::slides::{self, Confirmed, PendingSlides};
use super::standings::{RaceStandings, stopwatch};
use super::tiles::Tiles;
use crate::rooms::kind::{Reminder, RoomKind};
use crate::screen::{AnyScreen, Navigation, Properties, Screen, mount};
use crate::state::{Context, ReceivedRoom};
use crate::ui::{Binding, Key, Ui, big_text, middle, take_rows, text};

struct RaceScreen {
    room: RoomId,
    slides: PendingSlides,
    standings: RaceStandings,
    review: RaceReview,
    confetti: Confetti,
}

/// The newest view of a race, with the user's role in it.
struct RaceState<'a> {
    received: &'a ReceivedRoom,
    view: &'a RaceView,
    me: Option<&'a Standing>,
    /// How long ago the view came.
    age_ms: u64,
}

impl RaceState<'_> {
    fn is_racing(&self) -> bool {
        self.view.phase == Phase::Running && self.me.is_some_and(|me| !me.solved && !me.resigned)
    }

    fn time_left(&self) -> u64 {
        let since = if self.view.clock_running { self.age_ms } else { 0 };
        self.view.limit_ms.saturating_sub(self.view.elapsed_ms + since)
    }

    fn countdown(&self) -> Option<u64> {
        Some(self.view.countdown_ms?.saturating_sub(self.age_ms))
    }

    /// Starting the race and joining it, each with its label. Enter does the first.
    fn entry_actions(&self, room: &RoomId) -> Vec<(&'static str, Action)> {
        let allows = |action| self.received.allows(action);
        let send = |command: fn(InRoom) -> Command| Action::Send(command(InRoom::from(room)));
        let has_not_begun = matches!(self.view.phase, Phase::Waiting | Phase::Countdown);
        let may_start = self.view.phase == Phase::Waiting && allows(RoomAction::Start);
        let may_join = has_not_begun && self.me.is_none() && allows(RoomAction::Join);
        let start = may_start.then(|| ("tiles.key.start", send(Command::Start)));
        let join = may_join.then(|| ("tiles.key.join", send(Command::Join)));
        start.into_iter().chain(join).collect()
    }

    fn status(&self, cx: &Context) -> (String, Style) {
        let (lang, theme) = (cx.lang, &cx.theme);
        match self.me {
            _ if !self.view.clock_running => (tr!(lang, "race.held"), theme.bad),
            Some(Standing { rank: Some(rank), time_ms: Some(ms), .. }) => {
                (tr!(lang, "tiles.home", time = stopwatch(*ms), rank = rank), theme.good)
            }
            Some(me) if me.resigned => (tr!(lang, "race.refusal.done"), theme.faint),
            Some(_) => (puzzle_text::ranking(lang, self.view.ranking), theme.faint),
            None => (tr!(lang, "tiles.their_board"), theme.faint),
        }
    }
}

impl RoomKind for RaceView {
    fn screen(&self, room: RoomId) -> Box<dyn AnyScreen> {
        mount(RaceScreen::new(room))
    }

    fn takes_part(&self, player: PlayerId) -> bool {
        let leads = self.leader == player && self.phase != Phase::Finished;
        leads || self.standings.iter().any(|row| row.id == player)
    }

    fn reminder(&self, cx: &Context) -> Option<Reminder> {
        let me = self.standings.iter().find(|row| Some(row.id) == cx.me())?;
        let is_on = matches!(self.phase, Phase::Countdown | Phase::Running);
        (is_on && !me.solved && !me.resigned)
            .then(|| Reminder { text: tr!(cx.lang, "tiles.race_runs"), is_urgent: true })
    }
}

impl RaceScreen {
    fn new(room: RoomId) -> Self {
        let (standings, review, confetti) = Default::default();
        Self { slides: PendingSlides::new(room.clone()), room, standings, review, confetti }
    }

    fn race<'a>(&self, cx: &'a Context) -> Option<RaceState<'a>> {
        let (received, me) = (cx.room(&self.room)?, cx.me()?);
        let View::Race(view) = &received.update.view else { return None };
        Some(RaceState {
            received,
            view,
            me: view.standings.iter().find(|row| row.id == me),
            age_ms: (cx.now - received.at).as_millis() as u64,
        })
    }

    fn live_keys(&self, race: &RaceState<'_>, cx: &Context) -> Keys {
        let room = || InRoom::from(&self.room);
        let mut keys = if race.is_racing() { slides::keys(cx) } else { Vec::new() };
        for (label, action) in race.entry_actions(&self.room) {
            let is_first = !keys.iter().any(|key| key.matches(Key::Enter));
            let key = if is_first { Key::Enter } else { Key::Char('j') };
            keys.push(Binding::new(key, tr!(cx.lang, label), action));
        }
        keys.extend(race.me.map(|_| slides::reverse_key(cx)));
        if race.is_racing() && race.received.allows(RoomAction::Resign) {
            let resign = Command::Resign(room());
            let resign = Action::Confirm("tiles.confirm_give_up", RoomAction::Resign, resign);
            keys.push(resign.on('x', "tiles.key.give_up", cx));
        }
        if race.received.allows(RoomAction::Close) {
            let end =
                Action::Confirm("tiles.confirm_end", RoomAction::Close, Command::Close(room()));
            keys.push(end.on('e', "tiles.key.end", cx));
        }
        for (by, [arrow, wheel, page]) in [
            (-1, [Key::Up, Key::WheelUp, Key::PageUp]),
            (1, [Key::Down, Key::WheelDown, Key::PageDown]),
        ] {
            keys.push(Binding::hidden(arrow, Action::Scroll(by)).or(wheel));
            keys.push(Binding::hidden(page, Action::Scroll(10 * by)));
        }
        keys
    }

    /// The key that begins the next round.
    fn next_round(&self, race: &RaceState<'_>, cx: &Context) -> Option<Binding<Action>> {
        let rematch = Action::Send(Command::Rematch(InRoom::from(&self.room)));
        race.received.allows(RoomAction::Rematch).then(|| rematch.on('r', "tiles.key.rematch", cx))
    }

    /// Fills the board's place while there is no board.
    fn draw_waiting_area(&self, ui: &mut Ui<'_, Action>, place: Rect, race: &RaceState<'_>) {
        let mut inside = ui.panel(place, "");
        if let Some(left) = race.countdown() {
            let digit = left.div_ceil(1000).max(1).to_string();
            return big_text::draw(ui, middle(inside, inside.width, 10), &digit, ui.theme.accent);
        }
        let words = match race.view.phase {
            Phase::Waiting if race.received.allows(RoomAction::Start) => "tiles.gate.lead",
            Phase::Waiting if race.me.is_some() => "tiles.gate.wait",
            Phase::Waiting => "tiles.gate.watch",
            Phase::Countdown => "tiles.gate.ready",
            _ => "puzzle_room.closed",
        };
        inside = middle(inside, inside.width, 9);
        let wins = text::capitalised(&puzzle_text::ranking(ui.lang, race.view.ranking));
        inside = ui.centred(inside, &wins, ui.theme.accent);
        take_rows(&mut inside, 1);
        inside = ui.centred(inside, &tr!(ui.lang, words), Style::new());
        take_rows(&mut inside, 1);
        if let Some((label, main_action)) = race.entry_actions(&self.room).into_iter().next() {
            let label = text::capitalised(&tr!(ui.lang, label));
            let mut row = middle(take_rows(&mut inside, 1), text::width(&label) + 5, 1);
            ui.button(&mut row, &label, true, main_action);
        }
    }
}

impl Screen for RaceScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        self.race(cx).map(|at| puzzle_text::race_settings(cx.lang, at.view)).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let Some(race) = self.race(cx) else { return with_exits(Vec::new(), false, cx) };
        let keys = match Replay::of(race.view) {
            Some(replay) => {
                let keys = self.review.keys(&replay, &self.room, cx);
                self.next_round(&race, cx).into_iter().chain(keys).collect()
            }
            None if race.view.phase == Phase::Finished => Vec::new(),
            None => self.live_keys(&race, cx),
        };
        let is_due = race.view.phase == Phase::Countdown && race.me.is_some();
        with_exits(keys, race.is_racing() || is_due, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        match self.slides.act(action, cx) {
            Some(Action::Scroll(by)) => self.standings.scroll(by),
            Some(Action::ShowMove(count)) => self.review.playback.show_move(count),
            Some(Action::Autoplay) => {
                if let Some(replay) = self.race(cx).and_then(|race| Replay::of(race.view)) {
                    self.review.playback.toggle_autoplay(replay.length(), cx.now);
                }
            }
            Some(action) => return action.perform(cx),
            None => {}
        }
        Navigation::Stay
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(race) = self.race(cx) else { return };
        self.confetti.update(race.me.is_some_and(|me| me.solved), cx.now);
        if let Some(replay) = Replay::of(race.view) {
            self.review.update(&replay, cx.now);
        }
        let mine = race.view.board.zip(race.me);
        let confirmed = mine.map(|(board, &Standing { moves, .. })| {
            let (goal, received_at) = (race.view.goal, race.received.at);
            Confirmed {
                board,
                goal,
                moves,
                version: moves.into(),
                received_at,
                is_open: race.is_racing(),
            }
        });
        self.slides.update(confirmed, cx);
    }

    fn wake_in(&self, cx: &Context) -> Option<Duration> {
        let race = self.race(cx)?;
        let left = race.countdown().or(race.view.clock_running.then(|| race.time_left()));
        let tick = left
            .filter(|&left| left > 0)
            .map(|left| Duration::from_millis(left % if left < 10_000 { 100 } else { 1000 } + 1));
        [tick, self.confetti.wake_in(), self.review.playback.wake_in(cx.now)]
            .into_iter()
            .flatten()
            .min()
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some(race) = self.race(cx) else { return };
        let view = race.view;
        self.confetti.draw(ui, area, cx.now);
        if let Some(replay) = Replay::of(view) {
            return self.review.draw(ui, area, (&self.room, &replay), &mut self.standings);
        }
        let (place, mut panel) = board_and_panel(ui, area, view.goal);
        match self.slides.board().or(view.start) {
            Some(board) => Tiles { is_clickable: true, ..Tiles::of(board) }.draw(ui, place),
            None => self.draw_waiting_area(ui, place, &race),
        }
        let mut beside = draw_goal(ui, &mut panel, view.goal);
        take_rows(&mut beside, 1);
        draw_value(ui, &mut beside, "tiles.time_left", text::clock(race.time_left()));
        if view.phase == Phase::Running {
            if let Some(me) = race.me {
                draw_value(ui, &mut beside, "tiles.moves", me.moves + self.slides.count());
            }
            take_rows(&mut beside, 1);
            let (words, style) = race.status(cx);
            ui.paragraph(beside, &words, style);
        }
        self.standings.draw(ui, panel, (&self.room, view), cx.me());
    }

    fn properties(&self) -> Properties {
        Properties::of_room(&self.room)
    }
}
