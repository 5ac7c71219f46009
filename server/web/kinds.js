// Every kind of room, listed once for all the pages. `tsc` refuses a list that lacks a kind.

import { gomokuButtons } from "./gomoku/forms.js";
import { reminder, resultIfPlayed } from "./gomoku/text.js";
import { component, h } from "./lib/dom.js";
import { t } from "./lib/i18n.js";
import { lazy } from "./lib/lazy.js";
import { unpack } from "./lib/objects.js";
import { minimaxButton } from "./minimax/forms.js";
import { puzzleButtons } from "./puzzle/forms.js";
import { studyButton } from "./study/forms.js";
import { tourButtons } from "./tour/forms.js";
import { ICONS } from "./ui/icons.js";

/**
 * A kind's modules are fetched when the first such room is shown.
 * @template View
 * @typedef {object} Kind
 * @property {string} icon
 * @property {(view: View) => (string | null)[]} players The ids of those who play in it, lead it or are invited.
 * @property {(props: {view: View}, me: string | undefined) => Reminder | undefined} [reminder]
 * @property {(view: View) => string | undefined} [result] For a player who is on another screen.
 * @property {() => ScreenModule<View> | undefined} screen
 * @property {() => WallModule<View> | undefined} wall
 */

/**
 * @template View
 * @typedef {object} ScreenModule
 * @property {(view: View) => string} title
 * @property {new (props: ScreenProps<View>) => AnyComponent} Screen
 */

/**
 * @template View
 * @typedef {object} WallModule
 * @property {(view: View) => string} title
 * @property {(props: RoomProps<View>) => Layout} layout For when it has the wall to itself.
 * @property {(props: RoomProps<View>) => Child} [thumbnail] Without it, its board and its title.
 */

const solo = lazy(() => import("./puzzle/solo.js"));
const search = lazy(() => import("./puzzle/search.js"));
const minimax = lazy(() => import("./minimax/screen.js"));
const study = lazy(() => import("./study/screen.js"));
const question = lazy(() => import("./question/screen.js"));

/** @type {{[Variant in Unpacked<Wire.View> as Variant["name"]]: Kind<Variant["value"]>}} */
const KINDS = {
  gomoku: {
    icon: "M3 8h2M11 8h10M3 16h10M19 16h2M8 3v2M8 11v10M16 3v10M16 19v2M8 5a3 3 0 1 0 .01 0M16 13a3 3 0 1 0 .01 0",
    players: (game) => [game.black_id, game.white_id, game.invited_id],
    reminder,
    result: resultIfPlayed,
    screen: lazy(() => import("./gomoku/screen.js")),
    wall: lazy(() => import("./gomoku/wall.js")),
  },
  race: {
    icon: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 17h6M17 14l3 3-3 3",
    players: (race) => race.standings.map(({ id }) => id),
    reminder: ({ view: { phase, standings } }, me) => {
      const isRacing =
        phase !== "waiting" && standings.some(({ id, solved, resigned }) => id === me && !solved && !resigned);
      return isRacing ? { text: t("tiles.race_runs"), isUrgent: true } : undefined;
    },
    screen: lazy(() => import("./puzzle/race.js")),
    wall: lazy(() => import("./puzzle/race-wall.js")),
  },
  puzzle: {
    icon: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4z",
    players: ({ id }) => [id],
    screen: solo,
    wall: solo,
  },
  search: {
    icon: "M12 3a2 2 0 1 0 .01 0M6 17a2 2 0 1 0 .01 0M18 17a2 2 0 1 0 .01 0M12 7v4M6 17v-6h12v6",
    players: ({ leader }) => [leader],
    screen: search,
    wall: search,
  },
  tour: {
    icon: ICONS.knight,
    players: (tour) => [tour.leader_id],
    screen: lazy(() => import("./tour/screen.js")),
    wall: lazy(() => import("./tour/wall.js")),
  },
  minimax: {
    icon: "M12 3l3 5H9zM3 15h6l-3 5zM15 15h6l-3 5zM12 8l-6 7M12 8l6 7",
    players: ({ leader }) => [leader],
    screen: minimax,
    wall: minimax,
  },
  study: {
    icon: "M10 4a6 6 0 1 0 .01 0M15 15l6 6",
    players: ({ leader }) => [leader],
    screen: study,
    wall: study,
  },
};

/**
 * The groups of buttons that open rooms.
 * @type {{icon: string, heading: SentenceKey, buttons: (owner: FormOwner) => Child}[]}
 */
export const ACTIVITIES = [
  {
    icon: KINDS.gomoku.icon,
    heading: "game.heading",
    buttons: (owner) => [gomokuButtons(owner), studyButton(owner), minimaxButton(owner)],
  },
  { icon: KINDS.puzzle.icon, heading: "tiles.heading", buttons: puzzleButtons },
  { icon: KINDS.tour.icon, heading: "tour.heading", buttons: tourButtons },
];

/**
 * A page that stayed open while its host was updated may not know the kind.
 * @param {string} name
 */
export function kindNamed(name) {
  return /** @type {Record<string, Kind<unknown>>} */ (/** @type {unknown} */ (KINDS))[name];
}

/**
 * A room's kind, and the props for that kind's functions.
 * @template {Wire.RoomUpdate} Update
 * @param {Update} update
 */
export function kindOf(update) {
  const { name, value } = unpack(update.view);
  return { kind: kindNamed(name), props: { update, view: value } };
}

/**
 * @param {Session} session
 * @param {ReceivedUpdate | undefined} update
 * @returns {{title?: string, watchers?: number, body: Child}}
 */
export function roomScreen(session, update) {
  const loading = { body: h("main", "loading") };
  if (!update) return loading;
  const { kind, props } = kindOf(update);
  if (!kind) return { body: h("main", "empty", t("app.unknown_room")) };
  const module = kind.screen();
  const Screen = (update.question ? question() : module)?.Screen;
  if (!module || !Screen) return loading;
  const body = component(Screen, { ...props, session }, update.room);
  return { title: module.title(props.view), watchers: update.watchers, body };
}

/**
 * A room that has the wall to itself.
 * @param {ReceivedUpdate} update
 * @returns {{title: string | undefined, layout: Layout | undefined}}
 */
export function roomOnWall(update) {
  const { kind, props } = kindOf(update);
  const module = kind?.wall();
  const layout = update.question ? question()?.layout(update, update.question) : module?.layout(props);
  return { title: module?.title(props.view), layout };
}
