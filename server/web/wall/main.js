// The page at `/wall`, for the projector. Once it has the code, it needs no one to work it.

import { h } from "../lib/dom.js";
import { redraw, show } from "../lib/frame.js";
import { Shelf } from "../lib/shelf.js";
import { loadLanguage, t } from "../lib/words.js";
import { iconButton } from "../ui/controls.js";
import { brand, codeInAddress, Door } from "../ui/door.js";
import { banners, notice } from "../ui/notice.js";
import { room } from "../ui/room.js";
import { settings } from "../ui/settings.js";
import { grid, stage, standings } from "./boards.js";
import { arrivals, reminder, smallInvitation } from "./invitation.js";
import { Watch } from "./watch.js";

/** With no more than this many, people are likely still arriving. */
const FEW_ROOMS = 6;

const keptCode = new Shelf("sessionStorage", "wall code", "");
const door = new Door(codeInAddress() ?? keptCode.get());
/** @type {Watch | undefined} */
let watch;

/** @param {boolean} isPatient */
function enter(isPatient) {
  door.knock();
  keptCode.set(door.code);
  if (door.code !== codeInAddress()) history.replaceState(null, "", location.pathname);
  watch = new Watch(door.code, isPatient, (cause, sentence) => {
    watch?.close();
    watch = undefined;
    door.turnAway(cause, sentence);
    redraw();
  });
}

/**
 * @param {Watch} watch
 * @returns {{title?: string, body: Child, isInviting?: boolean}}
 */
function scene({ featured, rooms, hall: { tournament, locked }, class: present }) {
  if (featured) {
    const layout = stage(featured);
    return { title: layout?.title, body: layout && room(featured.room, layout) };
  }
  if (rooms.length === 0 && !tournament) return { body: present && arrivals(present, locked), isInviting: true };
  const aside = tournament
    ? standings(tournament)
    : present && !locked && smallInvitation(present, rooms.length <= FEW_ROOMS);
  return { body: h("main", "hall", rooms.length > 0 && grid(rooms), aside) };
}

function fullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

function page() {
  document.title = `${t("web.wall.title")} · gridhall`;
  document.documentElement.classList.toggle("wall", Boolean(watch?.isWelcomed));
  if (!watch?.isWelcomed) return [door.draw({ action: t("web.wall.show"), submit: () => enter(false) }), notice()];
  const { title, body, isInviting } = scene(watch);
  const fill =
    document.fullscreenEnabled &&
    iconButton("screen", t("web.wall.full_screen"), fullScreen, { class: "square quiet" });
  const bar = h(
    "header",
    "bar",
    h("h1", {}, title ?? brand()),
    !isInviting && !watch.hall.locked && watch.class && reminder(watch.class),
    h("div", "tools", settings(watch.link), fill),
  );
  return [bar, banners(watch.hall, !watch.link.isUp && t("web.wall.lost")), body, notice()];
}

/** Only a secure context has the lock, as `localhost` on the teacher's own computer is. */
function stayAwake() {
  navigator.wakeLock?.request().catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();
await loadLanguage();
if (door.code) enter(true);
show(page);
