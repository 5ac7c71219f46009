//! Every open room as a tile, with the games' boards live.

use gridhall_games::gomoku::Game;
use gridhall_protocol::hall::Listing;
use gridhall_protocol::{View, tr};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::action::{Action, Keys};
use crate::rooms::gomoku::thumbnail;
use crate::state::Context;
use crate::ui::{Binding, Grid, Key, Ui, take_rows, text};

pub fn keys(selected: usize, cx: &Context) -> Keys {
    let mut keys = Vec::new();
    if let Some(listing) = cx.open_rooms().get(selected) {
        keys.push(Binding::new(Key::Enter, tr!(cx.lang, "key.open"), Action::watch(&listing.room)));
    }
    if let Some(lobby) = cx.lobby().filter(|lobby| lobby.pages > 1) {
        let next = Action::RoomsPage((lobby.page + 1) % lobby.pages);
        keys.push(Binding::char(cx.lang, 'n', "console.more_boards", next));
    }
    keys
}

pub fn draw(ui: &mut Ui<'_, Action>, area: Rect, grid: &mut Grid, cx: &Context) {
    let listings = cx.open_rooms();
    if listings.is_empty() {
        let inside = ui.panel(area, "");
        ui.paragraph(inside, &tr!(ui.lang, "console.no_boards"), ui.theme.faint);
    }
    let game = |listing: &Listing| match &cx.room(&listing.room)?.update.view {
        View::Gomoku(view) => Some(view).filter(|view| Game::SIZES.contains(&view.size)),
        _ => None,
    };
    let size =
        listings.iter().filter_map(game).map(|view| view.size).max().unwrap_or(Game::DEFAULT_SIZE);
    let board = thumbnail::extent(ui.theme, size);
    let tile = Size::new(board.width.max(18) + 2, (board.height + 2).min(area.height.max(1)));
    for (index, mut place) in grid.tiles(area, listings.len(), tile) {
        let (listing, chosen) = (&listings[index], index == grid.selected());
        ui.clickable(place, Action::watch(&listing.room));
        place.width = place.width.saturating_sub(1);
        let heading = take_rows(&mut place, 2);
        match game(listing) {
            Some(view) => {
                ui.fill(heading, if chosen { ui.theme.selected } else { Style::new() });
                thumbnail::draw(ui, heading, place, view, chosen);
            }
            None => {
                ui.item(Rect { height: 1, ..heading }, &listing.title, chosen);
                place = ui.paragraph(place, &listing.detail, Style::new());
                ui.line(
                    place,
                    Span::styled(text::cut(&listing.status, place.width), ui.theme.faint),
                );
            }
        }
    }
}
