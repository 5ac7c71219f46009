// What the wall knows of the hall, and which rooms it is showing.

import { redraw } from "../lib/frame.js";
import { Link } from "../lib/link.js";
import { Rooms } from "../lib/rooms.js";

/** How long a finished room stays up, and how long a page of a very full hall does. */
const LINGER_MS = 20_000;
const RESULTS_MS = 120_000;
const PAGE_MS = 15_000;
/** A host lets one connection watch 64 rooms. */
const MOST_WATCHED = 60;

export class Watch {
  isWelcomed = false;
  /** @type {Partial<Wire.Hall>} */
  hall = {};
  /** @type {Wire.Class | undefined} */
  class;
  /** @type {Wire.Lobby | undefined} */
  lobby;
  #rooms = new Rooms();
  /**
   * In the order that they came, so that boards keep their places.
   * @type {Map<string, {cameAt: number, finishedAt?: number}>}
   */
  #watched = new Map();
  #turnedAt = performance.now();
  #timer = setInterval(() => this.#tick(), 1000);

  /**
   * @param {string} code
   * @param {boolean} isPatient
   * @param {(cause: string, sentence: string) => void} ended
   */
  constructor(code, isPatient, ended) {
    const connect = (/** @type {() => void} */ welcomed) =>
      new Link(
        () => ({ role: "wall", code }),
        { welcomed, heard: this.#hear.bind(this), lost: redraw, ended },
        isPatient,
      );
    // A connection looks at one list, and the wall needs two.
    /** @type {Link} */
    this.link = connect(() => this.#welcomed());
    /** @type {Link} */
    this.classLink = connect(() => void this.classLink.ask("look", { at: "class" }));
  }

  close() {
    clearInterval(this.#timer);
    this.link.close();
    this.classLink.close();
  }

  get rooms() {
    return [...this.#watched.keys()].flatMap((room) => this.#rooms.get(room) ?? []);
  }

  /** The room that has the wall to itself: the teacher's choice, or the class's race. */
  get featured() {
    const chosen = this.hall.featured ?? this.hall.gathered;
    if (chosen) return this.#rooms.get(chosen);
    const assigned = this.rooms.filter((seen) => seen.assigned);
    const newest = assigned.findLast((seen) => !seen.finished) ?? assigned.at(-1);
    return newest?.view.race ? newest : undefined;
  }

  #welcomed() {
    this.isWelcomed = true;
    for (const room of this.#watched.keys()) void this.link.ask("watch", { room });
    void this.link.ask("look", { at: "lobby" });
    redraw();
  }

  /** @param {Wire.Message} message */
  #hear(message) {
    const { room, hall, lobby } = message;
    this.#rooms.hear(message);
    const times = room?.finished && this.#watched.get(room.room);
    if (times) times.finishedAt ??= performance.now();
    this.hall = hall ?? this.hall;
    this.lobby = lobby ?? this.lobby;
    this.class = message.class ?? this.class;
    if (hall || lobby) this.#choose();
    redraw();
  }

  #tick() {
    const { page = 0, pages = 1 } = this.lobby ?? {};
    if (pages > 1 && performance.now() - this.#turnedAt >= PAGE_MS) {
      this.#turnedAt = performance.now();
      void this.link.ask("look", { at: "lobby", page: (page + 1) % pages });
    }
    this.#choose();
  }

  /** Watches the rooms that should be in sight, and no others. */
  #choose() {
    if (!this.link.isUp) return;
    const live = this.rooms.filter((seen) => seen.assigned && !seen.finished);
    const stays = (/** @type {Seen} */ { room, view, assigned, finished }) => {
      const isClassRace = assigned && Boolean(view.race);
      if (!finished) return isClassRace;
      // After a new lesson begins, the next class needs the code more than these results.
      if (this.class?.students.length === 0) return false;
      const since = this.#watched.get(room)?.finishedAt ?? 0;
      if (!assigned) return performance.now() - since < LINGER_MS;
      // The class's games stay up until its last one ends, and go when the next ones begin.
      const isOfThisRound = live.every((seen) => (this.#watched.get(seen.room)?.cameAt ?? 0) < since);
      return isOfThisRound && (live.length > 0 || performance.now() - since < (isClassRace ? RESULTS_MS : LINGER_MS));
    };
    const listed = this.lobby?.rooms.map(({ room }) => room).reverse() ?? [];
    const kept = this.rooms.filter(stays).map(({ room }) => room);
    const wanted = [...new Set([this.hall.featured ?? this.hall.gathered ?? [], listed, kept].flat())].slice(
      0,
      MOST_WATCHED,
    );
    for (const room of this.#watched.keys()) if (!wanted.includes(room)) this.#drop(room);
    for (const room of wanted) if (!this.#watched.has(room)) this.#add(room);
  }

  /** @param {string} room */
  #add(room) {
    this.#watched.set(room, { cameAt: performance.now() });
    void this.link.ask("watch", { room });
  }

  /** @param {string} room */
  #drop(room) {
    this.#watched.delete(room);
    this.#rooms.forget(room);
    void this.link.ask("leave", { room });
    redraw();
  }
}
