// Questions and forms. Several can be open, the newest on top. Each belongs to a component, and
// closes when that component leaves the page.

import { Component } from "../lib/component.js";
import { component, h } from "../lib/dom.js";
import { label } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { button, form } from "./controls.js";

/**
 * @typedef {object} DialogContent
 * @property {string} title
 * @property {string} submitLabel
 * @property {{render: () => Child}[]} fields
 * @property {() => unknown} submit If it gives or resolves to a string, that is shown as an error
 *   and the dialog stays open.
 */

/** The open dialogs, each with its key. @type {Map<DialogContent, number>} */
const open = new Map();
let lastKey = 0;

/**
 * @param {AnyComponent} owner
 * @param {DialogContent} content
 */
export function openDialog(owner, content) {
  open.set(content, ++lastKey);
  owner.onDispose(() => close(content));
  redraw();
}

/**
 * @param {AnyComponent} owner
 * @param {string} question
 * @param {() => unknown} action
 */
export function confirm(owner, question, action) {
  openDialog(owner, { title: question, submitLabel: label("key.yes"), fields: [], submit: () => void action() });
}

/** @param {DialogContent} content */
function close(content) {
  if (open.delete(content)) redraw();
}

export function dialogs() {
  return [...open].map(([content, key]) => component(Dialog, { content, titleId: `dialog-${key}` }, key));
}

/** @typedef {{content: DialogContent, titleId: string}} DialogProps */

/** @extends {Component<DialogProps>} */
class Dialog extends Component {
  #error = "";
  #isShown = false;
  #isSubmitting = false;

  render() {
    const { content, titleId } = this.props;
    const cancel = () => close(content);
    const afterRender = (/** @type {HTMLElement} */ element) => this.#show(/** @type {HTMLDialogElement} */ (element));
    return h(
      "dialog",
      { afterRender, onclose: cancel, "aria-labelledby": titleId },
      form(
        () => this.#submit(),
        h("h2", { id: titleId }, content.title),
        content.fields.map((field) => field.render()),
        h("p", { class: "form-error", role: "alert" }, this.#error),
        h("div", "actions", button(label("key.cancel"), cancel), h("button", "primary", content.submitLabel)),
      ),
    );
  }

  /** @param {HTMLDialogElement} element */
  #show(element) {
    if (this.#isShown) return;
    this.#isShown = true;
    element.showModal();
    // Closing gives the focus back to where it was. Removing the element would not.
    this.onDispose(() => element.close());
  }

  async #submit() {
    const { content } = this.props;
    if (this.#isSubmitting || !open.has(content)) return;
    this.#isSubmitting = true;
    const error = await content.submit();
    this.#isSubmitting = false;
    if (typeof error === "string") this.#error = error;
    else close(content);
    redraw();
  }
}
