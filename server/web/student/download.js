// The offer of the host's own program, which is the terminal client too.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { t } from "../lib/words.js";
import { icon } from "../ui/controls.js";

/** @type {{system: string, bytes: number} | undefined} */
let program;

// A host that cannot read its own file makes no offer.
fetch("download.json")
  .then(async (response) => (program = await response.json()))
  .then(redraw, () => {});

export function download() {
  if (!program) return null;
  const values = { system: program.system, size: Math.ceil(program.bytes / 1e6) };
  return h("a", { class: "download", href: "download" }, icon("download"), t("web.download", values));
}
