//! The keys at a gomoku board. While someone can play, `a` to `t` are columns and never commands.

use gridhall_games::gomoku::Colour;
use gridhall_protocol::gomoku::{Choice, PaceView, Sitter};
use gridhall_protocol::{Lang, tr};

use super::screen::{Action, GameScreen};
use super::table::Table;
use crate::context::Context;
use crate::input::Key;
use crate::screen::Binding;

/// Milliseconds a move, fastest first.
const SPEEDS: [u32; 7] = [100, 300, 700, 1500, 3000, 6000, 12_000];

type Keys = Vec<Binding<Action>>;

fn key(lang: Lang, c: char, label: &str, action: Action) -> Binding<Action> {
    Binding::new(Key::Char(c), tr!(lang, label), action)
}

impl GameScreen {
    pub(super) fn bindings(&self, cx: &Context) -> Keys {
        let lang = cx.lang;
        let leave = |key| Binding::new(key, tr!(lang, "key.leave"), Action::Leave);
        let Some(table) = self.table(cx) else { return vec![leave(Key::Esc)] };
        if !self.typing.is_empty() {
            return vec![
                Binding::new(Key::Enter, tr!(lang, "game.key.place"), Action::PlaceTyped),
                Binding::new(Key::Esc, tr!(lang, "key.cancel"), Action::CancelTyping)
                    .or(Key::Up)
                    .or(Key::Down)
                    .or(Key::Left)
                    .or(Key::Right),
            ];
        }
        // Esc opens the menu with this first, so Esc and Enter leave, and arrows reach the rest.
        let mut keys = vec![Binding::item(tr!(lang, "key.leave_room"), Action::Leave)];
        keys.extend(offer_keys(lang, &table));
        if let Some(may_add) = table.choice_due() {
            keys.extend(
                choices(may_add)
                    .map(|(c, label, choice)| key(lang, c, label, Action::Choose(choice))),
            );
            keys.push(Binding::quiet(Key::Enter, Action::Menu));
        }
        if table.can_play() {
            keys.extend(self.playing_keys(lang, &table));
        } else {
            keys.extend(onlooker_keys(lang, &table, self.shown_moves(table.view)));
        }
        keys.extend(self.looking_back_keys(lang, &table));
        if table.is_live() && !table.changeable_seats(cx).is_empty() {
            keys.push(key(lang, 'z', "game.key.seats", Action::Seats));
        }
        if table.is_live() && table.mine.is_none() && cx.is_teacher() && !cx.is_solo() {
            keys.push(key(lang, 'd', "game.key.adjudicate", Action::Adjudicate));
        }
        keys.push(key(lang, '#', "game.key.numbers", Action::Number));
        if table.can_play() {
            keys.push(Binding::quiet(Key::Esc, Action::Menu));
        } else {
            keys[0] = leave(Key::Esc).or(Key::Char('q'));
            keys.push(Binding::quiet(Key::Enter, Action::Menu));
        }
        keys
    }

    fn playing_keys(&self, lang: Lang, table: &Table<'_>) -> Keys {
        let arrows = [(Key::Up, 0, 1), (Key::Down, 0, -1), (Key::Left, -1, 0), (Key::Right, 1, 0)];
        let mut keys: Keys =
            arrows.map(|(k, right, up)| Binding::quiet(k, Action::MoveCursor(right, up))).into();
        let label = if self.looking_at.is_some() { "game.key.live" } else { "game.key.place" };
        keys.push(Binding::note("←↑↓→", tr!(lang, "key.move")));
        keys.push(
            Binding::new(Key::Enter, tr!(lang, label), Action::Place(self.cursor))
                .or(Key::Char(' ')),
        );
        keys.push(key(lang, 'u', "game.key.undo", Action::Undo));
        if table.is_against_ai() {
            keys.push(key(lang, 'v', "game.key.hint", Action::Hint));
        }
        keys.push(key(lang, 'x', "game.key.resign", Action::Resign));
        keys.push(key(lang, '=', "game.key.draw", Action::Draw));
        keys.push(key(lang, 'w', "game.key.clear", Action::Clear).in_menu_only());
        keys
    }

