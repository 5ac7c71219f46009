// What the wall knows of the hall, and which rooms it is showing.

import { redraw } from "../lib/redraw.js";
import { StoredValue } from "../lib/storage.js";
import { Connection } from "../net/connection.js";
import { RoomCache } from "../net/room-cache.js";

/** How long the wall shows a finished room, a class race's results, and one page of a very full hall. */
const FINISHED_MS = 20_000;
const RACE_RESULTS_MS = 300_000;
const PAGE_MS = 15_000;
/** A host lets one connection watch 64 rooms. */
const MOST_WATCHED = 60;

/** The lobby lists no finished room, so a wall that is loaded again finds the class's here. */
const classRooms = new StoredValue("localStorage", "wall rooms", /** @type {[string, Times][]} */ ([]));

/** @typedef {{finishedAt?: number}} Times By `Date.now()`. */

export class WallSession {
  isWelcomed = false;
  /** @type {Partial<Wire.HallState>} */
  hall = {};
  /** @type {Wire.Class | undefined} */
  class;
  /** @type {Wire.Lobby | undefined} */
  lobby;
  #rooms = new RoomCache();
  /**
   * In the order that they came, so that boards keep their places.
   * @type {Map<string, Times>}
   */
  #watched = new Map(classRooms.get().filter(([, { finishedAt }]) => Date.now() - (finishedAt ?? 0) < RACE_RESULTS_MS));
  #pageShownAt = performance.now();
  #timer = setInterval(() => this.#tick(), 1000);

  /**
   * @param {string} code
   * @param {boolean} retries
   * @param {(cause: string, message: string) => void} onEnd
   */
  constructor(code, retries, onEnd) {
    const connect = (/** @type {() => void} */ onWelcome) =>
      new Connection(
        () => ({ role: "wall", code }),
        { onWelcome, onMessage: (message) => this.#onMessage(message), onDisconnect: redraw, onEnd },
        retries,
      );
    // A connection looks at one list, and the wall needs two.
    /** @type {Connection} */
    this.connection = connect(() => this.#onWelcome());
    /** @type {Connection} */
    this.classConnection = connect(() => void this.classConnection.request({ look: { at: "class" } }));
  }

  close() {
    clearInterval(this.#timer);
    this.connection.close();
    this.classConnection.close();
  }

  get rooms() {
    return [...this.#watched.keys()].flatMap((room) => this.#rooms.get(room) ?? []);
  }

  /** The room that has the wall to itself: the teacher's choice, or the class's race. */
  get featured() {
    const chosen = this.hall.featured ?? this.hall.gathered;
    if (chosen) return this.#rooms.get(chosen);
    const assigned = this.rooms.filter((update) => update.assigned);
    const newest = assigned.filter((update) => !update.finished).pop() ?? assigned.pop();
    return newest && "race" in newest.view ? newest : undefined;
  }

  #onWelcome() {
    this.isWelcomed = true;
    for (const room of this.#watched.keys()) void this.#watch(room);
    void this.connection.request({ look: { at: "lobby" } });
    redraw();
  }

  /** @param {HostMessage} message */
  #onMessage(message) {
    const { room, hall, lobby } = message;
    const isNewActivity = room?.assigned && !room.finished && !this.#rooms.get(room.room);
    if (isNewActivity) for (const old of this.rooms) if (old.assigned && old.finished) this.#leave(old.room);
    this.#rooms.receive(message);
    const times = room?.finished && this.#watched.get(room.room);
    if (times) times.finishedAt ??= Date.now();
    this.hall = hall ?? this.hall;
    this.lobby = lobby ?? this.lobby;
    this.class = message.class ?? this.class;
    if (hall || lobby || room?.finished) this.#updateSubscriptions();
    redraw();
  }

  #tick() {
    const { page = 0, pages = 1 } = this.lobby ?? {};
    if (pages > 1 && performance.now() - this.#pageShownAt >= PAGE_MS) {
      this.#pageShownAt = performance.now();
      void this.connection.request({ look: { at: "lobby", page: (page + 1) % pages } });
    }
    this.#updateSubscriptions();
  }

  /** Watches the rooms that should be shown, and no others. */
  #updateSubscriptions() {
    if (!this.connection.isOpen) return;
    const live = this.rooms.filter((update) => update.assigned && !update.finished);
    const stays = (/** @type {ReceivedUpdate} */ { room, view, assigned, finished }) => {
      const isClassRace = assigned && "race" in view;
      if (!finished) return isClassRace;
      // After a new lesson begins, the next class needs the code more than these results.
      if (this.class?.students.length === 0) return false;
      if ("gomoku" in view && view.gomoku.result?.reason === "closed") return false;
      const age = Date.now() - (this.#watched.get(room)?.finishedAt ?? 0);
      // The class's games stay up until its last one ends.
      return (assigned && live.length > 0) || age < (isClassRace ? RACE_RESULTS_MS : FINISHED_MS);
    };
    const listed = this.lobby?.rooms.map(({ room }) => room).reverse() ?? [];
    const awaited = [...this.#watched.keys()].filter((room) => !this.#rooms.get(room));
    const kept = [...this.rooms.filter(stays).map(({ room }) => room), ...awaited];
    const wanted = [...new Set([this.hall.featured ?? this.hall.gathered ?? [], listed, kept].flat())].slice(
      0,
      MOST_WATCHED,
    );
    for (const room of this.#watched.keys()) if (!wanted.includes(room)) this.#leave(room);
    for (const room of wanted) if (!this.#watched.has(room)) void this.#watch(room);
    classRooms.set(
      [...this.#watched].filter(([room, { finishedAt }]) => finishedAt && this.#rooms.get(room)?.assigned !== false),
    );
  }

  /** @param {string} room */
  async #watch(room) {
    this.#watched.set(room, this.#watched.get(room) ?? {});
    const { refused } = await this.connection.request({ watch: { room } });
    if (refused?.code === "no_such_room") this.#watched.delete(room);
  }

  /** @param {string} room */
  #leave(room) {
    this.#watched.delete(room);
    this.#rooms.delete(room);
    void this.connection.request({ leave: { room } });
    redraw();
  }
}
