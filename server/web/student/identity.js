// Who this browser is. A tab resumes its own player by itself. A new tab asks for the name, since
// students share a school's PC, and the same name then gets the same player back.

import { StoredValue } from "../lib/storage.js";

/** @typedef {{name: string, code: string, token: string}} Identity */

const MOST_REMEMBERED = 50;
const inThisTab = new StoredValue("sessionStorage", "identity", /** @type {Identity | null} */ (null));
/** The newest first. */
const known = new StoredValue("localStorage", "identities", /** @type {Identity[]} */ ([]));

/** @param {string} name */
const normalised = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

export const resumable = () => inThisTab.get();
export const lastKnown = () => known.get()[0];

/**
 * The token is kept before it is first sent, so that a lost welcome does not lose the name.
 * @param {string} name
 * @param {string} code
 * @returns {Identity}
 */
export function identityFor(name, code) {
  const token = known.get().find((old) => normalised(old.name) === normalised(name))?.token ?? newToken();
  const identity = { name, code, token };
  remember(identity);
  return identity;
}

/** @param {Identity} identity */
function remember(identity) {
  const others = known.get().filter((old) => normalised(old.name) !== normalised(identity.name));
  known.set([identity, ...others].slice(0, MOST_REMEMBERED));
}

/** @param {Identity} identity */
export function signIn(identity) {
  remember(identity);
  inThisTab.set(identity);
}

export function signOut() {
  inThisTab.set(null);
}

/** `crypto.randomUUID` is missing on a plain `http://` address. */
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
