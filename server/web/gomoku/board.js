// The picture of a gomoku board. One unit is the distance between two lines.

import { classes, h } from "../lib/dom.js";
import { range } from "../lib/numbers.js";
import { svgText } from "../ui/controls.js";
import { colourOf } from "./text.js";

const EDGE = 0.75;
/** On the left and at the bottom, where the coordinates are. */
const LABELLED_EDGE = 1.2;

/**
 * @typedef {object} BoardOptions
 * @property {number} [shown] How many moves to show. All, without it.
 * @property {number} [numberedFrom] The stones after so many have numbers, from 1.
 * @property {{point: string, kind: string, text: Child}[]} [votes] The answers to a question.
 * @property {boolean} [small] Leaves out the coordinates and the AI's candidates.
 * @property {Wire.Threat[]} [threats]
 * @property {string[]} [crossed] Points that are marked as forbidden ones are.
 * @property {string[]} [winning] The winning line.
 * @property {string} [aimed] The point that a first touch has chosen.
 * @property {Child} [overlay] It is laid over the points.
 */

/**
 * @param {number} row From the top.
 * @param {number} column
 * @param {number} size
 */
export function pointAt(row, column, size) {
  return `${String.fromCharCode(97 + column)}${size - row}`;
}

/**
 * @param {string} room
 * @param {Wire.Stones & Partial<Pick<Wire.GameView, "result" | "analysis" | "review" | "hint" | "forbidden">>} game
 * @param {BoardOptions} look
 */
export function board(
  room,
  game,
  {
    shown = game.moves.length,
    numberedFrom = Infinity,
    small,
    aimed,
    votes,
    threats,
    crossed = [],
    winning = game.result?.line,
    overlay,
  },
) {
  const { size, moves } = game;
  const near = small ? EDGE : LABELLED_EDGE;
  const side = size - 1 + EDGE + near;
  const xy = (/** @type {string} */ point) => `${point.charCodeAt(0) - 97} ${size - Number(point.slice(1))}`;
  /** @type {(point: string, kind: string, ...parts: Child[]) => Child} */
  const at = (point, kind, ...parts) =>
    h("g", { key: kind + point, class: kind, transform: `translate(${xy(point)})` }, parts);
  const disc = (/** @type {Wire.Colour} */ colour) => h("circle", { r: 0.46, fill: `url(#${colour}-${room})` });
  const stone = (/** @type {string} */ point, /** @type {number} */ index) =>
    at(
      point,
      `stone ${colourOf(index)}`,
      h("g", {}, h("circle", { class: "shadow", r: 0.46, cx: 0.03, cy: 0.06 }), disc(colourOf(index))),
      index >= numberedFrom &&
        h("g", classes("number", { last: index === shown - 1 }), svgText(index + 1 - numberedFrom, 0.42)),
      index < numberedFrom && index === shown - 1 && h("circle", { class: "last", r: small ? 0.2 : 0.14 }),
    );
  const threat = (/** @type {Wire.Threat} */ { stones, points }) =>
    h(
      "g",
      { key: `threat ${stones}`, class: `threat of-${stones.length}` },
      h("path", { d: `M${stones.map(xy).join("L")}` }),
      points.map((point) => at(point, "completion", h("circle", { r: 0.16 }))),
    );
  const isPresent = shown === moves.length;
  const isLive = isPresent && !game.result;
  const candidates = !small && game.analysis?.after === shown ? game.analysis.candidates : [];
  const better = game.review?.find(({ index }) => index === shown - 1)?.better;
  const hint = isLive ? game.hint : better;
  const [x, y] = aimed ? xy(aimed).split(" ") : [];
  const picture = h(
    "svg",
    { viewBox: `${-near} ${-EDGE} ${side} ${side}`, "aria-hidden": true },
    h("defs", {}, shading(`black-${room}`, "#6b6f76", "#101114"), shading(`white-${room}`, "#ffffff", "#d8d6cf")),
    lines(size),
    !small && coordinates(size),
    aimed && h("path", { class: "crosshair", d: `M0 ${y}H${size - 1}M${x} 0V${size - 1}` }),
    h("g", "stones", moves.slice(0, shown).map(stone)),
    threats?.map(threat),
    isLive &&
      [...(game.forbidden ?? []), ...crossed].map((point) =>
        at(point, "forbidden", h("path", { d: "M-.2-.2l.4.4m0-.4l-.4.4" })),
      ),
    candidates.map((point, rank) => at(point, "candidate", h("circle", { r: 0.36 }), svgText(rank + 1, 0.46))),
    votes?.map(({ point, kind, text }) => at(point, `vote ${kind}`, h("circle", { r: 0.44 }), svgText(text, 0.46))),
    hint && at(hint, "hint", h("circle", { r: 0.38 })),
    isPresent && winning?.map((point) => at(point, "winning", h("circle", { r: 0.46 }))),
    aimed && at(aimed, "aimed", disc(colourOf(moves.length)), h("circle", { class: "ring", r: 0.6 })),
  );
  const percent = (/** @type {number} */ units) => `${(100 * units) / side}%`;
  const [far, close] = [percent(EDGE - 0.5), percent(near - 0.5)];
  const style = { "--points": `${far} ${far} ${close} ${close}` };
  return h("div", { class: classes("board goban", { small }), style }, picture, overlay);
}

/**
 * @param {string} id
 * @param {string} light
 * @param {string} dark
 */
function shading(id, light, dark) {
  const stops = [light, dark].map((colour, offset) => h("stop", { offset, "stop-color": colour }));
  return h("radialGradient", { id, cx: 0.35, cy: 0.3, r: 0.65 }, stops);
}

/** @param {number} size */
function lines(size) {
  const last = size - 1;
  const corner = size < 13 ? 2 : 3;
  const stars = [corner, last - corner].flatMap((cx) => [corner, last - corner].map((cy) => ({ cx, cy })));
  if (size % 2) stars.push({ cx: last / 2, cy: last / 2 });
  return h(
    "g",
    "lines",
    h("path", {
      d: range(size)
        .map((n) => `M0 ${n}H${last}M${n} 0V${last}`)
        .join(""),
    }),
    h("rect", { width: last, height: last }),
    stars.map((centre) => h("circle", { ...centre, r: 0.1 })),
  );
}

/** @param {number} size */
function coordinates(size) {
  const pair = (/** @type {number} */ n) => [
    svgText(String.fromCharCode(97 + n), 0.4, n, size - 0.25),
    svgText(size - n, 0.4, -0.8, n),
  ];
  return h("g", "coordinates", range(size).map(pair));
}
