//! What the host says of the last move, and the switch for that and for the marks on the board.

use gridhall_protocol::gomoku::{Commentary, Threat};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::state::Context;
use crate::ui::{Ui, take_columns, take_rows};

const HIDDEN: &str = "hidden_commentary";
/// At least this many, so that what is below does not move with each stone.
const SENTENCE_ROWS: u16 = 2;

pub fn is_wanted(cx: &Context) -> bool {
    !cx.setting(HIDDEN)
}

pub fn toggle(cx: &mut Context) {
    cx.toggle_setting(HIDDEN);
}

pub fn threats<'a>(commentary: Option<&'a Commentary>, cx: &Context) -> &'a [Threat] {
    commentary.filter(|_| is_wanted(cx)).map_or(&[], |commentary| &commentary.threats)
}

/// Takes the rows that it needs off the top of `area`.
pub fn draw<A>(ui: &mut Ui<'_, A>, area: &mut Rect, commentary: Option<&Commentary>, cx: &Context) {
    let (Some(commentary), mut rest) = (commentary, *area) else { return };
    take_columns(&mut rest, 2);
    if let Some(opening) = &commentary.opening {
        rest = ui.paragraph(rest, opening.get(ui.lang), ui.theme.faint);
    }
    let mut bottom = rest.y;
    if let Some(sentence) = commentary.sentence.as_ref().filter(|_| is_wanted(cx)) {
        bottom =
            ui.paragraph(rest, sentence.get(ui.lang), Style::new()).y.max(rest.y + SENTENCE_ROWS);
    }
    take_rows(area, bottom - area.y);
}
