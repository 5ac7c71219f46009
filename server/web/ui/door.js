// The frame of the pages that ask for the code.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { form, textField } from "./controls.js";
import { settings } from "./settings.js";

/** The code in the page's address, as the wall's QR code gives it. */
export function codeInAddress() {
  return new URLSearchParams(location.search).get("code");
}

export function brand() {
  return h("span", "brand", h("img", { src: "icon.svg", alt: "" }), "gridhall");
}

export class Door {
  isKnocking = false;
  /** Why the last try failed: a refusal's code, and its sentence. */
  trouble = { cause: "", sentence: "" };

  /** @param {string} code */
  constructor(code) {
    this.code = code;
  }

  knock() {
    this.isKnocking = true;
    this.trouble = { cause: "", sentence: "" };
  }

  /**
   * @param {string} cause
   * @param {string} sentence
   */
  turnAway(cause, sentence) {
    this.isKnocking = false;
    this.trouble = { cause, sentence };
  }

  /** @param {{action: string, submit: () => void, fields?: Child, footer?: Child}} parts */
  draw({ action, submit, fields, footer }) {
    const code = textField("code", t("join.code"), this.code, (typed) => (this.code = typed), {
      inputmode: "numeric",
      maxlength: 24,
      placeholder: t("web.code_help"),
      "aria-invalid": this.trouble.cause === "bad_code",
    });
    return [
      h("header", "bar bare", settings(undefined)),
      h(
        "main",
        "door",
        h("h1", {}, brand()),
        h("p", "faint", t("welcome.tagline")),
        h(
          "div",
          "card",
          form(
            () => this.isKnocking || submit(),
            fields,
            code,
            h("p", { class: "complaint", role: "alert" }, this.trouble.sentence),
            h("button", { class: "primary", "aria-busy": this.isKnocking }, action),
          ),
        ),
        footer,
      ),
    ];
  }
}
