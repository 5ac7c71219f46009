// Every sentence comes from the host, out of the catalogue that the terminal client uses.
// The host sends the keys that it finds in these scripts, so write each as one whole literal.

import { Shelf } from "./shelf.js";

const chosen = new Shelf("localStorage", "lang", navigator.language);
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
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const sentence = (values.count === 1 && sentences[`${key}_one`]) || sentences[key] || key;
  return sentence.replace(/%\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * As `t`, with a capital: the terminal writes its keys' labels without one.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function label(key, values) {
  return t(key, values).replace(/^./, (first) => first.toUpperCase());
}

/** @param {number} number */
export function grouped(number) {
  return number.toLocaleString("en");
}

/**
 * Minutes and seconds, and tenths if they are wanted.
 * @param {number} ms
 */
export function clock(ms, withTenths = false) {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return withTenths ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}
