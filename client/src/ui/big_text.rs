//! Large letters, for a projector.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Ui;
use super::layout::middle;

const ROWS: u16 = 5;

/// A character's rows of dots, from the top.
fn dots(c: char) -> [&'static str; ROWS as usize] {
    match c {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" # ", "## ", " # ", " # ", "###"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", "###", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        '.' => [" ", " ", " ", " ", "#"],
        ':' => [" ", "#", " ", "#", " "],
        'A' => [" ## ", "#  #", "####", "#  #", "#  #"],
        'D' => ["### ", "#  #", "#  #", "#  #", "### "],
        'G' => [" ###", "#   ", "# ##", "#  #", " ###"],
        'H' => ["#  #", "#  #", "####", "#  #", "#  #"],
        'I' => ["#", "#", "#", "#", "#"],
        'L' => ["#  ", "#  ", "#  ", "#  ", "###"],
        'R' => ["### ", "#  #", "### ", "# # ", "#  #"],
        _ => [" "; ROWS as usize],
    }
}

/// Draws digits, an IPv4 address or `GRIDHALL` in the middle of `area`, as large as fits. Anything
/// else, and anything too large, is drawn as plain text.
pub fn draw<A>(ui: &mut Ui<'_, A>, area: Rect, words: &str, style: Style) {
    let picture: Vec<Vec<bool>> = (0..usize::from(ROWS))
        .map(|row| {
            let line = words.chars().map(|c| dots(c)[row]).collect::<Vec<_>>().join(" ");
            line.chars().map(|dot| dot == '#').collect()
        })
        .collect();
    let columns = picture[0].len() as u16;
    let is_drawable = words.chars().all(|c| c == ' ' || dots(c) != dots(' '));
    // A dot is `scale` cells wide and `scale` half-rows high. ASCII has no half-rows.
    let height = |scale: u16| {
        if ui.theme.ascii { ROWS * scale.div_ceil(2) } else { (ROWS * scale).div_ceil(2) }
    };
    let fits =
        |&scale: &u16| is_drawable && columns * scale <= area.width && height(scale) <= area.height;
    let Some(scale) = (1..=6).rev().find(fits) else {
        ui.centred(middle(area, area.width, 1), words, style);
        return;
    };
    let place = middle(area, columns * scale, height(scale));
    let half_rows = if ui.theme.ascii { scale.next_multiple_of(2) } else { scale };
    let is_set = |x: u16, half_row: u16| {
        picture
            .get(usize::from(half_row / half_rows))
            .is_some_and(|row| row[usize::from(x / scale)])
    };
    for y in 0..place.height {
        let cell = |x| match (is_set(x, 2 * y), is_set(x, 2 * y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        ui.put(place.x, place.y + y, &(0..place.width).map(cell).collect::<String>(), style);
    }
}
