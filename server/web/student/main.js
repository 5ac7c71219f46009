// The page at `/`: the form that asks for a name, and then the hall.

import { Component } from "../lib/component.js";
import { component, h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { textBox } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { startPage } from "../ui/page.js";
import { codeBox, codeInAddress, signInForm } from "../ui/sign-in.js";
import { downloadLink } from "./download.js";
import { HallScreen } from "./hall.js";
import { forgetToken, newToken, resumable, savedTokens, signOut } from "./identity.js";
import { StudentSession } from "./session.js";

/** @extends {Component<object>} */
class StudentPage extends Component {
  #name = "";
  #code = codeInAddress() ?? "";
  /** `undefined` until the host asks for one. @type {string | undefined} */
  #pin;
  #focusesPin = false;
  /** @type {import("../ui/sign-in.js").SignInError | undefined} */
  #error;
  /** @type {StudentSession | undefined} */
  #session;

  /** @param {object} props */
  constructor(props) {
    super(props);
    const identity = resumable();
    if (identity) this.#session = new StudentSession(identity, (cause, message) => this.#leave({ cause, message }));
    this.listen("hashchange", () => this.#session?.updateSubscriptions());
  }

  render() {
    const session = this.#session;
    if (session?.welcome || session?.isResumed) return component(HallScreen, { session, leave: () => this.#leave() });
    const name = textBox("name", t("join.name"), this.#name, (name) => (this.#name = name), {
      autofocus: true,
      maxlength: 100,
      "aria-describedby": "name-help",
      "aria-invalid": ["bad_name", "name_taken"].includes(this.#error?.cause ?? ""),
    });
    return signInForm({
      fields: [
        name,
        h("small", { id: "name-help" }, t("join.name_help")),
        codeBox(this.#code, (code) => (this.#code = code), this.#error),
        this.#pin !== undefined && this.#pinBox(this.#pin),
      ],
      submitLabel: label("join.button"),
      submit: () => this.#session ?? this.#join(false),
      isBusy: Boolean(session),
      error: this.#error,
      footer: downloadLink(),
    });
  }

  /**
   * It is no password field, since a shared computer's browser would offer to save that.
   * @param {string} pin
   */
  #pinBox(pin) {
    return textBox("pin", t("pin.label"), pin, (pin) => (this.#pin = pin), {
      class: "secret",
      inputmode: "numeric",
      maxlength: 12,
      afterRender: (/** @type {HTMLElement} */ box) => {
        if (this.#focusesPin) box.focus();
        this.#focusesPin = false;
      },
    });
  }

  /** @param {boolean} isReturning The user has said that the name is theirs. */
  #join(isReturning) {
    const [name, tokens, new_token] = [this.#name, savedTokens(isReturning), newToken()];
    this.#error = undefined;
    // A room in the address is from whoever used this tab before.
    history.replaceState(null, "", location.pathname + location.search);
    const hello = { name, code: this.#code, pin: this.#pin ?? null, tokens, new_token };
    this.#session = new StudentSession(hello, (cause, message) => {
      if (cause === "bad_pin") [this.#pin, this.#focusesPin] = ["", true];
      if (!this.#session?.welcome && cause !== "unreachable") forgetToken(new_token);
      const mayBeTheirs = cause === "name_taken" && savedTokens(true).length > tokens.length;
      if (mayBeTheirs) confirm(this, t("web.confirm_returning", { name: name.trim() }), () => this.#join(true));
      this.#leave({ cause, message });
    });
  }

  /**
   * The next student at this computer must find an empty form.
   * @param {import("../ui/sign-in.js").SignInError} [error]
   */
  #leave(error) {
    if (this.#session?.welcome) [this.#name, this.#code, this.#pin] = ["", codeInAddress() ?? "", undefined];
    this.#session?.close();
    [this.#session, this.#error] = [undefined, error];
    signOut();
    redraw();
  }
}

void startPage(StudentPage);
