// One signed-in student: what the host has sent, and which screen is shown.
//
// The address's fragment says where the student is (`#history`, `#room/k3f9qa`, or nothing for the
// lobby), so that Back and a reload do what they do on any site.

import { kindOf } from "../kinds.js";
import { language, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { StoredValue } from "../lib/storage.js";
import { Connection } from "../net/connection.js";
import { RoomCache } from "../net/room-cache.js";
import { showTitle } from "../ui/page.js";
import { showToast } from "../ui/toast.js";
import { forgetToken, signIn } from "./identity.js";

/** The teacher's rooms that this tab has opened by itself. It does so once for each. */
const openedAssignments = new StoredValue("sessionStorage", "assigned", /** @type {string[]} */ ([]));

/** @implements {Session} */
export class StudentSession {
  /** @type {Wire.Welcome | undefined} */
  welcome;
  /** @type {Partial<Wire.HallState>} */
  hall = {};
  /** @type {Wire.Lobby | undefined} */
  lobby;
  /** @type {Wire.History | undefined} */
  history;
  rooms = new RoomCache();
  historyQuery = { mine: false, page: 0 };
  #lobbyPage = 0;
  #hello;
  /** The rooms that the host was asked to send. @type {Set<string>} */
  #watched = new Set();
  /** The host goes on sending a room to its members after `leave`, which is sent only once. @type {Set<string>} */
  #left = new Set();
  /** The list that it was asked for. */
  #listed = "";
  /** A command that leads into a room has no reply yet. */
  #isEntering = false;
  /** The connection was lost while something that the user did had no answer. */
  #lostAnAnswer = false;
  /** @type {(() => void)[]} */
  #awaitingReconnection = [];

  /**
   * @param {Partial<Wire.Hello>} firstHello With a `token`, it is a reload and not the form.
   * @param {(cause: string, message: string) => void} onEnd
   */
  constructor(firstHello, onEnd) {
    this.#hello = firstHello;
    this.isResumed = Boolean(firstHello.token);
    const isReturn = () => Boolean(this.#hello.token);
    /** @type {import("../net/connection.js").Listener} */
    const listener = {
      onWelcome: (welcome) => this.#onWelcome(welcome),
      onMessage: (message) => this.#onMessage(message),
      onDisconnect: redraw,
      onEnd: (cause, message) => {
        const isForgotten = isReturn() && ["bad_name", "bad_code"].includes(cause);
        onEnd(isForgotten ? "removed" : cause, isForgotten ? t("web.forgotten") : message);
      },
    };
    this.connection = new Connection(() => this.#hello, listener, this.isResumed);
  }

  close() {
    this.connection.close();
    history.replaceState(null, "", location.pathname + location.search);
  }

  get me() {
    return this.welcome?.player;
  }

  get classmates() {
    return this.lobby?.players.filter(({ player }) => player !== this.me) ?? [];
  }

  /** The room that most needs the user, other than the one that is shown. */
  get reminder() {
    if (!this.me || this.hall.gathered || this.hall.paused) return undefined;
    const reminders = this.rooms.all().flatMap((update) => {
      const { kind, props } = kindOf(update);
      const reminder = update.room !== this.room && !update.finished && kind?.reminder?.(props, this.me);
      return reminder ? { ...reminder, room: update.room } : [];
    });
    return reminders.find(({ isUrgent }) => isUrgent) ?? reminders[0];
  }

  /** The room that is shown, if any. The teacher's choice goes before the student's. */
  get room() {
    return this.hall.gathered ?? this.#chosenRoom;
  }

  get #chosenRoom() {
    return /^#room\/(\w+)$/.exec(location.hash)?.[1];
  }

  get inHistory() {
    return location.hash === "#history";
  }

  /** @param {string} room */
  newest(room) {
    return this.rooms.get(room);
  }

  /** @param {Wire.Command} command */
  async request(command) {
    redraw();
    const reply = await this.connection.request(command);
    redraw();
    return reply;
  }

  /** @returns {Promise<void>} */
  reconnected() {
    return new Promise((resolve) => this.#awaitingReconnection.push(resolve));
  }

  /** @param {Wire.Command} command */
  async send(command) {
    const reply = await this.request(command);
    const message = reply.done ? reply.done.message : this.#refusalIn(reply).message;
    if (message) showToast(message);
    return Boolean(reply.done);
  }

  /** @param {Wire.Command} command */
  async tryToEnter(command) {
    if (this.#isEntering) return undefined;
    this.#isEntering = true;
    const reply = await this.request(command);
    this.#isEntering = false;
    if (!reply.done?.room) return this.#refusalIn(reply);
    this.#watched.add(reply.done.room);
    this.showRoom(reply.done.room);
    return undefined;
  }

  /** @param {Wire.Command} command */
  async enter(command) {
    const refusal = await this.tryToEnter(command);
    if (refusal) showToast(refusal.message);
  }

  /**
   * @param {import("../net/connection.js").Reply} reply
   * @returns {Refusal}
   */
  #refusalIn({ refused, lost }) {
    this.#lostAnAnswer ||= lost === "unanswered";
    return refused ?? { message: t(lost === "unsent" ? "link.not_sent" : "link.lost") };
  }

  /** @param {string} room */
  showRoom(room) {
    this.navigate(`room/${room}`);
  }

  /** @param {number} page */
  showLobbyPage(page) {
    this.#lobbyPage = page;
    this.updateSubscriptions();
  }

  /** @param {{mine: boolean, page: number}} query */
  showHistoryPage(query) {
    this.historyQuery = query;
    this.updateSubscriptions();
  }

  /** @param {string} fragment */
  navigate(fragment) {
    // From any room, Back leads to the list that the first was opened from.
    const how = this.#chosenRoom ? "replaceState" : "pushState";
    if (location.hash.slice(1) !== fragment)
      history[how](null, "", fragment ? `#${fragment}` : location.pathname + location.search);
    this.updateSubscriptions();
  }

  /** Asks the host for what is now shown, and for nothing else. */
  updateSubscriptions() {
    redraw();
    if (!this.connection.isOpen) return;
    const wanted = new Set([this.#chosenRoom, this.room].flatMap((room) => room ?? []));
    for (const room of this.#watched) if (!wanted.has(room)) this.#leave(room);
    for (const room of wanted) if (!this.#watched.has(room)) void this.#watch(room);
    this.#watched = wanted;
    for (const room of wanted) this.#left.delete(room);

    const list = this.room ? "nothing" : this.inHistory ? "history" : "lobby";
    const listed = JSON.stringify([list, this.#lobbyPage, this.historyQuery, list === "history" && language()]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    void this.connection.request({ look: { at: list === "lobby" ? list : "nothing", page: this.#lobbyPage } });
    if (list === "history") void this.send({ history: this.historyQuery });
  }

  /** @param {string} room */
  async #watch(room) {
    const { refused } = await this.connection.request({ watch: { room } });
    if (!refused) return;
    showToast(refused.message);
    if (room === this.#chosenRoom) this.navigate("");
  }

  /** @param {string} room */
  #leave(room) {
    if (!this.#left.has(room)) void this.connection.request({ leave: { room } });
    this.#left.add(room);
    const update = this.rooms.get(room);
    if (update && !this.#isMine(update)) this.rooms.delete(room);
  }

  /** @param {Wire.RoomUpdate} update */
  #isMine(update) {
    const { kind, props } = kindOf(update);
    return !update.finished && Boolean(kind?.players(props.view).some((player) => player === this.me));
  }

  /** @param {Wire.Welcome} welcome */
  #onWelcome(welcome) {
    if (this.welcome) showToast(t(this.#lostAnAnswer ? "link.back_unanswered" : "link.back"));
    const { code = "", new_token } = this.#hello;
    if (new_token) forgetToken(new_token);
    signIn(code, welcome);
    // A return gives no name, so a tab that was asleep when it was removed cannot take one by itself.
    this.#hello = { code, token: welcome.token };
    [this.welcome, this.#lostAnAnswer, this.#listed] = [welcome, false, ""];
    // A room may have ended meanwhile. The host sends those that have not.
    for (const { room } of this.rooms.all()) if (room !== this.room) this.rooms.delete(room);
    this.#watched.clear();
    this.#left.clear();
    this.updateSubscriptions();
    if (this.#awaitingReconnection.length > 0) void this.#announceReconnection();
  }

  async #announceReconnection() {
    // Commands are answered in order, so the shown room's view has come by then.
    const { done } = await this.connection.request({ ping: {} });
    if (done) for (const resolve of this.#awaitingReconnection.splice(0)) resolve();
  }

  /** @param {HostMessage} message */
  #onMessage(message) {
    const { room, hall, lobby, history, renamed } = message;
    const before = room && this.rooms.get(room.room);
    this.rooms.receive(message);
    if (room) this.#onRoomUpdate(room, before);
    this.hall = hall ?? this.hall;
    // With PINs, only this tab keeps the token, and only until Leave.
    if (hall?.pins && this.welcome) forgetToken(this.welcome.token);
    this.lobby = lobby ?? this.lobby;
    this.history = history ?? this.history;
    if (renamed && this.welcome) {
      this.welcome = { ...this.welcome, name: renamed.name };
      showToast(t("app.renamed", { name: renamed.name }));
    }
    // A tab in the background is not drawn, but its title is seen.
    if (document.hidden) showTitle(this.#needsUser());
    this.updateSubscriptions();
  }

  /** Why the user should come back to this tab. */
  #needsUser() {
    const shown = this.room && this.rooms.get(this.room);
    const { kind, props } = shown ? kindOf(shown) : {};
    return ((props && kind?.reminder?.(props, this.me)) || this.reminder)?.text;
  }

  /**
   * @param {Wire.RoomUpdate} update
   * @param {Wire.RoomUpdate | undefined} before
   */
  #onRoomUpdate(update, before) {
    const { room, next } = update;
    const isMine = this.#isMine(update);
    if (update.finished && before && this.#isMine(before) && room !== this.room) {
      const { kind, props } = kindOf(update);
      const result = kind?.result?.(props.view);
      if (result) showToast(t("app.ended_elsewhere", { result }));
    }
    if (isMine && update.assigned && !openedAssignments.get().includes(room)) {
      openedAssignments.set([room, ...openedAssignments.get()].slice(0, 50));
      this.showRoom(room);
    } else if (next && before && !before.next && room === this.#chosenRoom) {
      // A rematch has just begun, and everyone who is watching is shown it.
      this.showRoom(next);
    } else if (!before && !this.#watched.has(room) && !this.#isEntering) {
      // A room from an earlier session: go back into it, or stop watching it.
      if (!isMine) this.#leave(room);
      else if (!this.isResumed && !this.lobby && !this.#chosenRoom) this.showRoom(room);
    }
  }
}
