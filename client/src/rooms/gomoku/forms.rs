//! The forms that set a game up and change its seats.

use gridhall_games::gomoku::{Colour, Game, Level, Rule};
use gridhall_protocol::class::Games;
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::gomoku::{
    Adjudicate, ChangeSeat, GameView, NewGame, Occupant, SeatChoice, TimeControl,
};
use gridhall_protocol::hall::Classmate;
use gridhall_protocol::{Command, Lang, PlayerId, RoomAction, RoomId, complete, gomoku_text, tr};

use super::state::GameState;
use crate::screen::{FormDialog, Navigation, open};
use crate::state::Context;
use crate::ui::{ChoiceId, Form};

pub const fn ai(level: u8) -> SeatChoice {
    SeatChoice::Ai(Level::nearest(level))
}

/// Minutes, and seconds added after each move.
const CLOCKS: [(u64, u64); 7] = [(1, 0), (1, 2), (3, 2), (5, 0), (5, 3), (10, 5), (15, 10)];

fn seat_choices(cx: &Context) -> Vec<SeatChoice> {
    let open = (!cx.is_solo()).then_some(SeatChoice::Open);
    [SeatChoice::Me].into_iter().chain(open).chain((1..=Level::HARDEST.number()).map(ai)).collect()
}

fn seat_name(lang: Lang, choice: SeatChoice) -> String {
    match choice {
        SeatChoice::Me => tr!(lang, "game.seat_me"),
        SeatChoice::Ai(level) => gomoku_text::sitter(lang, Occupant::Ai(level)),
        _ => tr!(lang, "game.seat_open"),
    }
}

pub fn add_level(form: &mut Form, label: &'static str, usual: Level) -> ChoiceId<Level> {
    let levels = (1..=Level::HARDEST.number()).map(Level::nearest);
    let row =
        form.add_choice(label, levels, usual, |lang, level| seat_name(lang, SeatChoice::Ai(level)));
    form.explain(|lang, index| gomoku_text::level(lang, Level::nearest(index as u8 + 1)));
    row
}

fn clock_name(lang: Lang, clock: Option<TimeControl>) -> String {
    match clock.map(|clock| (clock.base_ms / 60_000, clock.increment_ms / 1000)) {
        None => tr!(lang, "game.no_clock"),
        Some((minutes, 0)) => tr!(lang, "game.clock_minutes", minutes = minutes),
        Some((minutes, seconds)) => {
            tr!(lang, "game.clock_increment", minutes = minutes, seconds = seconds)
        }
    }
}

/// The rows that every form for a new game has.
pub struct Settings {
    rule: ChoiceId<Rule>,
    swap2: ChoiceId<bool>,
    size: ChoiceId<u8>,
    clock: ChoiceId<Option<TimeControl>>,
}

impl Settings {
    pub fn add_to(form: &mut Form, usual: Games) -> Self {
        let rule =
            form.add_choice("game.rule", Rule::ALL.iter().copied(), usual.rule, gomoku_text::rule);
        form.explain(|lang, index| {
            tr!(lang, &format!("game.rule_help.{}", Rule::ALL[index].name()))
        });
        let size =
            form.add_choice("game.size", Game::SIZES, usual.size, |_, n| format!("{n} x {n}"));
        let clocks = CLOCKS.map(|(minutes, seconds)| {
            Some(complete!(TimeControl { base_ms: minutes * 60_000, increment_ms: seconds * 1000 }))
        });
        let clock = form.add_choice(
            "game.clock",
            [None].into_iter().chain(clocks),
            usual.clock,
            clock_name,
        );
        let swap2 = form.add_choice("game.opening", [false, true], usual.swap2, |lang, swap2| {
            tr!(lang, if swap2 { "game.swap2" } else { "game.free_opening" })
        });
        form.explain(|lang, _| tr!(lang, "game.swap2_help"));
        Self { rule, swap2, size, clock }
    }

    /// `level` is for whoever plays the AI.
    pub fn read(&self, form: &Form, level: Level) -> Games {
        complete!(Games {
            level,
            rule: form.choice(&self.rule),
            size: form.choice(&self.size),
            clock: form.choice(&self.clock),
            swap2: form.choice(&self.swap2)
        })
    }

