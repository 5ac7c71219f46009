import { h } from "../lib/dom.js";

/**
 * Numbers under their names.
 * @param {[name: string, value: Child][]} pairs
 */
export function counters(...pairs) {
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
