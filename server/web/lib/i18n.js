// Every sentence comes from the host, out of the catalogue that the terminal client uses.
// `tsc` refuses a key that is not in the catalogue, and values that do not match its placeholders.

import { StoredValue } from "./storage.js";

const chosen = new StoredValue("localStorage", "lang", navigator.language);
/** @type {Record<string, string>} */
let sentences = {};

export function language() {
  return document.documentElement.lang.startsWith("zh") ? "zh" : "en";
}

/** @param {string} locale */
async function load(locale) {
  const isChinese = locale.toLowerCase().startsWith("zh");
  const response = await fetch(isChinese ? "words/zh.json" : "words/en.json");
  sentences = await response.json();
  document.documentElement.lang = isChinese ? "zh-Hans" : "en";
}

export function loadLanguage() {
  return load(chosen.get());
}

export async function switchLanguage() {
  await load(language() === "en" ? "zh" : "en");
  chosen.set(language());
}

/**
 * The sentence for `key`, with each `%{name}` filled in. A `count` of 1 takes the singular.
 * @template {keyof Sentences} Key
 * @param {Key} key
 * @param {ValuesFor<Key>} given
 */
export function t(key, ...given) {
  /** @type {Record<string, string | number>} */
  const values = given[0] ?? {};
  const sentence = (String(values.count) === "1" && sentences[`${key}_one`]) || sentences[key] || key;
  return sentence.replace(/%\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * A sentence that the host has sent in both languages.
 * @param {Wire.Text | null | undefined} text
 */
export const inLanguage = (text) => text?.[language()];

/** @param {string} text */
export const capitalised = (text) => text.replace(/^./, (first) => first.toUpperCase());

/**
 * As `t`, with a capital: the terminal writes its keys' labels without one.
 * @template {keyof Sentences} Key
 * @param {Key} key
 * @param {ValuesFor<Key>} given
 */
export function label(key, ...given) {
  return capitalised(t(key, ...given));
}
