// How every room is laid out, on a phone, on a PC and on the wall.

import { h } from "../lib/dom.js";

/**
 * @typedef {object} Layout
 * @property {string} title
 * @property {Child} [above] Over the picture on a phone, and at the top of the panel elsewhere.
 * @property {Child} picture
 * @property {Child} panel
 */

/**
 * @param {string} id
 * @param {Layout} layout
 */
export function room(id, { above, picture, panel }) {
  return h(
    "main",
    { class: "room", key: id },
    h("div", "above", above),
    h("div", "stage", picture),
    h("div", "panel", panel),
  );
}

/**
 * Numbers under their names.
 * @param {[name: string, value: Child][]} pairs
 */
export function figures(...pairs) {
  return h(
    "dl",
    "counters",
    pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/**
 * @param {string[]} headings
 * @param {{key?: string, marked?: boolean, cells: Child[]}[]} rows
 */
export function table(headings, rows) {
  const row = (/** @type {(typeof rows)[number]} */ { key, marked, cells }, /** @type {number} */ index) =>
    h(
      "tr",
      { key: key ?? index, "aria-current": marked },
      cells.map((cell) => h("td", {}, cell)),
    );
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", {}, rows.map(row)),
  );
}
