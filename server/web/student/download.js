// The link to the host's own program, which is the terminal client too.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { ICONS, icon } from "../ui/icons.js";

/** @type {{system: string, bytes: number} | undefined} */
let program;

// A host that cannot read its own file has no link.
fetch("download.json")
  .then(async (response) => (program = await response.json()))
  .then(redraw, () => {});

export function downloadLink() {
  if (!program) return null;
  const values = { system: program.system, size: Math.ceil(program.bytes / 1e6) };
  return h("a", { class: "download", href: "download" }, icon(ICONS.download), t("web.download", values));
}
