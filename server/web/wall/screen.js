// What the wall shows once it has the code.

import { kindOf } from "../kinds.js";
import { classes, component, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { banners } from "../ui/banners.js";
import { FLAT_SQUARE, iconButton } from "../ui/controls.js";
import { ICONS, logo } from "../ui/icons.js";
import { roomLayout } from "../ui/room.js";
import { settings } from "../ui/settings.js";
import { table } from "../ui/tables.js";
import { joinLine, joinScreen, joinSidebar } from "./join-info.js";
import { RoomGrid } from "./room-grid.js";

/** With no more than this many, people are likely still arriving. */
const FEW_ROOMS = 6;
const MOST_STANDINGS = 12;

/** @param {import("./session.js").WallSession} session */
export function wallScreen(session) {
  const { hall, connection } = session;
  const { title, body, showsCode } = content(session);
  const fullScreen = iconButton(ICONS.fullScreen, t("web.wall.full_screen"), toggleFullScreen, FLAT_SQUARE);
  const topBar = h(
    "header",
    "top-bar",
    h("h1", {}, title ?? logo()),
    !showsCode && !hall.locked && session.class && joinLine(session.class),
    h("div", "tools", settings(connection), document.fullscreenEnabled && fullScreen),
  );
  return [topBar, banners(hall, !connection.isOpen && t("web.wall.lost")), body];
}

/**
 * @param {import("./session.js").WallSession} session
 * @returns {{title?: string, body: Child, showsCode?: boolean}}
 */
function content({ featured, rooms, hall: { tournament, locked }, class: present }) {
  if (featured) {
    const { kind, props } = kindOf(featured);
    const module = kind?.wall();
    return { title: module?.title(props.view), body: module && roomLayout(module.layout(props), featured.room) };
  }
  if (rooms.length === 0 && !tournament) return { body: present && joinScreen(present, locked), showsCode: true };
  const aside = tournament
    ? standings(tournament)
    : present && !locked && joinSidebar(present, rooms.length <= FEW_ROOMS);
  return { body: h("main", "overview", rooms.length > 0 && component(RoomGrid, { rooms }), aside) };
}

/** @param {Wire.Tournament} tournament */
function standings({ round, rounds, finished, standings }) {
  const rows = standings.slice(0, MOST_STANDINGS).map(({ player, rank, name, half_points }) => ({
    key: player,
    cells: [h("span", classes("rank", { [`place-${rank}`]: half_points > 0 }), rank), name, half_points / 2],
  }));
  return h(
    "aside",
    "card tournament",
    h("h2", {}, finished ? t("web.final_standings") : t("tournament.round", { round, rounds })),
    table(["", t("join.name"), t("tournament.points")], rows),
  );
}

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
