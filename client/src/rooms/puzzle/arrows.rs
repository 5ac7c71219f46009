//! Which way the arrow keys slide. The user chooses whether they move the blank or a tile.

use gridhall_games::puzzle::Move;
use gridhall_protocol::tr;

use crate::state::Context;
use crate::ui::Key;

const REVERSED: &str = "arrows_move_tiles";
const ARROWS: [(Key, Move); 4] = [
    (Key::Up, Move::Up),
    (Key::Down, Move::Down),
    (Key::Left, Move::Left),
    (Key::Right, Move::Right),
];

pub fn move_tiles(cx: &Context) -> bool {
    cx.setting(REVERSED)
}

/// Each arrow, with where it takes the blank under the user's setting.
pub fn moves(cx: &Context) -> [(Key, Move); 4] {
    ARROWS.map(|(key, step)| (key, if move_tiles(cx) { step.opposite() } else { step }))
}

/// The arrow that makes this move.
pub fn name_for(step: Move, cx: &Context) -> String {
    moves(cx).iter().filter(|&&(_, made)| made == step).map(|(key, _)| key.name()).collect()
}

pub fn reverse(cx: &mut Context) {
    cx.toggle_setting(REVERSED);
    let now = if move_tiles(cx) { "tiles.arrows_move_tiles" } else { "tiles.arrows_move_blank" };
    cx.show_info(tr!(cx.lang, now));
}
