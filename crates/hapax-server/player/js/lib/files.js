// Puzzles and icons, kept as they are fetched so that an opened puzzle works offline.

import { s } from "./dom.js";
import { PREFIX } from "./storage.js";

const MOST_KEPT = 600;

/** There is none over plain HTTP, or where storage is off. */
const openShelf = async () => caches.open(`${PREFIX}opened`);

/**
 * @param {string} url
 * @param {Response} response
 */
async function keep(url, response) {
  const shelf = await openShelf();
  await shelf.put(url, response);
  for (const oldest of (await shelf.keys()).slice(0, -MOST_KEPT)) await shelf.delete(oldest);
}

/** @param {string} url */
const kept = (url) =>
  openShelf()
    .then((shelf) => shelf.match(url, { ignoreVary: true }))
    .catch(() => undefined);

export const dropKept = async () => globalThis.caches?.delete(`${PREFIX}opened`).catch(() => {});

/**
 * Fetches a file, or gives the copy from last time if the site cannot be reached.
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function fetchKept(url, options) {
  const response = await fetch(url, {
    signal: AbortSignal.timeout(15_000),
    cache: "no-cache",
    ...options,
  }).catch(() => undefined);
  if (response?.ok) keep(url, response.clone()).catch(() => {});
  return response && response.status < 429 ? response : ((await kept(url)) ?? response);
}

/** @type {Map<string, Promise<Element | undefined>>} */
const icons = new Map();

/** @param {string} name */
async function loadIcon(name) {
  const response = await fetchKept(`icons/${encodeURIComponent(name)}.svg`, { cache: "default" });
  if (!response?.ok) return undefined;
  return new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
}

/**
 * A puzzle's icon. Where there is none, `letter` stands in.
 * @param {string | undefined} name
 * @param {string} letter
 */
export function icon(name, letter) {
  const element = s("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true });
  const standIn = () => s("text", { x: 12, y: 12, class: "stand-in" }, letter);
  if (!name) element.append(standIn());
  else {
    if (!icons.has(name)) icons.set(name, loadIcon(name));
    icons.get(name)?.then((drawn) => element.append(drawn?.cloneNode(true) ?? standIn()));
  }
  return element;
}
