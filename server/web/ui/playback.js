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
 * @param {{least?: number, step?: (by: number) => unknown}} [options] `step` is for a room, in
 *   which `at` lags behind quick presses.
 */
export function stepper(at, most, go, { least = 0, step = (by) => go(Math.max(least, Math.min(most, at + by))) } = {}) {
  // A disabled button would drop the keyboard's focus at either end.
  /** @type {(icon: string, key: SentenceKey, end: number, press: () => unknown) => Child} */
  const toward = (icon, key, end, press) => iconButton(icon, label(key), press, { "aria-disabled": end === at });
  return h(
    "div",
    "stepper actions",
    toward(ICONS.first, "web.first", least, () => go(least)),
    toward(ICONS.back, "web.earlier", least, () => step(-1)),
    toward(ICONS.forward, "web.later", most, () => step(1)),
    toward(ICONS.last, "web.last", most, () => go(most)),
  );
}

/**
 * Play or pause, one step, slower and faster.
 * @template View
 * @param {import("./room.js").RoomScreen<View>} screen
 * @param {(view: View) => Wire.PaceView | null} paceIn
 * @param {number[]} speeds Milliseconds a step, fastest first.
 */
export function paceControls(screen, paceIn, speeds) {
  const [{ room }, pace] = [screen.inRoom, paceIn(screen.props.view)];
  if (!pace || !(screen.allows("pace") || screen.allows("step"))) return null;
  /** @type {(icon: string, key: SentenceKey, next: (ms: number) => number | undefined) => Child} */
  const speed = (icon, key, next) => {
    const change = () =>
      screen.sendInOrder(({ view }) => {
        const step_ms = next(paceIn(view)?.step_ms ?? pace.step_ms);
        return step_ms === undefined ? undefined : { pace: { room, step_ms } };
      });
    return iconButton(icon, label(key), change, { "aria-disabled": !next(pace.step_ms) });
  };
  const toggle = () => screen.send({ pace: { room, paused: !pace.paused } });
  return h(
    "div",
    "pace actions",
    button(label(pace.paused ? "key.play" : "key.pause"), toggle, { key: "toggle", class: "primary" }),
    button(label("key.step"), () => screen.send({ step: { room } })),
    speed(ICONS.slower, "key.slower", (now) => speeds.find((ms) => ms > now)),
    speed(ICONS.faster, "key.faster", (now) => speeds.filter((ms) => ms < now).pop()),
  );
}
