// The field of a form that says which board counts as solved.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { range } from "../lib/numbers.js";
import { textBox } from "../ui/controls.js";
import { boardText, tileBoard } from "./board.js";

/**
 * The goals that textbooks use, the hall's usual one first.
 * @param {number} side
 */
function commonGoals(side) {
  const blankFirst = range(side * side);
  const blankLast = [...blankFirst.slice(1), 0];
  return side === 3 ? [[1, 2, 3, 8, 0, 4, 7, 6, 5], blankLast, blankFirst] : [blankLast, blankFirst];
}

/** @param {Wire.Board} tiles */
const typed = (tiles) => tiles.join(tiles.length > 9 ? " " : "");

/**
 * It always shows the goal that will be used: a common one, which follows the size, or a typed one.
 * @param {() => number} side
 * @returns {{value: () => string | null, render: () => Child}}
 */
export function goalField(side) {
  /** @type {{text: string, side?: number} | undefined} */
  let chosen;
  const text = () => (chosen && (chosen.side ?? side()) === side() ? chosen.text : typed(commonGoals(side())[0] ?? []));
  const choice = (/** @type {Wire.Board} */ tiles) => {
    const onclick = () => (chosen = { text: typed(tiles), side: side() });
    const attributes = {
      type: "button",
      onclick,
      "aria-label": boardText(tiles),
      "aria-pressed": typed(tiles) === text(),
    };
    return h("button", attributes, tileBoard(tiles));
  };
  return {
    value: () => text().trim() || null,
    render: () => [
      textBox("goal", t("puzzle.goal"), text(), (text) => (chosen = { text }), {
        maxlength: 100,
        placeholder: typed(commonGoals(side())[0] ?? []),
      }),
      h("div", "goals", commonGoals(side()).map(choice)),
    ],
  };
}
