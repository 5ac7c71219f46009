//! The forms that set up a race, a puzzle and a search.

use gridhall_games::puzzle::{Algorithm, Board, Impossible, Parity, Puzzle, Size, Solver};
use gridhall_protocol::command::NewRoom;
use gridhall_protocol::puzzle::{NewPuzzle, NewRace, NewSearch, Ranking, TypedBoard};
use gridhall_protocol::{Command, complete, puzzle_text, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::Action;
use super::tiles::Tiles;
use crate::screen::{FormDialog, Navigation, Properties, Screen, open};
use crate::state::Context;
use crate::ui::{Binding, Form, Key, Ui, middle, take_columns, take_rows};

const LIMIT_MINUTES: [u64; 9] = [1, 2, 3, 5, 10, 15, 20, 30, 60];
/// Enough for a pasted table.
const LONGEST_BOARD: usize = 400;
/// Short enough to follow A* by eye.
const SEARCH_DISTANCE: u8 = 8;

/// Adds the rows that choose a board, and returns what reads them back.
fn board_rows(
    form: &mut Form,
    distance: u8,
    takes_start: bool,
) -> impl Fn(&Form) -> NewPuzzle + use<> {
    let size = form.add_choice("tiles.size", [3, 4], 3, |_, side| format!("{side} x {side}"));
    let distances = 1..=Solver::GREATEST_4X4_DEAL;
    let distance = form.add_choice("tiles.distance", distances, distance, |lang, count| {
        tr!(lang, "puzzle_room.moves", count = count)
    });
    form.explain(|lang, _| tr!(lang, "tiles.distance_help"));
    let mut add_board = |label, help: &'static str| {
        let row = form.add_text(label, "", LONGEST_BOARD);
        form.explain(move |lang, _| tr!(lang, help));
        row
    };
    let start = takes_start.then(|| add_board("puzzle.start", "tiles.start_help"));
    let goal = Some(add_board("puzzle.goal", "tiles.goal_help"));
    move |form| {
        let [start, goal] = [start, goal].map(|row| {
            let text = form.text(row?).trim();
            (!text.is_empty()).then(|| TypedBoard(text.to_owned()))
        });
        // A typed board says its own size.
        let size = (start.is_none() && goal.is_none()).then(|| form.choice(&size));
        complete!(NewPuzzle { size, distance: Some(form.choice(&distance).into()), start, goal })
    }
}

/// Asks for a race's settings, and enters the room that `command` makes of them.
pub fn race_form(command: fn(NewRace) -> Command) -> Navigation {
    let mut form = Form::new("tiles.create");
    let board = board_rows(&mut form, Solver::usual_distance(Size::Three), false);
    let rankings = [Ranking::Time, Ranking::Moves];
    let ranking = form.add_choice("tiles.ranking", rankings, Ranking::Time, puzzle_text::ranking);
    let minutes = form.add_choice("tiles.limit", LIMIT_MINUTES, 5, |lang, count| {
        tr!(lang, "tiles.minutes", count = count)
    });
    open(FormDialog::sending("tiles.new_race", form, move |form| {
        let NewPuzzle { size, distance, goal, .. } = board(form);
        let (ranking, limit_ms) = (form.choice(&ranking), Some(form.choice(&minutes) * 60_000));
        command(complete!(NewRace { size, distance, goal, ranking, limit_ms }))
    }))
}

pub fn puzzle_form() -> Navigation {
    let mut form = Form::new("tiles.begin");
    let board = board_rows(&mut form, Solver::usual_distance(Size::Three), true);
    open(FormDialog::new("tiles.new_puzzle", form, move |form, cx| {
        create(board(form), NewRoom::Puzzle, cx)
    }))
}

pub fn search_form() -> Navigation {
    let mut form = Form::new("tiles.begin");
    let all = Algorithm::ALL.iter().copied();
    let chosen =
        form.add_choice("tiles.algorithm", all, Algorithm::default(), puzzle_text::algorithm);
    let board = board_rows(&mut form, SEARCH_DISTANCE, true);
    open(FormDialog::new("tiles.new_search", form, move |form, cx| {
        let algorithm = form.choice(&chosen);
        create(
            board(form),
            |puzzle| NewRoom::Search(complete!(NewSearch { puzzle, algorithm })),
            cx,
        )
    }))
}

/// The host would refuse an unsolvable board too, but the proof needs more space than a notice has.
fn create(new: NewPuzzle, room: impl Fn(NewPuzzle) -> NewRoom, cx: &mut Context) -> Navigation {
    match UnsolvableDialog::of(&new) {
        Some(argument) => open(argument),
        None => {
            cx.send_and_open(Command::Create(room(new)));
            Navigation::Stay
        }
    }
}

struct UnsolvableDialog {
    start: Board,
    goal: Board,
    parity: Parity,
}

impl UnsolvableDialog {
    fn of(new: &NewPuzzle) -> Option<Self> {
        let start: Board = new.start.as_ref()?.0.parse().ok()?;
        let goal = new.goal.as_ref().map_or(Ok(Board::default_goal(start.size())), |g| g.0.parse());
        let goal = goal.ok()?;
        let Err(Impossible::Unsolvable(parity)) = Puzzle::new(start, goal) else { return None };
        Some(Self { start, goal, parity })
    }
}

impl Screen for UnsolvableDialog {
    type Action = Action;

    fn title(&self, cx: &Context) -> String {
        tr!(cx.lang, "puzzle.unsolvable")
    }

    fn keys(&self, cx: &Context) -> Vec<Binding<Action>> {
        vec![Binding::new(Key::Esc, tr!(cx.lang, "key.back"), Action::Leave).or(Key::Enter)]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Navigation {
        action.perform(cx)
    }

    fn draw(&mut self, ui: &mut Ui<'_, Action>, area: Rect, cx: &Context) {
        ui.clickable(area, Action::Leave);
        let mut inside = ui.dialog(area, 74, 18, &self.title(cx));
        let mut boards = middle(take_rows(&mut inside, 10), 48, 10);
        for (label, board) in [("puzzle.start", self.start), ("puzzle.goal", self.goal)] {
            let place = take_columns(&mut boards, 24);
            let place = ui.centred(place, &tr!(ui.lang, label), ui.theme.faint);
            Tiles::of(board).draw(ui, place);
        }
        for sentence in puzzle_text::parity_argument(ui.lang, self.parity) {
            inside = ui.paragraph(inside, &sentence, Style::new());
        }
    }

    fn properties(&self) -> Properties {
        Properties { is_dialog: true, ..Properties::default() }
    }
}