    fn looking_back_keys(&self, lang: Lang, table: &Table<'_>) -> Keys {
        let shown = self.shown_moves(table.view);
        let (back, on) = (Action::LookAt(shown.saturating_sub(1)), Action::LookAt(shown + 1));
        let [back_key, on_key] =
            if table.can_play() { ['[', ']'].map(Key::Char) } else { [Key::Left, Key::Right] };
        vec![
            Binding::new(back_key, tr!(lang, "game.key.earlier"), back)
                .or(Key::Char('['))
                .or(Key::PageUp)
                .or(Key::WheelUp),
            Binding::new(on_key, tr!(lang, "game.key.later"), on)
                .or(Key::Char(']'))
                .or(Key::PageDown)
                .or(Key::WheelDown),
            Binding::new(Key::Home, tr!(lang, "game.key.first"), Action::LookAt(0))
                .or(Key::Up)
                .in_menu_only(),
            Binding::new(Key::End, tr!(lang, "game.key.last"), Action::LookAt(usize::MAX))
                .or(Key::Down)
                .in_menu_only(),
        ]
    }
}

fn offer_keys(lang: Lang, table: &Table<'_>) -> Keys {
    let (Some(offer), Some(mine)) = (table.view.offer, table.mine) else { return Vec::new() };
    let answer = |accept| Action::Answer { offer: offer.id, accept };
    if offer.by == mine {
        return vec![Binding::item(tr!(lang, "game.key.withdraw"), answer(false))];
    }
    // `n` is a column too. It declines only until the offer is answered.
    vec![key(lang, 'y', "game.accept", answer(true)), key(lang, 'n', "game.decline", answer(false))]
}

/// The choices in Swap2, each with its key and its label.
pub fn choices(may_add: bool) -> impl Iterator<Item = (char, &'static str, Choice)> {
    let all = [
        ('b', "gomoku.black", Choice::Black),
        ('w', "gomoku.white", Choice::White),
        ('a', "game.add_two", Choice::AddTwo),
    ];
    all.into_iter().take(2 + usize::from(may_add))
}

fn onlooker_keys(lang: Lang, table: &Table<'_>, shown: usize) -> Keys {
    let remarked =
        || table.view.review.iter().flatten().map(|remark| usize::from(remark.index) + 1);
    let next_remark = remarked().find(|&count| count > shown).or_else(|| remarked().next());
    let next_remark =
        next_remark.map(|count| key(lang, 'v', "game.key.next_remark", Action::LookAt(count)));
    let pace = table.view.pace.filter(|_| table.leads);
    if !table.is_live() {
        let may_ask = (table.mine.is_some() || pace.is_some()) && !table.has_rematch;
        let rematch = may_ask.then(|| key(lang, 'r', "game.key.rematch", Action::Rematch));
        let may_review = table.view.review.is_none() && !table.is_record;
        return rematch
            .into_iter()
            .chain(may_review.then(|| key(lang, 'v', "game.key.review", Action::Review)))
            .chain(next_remark)
            .collect();
    }
    if Colour::BOTH.iter().any(|&colour| table.view.sitter(colour) == Sitter::Open) {
        return vec![key(lang, 'j', "game.key.sit", Action::Sit)];
    }
    pace.map(|pace| pace_keys(lang, pace)).unwrap_or_default()
}

fn pace_keys(lang: Lang, PaceView { paused, step_ms, .. }: PaceView) -> Keys {
    let faster = SPEEDS.into_iter().rev().find(|&ms| ms < step_ms).unwrap_or(step_ms);
    let slower = SPEEDS.into_iter().find(|&ms| ms > step_ms).unwrap_or(step_ms);
    vec![
        key(lang, ' ', if paused { "key.play" } else { "key.pause" }, Action::Pause(!paused)),
        key(lang, 's', "key.step", Action::Step),
        key(lang, '+', "key.faster", Action::Speed(faster)).or(Key::Char('=')),
        key(lang, '-', "key.slower", Action::Speed(slower)),
        key(lang, 'w', "game.key.clear", Action::Clear).in_menu_only(),
    ]
}
