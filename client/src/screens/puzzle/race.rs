//! A race: the gathering, the countdown and the run. [`Debrief`] takes over from there.

use std::time::Duration;

use gridhall_protocol::command::InRoom;
use gridhall_protocol::puzzle::{Phase, RaceView, Standing};
use gridhall_protocol::{Command, RoomId, View, puzzle_text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::confetti::Confetti;
use super::debrief::{Debrief, Replay};
use super::hand::{self, Confirmed, Hand};
use super::standings::{Standings, stopwatch};
use super::tiles::Tiles;
use super::{Action, Keys, board_and_panel, figure, goal_corner, with_exits};
use crate::context::Context;
use crate::input::Key;
use crate::screen::{Binding, Screen, Traits};
use crate::session::Seen;
use crate::ui::{Ui, big, middle, take_rows, text};

pub struct RaceScreen {
    room: RoomId,
    hand: Hand,
    standings: Standings,
    debrief: Debrief,
    confetti: Confetti,
}

/// A race as the user stands to it at this moment.
struct Track<'a> {
    seen: &'a Seen,
    view: &'a RaceView,
    me: Option<&'a Standing>,
    leads: bool,
    /// How long ago the view came.
    age_ms: u64,
}

impl Track<'_> {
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

    /// The one thing to do next, if there is one, with its label.
    fn call(&self, room: &RoomId) -> Option<(&'static str, Action)> {
        let room = InRoom::from(room);
        match self.view.phase {
            Phase::Waiting if self.leads => Some(("tiles.key.start", Command::Start(room))),
            Phase::Waiting | Phase::Countdown if self.me.is_none() && !self.leads => {
                Some(("tiles.key.join", Command::Join(room)))
            }
            _ => None,
        }
        .map(|(label, command)| (label, Action::Send(command)))
    }

    fn news(&self, cx: &Context) -> (String, Style) {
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

impl RaceScreen {
    pub fn new(room: RoomId) -> Self {
        let (standings, debrief, confetti) = Default::default();
        Self { hand: Hand::new(room.clone()), room, standings, debrief, confetti }
    }

    fn track<'a>(&self, cx: &'a Context) -> Option<Track<'a>> {
        let (seen, me) = (cx.room(&self.room)?, cx.me()?);
        let View::Race(view) = &seen.update.view else { return None };
        Some(Track {
            seen,
            view,
            me: view.standings.iter().find(|row| row.id == me),
            leads: view.leader == me || cx.is_teacher(),
            age_ms: (cx.now - seen.at).as_millis() as u64,
        })
    }

    fn live_keys(&self, track: &Track<'_>, cx: &Context) -> Keys {
        let room = || InRoom::from(&self.room);
        let mut keys = if track.is_racing() { hand::keys(cx) } else { Vec::new() };
        let call = track.call(&self.room);
        keys.extend(call.map(|(label, call)| Binding::new(Key::Enter, tr!(cx.lang, label), call)));
        keys.extend(track.me.map(|_| hand::reverse_key(cx)));
        if track.is_racing() {
            let resign = Action::Confirm("tiles.confirm_give_up", Command::Resign(room()));
            keys.push(resign.on('x', "tiles.key.give_up", cx));
        }
        if track.leads {
            let end = Action::Confirm("tiles.confirm_end", Command::Close(room()));
            keys.push(end.on('e', "tiles.key.end", cx));
        }
        for (by, [arrow, wheel, page]) in [
            (-1, [Key::Up, Key::WheelUp, Key::PageUp]),
            (1, [Key::Down, Key::WheelDown, Key::PageDown]),
        ] {
            keys.push(Binding::quiet(arrow, Action::Scroll(by)).or(wheel));
            keys.push(Binding::quiet(page, Action::Scroll(10 * by)));
        }
        keys
    }

    /// The way to the next round: into it, or the asking for it.
    fn next_round(&self, track: &Track<'_>, cx: &Context) -> Option<Binding<Action>> {
        let is_leader_gone =
            track.view.standings.iter().any(|r| r.id == track.view.leader && r.away);
        let may_ask = track.leads || (track.me.is_some() && is_leader_gone);
        let rematch = Action::Send(Command::Rematch(InRoom::from(&self.room)));
        (may_ask && track.seen.update.next.is_none())
            .then(|| rematch.on('r', "tiles.key.rematch", cx))
    }

    /// Fills the board's place while there is no board.
    fn draw_gate(&self, ui: &mut Ui<'_, Action>, place: Rect, track: &Track<'_>) {
        let mut inside = ui.panel(place, "");
        if let Some(left) = track.countdown() {
            let digit = left.div_ceil(1000).max(1).to_string();
            return big::draw(ui, middle(inside, inside.width, 10), &digit, ui.theme.accent);
        }
        let words = match track.view.phase {
            Phase::Waiting if track.leads => "tiles.gate.lead",
            Phase::Waiting if track.me.is_some() => "tiles.gate.wait",
            Phase::Waiting => "tiles.gate.watch",
            Phase::Countdown => "tiles.gate.ready",
            _ => "puzzle_room.closed",
        };
        inside = middle(inside, inside.width, 9);
        let wins = text::capitalised(&puzzle_text::ranking(ui.lang, track.view.ranking));
        inside = ui.centred(inside, &wins, ui.theme.accent);
        take_rows(&mut inside, 1);
        inside = ui.centred(inside, &tr!(ui.lang, words), Style::new());
        take_rows(&mut inside, 1);
        if let Some((label, call)) = track.call(&self.room) {
            let label = text::capitalised(&tr!(ui.lang, label));
            let mut row = middle(take_rows(&mut inside, 1), text::width(&label) + 5, 1);
            ui.button(&mut row, &label, true, call);
        }
    }
}

