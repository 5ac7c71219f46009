// The picture of a sliding puzzle.

import { classes, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { range } from "../lib/numbers.js";
import { svgText } from "../ui/controls.js";

/** @param {Wire.Board} tiles */
export const sideOf = (tiles) => Math.sqrt(tiles.length);

/** @param {number | undefined} tile */
export const tileName = (tile) => (tile ? String(tile) : t("web.puzzle.blank"));

/**
 * The board, read out row by row.
 * @param {Wire.Board} tiles
 */
export function boardText(tiles) {
  const side = sideOf(tiles);
  return range(side)
    .map((row) =>
      tiles
        .slice(row * side, (row + 1) * side)
        .map(tileName)
        .join(" "),
    )
    .join("; ");
}

/**
 * The board after this tile and the blank have changed places.
 * @param {Wire.Board} tiles
 * @param {number} moved
 */
export function swapped(tiles, moved) {
  return tiles.map((tile) => (tile === moved ? 0 : tile || moved));
}

/**
 * @param {Wire.Board} tiles
 * @param {{overlay?: Child, marked?: number | undefined, solved?: boolean}} [look]
 */
export function tileBoard(tiles, { overlay, marked, solved } = {}) {
  const side = sideOf(tiles);
  // Tiles keep their order in the document, so that each one glides to its new place.
  const tile = (/** @type {number} */ number) => {
    const cell = tiles.indexOf(number);
    const style = { transform: `translate(${(cell % side) * 100}px, ${Math.floor(cell / side) * 100}px)`, "--n": cell };
    return h(
      "g",
      { class: classes(`tile t${number}`, { marked: number === marked }), style },
      h("rect", { x: 3, y: 3, width: 94, height: 94, rx: 11 }),
      h("g", {}, svgText(number, 48, 50, 50)),
    );
  };
  const picture = h(
    "svg",
    { viewBox: `-4 -4 ${side * 100 + 8} ${side * 100 + 8}`, role: "img", "aria-label": boardText(tiles) },
    range(tiles.length).slice(1).map(tile),
  );
  return h("div", classes("board tiles", { solved }), picture, overlay && h("div", "points", overlay));
}

/**
 * @param {Child} caption
 * @param {Child[]} content
 */
export function captioned(caption, ...content) {
  return h("figure", {}, h("figcaption", {}, caption), content);
}

/** @param {Wire.Board} goal */
export const goalFigure = (goal) => captioned(t("puzzle.goal"), tileBoard(goal));

/**
 * Stands in for a board that cannot be shown yet.
 * @param {Child} content
 */
export const placeholderBoard = (content) => h("div", "board tiles placeholder", content);