    fn create(
        &self,
        form: &Form,
        [black, white]: [SeatChoice; 2],
        opponent: Option<PlayerId>,
    ) -> Command {
        let Games { rule, size, clock, swap2, .. } = self.read(form, Games::default().level);
        let new = complete!(NewGame {
            black,
            white,
            rule,
            size,
            clock,
            swap2,
            opponent,
            moves: Vec::new()
        });
        Command::Create(NewRoom::Gomoku(new))
    }
}

pub fn new_game(cx: &Context, black: SeatChoice, white: SeatChoice) -> Navigation {
    let mut form = Form::new("game.start");
    let [black, white] = [("gomoku.black", black), ("gomoku.white", white)].map(|(label, seat)| {
        let choice = form.add_choice(label, seat_choices(cx), seat, seat_name);
        let choices = seat_choices(cx);
        form.explain(move |lang, index| match choices[index] {
            SeatChoice::Ai(level) => gomoku_text::level(lang, level),
            _ => tr!(lang, "game.seat_help"),
        });
        choice
    });
    let settings = Settings::add_to(&mut form, Games::default());
    open(FormDialog::sending("game.new", form, move |form| {
        settings.create(form, [form.choice(&black), form.choice(&white)], None)
    }))
}

/// A game against whoever joins, or against one classmate, who is invited.
pub fn against_classmate(cx: &Context) -> Navigation {
    let mut form = Form::new("game.start");
    let mut classmates = cx.lobby().map(|lobby| lobby.players.clone()).unwrap_or_default();
    classmates.retain(|classmate| Some(classmate.player) != cx.me());
    classmates.sort_by_key(|classmate| classmate.name.to_lowercase());
    let choices = [None].into_iter().chain(classmates.into_iter().map(Some));
    let opponent =
        form.add_choice("console.opponent", choices, None, |lang, who: Option<Classmate>| {
            who.map_or_else(|| tr!(lang, "game.seat_open"), |who| who.name)
        });
    form.explain(|lang, _| tr!(lang, "game.opponent_help"));
    let colour =
        form.add_choice("game.own_colour", Colour::BOTH, Colour::Black, gomoku_text::colour);
    let settings = Settings::add_to(&mut form, Games::default());
    open(FormDialog::sending("game.new", form, move |form| {
        let mut seats = [SeatChoice::Open; 2];
        seats[form.choice(&colour).index()] = SeatChoice::Me;
        settings.create(form, seats, form.choice(&opponent).map(|who| who.player))
    }))
}

/// Lets the teacher decide a game, or with `overrule`, correct its result.
pub fn adjudicate(room: RoomId, view: &GameView, overrule: bool) -> Navigation {
    let mut form = Form::new(if overrule { "game.key.overrule" } else { "game.key.adjudicate" });
    let (view, results) = (view.clone(), [None, Some(Colour::Black), Some(Colour::White)]);
    let now = view.result.as_ref().and_then(|result| result.winner);
    let winner = form.add_choice("game.result", results, now, move |lang, winner| match winner {
        Some(colour) => {
            tr!(lang, "gomoku.result.win", name = gomoku_text::sitter(lang, view.sitter(colour)))
        }
        None => tr!(lang, "gomoku.result.draw"),
    });
    if overrule {
        form.explain(|lang, _| tr!(lang, "game.overrule_help"));
    }
    open(FormDialog::sending("game.result", form, move |form| {
        let (room, winner) = (room.clone(), form.choice(&winner));
        Command::Adjudicate(complete!(Adjudicate { room, winner, overrule }))
    }))
}

/// Offers the seats that the user may change.
pub fn change_seats(cx: &Context, room: RoomId, game: &GameState<'_>) -> Navigation {
    let mut form = Form::new("game.change");
    let mut rows = Vec::new();
    for (colour, now) in game.changeable_seats() {
        let label = if colour == Colour::Black { "gomoku.black" } else { "gomoku.white" };
        let choices = seat_choices(cx).into_iter().filter(|&choice| {
            choice == now || !matches!(choice, SeatChoice::Ai(_)) || game.allows(RoomAction::SeatAi)
        });
        rows.push((colour, now, form.add_choice(label, choices, now, seat_name)));
        form.explain(|lang, _| tr!(lang, "game.handover_help"));
    }
    open(FormDialog::new("game.seats", form, move |form, cx| {
        for (colour, before, row) in &rows {
            let to = form.choice(row);
            if to != *before {
                cx.send(Command::Seat(complete!(ChangeSeat {
                    room: room.clone(),
                    colour: *colour,
                    to
                })));
            }
        }
        Navigation::Back
    }))
}
