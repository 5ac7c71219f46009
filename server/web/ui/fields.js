// The fields of a dialog's form. Each holds its own value.

import { h } from "../lib/dom.js";
import { textBox } from "./controls.js";

/**
 * @template T
 * @typedef {{value: T, render: () => Child}} Field
 */

let lastId = 0;
const newId = () => `field-${++lastId}`;

/**
 * One of a few values.
 * @template T
 * @param {string} text
 * @param {readonly T[]} options
 * @param {NoInfer<T>} initial
 * @param {(option: NoInfer<T>) => string} name
 * @param {(option: NoInfer<T>) => string} [explain]
 * @returns {Field<T>}
 */
export function selectField(text, options, initial, name, explain) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => {
    field.value = options[event.target.selectedIndex] ?? initial;
  };
  const id = newId();
  /** @type {Field<T>} */
  const field = {
    value: initial,
    render: () =>
      h(
        "div",
        "field",
        h("label", { for: id }, text),
        h(
          "select",
          { id, onchange },
          options.map((option) => h("option", { selected: name(option) === name(initial) }, name(option))),
        ),
        explain && h("small", {}, explain(field.value)),
      ),
  };
  return field;
}

/**
 * Text that the host reads and checks.
 * @param {string} text
 * @param {string} placeholder
 * @returns {Field<string>}
 */
export function textField(text, placeholder, value = "") {
  const id = newId();
  /** @type {Field<string>} */
  const field = {
    value,
    render: () => textBox(id, text, field.value, (to) => (field.value = to), { placeholder, maxlength: 100 }),
  };
  return field;
}
