// Writes the type `Sentences`, which gives each key of the catalogue the names of its placeholders.
// With it, `tsc` refuses a call of `t` whose key is unknown, or whose values do not match.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";

const LOCALES = new URL("../protocol/locales/", import.meta.url);
const OUTPUT = new URL("../node_modules/.cache/sentences.d.ts", import.meta.url);

/**
 * A file may write a key whole, or nest its parts.
 * @param {object} group
 * @param {string} prefix
 * @returns {string[]}
 */
function fieldsOf(group, prefix) {
  return Object.entries(group).flatMap(([name, value]) => {
    if (typeof value !== "object") return [];
    if (typeof value.en !== "string") return fieldsOf(value, `${prefix}${name}.`);
    const names = new Set([...value.en.matchAll(/%\{(\w+)\}/g)].map(([, name]) => `"${name}"`));
    return `  "${prefix}${name}": ${[...names].join(" | ") || "never"};\n`;
  });
}

const files = readdirSync(LOCALES).map((file) => parse(readFileSync(new URL(file, LOCALES), "utf8")));
const fields = files.flatMap((file) => fieldsOf(file, ""));
mkdirSync(new URL(".", OUTPUT), { recursive: true });
writeFileSync(OUTPUT, `interface Sentences {\n${fields.join("")}}\n`);
