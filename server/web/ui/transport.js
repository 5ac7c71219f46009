// Buttons that move through time: along a record, or with a room that runs by itself.

import { h } from "../lib/dom.js";
import { label } from "../lib/words.js";
import { button, iconButton } from "./controls.js";

/** @type {Record<string, number>} The keys that step back and on. */
export const STEP_KEYS = { "[": -1, ArrowLeft: -1, "]": 1, ArrowRight: 1 };

/**
 * First, back, on and last, along positions from `least` to `most`.
 * @param {number} at
 * @param {number} most
 * @param {(to: number) => unknown} go
 */
export function stepper(at, most, go, least = 0) {
  // A disabled button would drop the keyboard's focus at either end.
  const to = (/** @type {Icon} */ name, /** @type {string} */ key, /** @type {number} */ place) => {
    const target = Math.max(least, Math.min(most, place));
    return iconButton(name, label(key), () => target !== at && go(target), { "aria-disabled": target === at });
  };
  return h(
    "div",
    "stepper actions",
    to("first", "web.first", least),
    to("back", "web.earlier", at - 1),
    to("on", "web.later", at + 1),
    to("last", "web.last", most),
  );
}

/**
 * Play or pause, one step, slower and faster.
 * @param {Visit} visit
 * @param {string} room
 * @param {Wire.Pace} pace
 * @param {number[]} speeds Milliseconds a step, fastest first.
 */
export function paceControls(visit, room, { paused, step_ms }, speeds) {
  const speed = (/** @type {Icon} */ name, /** @type {string} */ key, /** @type {number | undefined} */ ms) =>
    iconButton(name, label(key), () => ms && visit.send("pace", { room, step_ms: ms }), { "aria-disabled": !ms });
  const toggle = () => visit.send("pace", { room, paused: !paused });
  return h(
    "div",
    "pace actions",
    button(label(paused ? "key.play" : "key.pause"), toggle, { key: "toggle", class: "primary" }),
    button(label("key.step"), () => visit.send("step", { room })),
    speed(
      "slower",
      "key.slower",
      speeds.find((ms) => ms > step_ms),
    ),
    speed(
      "faster",
      "key.faster",
      speeds.findLast((ms) => ms < step_ms),
    ),
  );
}
