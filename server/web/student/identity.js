// Who this browser is. A tab resumes its own player by itself. A new tab asks for the name, since
// students share a school's PC. The host then says which saved token that name means, if any.

import { StoredValue } from "../lib/storage.js";

/** @typedef {{code: string, token: string}} Identity */
/** @typedef {{token: string, isListed?: boolean}} SavedToken `isListed`: of a student on a class list. */

/** As many as a hello may hold. */
const MOST_SAVED = 50;
const inThisTab = new StoredValue("sessionStorage", "identity", /** @type {Identity | null} */ (null));
/** The newest first. */
const saved = new StoredValue("localStorage", "identities", /** @type {SavedToken[]} */ ([]));

export const resumable = () => inThisTab.get();

/**
 * With a class list, a name means one student. Without one, two students may type the same name, so
 * those tokens are given only when the user has said that they were here before.
 * @param {boolean} isReturning
 */
export function savedTokens(isReturning) {
  return saved.get().flatMap(({ token, isListed }) => (isListed || isReturning ? token : []));
}

/** It is saved before it is first sent, so that a lost welcome does not lose the name. */
export function newToken() {
  // `crypto.randomUUID` is missing on a plain `http://` address.
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  save({ token });
  return token;
}

/** @param {SavedToken} newest */
function save(newest) {
  forgetToken(newest.token);
  saved.set([newest, ...saved.get()].slice(0, MOST_SAVED));
}

/** @param {string} token */
export function forgetToken(token) {
  saved.set(saved.get().filter((old) => old.token !== token));
}

/**
 * @param {string} code
 * @param {Wire.Welcome} welcome
 */
export function signIn(code, { token, number }) {
  save({ token, isListed: number !== null });
  inThisTab.set({ code, token });
}

export function signOut() {
  inThisTab.set(null);
}
