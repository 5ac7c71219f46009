//! The forms that set a tour up, and that ask for a step to jump to.

use gridhall_games::tour::{Algorithm, BadSize, Order, Size};
use gridhall_games::typed;
use gridhall_protocol::tour::{MAX_BUDGET, NewTour};
use gridhall_protocol::{Lang, RoomId, tour_text, tr};

use super::start_picker::StartPicker;
use crate::screen::{FormDialog, Navigation, open};
use crate::state::Context;
use crate::ui::{Form, text};

const SIDES: [u16; 10] = [5, 6, 7, 8, 10, 12, 20, 30, 50, 100];
const STRIPS: [(u16, u16); 5] = [(3, 4), (3, 7), (3, 10), (4, 8), (5, 6)];
const BUDGETS: [u64; 6] = [100, 1_000, 10_000, 100_000, 1_000_000, MAX_BUDGET];
/// Places in the usual order: itself, backwards, and from the opposite side.
const ORDERS: [&str; 3] = ["12345678", "87654321", "56781234"];

/// The options, with `present` among them.
fn including<T: PartialEq>(options: impl IntoIterator<Item = T>, present: T) -> Vec<T> {
    let mut options = Vec::from_iter(options);
    if !options.contains(&present) {
        options.push(present);
    }
    options
}

/// An order as its places in the usual one, which is short enough for a form.
fn places(order: Order) -> String {
    let usual = Order::default().steps();
    let place = |step| usual.iter().position(|&other| other == step).unwrap_or(0) + 1;
    order.steps().map(|step| place(step).to_string()).concat()
}

fn mover_help(lang: Lang, index: usize) -> String {
    match Algorithm::ALL.get(index) {
        Some(Algorithm::Backtracking) => tr!(lang, "tour.help.backtracking"),
        Some(Algorithm::Warnsdorff) => tr!(lang, "tour.help.warnsdorff"),
        Some(Algorithm::Stack) => tr!(lang, "tour.help.stack"),
        Some(_) => tr!(lang, "tour.help.linear"),
        None => tr!(lang, "tour.help.by_hand"),
    }
}

/// Asks for everything but the start, and then for that. With a `room`, the tour begins again there.
pub fn set_up(room: Option<RoomId>, now: NewTour) -> Navigation {
    let mut form = Form::new("tour.choose_start");
    let present = (now.rows, now.cols);
    let sizes = including(SIDES.map(|side| (side, side)).into_iter().chain(STRIPS), present);
    let size = form.add_choice("tour.form.size", sizes, present, |_, (r, c)| format!("{r} x {c}"));
    let typed_size = form.add_text("tour.form.other_size", "", 12);
    form.explain(|lang, _| tr!(lang, "tour.help.size", max = Size::MAX_SEARCH_SIDE));
    let movers = Algorithm::ALL.iter().copied().map(Some).chain([None]);
    let present = (!now.by_hand).then_some(now.algorithm);
    let mover = form.add_choice("tour.form.algorithm", movers, present, |lang, mover| {
        mover.map_or(tr!(lang, "tour.by_hand"), |algorithm| tour_text::algorithm(lang, algorithm))
    });
    form.explain(mover_help);
    let closed = form.add_choice("tour.form.end", [false, true], now.closed, |lang, closed| {
        tr!(lang, if closed { "tour.form.end_closed" } else { "tour.form.end_open" })
    });
    let orders = including(ORDERS.iter().filter_map(|order| order.parse().ok()), now.order);
    let order = form.add_choice("tour.form.order", orders.clone(), now.order, |_, o| places(o));
    form.explain(move |lang, index| tr!(lang, "tour.help.order", order = orders[index]));
    let typed_order = form.add_text("tour.form.other_order", "", 80);
    form.explain(|lang, _| tr!(lang, "tour.help.other_order"));
    let budgets = including(BUDGETS, now.budget);
    let budget = form.add_choice("tour.form.budget", budgets, now.budget, |_, n| text::grouped(n));
    form.explain(|lang, _| tr!(lang, "tour.help.budget"));

    open(FormDialog::new("tour.heading", form, move |form, cx| {
        let mut new = now;
        ((new.rows, new.cols), new.order) = (form.choice(&size), form.choice(&order));
        if !form.text(typed_size).trim().is_empty() {
            match read_size(cx.lang, form.text(typed_size)) {
                Ok(size) => (new.rows, new.cols) = size.into(),
                Err(cause) => {
                    form.focus(typed_size);
                    cx.show_error(cause);
                    return Navigation::Stay;
                }
            }
        }
        if !form.text(typed_order).trim().is_empty() {
            match form.text(typed_order).parse() {
                Ok(order) => new.order = order,
                Err(bad) => {
                    form.focus(typed_order);
                    cx.show_error(tour_text::bad_order(cx.lang, bad));
                    return Navigation::Stay;
                }
            }
        }
        (new.closed, new.budget) = (form.choice(&closed), form.choice(&budget));
        new.by_hand = form.choice(&mover).is_none();
        new.algorithm = form.choice(&mover).unwrap_or(new.algorithm);
        let picker = StartPicker::open(room.clone(), new);
        if room.is_some() { Navigation::back_then(picker) } else { picker }
    }))
}

fn read_size(lang: Lang, typed: &str) -> Result<Size, String> {
    match typed.parse::<Size>() {
        Ok(size) if size.rows().max(size.columns()) <= Size::MAX_SEARCH_SIDE => Ok(size),
        Err(bad @ BadSize::Unreadable(_)) => Err(tour_text::bad_size(lang, &bad)),
        _ => Err(tr!(lang, "tour.size_out_of_range", max = Size::MAX_SEARCH_SIDE)),
    }
}

/// Asks for a step by the number that the panel shows, and gives `then` the algorithm's count.
pub fn ask_for_step(is_search: bool, then: impl Fn(&mut Context, u64) + 'static) -> Navigation {
    let mut form = Form::new("tour.key.jump");
    let step = form.add_text("tour.form.step", "", 12);
    form.explain(move |lang, _| {
        tr!(lang, if is_search { "tour.help.search_step" } else { "tour.help.step" })
    });
    open(FormDialog::new("tour.jump", form, move |form, cx| {
        match typed::plain(form.text(step)).replace([',', ' '], "").parse::<u64>() {
            Ok(number) => {
                // Without backtracking, the knight is on square n after n - 1 steps.
                then(cx, number.saturating_sub(u64::from(!is_search)));
                Navigation::Back
            }
            Err(_) => {
                cx.show_error(tr!(cx.lang, "tour.bad_step"));
                Navigation::Stay
            }
        }
    }))
}
