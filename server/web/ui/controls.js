// The small parts that every page is made of.

import { h } from "../lib/dom.js";
import { icon } from "./icons.js";

export const PRIMARY = { class: "primary" };
export const FLAT_SQUARE = { class: "square flat" };

/**
 * @param {string} text
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(text, onclick, attributes) {
  return h("button", { type: "button", key: text, onclick, ...attributes }, text);
}

/**
 * @param {string} outline One of `ICONS`.
 * @param {string} text What a screen reader and a tooltip say.
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(outline, text, onclick, attributes) {
  const named = { type: "button", class: "square", "aria-label": text, title: text, onclick };
  return h("button", { ...named, ...attributes }, icon(outline));
}

/**
 * Text in a picture, centred on a point. It is set large and scaled down, since browsers round
 * the measures of a tiny font.
 * @param {Child} text
 * @param {number} size
 */
export function svgText(text, size, x = 0, y = 0) {
  return h("text", { transform: `translate(${x} ${y}) scale(${size / 100})` }, text);
}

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
 * @param {Attributes} [attributes]
 */
export function textBox(id, text, value, change, attributes) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ event) => change(event.target.value);
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h(
    "div",
    { class: "field", key: id },
    h("label", { for: id }, text),
    h("input", { id, value, oninput, ...plain, ...attributes }),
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
