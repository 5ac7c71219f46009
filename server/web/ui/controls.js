// The small parts that every page is made of.

import { h } from "../lib/dom.js";

/** Outlines on a grid of 24. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  slower: "M5 12h14",
  faster: "M5 12h14M12 5v14",
  close: "M6 6l12 12M18 6L6 18",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M9 12h10",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  gomoku: "M3 8h2M11 8h10M3 16h10M19 16h2M8 3v2M8 11v10M16 3v10M16 19v2M8 5a3 3 0 1 0 .01 0M16 13a3 3 0 1 0 .01 0",
  race: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 17h6M17 14l3 3-3 3",
  puzzle: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4z",
  search: "M12 3a2 2 0 1 0 .01 0M6 17a2 2 0 1 0 .01 0M18 17a2 2 0 1 0 .01 0M12 7v4M6 17v-6h12v6",
  tour: "M6 21h13c0-9 0-16-8-17l-1 2-6 6 2 2 6-2c0 3-6 4-6 9z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {string} name A name that has no picture gives an empty one. */
export function icon(name) {
  const d = ICONS[/** @type {Icon} */ (name)];
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(text, onclick, props) {
  return h("button", { type: "button", key: text, onclick, ...props }, text);
}

/**
 * @param {Icon} name
 * @param {string} text What a screen reader and a tooltip say.
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(name, text, onclick, props) {
  const named = { type: "button", class: "square", "aria-label": text, title: text, onclick };
  return h("button", { ...named, ...props }, icon(name));
}

/**
 * Text in a picture, centred on a point. It is set large and scaled down, since browsers round
 * the measures of a tiny font.
 * @param {Child} text
 * @param {number} size
 */
export function glyph(text, size, x = 0, y = 0) {
  return h("text", { transform: `translate(${x} ${y}) scale(${size / 100})` }, text);
}

export const PRIMARY = { class: "primary" };

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function card(title, ...children) {
  return h("section", { class: "card", key: title }, h("h2", {}, title), children);
}

/**
 * A text box under its label.
 * @param {string} id
 * @param {string} text
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {Props} [props]
 */
export function textField(id, text, value, change, props) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.value);
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h(
    "div",
    { class: "field", key: id },
    h("label", { for: id }, text),
    h("input", { id, value, oninput, ...plain, ...props }),
  );
}

/**
 * A form that goes to `submit`, and never to the host.
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { onsubmit, novalidate: true }, children);
}
