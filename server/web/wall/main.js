// The page at `/wall`, for the projector. Once it has the code, nobody has to operate it.

import { Component } from "../lib/component.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { StoredValue } from "../lib/storage.js";
import { showTitle, startPage } from "../ui/page.js";
import { codeBox, codeInAddress, signInForm } from "../ui/sign-in.js";
import { wallScreen } from "./screen.js";
import { WallSession } from "./session.js";

const storedCode = new StoredValue("sessionStorage", "wall code", "");

/** @extends {Component<object>} */
class WallPage extends Component {
  #code = codeInAddress() ?? storedCode.get();
  /** @type {import("../ui/sign-in.js").SignInError | undefined} */
  #error;
  /** @type {WallSession | undefined} */
  #session;

  /** @param {object} props */
  constructor(props) {
    super(props);
    if (this.#code) this.#connect(true);
  }

  render() {
    const session = this.#session;
    showTitle(t("web.wall.title"));
    document.documentElement.classList.toggle("wall", Boolean(session?.isWelcomed));
    if (session?.isWelcomed) return wallScreen(session);
    return signInForm({
      fields: codeBox(this.#code, (code) => (this.#code = code), this.#error),
      submitLabel: t("web.wall.show"),
      submit: () => this.#session ?? this.#connect(false),
      isBusy: Boolean(session),
      error: this.#error,
    });
  }

  /** @param {boolean} retries */
  #connect(retries) {
    this.#error = undefined;
    storedCode.set(this.#code);
    if (this.#code !== codeInAddress()) history.replaceState(null, "", location.pathname);
    this.#session = new WallSession(this.#code, retries, (cause, message) => {
      this.#session?.close();
      this.#session = undefined;
      this.#error = { cause, message };
      redraw();
    });
  }
}

/** Only a secure context has the lock, as `localhost` on the teacher's own computer is. */
function stayAwake() {
  navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
void startPage(WallPage);
