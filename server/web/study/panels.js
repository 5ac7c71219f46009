// What stands beside a study board, for its leader, its followers and the wall.

import { classes, h } from "../lib/dom.js";
import { inLanguage, t } from "../lib/i18n.js";
import { formatNumber } from "../lib/numbers.js";
import { button, card } from "../ui/controls.js";

/** @param {Wire.StudyView} study */
export function heading({ exercise, name }) {
  return h("p", "muted study-heading", exercise ? inLanguage(exercise.title) : t("study.led_by", { name }));
}

/** @param {Wire.StudyView} study */
export function sentence({ sentence, exercise }) {
  const kinds = { urgent: exercise?.is_right === true, low: exercise?.is_right === false };
  return h("p", classes("sentence", kinds), inLanguage(sentence));
}

/**
 * It keeps its height while the AI thinks, so that nothing below it moves.
 * @param {Wire.StudyView} study
 * @param {((point: string) => void) | false} [play]
 */
export function bestMoves({ best, analysis, commentary, winning_line }, play) {
  if (!commentary || winning_line.length > 0) return null;
  const row = (/** @type {Wire.BestMove} */ { line: [first = "", ...rest], verdict }, /** @type {number} */ rank) =>
    h(
      play ? "button" : "div",
      { class: "best-move", key: rank, onclick: play ? () => play(first) : undefined },
      h("b", {}, `${rank + 1}. ${first}`),
      h("span", {}, inLanguage(verdict)),
      h("small", {}, rest.join(" ")),
    );
  const effort = analysis && t("game.thinking.effort", { depth: analysis.depth, count: formatNumber(analysis.nodes) });
  return card(
    t("study.best"),
    h("div", { class: "chance-bar", style: { "--black": `${analysis?.black_chance ?? 50}%` }, "aria-hidden": true }),
    h("div", "best-moves", best.map(row)),
    h("small", {}, effort ?? t("game.ai_thinking")),
  );
}

/**
 * @param {Wire.StudyView} study
 * @param {(variation: number, shown: number) => void} seek
 */
export function variationList({ variations, variation, moves }, seek) {
  const item = (/** @type {Wire.Variation} */ { name, fork }, /** @type {number} */ index) => {
    const shown = index === 0 ? Math.min(moves.length, (variations[variation]?.fork ?? 0) + 1) : fork + 1;
    return button(inLanguage(name) ?? "", () => seek(index, shown), {
      key: index,
      "aria-pressed": index === variation,
    });
  };
  return variations.length > 1 && card(t("study.variations"), h("div", "actions", variations.map(item)));
}
