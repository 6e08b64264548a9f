// What the browser keeps. Where its storage is full or switched off, memory stands in.

/** Sites under different paths of one host keep apart. */
export const PREFIX = `hapax:${new URL(".", location.href).pathname}:`;

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * What could not be written, which is newer than what was. The tab's own store has room of its
 * own, and may carry it over a reload.
 * @type {Map<string, string>}
 */
const unwritten =
  attempt(() => new Map(JSON.parse(sessionStorage.getItem(PREFIX) ?? ""))) ?? new Map();

const spill = () => attempt(() => sessionStorage.setItem(PREFIX, JSON.stringify([...unwritten])));

/** Whether something would be lost with this tab. */
export const failing = () => unwritten.size > 0;

/**
 * @param {string} key
 * @returns {unknown}
 */
export const read = (key) =>
  attempt(() => JSON.parse(unwritten.get(key) ?? localStorage.getItem(PREFIX + key) ?? ""));

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  unwritten.set(key, JSON.stringify(value));
  // Whatever failed before gets another try, in case there is room now.
  for (const [waiting, text] of unwritten) {
    attempt(() => {
      localStorage.setItem(PREFIX + waiting, text);
      unwritten.delete(waiting);
    });
  }
  spill();
}

/** @param {string} key */
export function remove(key) {
  unwritten.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  spill();
}

/** @param {string} start */
export function keys(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unwritten.keys()])].filter((key) => key.startsWith(start));
}

/**
 * Calls back with each key that another tab writes.
 * @param {(key: string) => void} written
 */
export function watch(written) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) written(key.slice(PREFIX.length));
  });
}
