// One signed-in student: what the host has sent, and which screen is shown.
//
// The address's fragment says where the student is (`#history`, `#room/k3f9qa`, or nothing for the
// lobby), so that Back and a reload do what they do on any site.

import { kindOf } from "../kinds.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { StoredValue } from "../lib/storage.js";
import { Connection } from "../net/connection.js";
import { RoomCache } from "../net/room-cache.js";
import { showToast } from "../ui/toast.js";
import { signIn } from "./identity.js";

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
  #identity;
  /** The rooms that the host was asked to send. @type {Set<string>} */
  #watched = new Set();
  /** The list that it was asked for. */
  #listed = "";
  /** A command that leads into a room has no reply yet. */
  #isEntering = false;

  /**
   * @param {import("./identity.js").Identity} identity
   * @param {boolean} isResumed By a reload, and not by the form.
   * @param {(cause: string, message: string) => void} onEnd
   */
  constructor(identity, isResumed, onEnd) {
    this.#identity = identity;
    this.isResumed = isResumed;
    // A return gives no name, so a tab that was asleep when it was removed cannot take one by itself.
    const isReturn = () => isResumed || Boolean(this.welcome);
    const hello = () => {
      const { name, code, token } = this.#identity;
      return isReturn() ? { code, token } : { name, code, new_token: token };
    };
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
    this.connection = new Connection(hello, listener, isResumed);
  }

  close() {
    if (this.welcome) this.navigate("");
    this.connection.close();
  }

  get me() {
    return this.welcome?.player;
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

  /** @param {Wire.Command} command */
  async send(command) {
    const reply = await this.connection.request(command);
    const message = reply.done ? reply.done.message : refusalIn(reply);
    if (message) showToast(message);
    return Boolean(reply.done);
  }

  /** @param {Wire.Command} command */
  async tryToEnter(command) {
    if (this.#isEntering) return undefined;
    this.#isEntering = true;
    const reply = await this.connection.request(command);
    this.#isEntering = false;
    if (!reply.done?.room) return refusalIn(reply);
    this.#watched.add(reply.done.room);
    this.showRoom(reply.done.room);
    return undefined;
  }

  /** @param {Wire.Command} command */
  async enter(command) {
    const refusal = await this.tryToEnter(command);
    if (refusal) showToast(refusal);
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
    if (location.hash.slice(1) !== fragment) history[how](null, "", fragment ? `#${fragment}` : location.pathname);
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

    const list = this.room ? "nothing" : this.inHistory ? "history" : "lobby";
    const listed = JSON.stringify([list, this.#lobbyPage, this.historyQuery]);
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
    void this.connection.request({ leave: { room } });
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
    if (this.welcome) showToast(t("link.back"));
    this.welcome = welcome;
    this.#identity = { ...this.#identity, token: welcome.token };
    signIn(this.#identity);
    this.#watched.clear();
    this.#listed = "";
    this.updateSubscriptions();
  }

  /** @param {HostMessage} message */
  #onMessage(message) {
    const { room, hall, lobby, history } = message;
    const before = room && this.rooms.get(room.room);
    this.rooms.receive(message);
    if (room) this.#onRoomUpdate(room, before);
    this.hall = hall ?? this.hall;
    this.lobby = lobby ?? this.lobby;
    this.history = history ?? this.history;
    this.updateSubscriptions();
  }

  /**
   * @param {Wire.RoomUpdate} update
   * @param {Wire.RoomUpdate | undefined} before
   */
  #onRoomUpdate(update, before) {
    const { room, next } = update;
    const isMine = this.#isMine(update);
    if (isMine && update.assigned && !openedAssignments.get().includes(room)) {
      openedAssignments.set([room, ...openedAssignments.get()].slice(0, 50));
      this.showRoom(room);
    } else if (next && before && !before.next && room === this.#chosenRoom) {
      // A rematch has just begun, and everyone who is watching is shown it.
      this.showRoom(next);
    } else if (!before && !this.#watched.has(room) && !this.#isEntering) {
      // A room from an earlier session: go back into it, or stop watching it.
      if (!isMine) this.#leave(room);
      else if (!this.isResumed && !this.#chosenRoom) this.showRoom(room);
    }
  }
}

/** @param {HostMessage} reply */
function refusalIn(reply) {
  return reply.refused?.message ?? t("link.not_sent");
}
