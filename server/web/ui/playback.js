// Buttons that step along a record, or control a room that runs by itself.

import { h } from "../lib/dom.js";
import { label } from "../lib/i18n.js";
import { button, iconButton } from "./controls.js";
import { ICONS } from "./icons.js";

/** @type {Record<string, number>} The keys that step back and forward. */
export const STEP_KEYS = { "[": -1, ArrowLeft: -1, "]": 1, ArrowRight: 1 };

/**
 * First, back, forward and last, along positions from `least` to `most`.
 * @param {number} at
 * @param {number} most
 * @param {(to: number) => unknown} go
 */
export function stepper(at, most, go, least = 0) {
  // A disabled button would drop the keyboard's focus at either end.
  const to = (/** @type {string} */ icon, /** @type {SentenceKey} */ key, /** @type {number} */ position) => {
    const target = Math.max(least, Math.min(most, position));
    return iconButton(icon, label(key), () => target !== at && go(target), { "aria-disabled": target === at });
  };
  return h(
    "div",
    "stepper actions",
    to(ICONS.first, "web.first", least),
    to(ICONS.back, "web.earlier", at - 1),
    to(ICONS.forward, "web.later", at + 1),
    to(ICONS.last, "web.last", most),
  );
}

/**
 * Play or pause, one step, slower and faster.
 * @param {import("./room.js").RoomScreen<unknown>} screen
 * @param {Wire.PaceView} pace
 * @param {number[]} speeds Milliseconds a step, fastest first.
 */
export function paceControls(screen, { paused, step_ms }, speeds) {
  const { room } = screen.inRoom;
  /** @type {(icon: string, key: SentenceKey, ms: number | undefined) => Child} */
  const speed = (icon, key, ms) =>
    iconButton(icon, label(key), () => ms && screen.send({ pace: { room, step_ms: ms } }), { "aria-disabled": !ms });
  const toggle = () => screen.send({ pace: { room, paused: !paused } });
  const [slower, faster] = [speeds.find((ms) => ms > step_ms), speeds.filter((ms) => ms < step_ms).pop()];
  return h(
    "div",
    "pace actions",
    button(label(paused ? "key.play" : "key.pause"), toggle, { key: "toggle", class: "primary" }),
    button(label("key.step"), () => screen.send({ step: { room } })),
    speed(ICONS.slower, "key.slower", slower),
    speed(ICONS.faster, "key.faster", faster),
  );
}
