/**
 * `Object.keys`, with the type of the keys.
 * @template {string} Key
 * @param {Partial<Record<Key, unknown>>} object
 */
export function keysOf(object) {
  return /** @type {Key[]} */ (Object.keys(object));
}

/**
 * A variant of a Rust enum is sent as its name, or as an object with its name as the only key.
 * @template {string | object} Variant
 * @param {Variant} variant
 */
export function unpack(variant) {
  const [name, value] = typeof variant === "string" ? [variant] : (Object.entries(variant)[0] ?? []);
  return /** @type {Unpacked<Variant>} */ ({ name, value });
}
