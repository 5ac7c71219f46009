// The page at `/`: the form that asks for a name, and then the hall.

import { Component } from "../lib/component.js";
import { component, h } from "../lib/dom.js";
import { label, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { textBox } from "../ui/controls.js";
import { startPage } from "../ui/page.js";
import { codeBox, codeInAddress, signInForm } from "../ui/sign-in.js";
import { downloadLink } from "./download.js";
import { HallScreen } from "./hall.js";
import { identityFor, lastKnown, resumable, signOut } from "./identity.js";
import { StudentSession } from "./session.js";

/** @extends {Component<object>} */
class StudentPage extends Component {
  #name = lastKnown()?.name ?? "";
  #code = codeInAddress() ?? lastKnown()?.code ?? "";
  /** @type {import("../ui/sign-in.js").SignInError | undefined} */
  #error;
  /** @type {StudentSession | undefined} */
  #session;

  /** @param {object} props */
  constructor(props) {
    super(props);
    const identity = resumable();
    if (identity) this.#connect(identity, true);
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
      ],
      submitLabel: label("join.button"),
      submit: () => this.#session ?? this.#connect(identityFor(this.#name, this.#code), false),
      isBusy: Boolean(session),
      error: this.#error,
      footer: downloadLink(),
    });
  }

  /**
   * @param {import("./identity.js").Identity} identity
   * @param {boolean} isResumed
   */
  #connect(identity, isResumed) {
    this.#error = undefined;
    this.#session = new StudentSession(identity, isResumed, (cause, message) => {
      this.#error = { cause, message };
      this.#leave();
    });
  }

  #leave() {
    this.#session?.close();
    this.#session = undefined;
    signOut();
    redraw();
  }
}

void startPage(StudentPage);
