/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}

/** @param {number} number */
export function formatNumber(number) {
  return number.toLocaleString("en");
}

/**
 * Minutes and seconds, and tenths if they are wanted.
 * @param {number} ms
 */
export function formatTime(ms, withTenths = false) {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return withTenths ? `${whole}.${Math.floor(ms / 100) % 10}` : whole;
}
