//! Renju's forbidden points, from the patterns that the board already has.

use gridhall_games::gomoku::Colour::{self, Black};

use super::{Board, Cell, Pattern, Threat};

impl Board {
    /// Whether `colour` may put a stone on the empty `cell`.
    #[inline]
    pub fn allows(&mut self, colour: Colour, cell: Cell) -> bool {
        !self.neighbourhood(cell, colour).crossing.may_be_forbidden() || !self.is_forbidden(cell)
    }

    #[cold]
    fn is_forbidden(&mut self, cell: Cell) -> bool {
        let neighbourhood = *self.neighbourhood(cell, Black);
        if neighbourhood.crossing.threat() == Threat::None {
            // Overlines and double fours are certain. Only threes can be false.
            return true;
        }
        self.place(cell, Black);
        let patterns = neighbourhood.patterns.each();
        let is_three = |&line: &usize| {
            patterns[line] == Pattern::OpenThree
                && [2 * line, 2 * line + 1].into_iter().any(|ray| {
                    let run = neighbourhood.rays[line][ray % 2].run();
                    run < neighbourhood.rays[line][ray % 2].length()
                        && self.allows_straight_four(cell.along(ray, run + 1), line)
                })
        };
        let threes = (0..4).filter(is_three).count();
        self.remove_last_stone();
        threes > 1
    }

    fn allows_straight_four(&mut self, cell: Cell, line: usize) -> bool {
        let neighbourhood = self.neighbourhood(cell, Black);
        neighbourhood.patterns.each()[line] == Pattern::OpenFour
            && neighbourhood.crossing.threat() != Threat::Five
            && self.allows(Black, cell)
    }
}
