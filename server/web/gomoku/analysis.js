// The AI's search: its figures, the line it expects, and how the game has swung.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { formatNumber } from "../lib/numbers.js";
import { card } from "../ui/controls.js";
import { colourName, colourOf } from "./text.js";

/**
 * @param {Wire.GameView} game
 * @param {number} shown How many moves are on the board.
 */
export function analysisCard({ analysis, evaluations, moves, result }, shown) {
  if (!analysis && evaluations.length === 0) return null;
  // A move that no AI judged keeps the chance before it.
  let last = 50;
  const chances = [last, ...evaluations.map((judged) => (last = judged ?? last))];
  const sentences =
    analysis && shown === moves.length && !result
      ? [
          verdict(analysis),
          t("game.thinking.effort", { depth: analysis.depth, count: formatNumber(analysis.nodes) }),
          t("game.thinking.line", { line: analysis.line.join(" ") }),
        ]
      : [odds(chances[shown] ?? last)];
  return card(
    t("game.thinking.title"),
    graph(chances, shown),
    h(
      "div",
      "figures",
      sentences.map((sentence) => h("p", {}, sentence)),
    ),
  );
}

/** @param {number} black */
function odds(black) {
  return t("game.thinking.odds", { black, white: 100 - black });
}

/** @param {Wire.Analysis} analysis */
function verdict({ after, win_in, loss_in, black_chance }) {
  const count = win_in ?? loss_in;
  if (count === null) return odds(black_chance);
  return t("game.thinking.win", { colour: colourName(colourOf(win_in === null ? after + 1 : after)), count });
}

/**
 * Black's share rises from the bottom, and White's hangs from the top.
 * @param {number[]} chances
 * @param {number} shown
 */
function graph(chances, shown) {
  const width = Math.max(chances.length - 1, 1);
  const edge = chances.map((chance, move) => `L${move} ${100 - chance}`).join("");
  return h(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${width} 100`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": t("web.graph"),
    },
    h("path", { class: "share", d: `M0 100${edge}H${width}V100z` }),
    h("path", { class: "even", d: `M0 50H${width}` }),
    shown < chances.length - 1 && h("path", { class: "cursor", d: `M${shown} 0V100` }),
  );
}
