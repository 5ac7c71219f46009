//! Every open room as a tile, with the games' boards live.

use gridhall_games::gomoku::Game;
use gridhall_protocol::hall::Listing;
use gridhall_protocol::{View, tr};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::Action;
use super::grid::Grid;
use crate::context::Context;
use crate::screens::gomoku::miniature;
use crate::ui::{Ui, take_rows, text};

pub fn listings(cx: &Context) -> &[Listing] {
    cx.session.as_ref().and_then(|session| session.lobby.as_ref()).map_or(&[], |lobby| &lobby.rooms)
}

pub fn draw(ui: &mut Ui<'_, Action>, area: Rect, grid: &mut Grid, cx: &Context) {
    let listings = listings(cx);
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
    let board = miniature::extent(ui.theme, size);
    let tile = Size::new(board.width.max(18) + 2, (board.height + 2).min(area.height.max(1)));
    for (index, mut place) in grid.tiles(area, listings.len(), tile) {
        let (listing, chosen) = (&listings[index], index == grid.selected());
        ui.hotspot(place, Action::Open(listing.room.clone()));
        place.width = place.width.saturating_sub(1);
        let heading = take_rows(&mut place, 2);
        match game(listing) {
            Some(view) => {
                ui.fill(heading, if chosen { ui.theme.selected } else { Style::new() });
                miniature::draw(ui, heading, place, view, chosen);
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
