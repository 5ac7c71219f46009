// One student's stay in the hall: what the host has said, and which room is in sight.
//
// The address's fragment says where the student is (`#history`, `#room/k3f9qa`, or nothing for the
// lobby), so that Back and a reload do what they do on any site.

import { redraw } from "../lib/frame.js";
import { Link } from "../lib/link.js";
import { Rooms } from "../lib/rooms.js";
import { Shelf } from "../lib/shelf.js";
import { t } from "../lib/words.js";
import { closeDialog } from "../ui/dialog.js";
import { notify } from "../ui/notice.js";
import { signIn } from "./identity.js";
import { takesPart } from "./kinds.js";

/** The teacher's rooms that have already pulled this tab in. Each does so once. */
const obeyed = new Shelf("sessionStorage", "assigned", /** @type {string[]} */ ([]));

export class Visit {
  /** @type {Wire.Welcome | undefined} */
  welcome;
  /** @type {Partial<Wire.Hall>} */
  hall = {};
  /** @type {Wire.Lobby | undefined} */
  lobby;
  /** @type {Wire.History | undefined} */
  history;
  rooms = new Rooms();
  lobbyPage = 0;
  historyQuery = { mine: false, page: 0 };
  /** The rooms that the host was asked to show. @type {Set<string>} */
  #watched = new Set();
  /** The list that it was asked for. */
  #listed = "";
  /** How many commands are on their way into a room. */
  #entering = 0;
  #seeksOwnGame;

  /**
   * @param {import("./identity.js").Identity} identity
   * @param {boolean} isResumed By a reload, and not through the door.
   * @param {(cause: string, sentence: string) => void} ended
   */
  constructor(identity, isResumed, ended) {
    this.identity = identity;
    this.#seeksOwnGame = !isResumed;
    // A return gives no name, so a tab that slept through its removal cannot take one by itself.
    const isReturn = () => isResumed || Boolean(this.welcome);
    const hello = () => {
      const { name, code, token } = this.identity;
      return isReturn() ? { code, token } : { name, code, new_token: token };
    };
    /** @type {import("../lib/link.js").Listener} */
    const listener = {
      welcomed: (welcome) => this.#welcomed(welcome),
      heard: (message) => this.#hear(message),
      lost: redraw,
      ended: (cause, sentence) => {
        const isForgotten = isReturn() && ["bad_name", "bad_code"].includes(cause);
        ended(isForgotten ? "removed" : cause, isForgotten ? t("web.forgotten") : sentence);
      },
    };
    this.link = new Link(hello, listener, isResumed);
  }

  get me() {
    return this.welcome?.player;
  }

  /** The room in sight, if any. The teacher's choice goes before the student's. */
  get room() {
    return this.hall.gathered ?? this.#chosenRoom;
  }

  get #chosenRoom() {
    return /^#room\/(\w+)$/.exec(location.hash)?.[1];
  }

  get inHistory() {
    return location.hash === "#history";
  }

  /**
   * Resolves to whether the command was obeyed. If it was not, the user is told why.
   * @param {string} command
   * @param {object} fields
   */
  async send(command, fields) {
    const reply = await this.link.ask(command, fields);
    const sentence = reply.done ? reply.done.message : refusalIn(reply);
    if (sentence) notify(sentence);
    return Boolean(reply.done);
  }

  /**
   * Sends a command that leads into a room, and goes there. Resolves to the refusal, if any.
   * @param {string} command
   * @param {object} fields
   */
  async tryToEnter(command, fields) {
    if (this.#entering > 0) return undefined;
    this.#entering++;
    const reply = await this.link.ask(command, fields);
    this.#entering--;
    if (!reply.done?.room) return refusalIn(reply);
    this.#watched.add(reply.done.room);
    this.go(`room/${reply.done.room}`);
    return undefined;
  }

  /**
   * @param {string} command
   * @param {object} fields
   */
  async enter(command, fields) {
    const refusal = await this.tryToEnter(command, fields);
    if (refusal) notify(refusal);
  }

  /** @param {string} place A fragment. */
  go(place) {
    // From any room, Back leads to the list that the first was opened from.
    const how = this.#chosenRoom ? "replaceState" : "pushState";
    if (location.hash.slice(1) !== place) history[how](null, "", place ? `#${place}` : location.pathname);
    this.settle();
  }

  /** Tells the host what is now in sight. */
  settle() {
    redraw();
    if (!this.link.isUp) return;
    const wanted = new Set([this.#chosenRoom, this.room].flatMap((room) => room ?? []));
    for (const room of this.#watched) if (!wanted.has(room)) this.#leave(room);
    for (const room of wanted) if (!this.#watched.has(room)) void this.#watch(room);
    this.#watched = wanted;

    const list = this.room ? "nothing" : this.inHistory ? "history" : "lobby";
    const listed = JSON.stringify([list, this.lobbyPage, this.historyQuery]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    void this.link.ask("look", { at: list === "lobby" ? list : "nothing", page: this.lobbyPage });
    if (list === "history") void this.send("history", this.historyQuery);
  }

  /** @param {string} room */
  async #watch(room) {
    const { refused } = await this.link.ask("watch", { room });
    if (!refused) return;
    notify(refused.message);
    if (room === this.#chosenRoom) this.go("");
  }

  /** @param {string} room */
  #leave(room) {
    void this.link.ask("leave", { room });
    const seen = this.rooms.get(room);
    if (seen && !this.#isMine(seen)) this.rooms.forget(room);
  }

  /** @param {Wire.Room} update */
  #isMine({ finished, view }) {
    return !finished && takesPart(view, this.me);
  }

  /** @param {Wire.Welcome} welcome */
  #welcomed(welcome) {
    if (this.welcome) notify(t("link.back"));
    this.welcome = welcome;
    this.identity = { ...this.identity, token: welcome.token };
    signIn(this.identity);
    this.#watched.clear();
    this.#listed = "";
    this.settle();
  }

  /** @param {Wire.Message} message */
  #hear(message) {
    const { room, hall, lobby, history } = message;
    const before = room && this.rooms.get(room.room);
    this.rooms.hear(message);
    if (room) this.#follow(room, before);
    if (hall?.gathered && hall.gathered !== this.hall.gathered) closeDialog();
    this.hall = hall ?? this.hall;
    this.lobby = lobby ?? this.lobby;
    this.history = history ?? this.history;
    this.settle();
  }

  /**
   * @param {Wire.Room} update
   * @param {Seen | undefined} before
   */
  #follow(update, before) {
    const { room, next } = update;
    const isMine = this.#isMine(update);
    if (isMine && update.assigned && !obeyed.get().includes(room)) {
      obeyed.set([room, ...obeyed.get()].slice(0, 50));
      closeDialog();
      this.go(`room/${room}`);
    } else if (next && before && !before.next && room === this.#chosenRoom) {
      // A rematch has just begun, and everyone who is looking goes along.
      this.go(`room/${next}`);
    } else if (!before && !this.#watched.has(room) && this.#entering === 0) {
      // A room from an earlier visit: go back into it, or stop watching it.
      if (!isMine) this.#leave(room);
      else if (this.#seeksOwnGame && !this.#chosenRoom) this.go(`room/${room}`);
    }
  }
}

/** @param {Wire.Message} reply */
function refusalIn(reply) {
  return reply.refused?.message ?? t("link.not_sent");
}
