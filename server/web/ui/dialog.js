// The one dialog that can be open: a question, or a form.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { label } from "../lib/words.js";
import { button, form, textField } from "./controls.js";

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {string} action The label of the button that submits it.
 * @property {Field<unknown>[]} fields
 * @property {() => unknown} submit It may give a promise of a refusal, which keeps the dialog open.
 */

/**
 * @template T
 * @typedef {{value: T, draw: () => Child}} Field
 */

/** @type {Dialog | undefined} */
let current;
let complaint = "";
let isBusy = false;

/** @param {Dialog} dialog */
export function openDialog(dialog) {
  [current, complaint, isBusy] = [dialog, "", false];
}

export function closeDialog() {
  current = undefined;
}

/**
 * @param {string} title
 * @param {() => unknown} action
 */
export function confirm(title, action) {
  openDialog({ title, action: label("key.yes"), fields: [], submit: () => void action() });
}

/**
 * One of a few values.
 * @template T
 * @param {string} text
 * @param {T[]} options
 * @param {T} initial
 * @param {(option: T) => string} name
 * @param {(option: T) => string} [explain]
 * @returns {Field<T>}
 */
export function choice(text, options, initial, name, explain) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ event) => {
    field.value = options[event.target.selectedIndex] ?? initial;
  };
  const id = idFor(text);
  const field = {
    value: initial,
    draw: () =>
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
  return /** @type {Field<T>} */ (field);
}

/**
 * Text that the host reads and judges.
 * @param {string} text
 * @param {string} placeholder
 * @returns {Field<string>}
 */
export function typed(text, placeholder, value = "") {
  /** @type {Field<string>} */
  const field = {
    value,
    draw: () => textField(idFor(text), text, field.value, (to) => (field.value = to), { placeholder, maxlength: 100 }),
  };
  return field;
}

/** @param {string} text */
const idFor = (text) => `field-${text.replaceAll(" ", "-")}`;

/** @param {Dialog} dialog */
async function submit(dialog) {
  if (isBusy) return;
  isBusy = true;
  const refusal = await dialog.submit();
  if (current !== dialog) return;
  isBusy = false;
  if (typeof refusal === "string") complaint = refusal;
  else closeDialog();
  redraw();
}

export function dialog() {
  const shown = current;
  const after = (/** @type {HTMLElement} */ element) => {
    const box = /** @type {HTMLDialogElement} */ (element);
    if (shown && !box.open) box.showModal();
    if (!shown && box.open) box.close();
  };
  return h(
    "dialog",
    { after, oncancel: closeDialog, "aria-labelledby": "dialog-title" },
    shown &&
      form(
        () => submit(shown),
        h("h2", { id: "dialog-title" }, shown.title),
        shown.fields.map((field) => field.draw()),
        h("p", { class: "complaint", role: "alert" }, complaint),
        h("div", "actions", button(label("key.cancel"), closeDialog), h("button", "primary", shown.action)),
      ),
  );
}