impl Screen for RaceScreen {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        self.track(cx).map(|at| puzzle_text::race_settings(cx.lang, at.view)).unwrap_or_default()
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        let Some(track) = self.track(cx) else { return with_exits(Vec::new(), false, cx) };
        let keys = match Replay::of(track.view) {
            Some(replay) => {
                let keys = self.debrief.keys(&replay, &self.room, cx);
                self.next_round(&track, cx).into_iter().chain(keys).collect()
            }
            None if track.view.phase == Phase::Finished => Vec::new(),
            None => self.live_keys(&track, cx),
        };
        let is_due = track.view.phase == Phase::Countdown && track.me.is_some();
        with_exits(keys, track.is_racing() || is_due, cx)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match self.hand.act(action, cx) {
            Some(Action::Scroll(by)) => self.standings.scroll(by),
            Some(Action::LookAt(count)) => self.debrief.look_at(count),
            Some(Action::Autoplay) => {
                if let Some(replay) = self.track(cx).and_then(|track| Replay::of(track.view)) {
                    self.debrief.toggle_autoplay(&replay, cx.now);
                }
            }
            Some(action) => action.perform(cx),
            None => {}
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(track) = self.track(cx) else { return };
        self.confetti.update(track.me.is_some_and(|me| me.solved), cx.now);
        if let Some(replay) = Replay::of(track.view) {
            self.debrief.update(&replay, cx.now);
        }
        let mine = track.view.board.zip(track.me).filter(|_| track.is_racing());
        let confirmed = mine.map(|(board, &Standing { moves, .. })| {
            let (goal, seen_at) = (track.view.goal, track.seen.at);
            Confirmed { board, goal, moves, version: moves.into(), seen_at }
        });
        self.hand.update(confirmed, cx);
    }

    fn wake_in(&self, cx: &Context) -> Option<Duration> {
        let track = self.track(cx)?;
        let left = track.countdown().or(track.view.clock_running.then(|| track.time_left()));
        let tick = left
            .filter(|&left| left > 0)
            .map(|left| Duration::from_millis(left % if left < 10_000 { 100 } else { 1000 } + 1));
        [tick, self.confetti.wake_in(), self.debrief.wake_in(cx.now)].into_iter().flatten().min()
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        let Some(track) = self.track(cx) else { return };
        let view = track.view;
        self.confetti.draw(ui, area, cx.now);
        if let Some(replay) = Replay::of(view) {
            return self.debrief.draw(ui, area, (&self.room, &replay), &mut self.standings);
        }
        let (place, mut panel) = board_and_panel(ui, area, view.goal);
        match self.hand.board().or(view.board).or(view.start) {
            Some(board) => Tiles { is_clickable: true, ..Tiles::of(board) }.draw(ui, place),
            None => self.draw_gate(ui, place, &track),
        }
        let mut beside = goal_corner(ui, &mut panel, view.goal);
        take_rows(&mut beside, 1);
        figure(ui, &mut beside, "tiles.time_left", text::clock(track.time_left()));
        if view.phase == Phase::Running {
            if let Some(me) = track.me {
                figure(ui, &mut beside, "tiles.moves", me.moves + self.hand.lead());
            }
            take_rows(&mut beside, 1);
            let (words, style) = track.news(cx);
            ui.paragraph(beside, &words, style);
        }
        self.standings.draw(ui, panel, (&self.room, view), cx.me());
    }

    fn traits(&self) -> Traits {
        Traits { room: Some(self.room.clone()), ..Traits::default() }
    }
}
