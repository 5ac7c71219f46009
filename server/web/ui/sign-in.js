// The form that each page shows first.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { form, textBox } from "./controls.js";
import { logo } from "./icons.js";
import { settings } from "./settings.js";

/** @typedef {{cause: string, message: string}} SignInError Why the last connection ended. */

/** The code in the page's address, as the wall's QR code gives it. */
export function codeInAddress() {
  return new URLSearchParams(location.search).get("code");
}

/**
 * @param {string} code
 * @param {(code: string) => void} change
 * @param {SignInError | undefined} error
 */
export function codeBox(code, change, error) {
  return textBox("code", t("join.code"), code, change, {
    inputmode: "numeric",
    maxlength: 24,
    placeholder: t("web.code_help"),
    "aria-invalid": error?.cause === "bad_code",
  });
}

/**
 * @param {object} parts
 * @param {Child} parts.fields
 * @param {string} parts.submitLabel
 * @param {() => void} parts.submit
 * @param {boolean} parts.isBusy
 * @param {SignInError | undefined} parts.error
 * @param {Child} [parts.footer]
 */
export function signInForm({ fields, submitLabel, submit, isBusy, error, footer }) {
  return [
    h("header", "top-bar transparent", settings()),
    h(
      "main",
      "sign-in",
      h("h1", {}, logo()),
      h("p", "muted", t("welcome.tagline")),
      h(
        "div",
        "card",
        form(
          () => isBusy || submit(),
          fields,
          h("p", { class: "form-error", role: "alert" }, error?.message),
          h("button", { class: "primary", "aria-busy": isBusy }, submitLabel),
        ),
      ),
      footer,
    ),
  ];
}
