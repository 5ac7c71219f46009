// A connection that reconnects by itself. A command is sent at most once: the views that follow the next
// welcome show whether one that was on its way was carried out.

import { language, t } from "../lib/i18n.js";

/** A value that the pages do not know is shown as it is, and never loses a message. */
const KNOWS = ["any_value"];
const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 3000;
/** A browser does not report a dead connection, so an idle one is pinged. */
const IDLE_MS = 5000;
const TIMEOUT_MS = 10_000;
/** With a command unanswered, so much silence means a dead connection. */
const ANSWER_TIMEOUT_MS = 6000;
/** A phone that has just woken has most likely lost its connection. */
const TIMEOUT_AFTER_SLEEP_MS = 2500;

/**
 * The host's answer. Without one, `lost` says whether the command was sent, and so may have acted.
 * @typedef {Pick<HostMessage, "done" | "refused"> & {lost?: "unsent" | "unanswered"}} Reply
 */

/**
 * @typedef {object} Listener
 * @property {(welcome: Wire.Welcome) => void} onWelcome
 * @property {(message: HostMessage) => void} onMessage
 * @property {() => void} onDisconnect The connection is being made again.
 * @property {(cause: string, message: string) => void} onEnd It will not be made again. The cause is
 *   a refusal's code, a goodbye's reason, or `unreachable`.
 */

export class Connection {
  isOpen = false;
  #hello;
  #listener;
  #retries;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, {resolve: (reply: Reply) => void, sentAt: number}>} */
  #pending = new Map();
  #lastId = 0;
  #wait = FIRST_WAIT_MS;
  #timer = 0;
  #onWake = () => this.isOpen && !document.hidden && this.#ping(TIMEOUT_AFTER_SLEEP_MS);

  /**
   * @param {() => Partial<Wire.Hello>} hello
   * @param {Listener} listener
   * @param {boolean} retries Keeps trying even if the first connection fails.
   */
  constructor(hello, listener, retries) {
    this.#hello = hello;
    this.#listener = listener;
    this.#retries = retries;
    addEventListener("online", this.#onWake);
    document.addEventListener("visibilitychange", this.#onWake);
    this.#connect();
  }

  /** When the oldest unanswered command was sent, by `performance.now()`. */
  get waitingSince() {
    return [...this.#pending.values()][0]?.sentAt;
  }

  /**
   * @param {Wire.Command} command
   * @returns {Promise<Reply>}
   */
  request(command) {
    if (!this.isOpen) return Promise.resolve({ lost: "unsent" });
    const id = ++this.#lastId;
    if (this.#pending.size === 0) this.#setTimer(ANSWER_TIMEOUT_MS, () => this.#reconnect());
    this.#socket?.send(JSON.stringify({ id, command }));
    return new Promise((resolve) => this.#pending.set(id, { resolve, sentAt: performance.now() }));
  }

  close() {
    removeEventListener("online", this.#onWake);
    document.removeEventListener("visibilitychange", this.#onWake);
    this.#closeSocket();
  }

  #connect() {
    const url = new URL("ws", location.href);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"), "gridhall.v1.json");
    const hello = { ...this.#hello(), lang: language(), knows: KNOWS };
    socket.onopen = () => socket.send(JSON.stringify({ id: 0, command: { hello } }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#reconnect();
    this.#socket = socket;
    this.#setTimer(TIMEOUT_MS, () => this.#reconnect());
  }

  /** @param {HostMessage} message */
  #receive(message) {
    const { welcome, done, refused, goodbye } = message;
    this.#setTimer(IDLE_MS, () => this.#ping(ANSWER_TIMEOUT_MS));
    const id = (done ?? refused)?.id;
    if (welcome) {
      this.isOpen = this.#retries = true;
      this.#wait = FIRST_WAIT_MS;
      this.#listener.onWelcome(welcome);
    } else if (refused && !this.isOpen) {
      const isTemporary = refused.code === "too_fast" || refused.code === "store_failed";
      if (isTemporary && this.#retries) this.#reconnect();
      else this.#end(refused.code, refused.message);
    } else if (goodbye) {
      if (goodbye.reason === "stopping") this.#reconnect();
      else this.#end(goodbye.reason, goodbye.message);
    } else if (id === undefined) {
      this.#listener.onMessage(message);
    } else {
      this.#pending.get(id)?.resolve(message);
      this.#pending.delete(id);
    }
  }

  /** @param {number} timeoutMs */
  #ping(timeoutMs) {
    void this.request({ ping: {} });
    this.#setTimer(timeoutMs, () => this.#reconnect());
  }

  #reconnect() {
    if (!this.#retries) return this.#end("unreachable", t("web.unreachable"));
    this.#closeSocket();
    // A whole class loses the Wi-Fi at one moment, and should not come back at one.
    this.#setTimer(this.#wait * (0.5 + Math.random() / 2), () => this.#connect());
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
    this.#listener.onDisconnect();
  }

  /**
   * @param {string} cause
   * @param {string} message
   */
  #end(cause, message) {
    this.close();
    this.#listener.onEnd(cause, message);
  }

  #closeSocket() {
    this.isOpen = false;
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    for (const { resolve } of this.#pending.values()) resolve({ lost: "unanswered" });
    this.#pending.clear();
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #setTimer(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
