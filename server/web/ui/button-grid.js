// Buttons laid over a drawn board, for the mouse, a finger, the keyboard and screen readers.

import { Component } from "../lib/component.js";
import { h } from "../lib/dom.js";
import { range } from "../lib/numbers.js";

/** @type {Record<string, [number, number]>} Rows down and columns right. */
export const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {string | false} [note]
 * @property {(byTouch: boolean) => unknown} press
 */

/**
 * @typedef {object} GridProps
 * @property {string} name
 * @property {number} rows
 * @property {number} columns
 * @property {(row: number, column: number) => Cell} cellAt From 0, from the top left.
 * @property {boolean} takesArrows Without it, the arrows are left to the game.
 */

/**
 * The board is one stop for Tab, and the arrows move within it.
 * @extends {Component<GridProps>}
 */
export class ButtonGrid extends Component {
  /** @type {[number, number] | undefined} */
  #cursor;
  #byTouch = false;

  render() {
    const { name, rows, columns, cellAt } = this.props;
    const [cursorRow, cursorColumn] = this.#cursor ?? [rows >> 1, columns >> 1];
    const cell = (/** @type {number} */ row, /** @type {number} */ column) => {
      const { name, note, press } = cellAt(row, column);
      const button = h("button", {
        "aria-label": name,
        title: note,
        tabindex: row === cursorRow && column === cursorColumn ? 0 : -1,
        onfocus: () => (this.#cursor = [row, column]),
        // A click that the keyboard or a screen reader makes has a `detail` of 0.
        onclick: (/** @type {MouseEvent} */ event) => press(this.#byTouch && event.detail > 0),
      });
      return h("div", { role: "gridcell" }, button);
    };
    return h(
      "div",
      {
        class: "button-grid",
        role: "grid",
        "aria-label": name,
        onpointerdown: (/** @type {PointerEvent} */ event) => (this.#byTouch = event.pointerType === "touch"),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#move(event),
      },
      range(rows).map((row) =>
        h(
          "div",
          { role: "row" },
          range(columns).map((column) => cell(row, column)),
        ),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const step = ARROWS[event.key];
    if (!step || !this.props.takesArrows || !this.#cursor || event.altKey) return;
    event.preventDefault();
    const row = /** @type {Element} */ (event.currentTarget).children[this.#cursor[0] + step[0]];
    row?.children[this.#cursor[1] + step[1]]?.querySelector("button")?.focus();
  }
}
