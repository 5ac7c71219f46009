// A connection that heals itself. A command is sent at most once: the views that follow the next
// welcome show whether one that was in flight was obeyed.

import { language, t } from "./words.js";

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 3000;
/** A browser does not report a dead link, so a quiet one is pinged. */
const QUIET_MS = 5000;
const PATIENCE_MS = 10_000;
/** A phone that has just woken has most likely lost its connection. */
const WAKING_PATIENCE_MS = 2500;

/**
 * @typedef {object} Listener
 * @property {(welcome: Wire.Welcome) => void} welcomed
 * @property {(message: Wire.Message) => void} heard
 * @property {() => void} lost The link is trying to get back.
 * @property {(cause: string, sentence: string) => void} ended The link has given up. The cause is
 *   a refusal's code, a goodbye's reason, or `unreachable`.
 */

export class Link {
  isUp = false;
  #hello;
  #listener;
  #isPatient;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, (reply: Wire.Message) => void>} */
  #awaited = new Map();
  #lastId = 0;
  #wait = FIRST_WAIT_MS;
  #timer = 0;
  #closing = new AbortController();

  /**
   * @param {() => Wire.Hello} hello
   * @param {Listener} listener
   * @param {boolean} isPatient Keeps trying even if the first connection fails.
   */
  constructor(hello, listener, isPatient) {
    this.#hello = hello;
    this.#listener = listener;
    this.#isPatient = isPatient;
    const wake = () => this.isUp && !document.hidden && this.#ping(WAKING_PATIENCE_MS);
    const { signal } = this.#closing;
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    this.#connect();
  }

  /**
   * Resolves to the reply, or to an empty message if the connection is lost first.
   * @param {string} command
   * @param {object} fields
   * @returns {Promise<Wire.Message>}
   */
  ask(command, fields = {}) {
    if (!this.isUp) return Promise.resolve({});
    const id = ++this.#lastId;
    this.#socket?.send(JSON.stringify({ id, command: { [command]: fields } }));
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  #connect() {
    const url = new URL("ws", location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"), "gridhall.v1.json");
    const hello = { ...this.#hello(), lang: language() };
    socket.onopen = () => socket.send(JSON.stringify({ id: 0, command: { hello } }));
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#lose());
  }

  /** @param {Wire.Message} message */
  #hear(message) {
    const { welcome, done, refused, goodbye } = message;
    this.#after(QUIET_MS, () => this.#ping(PATIENCE_MS));
    const id = (done ?? refused)?.id;
    if (welcome) {
      this.isUp = this.#isPatient = true;
      this.#wait = FIRST_WAIT_MS;
      this.#listener.welcomed(welcome);
    } else if (refused && !this.isUp) {
      const willPass = refused.code === "too_fast" || refused.code === "store_failed";
      if (willPass && this.#isPatient) this.#lose();
      else this.#end(refused.code, refused.message);
    } else if (goodbye) {
      if (goodbye.reason === "stopping") this.#lose();
      else this.#end(goodbye.reason, goodbye.message);
    } else if (id === undefined) {
      this.#listener.heard(message);
    } else {
      this.#awaited.get(id)?.(message);
      this.#awaited.delete(id);
    }
  }

  /** @param {number} patience */
  #ping(patience) {
    void this.ask("ping");
    this.#after(patience, () => this.#lose());
  }

  #lose() {
    if (!this.#isPatient) return this.#end("unreachable", t("web.unreachable"));
    this.#hangUp();
    // A whole class loses the Wi-Fi at one moment, and should not come back at one.
    this.#after(this.#wait * (0.5 + Math.random() / 2), () => this.#connect());
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
    this.#listener.lost();
  }

  /**
   * @param {string} cause
   * @param {string} sentence
   */
  #end(cause, sentence) {
    this.close();
    this.#listener.ended(cause, sentence);
  }

  #hangUp() {
    this.isUp = false;
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    for (const resolve of this.#awaited.values()) resolve({});
    this.#awaited.clear();
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
