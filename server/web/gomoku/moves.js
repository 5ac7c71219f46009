// The list of moves, any of which shows the board as it was.

import { classes, h } from "../lib/dom.js";
import { inLanguage, t } from "../lib/i18n.js";
import { range } from "../lib/numbers.js";
import { button, card } from "../ui/controls.js";
import { colourName, colourOf } from "./text.js";

/** @type {WeakMap<Element, number>} The move that each list was last scrolled to. */
const scrolledTo = new WeakMap();

/**
 * @param {Pick<Wire.GameView, "moves" | "review" | "notes">} game
 * @param {number} shown
 * @param {(count: number) => void} lookAt
 */
export function moveList({ moves, review, notes }, shown, lookAt) {
  const move = (/** @type {number} */ index) => {
    const remarked = review?.some((remark) => remark.index === index);
    const isShown = index + 1 === shown;
    const props = { class: classes("move", { remarked }), "aria-current": isShown, tabindex: -1 };
    return index < moves.length && button(`${moves[index]}${remarked ? "?" : ""}`, () => lookAt(index + 1), props);
  };
  const afterRender = (/** @type {HTMLElement} */ list) => {
    const current = list.querySelector("[aria-current=true]");
    if (scrolledTo.get(list) === shown || !(current instanceof HTMLElement)) return;
    scrolledTo.set(list, shown);
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
  };
  const pairs = range(Math.ceil(moves.length / 2)).map((pair) =>
    h("li", {}, h("span", "muted", `${pair + 1}.`), move(2 * pair), move(2 * pair + 1)),
  );
  const remark = (/** @type {Wire.Remark} */ { index, kind, better }) => {
    const words = t(kind === "missed_win" ? "web.missed_win" : "web.losing_move", {
      colour: colourName(colourOf(index)),
      point: moves[index] ?? "",
    });
    const advice = better ? ` ${t("web.better", { point: better })}` : "";
    return button(`${(index >> 1) + 1}. ${words}${advice}`, () => lookAt(index + 1), { class: "remark" });
  };
  return card(
    t("game.moves"),
    h("ol", { class: "moves", afterRender }, pairs),
    review?.length === 0 ? h("p", "muted", t("web.no_remarks")) : review?.map(remark),
    notes.map((note) => h("small", {}, inLanguage(note))),
  );
}

/**
 * Reads out each move as it is made. It keeps two, since an AI's reply can come with its cause.
 * @param {string[]} moves
 */
export function moveLog(moves) {
  const said = moves.map((point, index) => h("p", { key: point }, `${colourName(colourOf(index))} ${point}`));
  return h("div", { class: "visually-hidden", role: "log" }, said.slice(-2));
}
